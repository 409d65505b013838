"""The table's customs, wherever someone must be reminded of them."""

from core.engine.customs import (
    CUSTOMS,
    LAST_WORDS,
    OPEN_ROOMS,
    PLAYERS_ONLY,
    SILENT_NIGHTS,
    is_chosen,
)
from core.engine.house_rules import HouseRule
from core.engine.state import Settings, Step
from core.table.outgoing.types import BoardUpdate
from locales import house_rules
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Keyboard, button


def _holds(texts: Translator, custom: HouseRule[bool]) -> bool:
    return texts.heading is not None and is_chosen(custom, texts.heading.numbers)


def switches(texts: Translator, settings: Settings, *action: str) -> Keyboard:
    def switch(custom: HouseRule[bool]) -> Keyboard:
        is_on = is_chosen(custom, settings.options)
        label = texts(f"custom-{custom.name}", value=texts.word("yes" if is_on else "no"))
        return [[button(label, *action, custom.name, int(not is_on))]]

    return [row for custom in CUSTOMS for row in switch(custom)]


def chosen(texts: Translator) -> Html:
    assert texts.book and texts.heading
    names = (custom.name for custom in CUSTOMS)
    return house_rules.changes(texts, texts.book, texts.heading.numbers, names)


def lacking_right(texts: Translator, deletes: bool) -> Html:
    needs_it = _holds(texts, SILENT_NIGHTS) or _holds(texts, PLAYERS_ONLY)
    return texts("customs-lack-deleting") if needs_it and not deletes else Html()


def on_the_board(texts: Translator, letter: BoardUpdate) -> Html:
    board = letter.board
    if board.over or board.paused:
        return Html()
    if _holds(texts, SILENT_NIGHTS) and board.step in (Step.HUNT, Step.LATE):
        line = texts("board-silent-night")
    elif _holds(texts, PLAYERS_ONLY):
        line = texts("board-players-only")
    else:
        return Html()
    return join([line, lacking_right(texts, letter.rights.deletes)])


def removed(texts: Translator, custom: str, title: str, text: str) -> Html:
    """Its author gets their words back."""
    why = texts("customs-removed", custom=custom, title=title)
    return join([why, texts("customs-removed-text", text=text) if text else ""], "\n\n")


def rooms_notice(texts: Translator) -> Html:
    return texts("rooms-will-open") if _holds(texts, OPEN_ROOMS) else Html()


def last_words_row(texts: Translator, game: str) -> Keyboard:
    if not _holds(texts, LAST_WORDS):
        return []
    return [[button(texts("button-last-words"), "mine", game, "last-words", "open")]]
