"""CW7: the Sniper fires by himself whenever the pack has made a choice. He has two bullets."""

from core.books.city_wars.terms import HABITANTS, INFECTION, MURDER, NO_COUNCIL, doom
from core.engine import pack
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import Die
from core.engine.powers import Power

AIM = Die("sniper")
GRAZES, STOPS, KILLS = 4, 5, 6

BULLET = Power("bullet", uses=2)
CARD = Card("sniper", HABITANTS, powers=(BULLET,), numbers=(AIM.rule,))


def fire(game: Game) -> None:
    for sniper in game.holders(BULLET):
        deeds = [*game.marks(MURDER), *game.marks(INFECTION)]
        if not deeds or (roll := game.roll(AIM)) < GRAZES:
            continue
        game.spend(sniper.name, BULLET)
        hit = game.draw("sniper_target", [member.name for member in pack.members(game)])
        if roll == KILLS:
            doom(game, hit, "sniper", by=sniper.name)
            game.mark(NO_COUNCIL, until="dawn")
            game.tell(sniper.name, "sniper-killed", who=hit)
        else:
            why = "grazed" if roll == GRAZES else "stopped"
            game.tell(sniper.name, "maverick", who=hit).detail["why"] = why
        if roll >= STOPS:
            game.unmark(deeds)
