"""The leader's office and its succession (C17)."""

from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, Players
from core.engine.powers import CALLED, Power, testament
from core.engine.state import Player


def _may_name_heir(game: Game, player: Player) -> bool:
    return player.name == game.state.leader and game.book.council_rules.may_name_heir(game, player)


def _leave_empty(game: Game, late: Player) -> None:
    game.announce("office-empty")


SUCCESSOR = Power(
    "successor",
    CALLED,
    [Players()],
    final=True,
    held_by=_may_name_heir,
    at_once=lambda game, order: game.book.council_rules.name_heir_late(game, order.target),
    declined=_leave_empty,
)
POWERS = (SUCCESSOR, testament(SUCCESSOR, Players(most=ANY_NUMBER)))


def install(game: Game, name: str, why: str) -> None:
    game.state.leader = name
    game.announce("leader", who=name).detail["why"] = why


def pass_on(game: Game) -> None:
    """Fill a dead leader's office from their testament, or ask them for an heir."""
    if game.state.leader is None:
        return
    late = game[game.state.leader]
    if late.death is None or not late.death.stands:
        return
    has_heirs = _may_name_heir(game, late)
    will = game.testament_of(late, SUCCESSOR)
    game.state.leader = None
    if will and (heir := game.first_living(will.picks)):
        install(game, heir, "testament")
        game.report(will, "served", [heir])
    elif has_heirs and len(game.living) > 1:
        call = game.call(late, SUCCESSOR, lasts=game.calendar.afterword)
        game.announce("heir-awaited", who=late.name, until=call.until or game.now)
    else:
        _leave_empty(game, late)
