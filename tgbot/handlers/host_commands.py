"""Running a game: pauses, extensions, substitutes, the list, the host's role, and stopping."""

from collections.abc import Iterable

from core.engine.events import Refused
from core.engine.time.calendar import HOUR, MINUTE
from core.engine.time.extensions import LONGEST_EXTENSION
from core.table import forecast, motions, permissions, signup
from core.table.loaded_game import Change
from core.table.model import Member, Seat
from core.table.outgoing.types import Button
from core.table.permissions import Asker
from core.table.seat_names import name_key, plain_name
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers.context import Visit, member_of
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.durations import read_duration
from tgbot.render.screen import Keyboard, Screen, button, grid

_EXTENSIONS = (3 * HOUR, 12 * HOUR, 24 * HOUR)
_WHOLE_DAYS = (24 * HOUR, 48 * HOUR, 72 * HOUR)
_SHORT_EXTENSIONS = (MINUTE, 3 * MINUTE, 5 * MINUTE)


def _asker(visit: Visit, change: Change) -> Asker:
    table = change.table
    in_charge = visit.member.id == table.host.id or (
        visit.chat.id == table.chat and visit.is_admin()
    )
    return Asker(
        table.seat_of(visit.member.id),
        bool(in_charge),
        visit.is_anonymous,
        is_unchecked=in_charge is None,
        has_a_stake=permissions.has_a_stake(table, visit.member.id),
    )


def _ask_first(visit: Visit, question: Html, agree: Button, game: str) -> None:
    drop = button(visit.voice()("button-never-mind"), callbacks.pack("drop", game))
    visit.show(Screen(question, [[agree], [drop]]))


def tap_drop(visit: Visit, game: str) -> None:
    _asker(visit, visit.game(game)).require_charge()
    visit.show(Screen(visit.voice()("nothing-changed")))


def pause(visit: Visit, _: str) -> None:
    change = visit.game_here()
    permissions.decide(change, _asker(visit, change), "pause")


def resume(visit: Visit, _: str) -> None:
    change = visit.game_here()
    permissions.decide(change, _asker(visit, change), "resume")


def extend(visit: Visit, length: str) -> None:
    change = visit.game_here()
    asker, voice = _asker(visit, change), visit.voice()
    asker.require_charge()
    if not length:
        visit.reply(*_extensions(voice, change))
        return
    seconds = _checked(read_duration(length))
    deadline = motions.deadline_after(change, "extend", seconds)
    assert deadline is not None
    gained = motions.time_gained(change, seconds)
    # An hour's difference may be that of summer time. A motion names the deadline itself.
    if gained <= seconds + HOUR or permissions.needs_a_vote(change, asker, "extend"):
        permissions.decide(change, asker, "extend", seconds)
        return
    question = voice("extend-rounded", length=voice.duration(seconds), real=voice.duration(gained))
    agree = _extension(change, voice("button-extend", length=voice.duration(gained)), seconds)
    _ask_first(visit, join([question, voice.deadline(deadline)]), agree, change.table.id)


def _extensions(voice: Voice, change: Change) -> tuple[Html, Keyboard]:
    lengths = _SHORT_EXTENSIONS if change.heading.to_the_second else _EXTENSIONS
    lines, buttons = [voice("extend-menu", grid=int(change.calendar.grid))], []
    for seconds in _WHOLE_DAYS if change.calendar.grid else lengths:
        deadline = motions.deadline_after(change, "extend", seconds)
        assert deadline is not None
        lines.append(join([voice.duration(seconds), voice.deadline(deadline)], " · "))
        buttons.append(_extension(change, voice.duration(seconds), seconds))
    return join(lines), [buttons]


def _extension(change: Change, label: str, seconds: float) -> Button:
    return button(label, callbacks.pack("extend", change.table.id, _moment(change), round(seconds)))


def _moment(change: Change) -> str:
    """What a button promises holds only until the deadline or the pause changes."""
    board = change.board()
    return f"{board.turn}.{int(board.until)}.{int(board.paused)}"


def tap_extend(visit: Visit, game: str, moment: str, seconds: str) -> None:
    change = visit.game(game)
    asker, length = _asker(visit, change), _checked(callbacks.number(seconds))
    asker.require_charge()
    if moment not in (_moment(change), str(change.board().turn)):  # format 1's named no deadline
        raise Refused("deadline-moved")
    permissions.decide(change, asker, "extend", length)
    visit.show(Screen(visit.voice()("extend-asked")))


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
    elif asker.is_impartial or (asker.in_charge and asker.anonymous):  # the tap will tell who it is
        confirm = button(voice("button-stop"), callbacks.pack("stop", change.table.id), "danger")
        visit.reply(voice("stop-confirm"), [[confirm]])
    else:
        permissions.decide(change, asker, "stop")


def tap_stop(visit: Visit, game: str) -> None:
    change = visit.game(game)
    asker = _asker(visit, change)
    asker.require_charge()
    if asker.is_impartial and change.is_running:
        visit.show(Screen(visit.voice()("stop-confirmed")))
    permissions.decide(change, asker, "stop")


def tap_motion(visit: Visit, game: str, number: str) -> None:
    change = visit.game(game)
    backs = motions.toggle_support(change, change.seated(visit.member.id), callbacks.number(number))
    visit.toast(visit.private_voice("toast-motion", backs=int(backs)))


def replace(visit: Visit, name: str) -> None:
    change = visit.game_here()
    asker = _asker(visit, change)
    asker.require_charge()
    if change.is_running and not change.table.bench:
        voice, url = visit.voice(), callbacks.link(visit.bot, "join", change.table.id)
        visit.reply(
            voice("refused-no-substitute"),
            [[Button(text=voice.plain("button-substitute"), url=url)]],
        )
        return
    permissions.require_substitute(change, asker)
    if seat := _seat_called(change, name):
        permissions.replace(change, asker, seat)
    else:
        # Every living name: a list of those who can be replaced would show who acts in private.
        _offer_seats(visit, change, "replace", filter(change.is_alive, change.table.seats))


def tap_replace(visit: Visit, game: str, user: str) -> None:
    change = visit.game(game)
    seat = _seat_held_by(change, user)
    permissions.replace(change, _asker(visit, change), seat)
    visit.show(Screen(visit.voice()("seat-chosen", who=seat.label)))


def kick(visit: Visit, name: str) -> None:
    change = visit.game_here()
    asker, table = _asker(visit, change), change.table
    asker.require_charge()
    bench = [Seat(label=plain_name(member), member=member) for member in table.bench]
    listed = [*table.seats, *bench] if table.is_gathering else bench
    called = _seat_called(change, name) if table.is_gathering else None
    named = [called] if called else [s for s in bench if name_key(s.label) == name_key(name)]
    if not listed:
        raise Refused("nobody-to-kick", stage=table.stage)
    if len(named) == 1:
        permissions.kick(change, asker, named[0].member.id)
        visit.reply(visit.voice()("kicked", who=named[0].label))
    else:
        _offer_seats(visit, change, "kick", listed)


def tap_kick(visit: Visit, game: str, user: str) -> None:
    change, chosen = visit.game(game), callbacks.number(user)
    names = {member.id: plain_name(member) for member in change.table.bench}
    names |= {seat.member.id: seat.label for seat in change.table.seats}
    permissions.kick(change, _asker(visit, change), chosen)
    visit.show(Screen(visit.voice()("kicked", who=names[chosen])))


def hand_over(visit: Visit, name: str) -> None:
    change = visit.game_here()
    _asker(visit, change).require_charge()
    table, answered = change.table, visit.message and phrases.answered_by(visit.message)
    author = answered.from_user if answered else None
    if seat := _seat_called(change, name):
        _hand_over(visit, change, seat.member)
    elif author and not (name or author.is_bot or (answered and answered.sender_chat)):
        _hand_over(visit, change, member_of(author))
    else:
        _offer_seats(
            visit, change, "host", [s for s in table.seats if s.member.id != table.host.id]
        )


def tap_host(visit: Visit, game: str, user: str) -> None:
    change = visit.game(game)
    _hand_over(visit, change, _seat_held_by(change, user).member)


def tap_heir(visit: Visit, game: str, user: str) -> None:
    change = visit.game(game)
    _asker(visit, change).require_charge()
    user, _, agreed = user.partition(".")
    seat = change.table.seat_of(callbacks.number(user))
    found = None if seat else visit.around.membership(change.table.chat, int(user))
    if (heir := seat.member if seat else member_of(found.user) if found else None) is None:
        raise Refused("unknown-button")
    _hand_over(visit, change, heir, agreed)


def _hand_over(visit: Visit, change: Change, heir: Member, agreed: str = "") -> None:
    """A console cannot be had back, so its fate is shown first."""
    asker, table, voice = _asker(visit, change), change.table, visit.voice()
    after = forecast.of(change, lambda trial: permissions.hand_over(trial, asker, heir)).table
    fate, seat = "follows" if after.host_is_mj else "closes", table.seat_of(heir.id)
    who = seat.label if seat else plain_name(heir)
    if table.host_is_mj and agreed != fate:
        barred = int(table.host.id in after.replaced)
        question = voice(
            "host-confirm", who=who, mj=plain_name(table.host), fate=fate, barred=barred
        )
        data = callbacks.pack("heir", table.id, f"{heir.id}.{fate}")
        _ask_first(visit, question, button(voice("button-do-it"), data, "danger"), table.id)
        return
    permissions.hand_over(change, asker, heir)
    if visit.is_tap:
        visit.show(Screen(voice("seat-chosen", who=who)))


def _seat_called(change: Change, name: str) -> Seat | None:
    label = phrases.identify(name, change.table.seats) if name else None
    return next((seat for seat in change.table.seats if seat.label == label), None)


def _seat_held_by(change: Change, user: str) -> Seat:
    """By its holder, so that a second tap does not replace the substitute."""
    if (seat := change.table.seat_of(callbacks.number(user))) is None:
        raise Refused("unknown-button")
    return seat


def _offer_seats(visit: Visit, change: Change, action: str, seats: Iterable[Seat]) -> None:
    game = change.table.id
    buttons = [button(s.label, callbacks.pack(action, game, s.member.id)) for s in seats]
    visit.reply(visit.voice()(f"choose-{action}"), grid(buttons))
