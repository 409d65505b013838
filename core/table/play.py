"""Playing a running game: each function is one thing that a person or a deadline does to it."""

from collections.abc import Sequence

from core.engine import commands, orders
from core.engine.events import Event, Refused
from core.table import bookmarks, record, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Draft, Member, Seat
from core.table.outgoing import routing

CLOCKS_DIFFER_BY = 5


def command(loaded: LoadedGame, order: commands.Command) -> None:
    routing.deliver(loaded, record.apply(loaded, order))


def show_life(loaded: LoadedGame, member: Member) -> None:
    seat = loaded.table.seat_of(member.id)
    if seat and loaded.is_running:
        bookmarks.note_visit(loaded, seat)
    if seat and loaded.is_running and loaded.is_alive(seat):
        seat.member, seat.seen = member, max(seat.seen, loaded.now)
        record.show_life(loaded, seat)


def give(
    loaded: LoadedGame,
    seat: Seat,
    verb: str,
    picks: Sequence[str],
    *,
    in_thread: bool = False,
    then: Draft | None = None,
) -> list[Event]:
    """`in_thread`: the group has just read this vote. `then`: the player may go on picking."""
    loaded.keep_order(seat, verb)
    if loaded.now < loaded.game.state.schedule.step_opened - CLOCKS_DIFFER_BY:
        raise Refused("too-late")  # it was set aside, and was meant for a step that has closed
    events = record.apply(loaded, commands.Give(seat.label, verb, tuple(picks)))
    seat.armed = ""
    shown_prompts.show_order(loaded, seat, events, then)
    routing.deliver(loaded, events, vote_lines=not in_thread)
    return events


def speak(loaded: LoadedGame, seat: Seat, text: str) -> None:
    """Most of what is written in the group is no order, and does not trouble the rules."""
    game = loaded.game
    if orders.spoken_order(game, game[seat.label], text):
        events = record.apply(loaded, commands.Speak(seat.label, text))
        shown_prompts.show_order(loaded, seat, events, None)
        routing.deliver(loaded, events)


def is_a_code_word(loaded: LoadedGame, seat: Seat, text: str) -> bool:
    """Whether these words hold the player's own, even if it would not count just now."""
    game = loaded.game
    return game.book.council_rules.order_in(game, game[seat.label], text) is not None


def would_take(loaded: LoadedGame, seat: Seat, power: str, text: str) -> bool:
    """Whether these words of the player's own would do for that order."""
    game = loaded.game
    picks = loaded.book.powers[power].picks
    return not any(pick.objection(game, game[seat.label], power, text) for pick in picks)


def why_closed(loaded: LoadedGame, seat: Seat, verb: str) -> Refused:
    """The reason why no prompt offers this verb."""
    game = loaded.game
    try:
        orders.open_power(game, game[seat.label], verb)
    except Refused as refused:
        return refused
    return Refused("prompt-closed")


def toggle_mute(loaded: LoadedGame, seat: Seat, room: str) -> bool:
    if loaded.is_alive(seat) or room not in [each.name for each in loaded.view(seat).rooms]:
        raise Refused("room-closed")
    seat.muted = sorted(set(seat.muted) ^ {room})
    return room in seat.muted
