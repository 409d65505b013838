"""Between two games: the next sign-up, the same set-up again, and the earlier chronicles."""

from collections.abc import Sequence

from core.engine.events import Event
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.outgoing.types import Button
from locales.catalog import Html
from locales.translator import Translator
from tgbot.render.screen import Keyboard, Screen, button, dialog, link, paged

_ENDINGS = ("victory", "no-victory", "stopped")
_GAMES_A_PAGE, _MOST_LISTED = 8, 64


def _earlier(texts: Translator) -> Button:
    return button(texts("button-earlier-games"), "chronicles", "")


def while_running(texts: Translator, game: str, bot: str) -> Keyboard:
    return [[link(texts("button-tell-me"), bot, "next", game)], [_earlier(texts)]]


def once_over(texts: Translator, game: str) -> Keyboard:
    return [[button(texts("button-play-again"), "again", game, style="success")], [_earlier(texts)]]


def under_the_news(texts: Translator, game: str, events: Sequence[Event]) -> Keyboard:
    return once_over(texts, game) if any(event.kind in _ENDINGS for event in events) else []


def game_exists(texts: Translator, game: str, bot: str) -> Screen:
    return Screen(texts("refused-game-exists"), while_running(texts, game, bot))


def waiting(texts: Translator, table: Table) -> Screen:
    stop = button(texts("button-stop-waiting"), "unwait", table.chat)
    return dialog(texts("will-be-told", title=table.title), stop)


def signup_is_open(texts: Translator, table: Table, bot: str) -> Screen:
    """The group's message has the rest, and the answer to the button repeats the customs."""
    join = link(texts("button-join"), bot, "join", table.id, style="success")
    return dialog(
        texts("signup-is-open", title=table.title, book=table.special or texts("book")), join
    )


def earlier_games(text: Html, language: str, games: Sequence[LoadedGame], page: int) -> Screen:
    """`games`: the latest first."""

    def entry(loaded: LoadedGame) -> list[Button]:
        table, texts = loaded.table, Translator(language, loaded.heading)
        date = texts.date(table.ended or 0, "earlier-game-date")
        label = texts("earlier-game", date=date, book=table.special or texts("book"))
        return [button(label, "chronicle", table.id)]

    shown, tabs = paged(games[:_MOST_LISTED], page, _GAMES_A_PAGE, "chronicles")
    return Screen(text, [*map(entry, shown), *([tabs] if tabs else [])])
