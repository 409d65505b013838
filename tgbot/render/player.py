"""A player's own menus: testaments, absences, leaving, their games, and being forgotten."""

from collections.abc import Mapping, Sequence

from core.engine.views.board import PlayerView
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from locales.catalog import Html, join
from locales.narration import describe
from locales.translator import Translator
from tgbot.render import customs
from tgbot.render.prompts import title_of, warnings
from tgbot.render.screen import Screen, button, dialog, titled


def testaments(texts: Translator, table: Table, view: PlayerView) -> Screen:
    lasting = [p for p in view.prompts if p.until is None and p.choice != "resign"]
    lines = [
        join([texts("testament-left", title=title_of(texts, p), what=what), *warnings(texts, p)])
        for p in lasting
        if p.answer and (what := describe(texts, p.answer.power, p.answer.picks))
    ]
    text = join([texts("testament-menu", title=table.title), join(lines)], "\n\n")
    # Whoever is leaving may also answer now what would close in their absence.
    owed = [p for p in view.prompts if p.owed and view.away_until]
    labels = [(title_of(texts, p), p) for p in lasting]
    labels += [(texts("button-owed", title=title_of(texts, p)), p) for p in owed]
    rows = [[button(label, "open", table.id, p.choice)] for label, p in labels]
    return Screen(text, [*rows, *customs.last_words_row(texts, table.id)])


def absences(
    texts: Translator, table: Table, returns: Mapping[int, float], view: PlayerView
) -> Screen:
    lengths = [
        button(titled(texts("button-until", until=until)), "away", table.id, thirds)
        for thirds, until in returns.items()
    ]
    back = [button(texts("button-back-again"), "away", table.id, 0)] if view.away_until else []
    return dialog(texts("absence-menu", title=table.title), *lengths, *back)


def confirm_leaving(texts: Translator, table: Table) -> Screen:
    leave = button(texts("button-leave"), "leave", table.id)
    return dialog(texts("leave-the-list", title=table.title), leave)


def confirm_forgetting(texts: Translator) -> Screen:
    return dialog(texts("forget-confirm"), button(texts("button-forget"), "forget", style="danger"))


def games(listed: Sequence[tuple[Translator, LoadedGame]], user: int) -> Screen:
    seated = [each.table for _, each in listed if each.is_running and each.table.seat_of(user)]
    text = join((_standing(texts, loaded, user) for texts, loaded in listed), "\n\n")
    return dialog(text, *(button(table.title, "me", table.id) for table in seated))


def _standing(texts: Translator, loaded: LoadedGame, user: int) -> Html:
    if not loaded.is_running:
        return texts("games-signup", title=loaded.table.title, book=texts("book"))
    board, seat = loaded.board(), loaded.table.seat_of(user)
    return texts(
        "games-running",
        title=loaded.table.title,
        book=texts("book"),
        phase=texts.phase(board.phase),
        until=board.until,
        paused=int(board.paused),
        owed=sum(prompt.owed for prompt in loaded.view(seat).prompts) if seat else 0,
    )
