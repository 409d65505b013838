"""Running a game: `/pause`, `/reprendre`, `/prolonger`, `/remplacer`, `/hote` and `/arreter`."""

from collections.abc import Callable

from core.engine.calendar import HOUR, MINUTE
from core.engine.delays import LONGEST_EXTENSION
from core.engine.events import Refused
from core.table import hosting, motions, signup
from core.table.change import Change
from core.table.hosting import Asker
from core.table.table import Seat
from tgbot import callbacks
from tgbot.handlers import phrases
from tgbot.handlers.durations import read_duration
from tgbot.handlers.visit import Visit, member_of
from tgbot.render.screen import Screen, button, grid

_EXTENSIONS = (3 * HOUR, 12 * HOUR, 24 * HOUR)
_SHORT_EXTENSIONS = (MINUTE, 3 * MINUTE, 5 * MINUTE)


def _asker(visit: Visit, change: Change) -> Asker:
    table = change.table
    in_charge = visit.member.id == table.host.id or (
        visit.chat.id == table.chat and visit.is_admin()
    )
    return Asker(
        table.seat_of(visit.member.id), bool(in_charge), visit.is_anonymous, in_charge is None
    )


def pause(visit: Visit, _: str) -> None:
    change = visit.game_here()
    hosting.decide(change, _asker(visit, change), "pause")


def resume(visit: Visit, _: str) -> None:
    change = visit.game_here()
    hosting.decide(change, _asker(visit, change), "resume")


def extend(visit: Visit, length: str) -> None:
    change = visit.game_here()
    asker, turn, voice = _asker(visit, change), change.board().turn, visit.voice()
    asker.require_charge()
    if length:
        hosting.decide(change, asker, "extend", _checked(read_duration(length)))
        return
    lengths = _SHORT_EXTENSIONS if change.heading.to_the_second else _EXTENSIONS
    buttons = [
        button(voice.duration(each), callbacks.pack("extend", change.table.id, turn, each))
        for each in lengths
    ]
    visit.reply(voice("extend-menu", grid=int(change.calendar.grid)), [buttons])


def tap_extend(visit: Visit, game: str, turn: str, seconds: str) -> None:
    change = visit.game(game)
    if callbacks.number(turn) != change.board().turn:
        raise Refused("old-button")
    length = _checked(callbacks.number(seconds))
    hosting.decide(change, _asker(visit, change), "extend", length)
    voice = visit.voice()
    visit.show(Screen(voice("extend-asked", length=voice.duration(length))))


def _checked(seconds: float | None) -> float:
    if not (seconds and 0 < seconds <= LONGEST_EXTENSION):
        raise Refused("extension-length", most=LONGEST_EXTENSION // (24 * HOUR))
    return seconds


def stop(visit: Visit, _: str) -> None:
    change = visit.game_here()
    asker, voice = _asker(visit, change), visit.voice()
    if not change.is_running:
        asker.require_charge()
        signup.cancel(change)
        visit.react(voice("poster-cancelled"))
    elif asker.in_charge and asker.seat is None:  # the tap will tell who an anonymous admin is
        confirm = button(voice("button-stop"), callbacks.pack("stop", change.table.id), "danger")
        visit.reply(voice("stop-confirm"), [[confirm]])
    else:
        hosting.decide(change, asker, "stop")


def tap_stop(visit: Visit, game: str) -> None:
    change = visit.game(game)
    asker = _asker(visit, change)
    asker.require_charge()
    if asker.is_impartial and change.is_running:
        visit.show(Screen(visit.voice()("stop-confirmed")))
    hosting.decide(change, asker, "stop")


def tap_motion(visit: Visit, game: str, number: str) -> None:
    change = visit.game(game)
    backs = motions.toggle_support(change, change.seated(visit.member.id), callbacks.number(number))
    visit.toast(visit.private_voice("toast-motion", backs=int(backs)))


def replace(visit: Visit, name: str) -> None:
    change = visit.game_here()
    asker = _asker(visit, change)
    hosting.require_substitute(change, asker)
    if seat := _seat_called(change, name):
        hosting.replace(change, asker, seat)
    else:
        # Every living name: a list of those who can be replaced would show who acts in private.
        _offer_seats(visit, change, "replace", change.is_alive)


def tap_replace(visit: Visit, game: str, user: str) -> None:
    change = visit.game(game)
    seat = _seat_held_by(change, user)
    hosting.replace(change, _asker(visit, change), seat)
    visit.show(Screen(visit.voice()("seat-chosen", who=seat.label)))


def hand_over(visit: Visit, name: str) -> None:
    change = visit.game_here()
    asker = _asker(visit, change)
    asker.require_charge()
    answered = visit.message and visit.message.reply_to_message
    author = answered.from_user if answered and not answered.forum_topic_created else None
    if seat := _seat_called(change, name):
        hosting.hand_over(change, asker, seat.member)
    elif author and not (name or author.is_bot or (answered and answered.sender_chat)):
        hosting.hand_over(change, asker, member_of(author))
    else:
        _offer_seats(visit, change, "host", lambda seat: seat.member.id != change.table.host.id)


def tap_host(visit: Visit, game: str, user: str) -> None:
    change = visit.game(game)
    seat = _seat_held_by(change, user)
    hosting.hand_over(change, _asker(visit, change), seat.member)
    visit.show(Screen(visit.voice()("seat-chosen", who=seat.label)))


def _seat_called(change: Change, name: str) -> Seat | None:
    label = phrases.identify(name, change.table.seats) if name else None
    return next((seat for seat in change.table.seats if seat.label == label), None)


def _seat_held_by(change: Change, user: str) -> Seat:
    """By its holder, so that a second tap does not replace the substitute."""
    if (seat := change.table.seat_of(callbacks.number(user))) is None:
        raise Refused("unknown-button")
    return seat


def _offer_seats(visit: Visit, change: Change, action: str, fits: Callable[[Seat], bool]) -> None:
    buttons = [
        button(seat.label, callbacks.pack(action, change.table.id, seat.member.id))
        for seat in change.table.seats
        if fits(seat)
    ]
    visit.reply(visit.voice()(f"choose-{action}"), grid(buttons))


def warn_leaver(visit: Visit, user: int) -> None:
    """Whoever leaves the group keeps their seat, and can still vote in private."""
    change = visit.work.latest_in(visit.chat.id)
    seat = change and change.table.stage != "over" and change.table.seat_of(user)
    if change and seat and (change.table.is_gathering or change.is_alive(seat)):
        change.tell(seat, "left-the-group", title=change.table.title, stage=change.table.stage)
