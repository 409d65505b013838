"""AM24: each day Détritus turns one ballot against the player of his choice."""

from dataclasses import replace

from core.books.ankh_morpork.terms import CITOYENS
from core.engine.cards import Card
from core.engine.council import Ballot
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import DAY, Power
from core.engine.state import BLANK

DEFLECT = Power("deflect", DAY, [Players(twice_running=False), Players()])
CARD = Card("detritus", CITOYENS, powers=(DEFLECT,))


def deflect(game: Game, cast: list[Ballot]) -> list[Ballot]:
    counted = {ballot.voter: ballot for ballot in cast}
    for order in game.orders(DEFLECT):
        voter, target = order.picks
        if counted[voter].target != BLANK:
            counted[voter] = replace(counted[voter], target=target)
            game.announce("deflected", voter=voter, target=target)
    return list(counted.values())
