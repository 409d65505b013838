"""AM7 to AM9: who hunts, who may be hunted, and whose choice prevails."""

from core.books.ankh_morpork.terms import IS_DEATH, PREY, RIDES
from core.engine import pack
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.state import Order, Player

AUTO_VALIDATE = HouseRule("auto_validate", default=False)
DISSENTERS = HouseRule("dissenters", 2)  # how many Cavaliers it takes to overrule la Mort


def hunts(game: Game, player: Player) -> bool:
    return game.has_trait(player, RIDES) or not any(game.has_trait(p, RIDES) for p in game.living)


def objection(game: Game, hunter: Player, name: str) -> Reason:
    return "target-is-death" if game.has_trait(game[name], IS_DEATH) else None


def choose_victim(game: Game) -> None:
    members = [member.name for member in pack.members(game)]
    if order := _prevailing(game, sorted(pack.validated(game), key=lambda order: order.sealed)):
        game.mark(PREY, order.target, until="dawn")
        game.tell(members, "pack-victim", who=order.target)
    else:
        game.tell(members, "pack-no-victim")


def _prevailing(game: Game, orders: list[Order]) -> Order | None:
    hers = next((order for order in orders if game.has_trait(game[order.player], IS_DEATH)), None)
    if hers is None:
        return pack.most_chosen(orders)
    dissent = [order for order in orders if order.target != hers.target]
    rival = pack.most_chosen(dissent)
    if rival and sum(order.target == rival.target for order in dissent) >= game.rule(DISSENTERS):
        return rival
    return hers


def victims(game: Game) -> dict[str, str]:
    return {prey.on: "pack" for prey in game.marks(PREY)}
