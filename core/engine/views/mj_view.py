"""What an MJ who does not play may see: every card and every standing order."""

from core.engine import deaths
from core.engine.game import Game
from core.engine.state import Order, Player, Record
from core.engine.views.choices import prompts_for


class Sheet(Record):
    """One player, with nothing hidden."""

    name: str
    card: str
    face: str
    side: str
    alive: bool
    leads: bool
    loves: bool
    doomed: bool  # by the MJ
    orders: list[Order]
    awaited: list[str]  # the powers for which they owe an answer


def sheets(game: Game) -> list[Sheet]:
    return [_sheet(game, player) for player in game.state.players]


def _sheet(game: Game, player: Player) -> Sheet:
    state = game.state
    return Sheet(
        name=player.name,
        card=player.card,
        face=player.face,
        side=player.side,
        alive=player.alive,
        leads=player.alive and player.name == state.leader,
        loves=player.name in state.couple,
        doomed=player.alive and bool(game.marks(deaths.BY_THE_MJ, player.name)),
        orders=[order for order in state.orders if order.player == player.name],
        awaited=[each.offers[0].power for each in prompts_for(game, player) if each.owed],
    )
