"""The sides, traits and marks through which the classes of this book meet."""

from core.engine import pack
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import Order, Player

BONS = "bons"
ENROLES = "enroles"
ROUBLARD = "roublard"

HIDDEN_VOTES = HouseRule("hidden_vote_weight", 1)

UNBLOCKABLE = "unblockable"
IGNORES_FREEZE = "ignores-freeze"
BLOCKED_BY_DRINK = "blocked-by-drink"
HOLDS_HIS_DRINK = "holds-his-drink"
HIDDEN_FROM_SPIES = "hidden-from-spies"

BLOCKED = "blocked"
DRUNK = "drunk"
ZOMBIE = "zombie"  # `by` has raised the bearer for the night
NO_CLASS_ORDER = (pack.CHOICE, "raise")


def acts_as(game: Game, player: Player) -> Card:
    """The class whose immunities a player has tonight."""
    raised = next((mark.on for mark in game.marks(ZOMBIE) if mark.by == player.name), player.name)
    return game.card_of(game[raised])


def is_borrowed(game: Game, player: Player, power: Power) -> bool:
    """A borrowed power has no limit of date (AL18)."""
    grant = game.grant_of(player, power)
    return grant is not None and grant.lent


def class_orders(game: Game, player: Player) -> list[Order]:
    own = (order for order in game.state.orders if order.player == player.name)
    return [o for o in own if not (o.lasting or o.passed or o.choice in NO_CLASS_ORDER)]


def block(game: Game, player: Player) -> None:
    """AL3: the class order is as if never given."""
    if UNBLOCKABLE not in acts_as(game, player).traits and not game.marks(BLOCKED, player.name):
        game.mark(BLOCKED, player.name, until="dawn")
        game.drop(class_orders(game, player))


def tell_the_blocked(game: Game) -> None:
    for mark in game.marks(BLOCKED):
        game.tell(mark.on, "blocked")
