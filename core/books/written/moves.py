"""W12: swaps, blocks and redirects, taken one at a time."""

from core.books.written import terms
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
            for action in changeable:
                if not action.blocked:
                    _change(mover, action)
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


def _change(mover: Use, action: Use) -> None:
    game, first, last = mover.game, mover.targets[0], mover.targets[-1]
    who, by = action.holder.name, mover.holder.name
    if mover.held.does("swap"):
        if not action.held.does("swap"):
            other = {first: last, last: first}
            _move(mover, action, [other.get(name, name) for name in action.targets], "swap")
    elif who != first:
        return
    elif mover.held.does("redirect"):
        if len(action.targets) == 1:
            _move(mover, action, [last], "redirect")
    elif "block" in terms.card_of(game, action.holder).immune:
        game.chronicle("block-failed", who=who, by=by)
    else:
        action.blocked = True
        game.chronicle("action-blocked", who=who, power=action.name, by=by)


def _move(mover: Use, action: Use, targets: list[str], why: str) -> None:
    if targets != action.targets:
        action.targets = targets
        who, by = action.holder.name, mover.holder.name
        event = mover.game.chronicle(
            "action-moved", who=who, power=action.name, by=by, picks=list(targets)
        )
        event.detail["why"] = why
