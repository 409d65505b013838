"""A player's own affairs: `/testament`, `/absent`, `/abandon`, `/parties`."""

from core.engine import commands
from core.engine.events import Refused
from core.table import play, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.outgoing import routing
from tgbot import callbacks
from tgbot.handlers.context import Context
from tgbot.handlers.parsing.durations import read_date, read_duration
from tgbot.render import player as screens
from tgbot.render.screen import about_game

_ABSENCES = (1, 2, 3, 6)  # in thirds of a round, which are days at the forum pace


def _living_seats(context: Context, game: str = "") -> list[tuple[LoadedGame, Seat]]:
    held = context.require_seats(game)
    if not (seats := [(loaded, seat) for loaded, seat in held if loaded.is_alive(seat)]):
        raise Refused("dead")
    return seats


def resend(context: Context) -> None:
    for loaded, seat in context.my_seats():
        routing.recap(loaded, seat)
        shown_prompts.reopen_all(loaded, seat)


def testaments(context: Context, game: str) -> None:
    for loaded, seat in _living_seats(context, game):
        _offer_testaments(context, loaded, seat)


def _offer_testaments(context: Context, loaded: LoadedGame, seat: Seat) -> None:
    texts = context.texts(loaded, for_one=True)
    context.send_private(screens.testaments(texts, loaded.table, loaded.view(seat)))


def _return_time(loaded: LoadedGame, text: str) -> float:
    language = loaded.table.language
    if seconds := read_duration(text, language):
        return loaded.now + seconds
    if (day := read_date(text, loaded.now, loaded.table.settings.timezone, language)) is None:
        raise Refused("absence-format")
    return day


def away(context: Context, length: str) -> None:
    for loaded, seat in _living_seats(context):
        context.about, texts = loaded, context.texts(loaded, for_one=True)
        if not length:
            returns = {thirds: _after(loaded, thirds) for thirds in _ABSENCES}
            context.send_private(screens.absences(texts, loaded.table, returns, loaded.view(seat)))
            continue
        try:
            _leave(context, loaded, seat, _return_time(loaded, length))
        except Refused as refused:  # a game of another pace may still take this length
            context.send_private(about_game(texts, loaded.table.title, texts.refusal(refused)))


def _after(loaded: LoadedGame, thirds: int) -> float:
    return loaded.now + loaded.calendar.round * thirds / 3


def _leave(context: Context, loaded: LoadedGame, seat: Seat, until: float) -> None:
    play.command(loaded, commands.BeAway(seat.label, until))
    noted = context.private_texts("absence-noted", until=until)
    if context.is_tap:
        context.show(noted)
    else:
        context.send_private(noted)
    _offer_testaments(context, loaded, seat)


def tap_away(context: Context, game: str, thirds: str) -> None:
    loaded, seat = context.seat_in(game)
    if count := callbacks.number(thirds):
        _leave(context, loaded, seat, _after(loaded, min(count, 100)))
    else:
        play.command(loaded, commands.BeAway(seat.label, None))
        context.show(context.private_texts("absence-over"))


def resign(context: Context, _: str) -> None:
    user, texts = context.member.id, context.private_texts
    lists = [each.table for each in context.work.tables_of(user) if each.table.can_leave(user)]
    for table in lists:
        context.send_private(screens.confirm_leaving(texts, table))
        context.work.savepoint()
    for loaded, seat in _living_seats(context) if context.my_seats() or not lists else []:
        context.work.savepoint()  # one game's refusal takes back no other's answer
        shown_prompts.reopen(loaded, seat, "resign")


def tap_here(context: Context) -> None:
    context.toast("toast-here")


def tap_digests(context: Context) -> None:
    context.person.digests = not context.person.digests
    context.toast("toast-digests", alert=True, on=int(context.person.digests))


def games(context: Context, _: str) -> None:
    if not (joined := context.work.tables_of(context.member.id)):
        raise Refused("no-seat")
    listed = [(context.texts(loaded, for_one=True), loaded) for loaded in joined]
    context.send_private(screens.games(listed, context.member.id))
