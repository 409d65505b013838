"""AM23: a dying Vimaire gives two names. A phase later, the first learns the second's card."""

from core.books.ankh_morpork.terms import CITOYENS
from core.engine.cards import Card, show_card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import AFTERWORD, Power, testament
from core.engine.state import Order

INQUIRY = "inquiry"
TWO_NAMES = Players(least=2, most=2)


def _leave_names(game: Game, order: Order) -> None:
    game.mark(INQUIRY, by=order.player, about=order.picks)


INQUIRE = Power("inquire", AFTERWORD, [TWO_NAMES], final=True, at_once=_leave_names)
CARD = Card("vimaire", CITOYENS, powers=(INQUIRE, testament(INQUIRE, TWO_NAMES)))


def publish(game: Game) -> None:
    for inquiry in game.marks(INQUIRY):
        death = game[inquiry.by].death
        if death and death.turn < game.state.turn:
            game.unmark([inquiry])
            game.announce("named", names=game.in_seating_order(inquiry.about))
            witness, suspect = inquiry.about
            if game[witness].alive:
                show_card(game, game[suspect], to=witness, why="inquiry")
