"""AM20: la Dame learns who the victim is, and may once save them. Luck can fail."""

from core.books.ankh_morpork.terms import CITOYENS, PREY, is_blocked
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, AmongCalled, Players
from core.engine.powers import CALLED, Power, testament
from core.engine.state import Player

SAVE = Power("save", CALLED, [AmongCalled()], uses=1)
CARD = Card(
    "dame", CITOYENS, powers=(SAVE, testament(SAVE, Players(most=ANY_NUMBER, oneself=True)))
)


def wake(game: Game) -> None:
    for prey in game.marks(PREY):
        for dame in game.holders(SAVE):
            game.tell(dame.name, "victim", who=prey.on)
            game.call(dame, SAVE, about=[prey.on])


def save(game: Game) -> None:
    for prey in game.marks(PREY):
        for dame in game.holders(SAVE):
            if not _would_save(game, dame, prey.on):
                continue
            if is_blocked(game, dame.name):
                game.tell(dame.name, "blocked")
                continue
            game.spend(dame.name, SAVE)
            if game.roll("dame") == 1:
                game.tell(dame.name, "failed")
            else:
                game.unmark([prey])
                game.tell(dame.name, "favour-granted", who=prey.on)


def _would_save(game: Game, dame: Player, victim: str) -> bool:
    order = game.answer(dame, SAVE.choice) or game.testament_of(dame, SAVE)
    return order is not None and victim in order.picks
