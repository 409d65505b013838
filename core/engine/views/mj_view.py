"""What an MJ who does not play may see: every card and every standing order."""

from core.engine import absence, couple, deaths
from core.engine.game import Game
from core.engine.state import Mark, Order, Player, Record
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
    spared: bool
    orders: list[Order]
    awaited: list[str]  # the powers for which they owe an answer


class Details(Record):
    """The rest of what there is to know about one player."""

    sheet: Sheet
    lover: str
    away_until: float | None
    has_resigned: bool
    uses_left: dict[str, int]  # of each power that has a limit
    marks: list[Mark]  # those that they bear, have left, or are named in
    testaments: list[Order]
    orders: list[Order]


def details(game: Game, name: str) -> Details:
    player = game[name]
    sheet, lover = _sheet(game, player), couple.lover_of(game, player)
    uses = {g.power: game.uses_left(player, game.book.powers[g.power]) for g in player.grants}
    return Details(
        sheet=sheet,
        lover=lover.name if lover else "",
        away_until=player.seen if player.alive and game.is_away(player) else None,
        has_resigned=player.alive and absence.has_resigned(game, player),
        uses_left={power: left for power, left in uses.items() if left is not None},
        marks=[mark for mark in game.state.marks if name in (mark.on, mark.by, *mark.about)],
        testaments=[o for o in sheet.orders if o.lasting and o.power != absence.RESIGN.name],
        orders=[order for order in sheet.orders if not order.lasting],
    )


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
        spared=player.alive and bool(game.marks(deaths.SPARED, player.name)),
        orders=[order for order in state.orders if order.player == player.name],
        awaited=[each.offers[0].power for each in prompts_for(game, player) if each.owed],
    )
