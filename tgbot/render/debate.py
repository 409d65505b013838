"""The way in to a game's posts and votes, and the buttons that lead from one to the other."""

from core.engine.house_rules import POSTS
from core.engine.spelling import fold
from core.table import posts
from core.table.model import Table
from core.table.outgoing.types import Button, LobbyUpdate
from core.table.posts import Index
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, grid, link


def open_link(texts: Translator, game: str, bot: str) -> Button:
    """For the group."""
    return link(texts("button-read-back"), bot, "debate", game)


def open_button(texts: Translator, game: str) -> Button:
    return button(texts("button-read-back"), "debate", game)


def players_button(texts: Translator, game: str) -> Button:
    return button(texts("button-all-players"), "players", game)


def votes_button(texts: Translator, game: str, place: int) -> Button:
    return button(texts("button-their-votes"), "votes", game, place)


def _grid_button(texts: Translator, game: str) -> Button:
    return button(texts("button-vote-grid"), "grid", game, -1)


def announcement(texts: Translator, letter: LobbyUpdate) -> Html:
    """For the sign-up. Where posts are not kept, its list of options says so."""
    if not letter.settings.options.get(POSTS.name, POSTS.default) or letter.stage == "over":
        return Html()
    warns = not letter.reads and letter.stage != "running"  # the board then says so
    return join([texts("lobby-posts"), texts("posts-unread") if warns else ""], " ")


def gaps(texts: Translator, table: Table) -> Html:
    """Why a list may lack what was written."""
    if not posts.are_kept(table):
        return texts("posts-not-kept")
    if table.erasures:
        return texts("posts-erased")
    if not table.rights.reads:
        return texts("posts-unread")
    return texts("posts-were-unread") if table.has_missed_talk else Html()


def players(texts: Translator, table: Table, index: Index, unknown: str) -> Screen:
    has_posts = posts.are_kept(table) and not table.erasures

    def name(place: int, label: str) -> Button:
        if not has_posts:
            return button(label, "votes", table.id, place)
        return button(f"{label} · {index.of(place).count}", "posts", table.id, place, "", "")

    seats = sorted(enumerate(table.seats), key=lambda pair: fold(pair[1].label))
    sections = [
        texts("debate-unknown-name", value=unknown) if unknown else "",
        texts("debate-players", kept=int(has_posts)),
        gaps(texts, table),
    ]
    names = grid([name(place, seat.label) for place, seat in seats])
    return Screen(join(sections, "\n\n"), [*names, [_grid_button(texts, table.id)]])


def with_buttons(texts: Translator, votes: Html, table: Table, place: int | None = None) -> Screen:
    """A page of votes in private: a day's, or those of the seat in that place."""
    row = [_grid_button(texts, table.id), players_button(texts, table.id)]
    if place is None or not posts.are_kept(table):
        return Screen(votes, [row])
    return Screen(
        votes, [[button(texts("button-their-posts"), "posts", table.id, place, "", "")], row]
    )


def with_links(texts: Translator, votes: Html, game: str, bot: str) -> Screen:
    """The same in the group, where nothing that is tapped should add a message."""
    to_grid = link(texts("button-vote-grid"), bot, "grid", game)
    return Screen(votes, [[to_grid], [open_link(texts, game, bot)]])
