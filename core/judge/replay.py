"""Whether a stored game's journal is what its recorded moves give when they are played again."""

from collections import Counter
from collections.abc import Sequence

from core.engine import move_log, step
from core.engine.commands import Command, Intervene, Speak
from core.engine.events import Event
from core.engine.move_log import Move
from core.engine.state import DiceState, State
from core.judge.case import read_case
from core.judge.export import write_case

# A later release may tell more than the one that wrote the journal, but not more of these.
_ALWAYS_KEPT = {"game-opens", "dealt", "ordered", "voted", "died", "dawn", "verdict"}
_OPENINGS = {"election-opens", "council-opens", "night-opens"}
_NOT_RECORDED = {"said"}  # most talk leaves no move


def holds(state: State, journal: Sequence[Event], moves: Sequence[Move]) -> bool:
    openings = [event for event in journal if event.kind == "game-opens"]
    if len(openings) != 1 or {move.phase for move in moves} - {event.phase for event in journal}:
        return False
    if not moves or moves[0].phase != openings[0].phase:
        return True  # its record does not go back to the deal, so there is nothing to play
    try:
        if state.older_rulings:
            return _adds_up(state, journal, moves)
        replayed, events = _replay(state, journal, moves)
    except Exception:  # the rules refuse a move, or the journal makes no case
        return False
    lived, expected = (Counter((e.kind, e.phase) for e in each) for each in (journal, events))
    return replayed.phase == state.phase and all(
        lived[kind, phase] == count if kind in _ALWAYS_KEPT else lived[kind, phase] <= count
        for (kind, phase), count in expected.items()
        if kind not in _NOT_RECORDED
    )


def _adds_up(state: State, journal: Sequence[Event], moves: Sequence[Move]) -> bool:
    """What holds under any rulings: one line for each order, and each phase opened once."""
    names = [player.name for player in state.players]
    commands = ((move.phase, move_log.read(move.words, names)) for move in moves)
    given = Counter(phase for phase, each in commands if _is_an_order(each))
    noted = Counter(event.phase for event in journal if event.kind == "ordered")
    opened = Counter(event.phase for event in journal if event.kind in _OPENINGS)
    return given == noted and set(opened.values()) == {1} and state.phase in opened


def _is_an_order(command: Command | None) -> bool:
    is_the_mjs = isinstance(command, Intervene) and command.act == "order"
    return command is None or isinstance(command, Speak) or is_the_mjs


def _replay(
    state: State, journal: Sequence[Event], moves: Sequence[Move]
) -> tuple[State, list[Event]]:
    case = read_case(write_case("", state, journal, moves).encode())
    dice = DiceState(seed=case.seed)
    replayed, events = step.start(case.book, case.settings, case.hands, dice, case.start or 0)
    for script in case.scripts:
        for line in script.timeline:
            replayed, more = step.step(case.book, replayed, line.command, line.at)
            events += more
    return replayed, events
