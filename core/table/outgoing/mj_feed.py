"""What reaches each MJ who does not play, as it happens: free-form orders, and who is leaving."""

from collections.abc import Sequence

from core.engine import absence, custom_cards
from core.engine.events import Event, Value
from core.engine.state import Step
from core.table.lines import line_of_seat
from core.table.loaded_game import LoadedGame
from core.table.model import Member
from core.table.outgoing.types import News
from core.table.seat_names import plain_name


def pass_on(loaded: LoadedGame, events: Sequence[Event]) -> None:
    table = loaded.table
    if table.mj is None:
        return
    free, silent = custom_cards.free_orders(loaded.book), []
    for event in events:
        power = event.fact["power"] if event.kind == "ordered" else None
        if event.kind == "game-opens":
            for mj in table.mjs:
                open_console(loaded, mj)
        elif event.kind == "reveal":
            _send(loaded, [_tell(loaded, "console-closes", title=table.title)])
        elif card := free.get(str(power)):
            who, text = event.to[0], " ".join(event.words()[2:])
            fact = {"who": who, "card": card, "text": text}
            given = _tell(loaded, "free-order" if text else "free-order-withdrawn", **fact)
            _send(loaded, [given], line_of_seat(who))
        elif power == absence.RESIGN.name and not event.detail["passed"]:
            if not event.detail["replaces"]:
                resigns = _with_buttons(loaded, _tell(loaded, "alert-resigns", who=event.to[0]))
                _send(loaded, [resigns], line_of_seat(event.to[0]))
        elif power == absence.RESIGN.name and event.detail["replaces"]:
            _send(loaded, [_tell(loaded, "alert-stays", who=event.to[0])])
        elif event.kind == "silence-warning":
            alert = _tell(loaded, "alert-silent", who=event.to[0], **event.fact, **event.detail)
            silent.append(_with_buttons(loaded, alert))
        elif event.kind == "died" and event.fact["cause"] == absence.STRUCK:
            resigned = absence.has_resigned(loaded.game, loaded.game[str(event.fact["who"])])
            struck = _tell(loaded, "alert-struck", who=event.fact["who"], resigned=int(resigned))
            _send(loaded, [struck])
    if silent:  # often half the table at once
        _send(loaded, silent, line_of_seat(str(silent[0].fact["who"])) if not silent[1:] else None)
    state = loaded.game.state
    is_ending = loaded.is_running and state.step in (Step.DUSK, Step.LATE)
    if is_ending and table.recalled_turn != state.turn:
        table.recalled_turn = state.turn
        _recall_free_orders(loaded)


def _recall_free_orders(loaded: LoadedGame) -> None:
    """As the last step of a phase opens: its orders go with it."""
    game = loaded.game
    free, until = custom_cards.free_orders(loaded.book), game.state.schedule.ends[game.state.step]
    for order in custom_cards.waiting(game):
        fact = {"who": order.player, "card": free[order.power], "text": " ".join(order.picks)}
        waits = _tell(loaded, "alert-order-waits", until=until, **fact)
        _send(loaded, [waits], line_of_seat(order.player))


def open_console(loaded: LoadedGame, mj: Member) -> None:
    opens = _tell(loaded, "console-opens", title=loaded.table.title)
    loaded.mail.append((mj.id, News(heading=loaded.heading, events=[opens], console=True)))


def offer_substitute(loaded: LoadedGame, member: Member) -> None:
    """Someone has come to the bench, and the MJ may have been waiting for that."""
    leaving = absence.at_risk(loaded.game) if loaded.table.mj else []
    if leaving:
        events = [
            _with_buttons(loaded, _tell(loaded, "alert-seat-waits", who=p.name)) for p in leaving
        ]
        _send(loaded, [_tell(loaded, "alert-bench", who=plain_name(member)), *events])


def _send(loaded: LoadedGame, events: list[Event], room: str | None = None) -> None:
    letter = News(heading=loaded.heading, events=events, room=room, console=loaded.is_running)
    loaded.mail += [(mj.id, letter) for mj in loaded.table.mjs]


def _with_buttons(loaded: LoadedGame, alert: Event) -> Event:
    """They are for this holder of the seat, and not for the next."""
    alert.detail["holder"] = len(loaded.table.seat_named(str(alert.fact["who"])).former)
    return alert


def _tell(loaded: LoadedGame, kind: str, **fact: Value) -> Event:
    return Event(kind=kind, to=[], fact=fact, phase=loaded.game.state.phase, at=loaded.now)
