"""Deaths, and all that follows from them (C15 to C18)."""

from collections.abc import Mapping

from core.engine import couple, leader
from core.engine.cards import show_card
from core.engine.game import Game
from core.engine.powers import AFTERWORD, Power
from core.engine.state import NOBODY, Death, Player

GRIEF = "grief"


def kill(game: Game, causes: Mapping[str, str]) -> None:
    """The deaths of one moment fall together; then grief, afterwords and the succession."""
    dead = fall(game, causes)
    dead += _grieve(game, dead)
    # Seating order, so that the order of the announcement gives no cause away.
    for name in game.in_seating_order(player.name for player in dead):
        show_card(game, game[name], to=None, why="death")
        _open_afterwords(game, game[name])
    leader.pass_on(game)
    game.book.settle(game)


def fall(game: Game, causes: Mapping[str, str]) -> list[Player]:
    fallen = [game[name] for name in causes if game[name].alive]
    for player in fallen:
        player.death = Death(cause=causes[player.name], turn=game.state.turn)
        game.state.quiet_dawns = 0
        game.chronicle("died", who=player.name, cause=player.death.cause)
        game.tell(player.name, "you-died")
    return fallen


def _grieve(game: Game, dead: list[Player]) -> list[Player]:
    for player in dead:
        lover = couple.lover_of(game, player)
        if lover and lover.alive and not game.marks(couple.OUTLIVED, lover.name):
            if game.book.dies_of_grief(game, lover):
                return fall(game, {lover.name: GRIEF})
            game.mark(couple.OUTLIVED, lover.name)
    return []


def _afterwords(game: Game, player: Player) -> list[Power]:
    powers = game.book.powers.values()
    return [power for power in powers if power.when is AFTERWORD and game.has(player, power)]


def _open_afterwords(game: Game, player: Player) -> None:
    for power in _afterwords(game, player):
        will = game.testament_of(player, power)
        if will and power.at_once:
            power.at_once(game, will)
        else:
            game.call(player, power, lasts=game.calendar.afterword)


def owes_afterword(game: Game, player: Player) -> bool:
    return any(call.player == player.name and call.until for call in game.state.calls)


def last_standing(game: Game) -> str | None:
    match game.living:
        case []:
            return NOBODY
        case [survivor]:
            return survivor.side
    return None
