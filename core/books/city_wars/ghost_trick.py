"""CW24: a ghost keeps later deaths waiting, and may undo one of them."""

from core.engine import deaths
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import ANY_NUMBER, YES, AmongCalled, Pick, Players
from core.engine.powers import AFTERWORD, CALLED, Power, testament
from core.engine.state import Order, Player

OPTION = HouseRule("ghost_trick", default=False)
AFTERWORDS_TO_DECIDE = HouseRule("revive_afterwords", 2)  # 24 h at the forum pace
GHOST = "ghost"


def holders(game: Game) -> list[Player]:
    return [game[mark.on] for mark in game.marks(GHOST)]


def _waiting(game: Game) -> list[Player]:
    return [player for player in game.dead if player not in game.buried]


def _is_in_play(game: Game, _: Player) -> bool:
    return game.rule(OPTION)


def _died_unjustly(game: Game, player: Player) -> bool:
    cause = player.death.cause if player.death else None
    return game.rule(OPTION) and cause in (deaths.GRIEF, deaths.SHOT)


def _haunt(game: Game, order: Order) -> None:
    game.mark(GHOST, order.player)
    game.tell(order.player, "ghost-waits")


def _revive(game: Game, order: Order) -> None:
    _bring_back(game, game[order.player], game[order.target])


def _bring_back(game: Game, ghost: Player, player: Player) -> None:
    game.unmark(game.marks(GHOST, ghost.name))
    game.state.calls = [c for c in game.state.calls if c is not game.call_for(ghost, REVIVE.name)]
    deaths.revive(game, player)
    if not holders(game):
        _let_stand(game, player)


def _let_stand(game: Game, _: Player) -> None:
    game.state.calls = [call for call in game.state.calls if REVIVE.name not in call.powers]
    waiting = _waiting(game)
    for player in waiting:
        assert player.death is not None
        player.death.stands = True
    deaths.bury(game, waiting)


HAUNT = Power(
    "ghost", AFTERWORD, [Pick(words=[YES])], final=True, held_by=_died_unjustly, at_once=_haunt
)
REVIVE = Power(
    "revive",
    CALLED,
    [AmongCalled(dead_too=True)],
    final=True,
    delays_victory=True,
    at_once=_revive,
    declined=_let_stand,
)
WILLS = (
    testament(HAUNT, Pick(words=[YES]), manner="kept", held_by=_is_in_play),
    testament(REVIVE, Players(most=ANY_NUMBER), manner="kept", held_by=_is_in_play),
)
POWERS = (HAUNT, REVIVE, *WILLS)


def may_undo(game: Game, cause: str) -> bool:
    return cause not in deaths.BEYOND_HELP and bool(holders(game))


def _follow_testaments(game: Game) -> None:
    for holder in holders(game):
        wished = (game[name] for name in game.wish(holder, REVIVE))
        if player := next((each for each in wished if each in _waiting(game)), None):
            _bring_back(game, holder, player)


def call_holders(game: Game) -> None:
    _follow_testaments(game)
    names = [player.name for player in _waiting(game)]
    for holder in holders(game):
        call = game.call_for(holder, REVIVE.name)
        if call and set(names) <= set(call.about):
            call.about = names
            if not names:
                game.state.calls.remove(call)
        elif names:
            game.state.calls = [other for other in game.state.calls if other is not call]
            lasts = game.rule(AFTERWORDS_TO_DECIDE) * game.calendar.afterword
            game.call(holder, REVIVE, about=names, lasts=lasts).last_turn = game.state.turn + 1
