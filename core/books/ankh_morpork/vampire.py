"""AM17: each night the Vampire bites one or two players whom he has never named."""

from core.books.ankh_morpork.terms import BITTEN, IS_DEATH, VAMPIRE, is_blocked
from core.engine import couple
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import NIGHT, Power
from core.engine.state import Player

BITES = HouseRule("bites", 2, least=2)


def _first_bite(game: Game, vampire: Player) -> str | None:
    """On night 1 his lover takes one of the places, even with no order."""
    lover = couple.lover_of(game, vampire)
    return lover.name if lover and game.state.phase.number == 1 else None


def _places(game: Game, vampire: Player) -> int:
    return game.rule(BITES) - bool(_first_bite(game, vampire))


def _without_lover(game: Game, vampire: Player, names: list[str]) -> list[str]:
    return [name for name in names if name != _first_bite(game, vampire)] or names


def _named_before(game: Game, vampire: Player, name: str) -> Reason:
    is_his = any(bite.by == vampire.name for bite in game.marks(BITTEN, name))
    return "already-bitten" if is_his else None


BITE = Power(
    "bite",
    NIGHT,
    [Players(most=_places, unless=_named_before)],
    tidy=_without_lover,
    situation=lambda game, vampire: "lover" if _first_bite(game, vampire) else "",
)
CARD = Card("vampire", VAMPIRE, powers=(BITE,), numbers=(BITES,))


def warn_of_first_bite(game: Game) -> None:
    for vampire in game.holders(BITE):
        if lover := _first_bite(game, vampire):
            game.tell(vampire.name, "first-bite", who=lover)


def bite(game: Game) -> None:
    for vampire in game.holders(BITE):
        order = game.order_of(vampire, BITE)
        if is_blocked(game, vampire.name):
            if order:
                game.tell(vampire.name, "blocked")
            continue
        named = [*(order.picks if order else []), _first_bite(game, vampire) or ""]
        for name in game.in_seating_order(named):
            # La Mort bears the mark too: he cannot name her again, and need not bite her to win.
            game.mark(BITTEN, name, by=vampire.name)
            if not game.has_trait(game[name], IS_DEATH):
                game.tell(name, "bitten")
        if order:  # without one, saying nothing would tell him that he was starved
            game.tell(vampire.name, "supped", names=game.in_seating_order(named))
