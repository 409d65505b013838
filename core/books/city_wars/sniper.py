"""CW7: the Sniper fires by himself whenever the pack has made a choice. He has two bullets."""

from core.books.city_wars.terms import HABITANTS, INFECTION, MURDER, NO_COUNCIL, doom
from core.engine import pack
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import Die, HouseRule
from core.engine.powers import Power

AIM = Die("sniper")
# The lowest face for each result. A 7 never comes.
GRAZES = HouseRule("sniper_grazes_from", 4, most=7)
STOPS = HouseRule("sniper_stops_from", 5, most=7)
KILLS = HouseRule("sniper_kills_from", 6, most=7)

BULLET = Power("bullet", uses=2)
CARD = Card("sniper", HABITANTS, powers=(BULLET,), numbers=(AIM.rule, GRAZES, STOPS, KILLS))


def fire(game: Game) -> None:
    grazes, stops, kills = map(game.rule, (GRAZES, STOPS, KILLS))
    for sniper in game.holders(BULLET):
        deeds = [*game.marks(MURDER), *game.marks(INFECTION)]
        if not deeds or (roll := game.roll(AIM)) < min(grazes, stops, kills):
            continue
        game.spend(sniper.name, BULLET)
        hit = game.draw("sniper_target", [member.name for member in pack.members(game)])
        if roll >= kills:
            doom(game, hit, "sniper", by=sniper.name)
            game.mark(NO_COUNCIL, until="dawn")
            game.tell(sniper.name, "sniper-killed", who=hit)
        else:
            why = "grazed" if roll < stops else "stopped"
            game.tell(sniper.name, "maverick", who=hit).detail["why"] = why
        if roll >= min(stops, kills):
            game.unmark(deeds)
