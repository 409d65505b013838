"""W12: swaps, blocks and redirects, taken one at a time."""

from core.books.written import effects
from core.books.written.effects import Stage
from core.books.written.use import Use

_KINDS = ("swap", "block", "redirect")  # in the order that "first" means


def resolve(actions: list[Use]) -> None:
    """`actions` are in seating order."""
    waiting = [action for kind in _KINDS for action in actions if action.held.does(kind)]
    changeable = list(actions)
    while waiting:
        taken = _next(waiting)
        changeable = [action for action in changeable if action not in taken]
        for mover in taken:
            mover.reaches = [action for action in changeable if not action.blocked]
            effects.apply(mover, Stage.MOVES)
        waiting = [action for action in waiting if action not in taken and not action.blocked]


def _next(waiting: list[Use]) -> list[Use]:
    blocks = [action for action in waiting if action.held.does("block")]
    blockers = {block.holder.name for block in blocks}
    for action in waiting:
        others = (other for other in waiting if other is not action)
        if not any(_could_change(other, action, blockers) for other in others):
            return [action]
    return blocks if waiting[0] in blocks else waiting[:1]


def _could_change(mover: Use, action: Use, blockers: set[str]) -> bool:
    if mover.held.does("swap"):
        return not action.held.does("swap") and not set(mover.targets).isdisjoint(action.targets)
    moves_a_block = mover.held.does("redirect") and mover.targets[0] in blockers
    return action.holder.name in (mover.targets if moves_a_block else mover.targets[:1])
