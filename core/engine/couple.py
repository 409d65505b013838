"""The lovers (C16, C19)."""

from collections.abc import Iterable

from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import DAY_ZERO, Power
from core.engine.state import Player

COUPLE = Power("couple", DAY_ZERO, [Players(least=2, most=2, oneself=True)])
OUTLIVED = "outlived"


def form(game: Game) -> None:
    is_too_late = bool(game.state.couple)  # the MJ has formed one
    for order in game.orders(COUPLE):
        if is_too_late:
            game.tell(order.player, "couple-forestalled")
            continue
        join(game, order.picks)
        if order.player not in order.picks:
            game.tell(order.player, "couple-formed", names=game.state.couple)


def join(game: Game, names: Iterable[str]) -> None:
    first, second = game.state.couple = game.in_seating_order(names)
    game.tell(first, "lover", who=second)
    game.tell(second, "lover", who=first)


def lover_of(game: Game, player: Player) -> Player | None:
    if player.name not in game.state.couple:
        return None
    return next(game[name] for name in game.state.couple if name != player.name)


def is_mixed(game: Game) -> bool:
    return len({game[name].side for name in game.state.couple}) == 2


def mixed_and_living(game: Game) -> list[str]:
    """The two lovers, while both live and are of two sides."""
    both_live = all(game[name].alive for name in game.state.couple)
    return game.state.couple if both_live and is_mixed(game) else []


def wins_only_as_lover(game: Game, player: Player) -> bool:
    in_couple = player.name in game.state.couple
    return in_couple and is_mixed(game) and not game.marks(OUTLIVED, player.name)
