"""CW13: once a game the Procureur accuses, and a die says what the accusation is worth."""

from core.books.city_wars.terms import HABITANTS
from core.engine import council
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import Die
from core.engine.picks import Players
from core.engine.powers import COUNCIL, Power

CASE = Die("procureur")
VOTES_AGAINST_HIM = {3: 1, 4: 2}
VOTES_AGAINST_THE_ACCUSED = {5: 2}
PROVES = 6
EVIDENCE = "evidence"

ACCUSE = Power(
    "accuse", COUNCIL, [Players(unless=lambda g, _, name: g.book.vote_objection(g, name))], uses=1
)
CARD = Card("procureur", HABITANTS, powers=(ACCUSE,), numbers=(CASE.rule,))


def accuse(game: Game) -> None:
    for order in game.orders(ACCUSE):
        game.spend(order.player, ACCUSE)
        roll = game.roll(CASE)
        council.add_votes(game, order.player, VOTES_AGAINST_HIM.get(roll, 0))
        council.add_votes(game, order.target, VOTES_AGAINST_THE_ACCUSED.get(roll, 0))
        if roll == PROVES:
            game.mark(EVIDENCE, order.target, until="dusk")


def proven_guilty(game: Game) -> str | None:
    return game.first_living(mark.on for mark in game.marks(EVIDENCE))


def may_hide_votes(game: Game) -> bool:
    """Whether the count may differ from the ballots. The deck is public, so this is too."""
    return any(ACCUSE in game.card_of(player).powers for player in game.state.players)
