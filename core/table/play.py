"""Playing a running game: each function is one thing that a person or a deadline does to it."""

from collections.abc import Sequence

from core.engine import commands, orders
from core.engine.events import Event, Refused
from core.table import record, shown_prompts
from core.table.loaded_game import Change
from core.table.model import Draft, Member, Seat
from core.table.outgoing import routing

CLOCKS_DIFFER_BY = 5


def command(change: Change, order: commands.Command) -> None:
    routing.deliver(change, record.apply(change, order))


def show_life(change: Change, member: Member) -> None:
    seat = change.table.seat_of(member.id)
    if seat and change.is_running and change.is_alive(seat):
        seat.member = member
        record.show_life(change, seat)


def give(
    change: Change,
    seat: Seat,
    verb: str,
    picks: Sequence[str],
    *,
    in_thread: bool = False,
    then: Draft | None = None,
) -> list[Event]:
    """`in_thread`: the group has just read this vote. `then`: the player may go on picking."""
    change.keep_order(seat, verb)
    if change.now < change.game.state.schedule.step_opened - CLOCKS_DIFFER_BY:
        raise Refused("too-late")  # it was set aside, and was meant for a step that has closed
    events = record.apply(change, commands.Give(seat.label, verb, tuple(picks)))
    seat.armed = ""
    shown_prompts.note_order(change, seat, events, then)
    routing.deliver(change, events, vote_lines=not in_thread)
    return events


def speak(change: Change, seat: Seat, text: str) -> None:
    """Most of what is written in the group is no order, and does not trouble the rules."""
    game = change.game
    if orders.spoken_order(game, game[seat.label], text):
        events = record.apply(change, commands.Speak(seat.label, text))
        shown_prompts.note_order(change, seat, events, None)
        routing.deliver(change, events)


def is_a_code_word(change: Change, seat: Seat, text: str) -> bool:
    """Whether these words hold the player's own, even if it would not count just now."""
    return change.book.order_in(change.game, change.game[seat.label], text) is not None


def would_take(change: Change, seat: Seat, power: str, text: str) -> bool:
    """Whether these words of the player's own would do for that order."""
    game = change.game
    picks = change.book.powers[power].picks
    return not any(pick.objection(game, game[seat.label], power, text) for pick in picks)


def why_closed(change: Change, seat: Seat, verb: str) -> Refused:
    """The reason why no prompt offers this verb."""
    game = change.game
    try:
        orders.open_power(game, game[seat.label], verb)
    except Refused as refused:
        return refused
    return Refused("prompt-closed")


def toggle_mute(change: Change, seat: Seat, room: str) -> bool:
    if change.is_alive(seat) or room not in [each.name for each in change.view(seat).rooms]:
        raise Refused("room-closed")
    seat.muted = sorted(set(seat.muted) ^ {room})
    return room in seat.muted
