"""AL12: the Eniripsa learns which classes the pack and the dagger attack, and once heals one."""

from core.books.almuroz import combat, healing
from core.books.almuroz.combat import DAGGER, FURY, PACK, Defence
from core.books.almuroz.terms import BLOCKED, BONS
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import AmongCalled
from core.engine.powers import CALLED, Power, testament

HEAL = Power("heal", CALLED, [AmongCalled()], uses=1)
CARD = Card("eniripsa", BONS, powers=(HEAL, testament(HEAL, healing.CLASSES)))


def _spend(game: Game, name: str) -> bool:
    """One heal saves from both attacks, and is spent only if it stops one."""
    for mark in game.marks(CURE.name, name):
        if not mark.about:
            mark.about = ["spent"]
            game.spend(mark.by, HEAL)
        return True
    return False


CURE = Defence("cure", (PACK, DAGGER), _spend)


def wake(game: Game) -> None:
    for healer in game.living:
        if game.holds(healer, HEAL) and not game.marks(BLOCKED, healer.name):
            healing.wake(game, healer, HEAL, combat.attacks(game, PACK, FURY, DAGGER))


def heal(game: Game) -> None:
    healing.choose(game, HEAL, CURE, combat.attacks(game, PACK, FURY, DAGGER))


def report(game: Game) -> None:
    for mark in game.marks(CURE.name):
        event = game.tell(mark.by, "heal-given", card=game[mark.on].card)
        event.detail["why"] = "spent" if mark.about else "kept"
