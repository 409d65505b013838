"""A player's own affairs: `/moi`, `/testament`, `/absent`, `/abandon`, `/parties`."""

from core.engine import commands
from core.engine.events import Refused
from core.table import play, shown_prompts
from core.table.loaded_game import Change
from core.table.model import Seat
from core.table.outgoing import routing
from locales.catalog import join
from locales.narration import describe
from tgbot import callbacks
from tgbot.handlers.context import Visit
from tgbot.handlers.parsing.durations import read_date, read_duration
from tgbot.render.prompts import title_of, warnings
from tgbot.render.screen import Screen, button, titled

_ABSENCES = (1, 2, 3, 6)  # in thirds of a round, which are days at the forum pace


def _seats(visit: Visit) -> list[tuple[Change, Seat]]:
    if not (seats := visit.my_seats()):
        raise Refused("no-seat")
    return seats


def _living_seats(visit: Visit) -> list[tuple[Change, Seat]]:
    if not (seats := [(change, seat) for change, seat in _seats(visit) if change.is_alive(seat)]):
        raise Refused("dead")
    return seats


def recap(visit: Visit, _: str) -> None:
    for change, seat in _seats(visit):
        routing.recap(change, seat)
        shown_prompts.reopen_all(change, seat)


def tap_recap(visit: Visit, game: str) -> None:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    routing.recap(change, seat)
    shown_prompts.reopen_all(change, seat)


def came_back(visit: Visit) -> None:
    """What was sent while they had blocked the bot is lost, so tell it all again."""
    if visit.my_seats():
        recap(visit, "")


def testaments(visit: Visit, _: str) -> None:
    for change, seat in _living_seats(visit):
        _offer_testaments(visit, change, seat)


def tap_testaments(visit: Visit, game: str) -> None:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    if not change.is_alive(seat):
        raise Refused("dead")
    _offer_testaments(visit, change, seat)


def _offer_testaments(visit: Visit, change: Change, seat: Seat) -> None:
    voice = visit.voice(change, for_one=True)
    view = change.view(seat)
    lasting = [p for p in view.prompts if p.until is None and p.choice != "resign"]
    lines = [
        join([voice("testament-left", title=title_of(voice, p), what=what), *warnings(voice, p)])
        for p in lasting
        if p.answer and (what := describe(voice, p.answer.power, p.answer.picks))
    ]
    text = join([voice("testament-menu", title=change.table.title), join(lines)], "\n\n")
    # Whoever is leaving may also answer now what would close in their absence.
    owed = [p for p in view.prompts if p.owed and view.away_until]
    labels = [(title_of(voice, p), p) for p in lasting]
    labels += [(voice("button-owed", title=title_of(voice, p)), p) for p in owed]
    game = change.table.id
    keyboard = [[button(label, callbacks.pack("open", game, p.choice))] for label, p in labels]
    visit.whisper(text, keyboard)


def _return_time(change: Change, text: str) -> float:
    if seconds := read_duration(text):
        return change.now + seconds
    if (day := read_date(text, change.now, change.table.settings.timezone)) is None:
        raise Refused("absence-format")
    return day


def away(visit: Visit, length: str) -> None:
    for change, seat in _living_seats(visit):
        visit.about = change
        if not length:
            _offer_absences(visit, change, seat)
            continue
        try:
            _leave(visit, change, seat, _return_time(change, length))
        except Refused as refused:  # a game of another pace may still take this length
            voice = visit.private_voice
            visit.whisper(
                join([voice("which-game", title=change.table.title), voice.refusal(refused)])
            )


def _offer_absences(visit: Visit, change: Change, seat: Seat) -> None:
    voice, game = visit.private_voice, change.table.id
    keyboard = [
        [
            button(
                titled(voice("button-until", until=_after(change, n))),
                callbacks.pack("away", game, n),
            )
        ]
        for n in _ABSENCES
    ]
    if change.view(seat).away_until:
        keyboard.append([button(voice("button-back-again"), callbacks.pack("away", game, 0))])
    visit.whisper(voice("absence-menu", title=change.table.title), keyboard)


def _after(change: Change, thirds: int) -> float:
    return change.now + change.calendar.round * thirds / 3


def _leave(visit: Visit, change: Change, seat: Seat, until: float) -> None:
    play.command(change, commands.BeAway(seat.label, until))
    noted = visit.private_voice("absence-noted", until=until)
    if visit.is_tap:
        visit.show(Screen(noted))
    else:
        visit.whisper(noted)
    _offer_testaments(visit, change, seat)


def tap_away(visit: Visit, game: str, thirds: str) -> None:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    if count := callbacks.number(thirds):
        _leave(visit, change, seat, _after(change, min(count, 100)))
    else:
        play.command(change, commands.BeAway(seat.label, None))
        visit.show(Screen(visit.private_voice("absence-over")))


def resign(visit: Visit, _: str) -> None:
    user, voice = visit.member.id, visit.private_voice
    lists = [change.table for change in visit.work.tables_of(user) if change.table.can_leave(user)]
    for table in lists:
        leave = button(voice("button-leave"), callbacks.pack("leave", table.id))
        visit.whisper(voice("leave-the-list", title=table.title), [[leave]])
    for change, seat in _living_seats(visit) if visit.my_seats() or not lists else []:
        shown_prompts.reopen(change, seat, "resign")


def tap_here(visit: Visit) -> None:
    visit.toast(visit.private_voice("toast-here"))


def tap_digests(visit: Visit) -> None:
    visit.person.digests = not visit.person.digests
    visit.toast(visit.private_voice("toast-digests", on=int(visit.person.digests)), alert=True)


def games(visit: Visit, _: str) -> None:
    changes = visit.work.tables_of(visit.member.id)
    if not changes:
        raise Refused("no-seat")
    lines, keyboard = [], []
    for change in changes:
        voice, table = visit.voice(change, for_one=True), change.table
        if not change.is_running:
            lines.append(voice("games-signup", title=table.title, book=voice("book")))
            continue
        board, seat = change.board(), table.seat_of(visit.member.id)
        owed = sum(prompt.owed for prompt in change.view(seat).prompts) if seat else 0
        lines.append(
            voice(
                "games-running",
                title=table.title,
                book=voice("book"),
                phase=voice.phase(board.phase),
                until=board.until,
                paused=int(board.paused),
                owed=owed,
            )
        )
        if seat:
            keyboard.append([button(table.title, callbacks.pack("me", table.id))])
    visit.whisper(join(lines, "\n\n"), keyboard)
