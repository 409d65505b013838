"""AL10: the Osamodas's dragonnet dies once in his place. While it lives, it may vote twice."""

from core.books.almuroz.combat import DAGGER, PACK, Defence
from core.books.almuroz.terms import BONS
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import COUNCIL, Power
from core.engine.state import Player

SAVED = "saved-by-dragonnet"


def _without_dragonnet(game: Game, osamodas: Player) -> Reason:
    return "spent" if game.uses_left(osamodas, DRAGONNET) == 0 else None


DRAGONNET = Power("dragonnet", uses=1)
EXTRA = Power(
    "dragonnet-extra", COUNCIL, [Players()], verb="extra", uses=2, unless=_without_dragonnet
)
CARD = Card("osamodas", BONS, powers=(DRAGONNET, EXTRA))


def _die_instead(game: Game, name: str) -> bool:
    if not game.has(game[name], DRAGONNET):
        return False
    game.spend(name, DRAGONNET)
    game.mark(SAVED, name, until="dawn")
    game.tell(name, "dragonnet-died")
    return True


PET = Defence("dragonnet", (PACK, DAGGER), _die_instead)
