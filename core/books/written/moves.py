"""W12: swaps, blocks and redirects, taken one at a time."""

from collections import defaultdict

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
    swapped: set[str] = set()
    aimed_at: dict[str, list[Use]] = defaultdict(list)  # what could change a player's actions
    for mover in waiting:
        if mover.held.does("swap"):
            swapped.update(mover.targets)
        else:
            for name in mover.targets if mover.targets[0] in blockers else mover.targets[:1]:
                aimed_at[name].append(mover)
    for action in waiting:
        is_clear = action.held.does("swap") or swapped.isdisjoint(action.targets)
        if is_clear and all(other is action for other in aimed_at[action.holder.name]):
            return [action]
    return blocks if waiting[0] in blocks else waiting[:1]
