"""A player's own affairs: `/moi`, `/testament`, `/absent`, `/abandon`, `/parties`."""

from core.engine import commands
from core.engine.events import Refused
from core.table import play, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.outgoing import routing
from locales.catalog import join
from locales.narration import describe
from tgbot import callbacks
from tgbot.handlers.context import Context
from tgbot.handlers.parsing.durations import read_date, read_duration
from tgbot.render.prompts import title_of, warnings
from tgbot.render.screen import Screen, button, titled

_ABSENCES = (1, 2, 3, 6)  # in thirds of a round, which are days at the forum pace


def _seats(context: Context) -> list[tuple[LoadedGame, Seat]]:
    if not (seats := context.my_seats()):
        raise Refused("no-seat")
    return seats


def _living_seats(context: Context) -> list[tuple[LoadedGame, Seat]]:
    if not (seats := [(loaded, seat) for loaded, seat in _seats(context) if loaded.is_alive(seat)]):
        raise Refused("dead")
    return seats


def recap(context: Context, _: str) -> None:
    for loaded, seat in _seats(context):
        routing.recap(loaded, seat)
        shown_prompts.reopen_all(loaded, seat)


def tap_recap(context: Context, game: str) -> None:
    loaded = context.game(game)
    seat = loaded.seated(context.member.id)
    routing.recap(loaded, seat)
    shown_prompts.reopen_all(loaded, seat)


def came_back(context: Context) -> None:
    """What was sent while they had blocked the bot is lost, so tell it all again."""
    if context.my_seats():
        recap(context, "")


def testaments(context: Context, _: str) -> None:
    for loaded, seat in _living_seats(context):
        _offer_testaments(context, loaded, seat)


def tap_testaments(context: Context, game: str) -> None:
    loaded = context.game(game)
    seat = loaded.seated(context.member.id)
    if not loaded.is_alive(seat):
        raise Refused("dead")
    _offer_testaments(context, loaded, seat)


def _offer_testaments(context: Context, loaded: LoadedGame, seat: Seat) -> None:
    texts = context.texts(loaded, for_one=True)
    view = loaded.view(seat)
    lasting = [p for p in view.prompts if p.until is None and p.choice != "resign"]
    lines = [
        join([texts("testament-left", title=title_of(texts, p), what=what), *warnings(texts, p)])
        for p in lasting
        if p.answer and (what := describe(texts, p.answer.power, p.answer.picks))
    ]
    text = join([texts("testament-menu", title=loaded.table.title), join(lines)], "\n\n")
    # Whoever is leaving may also answer now what would close in their absence.
    owed = [p for p in view.prompts if p.owed and view.away_until]
    labels = [(title_of(texts, p), p) for p in lasting]
    labels += [(texts("button-owed", title=title_of(texts, p)), p) for p in owed]
    game = loaded.table.id
    keyboard = [[button(label, callbacks.encode("open", game, p.choice))] for label, p in labels]
    context.send_private(text, keyboard)


def _return_time(loaded: LoadedGame, text: str) -> float:
    if seconds := read_duration(text):
        return loaded.now + seconds
    if (day := read_date(text, loaded.now, loaded.table.settings.timezone)) is None:
        raise Refused("absence-format")
    return day


def away(context: Context, length: str) -> None:
    for loaded, seat in _living_seats(context):
        context.about = loaded
        if not length:
            _offer_absences(context, loaded, seat)
            continue
        try:
            _leave(context, loaded, seat, _return_time(loaded, length))
        except Refused as refused:  # a game of another pace may still take this length
            texts = context.private_texts
            context.send_private(
                join([texts("which-game", title=loaded.table.title), texts.refusal(refused)])
            )


def _offer_absences(context: Context, loaded: LoadedGame, seat: Seat) -> None:
    texts, game = context.private_texts, loaded.table.id
    keyboard = [
        [
            button(
                titled(texts("button-until", until=_after(loaded, n))),
                callbacks.encode("away", game, n),
            )
        ]
        for n in _ABSENCES
    ]
    if loaded.view(seat).away_until:
        keyboard.append([button(texts("button-back-again"), callbacks.encode("away", game, 0))])
    context.send_private(texts("absence-menu", title=loaded.table.title), keyboard)


def _after(loaded: LoadedGame, thirds: int) -> float:
    return loaded.now + loaded.calendar.round * thirds / 3


def _leave(context: Context, loaded: LoadedGame, seat: Seat, until: float) -> None:
    play.command(loaded, commands.BeAway(seat.label, until))
    noted = context.private_texts("absence-noted", until=until)
    if context.is_tap:
        context.show(Screen(noted))
    else:
        context.send_private(noted)
    _offer_testaments(context, loaded, seat)


def tap_away(context: Context, game: str, thirds: str) -> None:
    loaded = context.game(game)
    seat = loaded.seated(context.member.id)
    if count := callbacks.number(thirds):
        _leave(context, loaded, seat, _after(loaded, min(count, 100)))
    else:
        play.command(loaded, commands.BeAway(seat.label, None))
        context.show(Screen(context.private_texts("absence-over")))


def resign(context: Context, _: str) -> None:
    user, texts = context.member.id, context.private_texts
    lists = [
        loaded.table for loaded in context.work.tables_of(user) if loaded.table.can_leave(user)
    ]
    for table in lists:
        leave = button(texts("button-leave"), callbacks.encode("leave", table.id))
        context.send_private(texts("leave-the-list", title=table.title), [[leave]])
    for loaded, seat in _living_seats(context) if context.my_seats() or not lists else []:
        shown_prompts.reopen(loaded, seat, "resign")


def tap_here(context: Context) -> None:
    context.toast(context.private_texts("toast-here"))


def tap_digests(context: Context) -> None:
    context.person.digests = not context.person.digests
    context.toast(
        context.private_texts("toast-digests", on=int(context.person.digests)), alert=True
    )


def games(context: Context, _: str) -> None:
    changes = context.work.tables_of(context.member.id)
    if not changes:
        raise Refused("no-seat")
    lines, keyboard = [], []
    for loaded in changes:
        texts, table = context.texts(loaded, for_one=True), loaded.table
        if not loaded.is_running:
            lines.append(texts("games-signup", title=table.title, book=texts("book")))
            continue
        board, seat = loaded.board(), table.seat_of(context.member.id)
        owed = sum(prompt.owed for prompt in loaded.view(seat).prompts) if seat else 0
        lines.append(
            texts(
                "games-running",
                title=table.title,
                book=texts("book"),
                phase=texts.phase(board.phase),
                until=board.until,
                paused=int(board.paused),
                owed=owed,
            )
        )
        if seat:
            keyboard.append([button(table.title, callbacks.encode("me", table.id))])
    context.send_private(join(lines, "\n\n"), keyboard)
