"""`/nouvelle`, the set-up, the sign-up and `/lancer`."""

import re
import secrets

from core.books import DEFAULT_BOOK
from core.engine.events import Refused
from core.engine.house_rules import HouseRule, wrong_value
from core.engine.spelling import fold
from core.engine.state import Settings
from core.table import post, signup
from core.table.change import Change
from core.table.labels import visible
from core.table.letters import Button
from core.table.table import Rights, Table
from locales.texts import LANGUAGES, join
from tgbot import callbacks
from tgbot.handlers.group import rights_of
from tgbot.handlers.visit import Visit
from tgbot.render.screen import Screen, button, grid, titled

PAGES = ("", "book", "pace", "hour", "timezone", "options", "lang")
_IS_MJ = HouseRule("mj", default=False)


def new_game(visit: Visit, arguments: str) -> None:
    if visit.is_anonymous:
        raise Refused("anonymous")
    last = visit.work.latest_in(visit.chat.id)
    if last and last.table.stage != "over":
        raise Refused("game-exists")
    draft = Change(_blank_table(visit), visit.work.now)
    words = re.sub(r"\s*([=,])\s*", r"\1", arguments).split()
    if book := " ".join(word for word in words if "=" not in word):
        signup.configure(draft, "book", book)
    for key, _, value in (word.partition("=") for word in words if "=" in word):
        _configure(draft, key, value)
    change = visit.work.create(draft.table)
    if words:
        signup.open_signup(change)
    post.poster(change, fresh=True)


def tap_new(visit: Visit) -> None:
    if visit.is_private:
        raise Refused("group-only")
    new_game(visit, "")


def _blank_table(visit: Visit) -> Table:
    group = visit.work.group(visit.chat.id)
    if standing := visit.around.membership(visit.chat.id, visit.around.bot.id):
        group.rights = rights_of(visit.around, standing)
    return Table(
        id=secrets.token_hex(4),
        chat=visit.chat.id,
        thread=visit.thread,
        title=visible(visit.chat.title or "", longest=40) or "Conseil",
        language=visit.language(),
        rights=group.rights or Rights(),
        created=visit.work.now,
        stirred=visit.work.now,
        host=visit.member,
        settings=Settings(book=DEFAULT_BOOK),
    )


def _configure(change: Change, key: str, value: str) -> None:
    if fold(key) in ("lang", "language", "langue"):
        if fold(value) not in LANGUAGES:
            raise wrong_value("lang", value, ", ".join(LANGUAGES))
        change.table.language = fold(value)
    elif fold(key) == _IS_MJ.name:
        change.table.host_is_mj = bool(_IS_MJ.read(value))
    else:
        signup.configure(change, key, value)


def _setting_up(visit: Visit, game: str) -> Change:
    change = visit.game(game)
    visit.require_host(change)
    if change.table.stage != "setup":
        raise Refused("old-button")
    return change


def tap_page(visit: Visit, game: str, page: str) -> None:
    change = _setting_up(visit, game)
    if page not in PAGES:
        raise Refused("unknown-button")
    change.table.page = page
    post.poster(change)


def tap_set(visit: Visit, game: str, key: str, value: str) -> None:
    change = _setting_up(visit, game)
    _configure(change, key, value)
    if key in PAGES:
        change.table.page = ""
    post.poster(change)


def tap_open_signup(visit: Visit, game: str) -> None:
    change = _setting_up(visit, game)
    signup.open_signup(change)
    post.poster(change)


def tap_cancel(visit: Visit, game: str) -> None:
    signup.cancel(_setting_up(visit, game))


def open_join_link(visit: Visit, game: str) -> None:
    change = visit.game(game)
    seat = signup.join(change, visit.member)
    visit.reply(visit.voice()("joined" if seat else "joined-bench", title=change.table.title))


def tap_leave(visit: Visit, game: str) -> None:
    signup.leave(visit.game(game), visit.member.id)
    visit.toast(visit.private_voice("toast-left"))


def _begin(visit: Visit, change: Change) -> None:
    if change.is_running:
        raise Refused("begun")
    visit.require_host(change)
    signup.begin(change, secrets.token_hex(16))


def begin(visit: Visit, _: str) -> None:
    _begin(visit, visit.game_here())


def tap_begin(visit: Visit, game: str) -> None:
    _begin(visit, visit.game(game))


def open_deck_link(visit: Visit, game: str) -> None:
    """The deck is edited in private, since most books keep it secret."""
    change = visit.game(game)
    visit.require_host(change)
    if change.is_running:
        raise Refused("begun")
    _show_deck(visit, change)


def tap_deck(visit: Visit, game: str, card: str, copies: str) -> None:
    change = visit.game(game)
    visit.require_host(change)
    if not visit.is_private:
        raise Refused("unknown-button")
    if card:
        signup.change_deck(change, card, min(max(callbacks.number(copies), 0), 100))
    else:
        signup.configure(change, "deck", "")
    post.poster(change)
    _show_deck(visit, change)


def _show_deck(visit: Visit, change: Change) -> None:
    voice, game, deck = visit.voice(), change.table.id, change.table.deck or []
    steppers, toggles = [], []
    for card in change.book.cards:
        name, copies = titled(voice.card(card.name)), deck.count(card.name)

        def to(count: int, label: str, card: str = card.name) -> Button:
            return button(label, callbacks.pack("deck", game, card, count))

        if card.plain:
            more = to(copies + 1, join([f"➕ {copies} ×", name], " "))
            steppers.append([more, *([to(copies - 1, "➖")] if copies else [])])
        else:
            toggles.append(to(1 - copies, join(["✅" if copies else "▫️", name], " ")))
    reset = [[button(voice("button-proposed-deck"), callbacks.pack("deck", game, "", 0))]]
    text = voice("deck-editor", count=len(deck), players=len(change.table.seats))
    visit.show(Screen(text, [*steppers, *grid(toggles), *(reset if deck else [])]))
