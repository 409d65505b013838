"""AL17, AL19: the Enutrof has a hidden vote each day, and hears what the Crâ and Ecaflip seek."""

from core.books.almuroz.cra import PROBED
from core.books.almuroz.ecaflip import SPIED_ON
from core.books.almuroz.terms import BONS, HIDDEN_FROM_SPIES
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import MORNING, Power

EXTRA = Power("extra", MORNING, [Players()], final=True)
EARS = Power("ears")
CARD = Card("enutrof", BONS, powers=(EXTRA, EARS), traits=(HIDDEN_FROM_SPIES,))


def overhear(game: Game) -> None:
    for enutrof in game.holders(EARS):
        for probe in game.marks(PROBED):
            game.tell(enutrof.name, "cra-saw", card=game[probe.on].card)
        for spying in game.marks(SPIED_ON):
            game.tell(enutrof.name, "ecaflip-spied", card=spying.about[0])
