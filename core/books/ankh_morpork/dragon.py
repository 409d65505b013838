"""AM18: each day the Dragon scorches a player, who loses what makes them special."""

from core.books.ankh_morpork.terms import CITOYENS, DRAGON, RIDES, SCORCHED
from core.engine import couple
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import DAY, Power
from core.engine.state import Player

BREATHED_ON = "breathed-on"  # with or without effect, which the Dragon cannot tell

SCORCH = Power("scorch", DAY, [Players(done=BREATHED_ON)])
CARD = Card("dragon", DRAGON, powers=(SCORCH,))


def scorch_lover(game: Game) -> None:
    for dragon in game.holders(SCORCH):
        if lover := couple.lover_of(game, dragon):
            _burn(game, dragon.name, lover)


def scorch(game: Game) -> None:
    for order in game.orders(SCORCH):
        if game[order.player].alive and game[order.target].alive:
            _burn(game, order.player, game[order.target])


def _burn(game: Game, dragon: str, player: Player) -> None:
    game.mark(BREATHED_ON, player.name, by=dragon)
    game.tell(dragon, "breathed", who=player.name)
    has_effect = player.side == CITOYENS or game.has_trait(player, RIDES)
    loses = has_effect and bool(player.grants)
    game.tell(player.name, "scorched").detail["why"] = "lost" if loses else "unharmed"
    if has_effect:
        game.strip(player)
        game.mark(SCORCHED, player.name)
