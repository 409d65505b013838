"""Running a game: pauses, extensions, substitutes, the list, the host's role, and stopping."""

from core.engine.events import Refused
from core.engine.time.calendar import HOUR, MINUTE
from core.engine.time.extensions import LONGEST_EXTENSION
from core.table import forecast, motions, permissions, signup
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat
from core.table.permissions import Asker
from core.table.seat_names import name_key, plain_name
from tgbot import callbacks
from tgbot.handlers.context import Context, member_of
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.durations import read_duration
from tgbot.render import hosting

_EXTENSIONS = (3 * HOUR, 12 * HOUR, 24 * HOUR)
_WHOLE_DAYS = (24 * HOUR, 48 * HOUR, 72 * HOUR)
_SHORT_EXTENSIONS = (MINUTE, 3 * MINUTE, 5 * MINUTE)


def _asker(context: Context, loaded: LoadedGame) -> Asker:
    table, user = loaded.table, context.member.id
    in_charge = table.is_run_by(user) or (context.chat.id == table.chat and context.is_admin())
    return Asker(
        table.seat_of(user),
        bool(in_charge),
        context.is_anonymous,
        is_unchecked=in_charge is None,
        has_a_stake=permissions.has_a_stake(table, user),
    )


def _in_charge(context: Context, game: str = "") -> tuple[LoadedGame, Asker]:
    loaded = context.game_meant(game)
    asker = _asker(context, loaded)
    asker.require_charge()
    return loaded, asker


def tap_drop(context: Context, game: str) -> None:
    _in_charge(context, game)
    context.show(context.texts()("nothing-changed"))


def pause(context: Context, _: str) -> None:
    loaded = context.game_here()
    permissions.decide(loaded, _asker(context, loaded), "pause")


def resume(context: Context, _: str) -> None:
    loaded = context.game_here()
    permissions.decide(loaded, _asker(context, loaded), "resume")


def extend(context: Context, length: str) -> None:
    loaded, asker = _in_charge(context)
    texts = context.texts()
    if not length:
        lengths = _SHORT_EXTENSIONS if loaded.heading.to_the_second else _EXTENSIONS
        lengths = _WHOLE_DAYS if loaded.calendar.grid else lengths
        offered = {seconds: motions.extended_deadline(loaded, seconds) for seconds in lengths}
        context.reply(hosting.extensions(texts, loaded, offered))
        return
    seconds = _checked(read_duration(length, loaded.table.language))
    deadline = motions.extended_deadline(loaded, seconds)
    gained = motions.time_gained(loaded, seconds)
    # An hour's difference may be that of summer time. A motion names the deadline itself.
    if gained <= seconds + HOUR or permissions.needs_a_vote(loaded, asker, "extend"):
        permissions.decide(loaded, asker, "extend", seconds)
    else:
        context.show(hosting.rounded_extension(texts, loaded, seconds, gained, deadline))


def tap_extend(context: Context, game: str, stamp: str, seconds: str) -> None:
    loaded, asker = _in_charge(context, game)
    length = _checked(callbacks.number(seconds))
    # The buttons of format 1 named no deadline.
    if stamp not in (hosting.deadline_stamp(loaded), str(loaded.board().turn)):
        raise Refused("deadline-moved")
    permissions.decide(loaded, asker, "extend", length)
    context.show(context.texts()("extend-asked"))


def _checked(seconds: float | None) -> float:
    if not (seconds and 0 < seconds <= LONGEST_EXTENSION):
        raise Refused("extension-length", most=LONGEST_EXTENSION // (24 * HOUR))
    return seconds


def stop(context: Context, _: str) -> None:
    loaded = context.game_here()
    asker, texts = _asker(context, loaded), context.texts()
    if not loaded.is_running:
        asker.require_charge()
        signup.cancel(loaded)
        context.react(texts("lobby-cancelled"))
    elif asker.is_impartial or (asker.in_charge and asker.anonymous):  # the tap will tell who it is
        context.reply(hosting.confirm_stop(texts, loaded.table.id))
    else:
        permissions.decide(loaded, asker, "stop")


def tap_stop(context: Context, game: str) -> None:
    loaded, asker = _in_charge(context, game)
    if asker.is_impartial and loaded.is_running:
        context.show(context.texts()("stop-confirmed"))
    permissions.decide(loaded, asker, "stop")


def tap_motion(context: Context, game: str, number: str) -> None:
    backs = motions.toggle_support(*context.seat_in(game), callbacks.number(number))
    context.toast("toast-motion", backs=int(backs))


def replace(context: Context, name: str) -> None:
    loaded, asker = _in_charge(context)
    if loaded.is_running and not loaded.table.bench:
        context.reply(hosting.no_substitute(context.texts(), loaded.table.id, context.bot))
        return
    permissions.require_substitute(loaded, asker)
    if seat := _seat_called(loaded, name):
        permissions.replace(loaded, asker, seat)
    else:
        # Every living name: a list of those who can be replaced would show who acts in private.
        living = filter(loaded.is_alive, loaded.table.seats)
        context.reply(hosting.choose_seat(context.texts(), loaded.table.id, "replace", living))


def tap_replace(context: Context, game: str, user: str) -> None:
    loaded = context.game(game)
    seat = _seat_held_by(loaded, user)
    permissions.replace(loaded, _asker(context, loaded), seat)
    context.show(context.texts()("seat-chosen", who=seat.label))


def kick(context: Context, name: str) -> None:
    loaded, asker = _in_charge(context)
    table = loaded.table
    bench = [Seat(label=plain_name(member), member=member) for member in table.bench]
    listed = [*table.seats, *bench] if table.is_gathering else bench
    called = _seat_called(loaded, name) if table.is_gathering else None
    named = [called] if called else [s for s in bench if name_key(s.label) == name_key(name)]
    if not listed:
        raise Refused("nobody-to-kick", stage=table.stage)
    if len(named) == 1:
        permissions.kick(loaded, asker, named[0].member.id)
        context.reply(context.texts()("kicked", who=named[0].label))
    else:
        context.reply(hosting.choose_seat(context.texts(), table.id, "kick", listed))


def tap_kick(context: Context, game: str, user: str) -> None:
    loaded, chosen = context.game(game), callbacks.number(user)
    names = {member.id: plain_name(member) for member in loaded.table.bench}
    names |= {seat.member.id: seat.label for seat in loaded.table.seats}
    permissions.kick(loaded, _asker(context, loaded), chosen)
    context.show(context.texts()("kicked", who=names[chosen]))


def hand_over(context: Context, name: str) -> None:
    loaded, _ = _in_charge(context)
    table, answered = loaded.table, context.message and phrases.answered_by(context.message)
    author = answered.from_user if answered else None
    if seat := _seat_called(loaded, name):
        _hand_over(context, loaded, seat.member)
    elif author and not (name or author.is_bot or (answered and answered.sender_chat)):
        _hand_over(context, loaded, member_of(author))
    else:
        others = [seat for seat in table.seats if seat.member.id != table.host.id]
        context.reply(hosting.choose_seat(context.texts(), table.id, "host", others))


def tap_host(context: Context, game: str, user: str) -> None:
    loaded = context.game(game)
    _hand_over(context, loaded, _seat_held_by(loaded, user).member)


def tap_confirm_host(context: Context, game: str, user: str) -> None:
    loaded, _ = _in_charge(context, game)
    user, _, agreed = user.partition(".")
    seat = loaded.table.seat_of(callbacks.number(user))
    found = None if seat else context.services.membership(loaded.table.chat, int(user))
    if (new_host := seat.member if seat else member_of(found.user) if found else None) is None:
        raise Refused("unknown-button")
    _hand_over(context, loaded, new_host, agreed)


def _hand_over(context: Context, loaded: LoadedGame, new_host: Member, agreed: str = "") -> None:
    """A console cannot be had back, so what becomes of it is shown first."""
    asker, table, texts = _asker(context, loaded), loaded.table, context.texts()
    after = forecast.of(loaded, lambda trial: permissions.hand_over(trial, asker, new_host)).table
    console, seat = "follows" if after.host_is_mj else "closes", table.seat_of(new_host.id)
    who = seat.label if seat else plain_name(new_host)
    if table.host_is_mj and agreed != console:
        barred = int(table.host.id in after.replaced)
        question = texts(
            "host-confirm", who=who, mj=plain_name(table.host), fate=console, barred=barred
        )
        context.show(hosting.confirm_host(texts, question, table.id, new_host.id, console))
        return
    permissions.hand_over(loaded, asker, new_host)
    if context.is_tap:
        context.show(texts("seat-chosen", who=who))


def _seat_called(loaded: LoadedGame, name: str) -> Seat | None:
    label = phrases.identify(name, loaded.table.seats) if name else None
    return next((seat for seat in loaded.table.seats if seat.label == label), None)


def _seat_held_by(loaded: LoadedGame, user: str) -> Seat:
    """By its holder, so that a second tap does not replace the substitute."""
    if (seat := loaded.table.seat_of(callbacks.number(user))) is None:
        raise Refused("unknown-button")
    return seat
