"""CW13: once a game the Procureur accuses, and a die says what the accusation is worth."""

from core.books.city_wars.terms import HABITANTS, IMMUNE, in_force, untouchable
from core.engine import council
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import Die, HouseRule
from core.engine.picks import Players
from core.engine.powers import COUNCIL, Power

CASE = Die("procureur")
# By the face of the die.
VOTES_AGAINST_HIM = {
    3: HouseRule("procureur_votes_on_3", 1, least=0),
    4: HouseRule("procureur_votes_on_4", 2, least=0),
}
VOTES_AGAINST_THE_ACCUSED = {5: HouseRule("procureur_votes_on_5", 2, least=0)}
NUMBERS = (CASE.rule, *VOTES_AGAINST_HIM.values(), *VOTES_AGAINST_THE_ACCUSED.values())
PROVES = 6
EVIDENCE = "evidence"

ACCUSE = Power("accuse", COUNCIL, [Players(unless=untouchable)], uses=1)
CARD = Card("procureur", HABITANTS, powers=(ACCUSE,), numbers=NUMBERS)


def accuse(game: Game) -> None:
    for order in game.orders(ACCUSE):
        game.spend(order.player, ACCUSE)
        roll = game.roll(CASE)
        if (votes := VOTES_AGAINST_HIM.get(roll)) and not in_force(game, IMMUNE, order.player):
            council.add_votes(game, order.player, game.rule(votes))
        if votes := VOTES_AGAINST_THE_ACCUSED.get(roll):
            council.add_votes(game, order.target, game.rule(votes))
        if roll == PROVES:
            game.mark(EVIDENCE, order.target, until="dusk")


def proven_guilty(game: Game) -> str | None:
    return game.first_living(mark.on for mark in game.marks(EVIDENCE))


def may_hide_votes(game: Game) -> bool:
    """Whether the count may differ from the ballots. The deck is public, so this is too."""
    return any(ACCUSE in game.card_of(player).powers for player in game.state.players)
