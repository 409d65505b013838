"""AM20: la Dame learns who the victim is, and may once save them. Luck can fail."""

from core.books.ankh_morpork.terms import CITOYENS, PREY, is_blocked
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import Die, HouseRule
from core.engine.picks import ANY_NUMBER, AmongCalled, Players
from core.engine.powers import CALLED, Power, testament

LUCK = Die("dame")
FAILS_UP_TO = HouseRule("dame_fails_up_to", 1, least=0, most=6)
SAVE = Power("save", CALLED, [AmongCalled()], uses=1)
WILL = testament(SAVE, Players(most=ANY_NUMBER, oneself=True))
CARD = Card("dame", CITOYENS, powers=(SAVE, WILL), numbers=(LUCK.rule, FAILS_UP_TO))


def wake(game: Game) -> None:
    for prey in game.marks(PREY):
        for dame in game.holders(SAVE):
            game.tell(dame.name, "victim", who=prey.on)
            game.call(dame, SAVE, about=[prey.on])


def save(game: Game) -> None:
    for prey in game.marks(PREY):
        for dame in game.holders(SAVE):
            if prey not in game.marks(PREY) or prey.on not in game.wish(dame, SAVE):
                continue
            if is_blocked(game, dame.name):
                game.tell(dame.name, "blocked")
                continue
            game.spend(dame.name, SAVE)
            if (roll := game.roll(LUCK)) <= game.rule(FAILS_UP_TO):
                game.tell(dame.name, "failed").detail["why"] = "one" if roll == 1 else "higher"
            else:
                game.unmark([prey])
                game.tell(dame.name, "favour-granted", who=prey.on)
