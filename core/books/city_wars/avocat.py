"""CW16, CW33: once a game the Avocat saves the condemned, if he had said that he would."""

from core.books.city_wars.terms import HABITANTS
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, Players
from core.engine.powers import CALLED, DAY, Power, testament
from core.engine.state import Order, Player

CLIENTS = Players(most=ANY_NUMBER, oneself=True)
DEFEND = Power("defend", DAY, [CLIENTS], uses=1)
CARD = Card("avocat", HABITANTS, powers=(DEFEND, testament(DEFEND, CLIENTS)))


def defends(game: Game, condemned: Player) -> bool:
    for avocat in game.holders(DEFEND):
        if condemned.name in game.wish(avocat, DEFEND):
            game.spend(avocat.name, DEFEND)
            game.tell(avocat.name, "plea-won", who=condemned.name)
            return True
    return False


def may_be_in_town(game: Game) -> bool:
    """As far as the public knows, from the deck and the cards of the dead."""
    return any(DEFEND in game.card_of(player).powers for player in game.living)


def _appeal(game: Game, order: Order) -> None:
    for avocat in game.holders(DEFEND):
        game.tell(avocat.name, "appeal", who=order.player).detail["choice"] = DEFEND.choice


# Offered whether or not anyone can answer it, or the button would say that the plea is unspent.
APPEAL = Power("appeal", CALLED, final=True, at_once=_appeal)
