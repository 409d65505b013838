"""CW24: a ghost keeps later deaths waiting, and may undo one of them."""

from core.books.city_wars.tomodachi import BORROWED_TIME
from core.engine import deaths
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import ANY_NUMBER, YES, AmongCalled, Pick, Players
from core.engine.powers import AFTERWORD, CALLED, Power, testament
from core.engine.state import Order, Player

OPTION = HouseRule("ghost_trick", default=False)
AFTERWORDS_TO_DECIDE = HouseRule("revive_afterwords", 2)  # 24 h at the forum pace
GHOST = "ghost"
GIVEN_UP = "given-up"  # the ghost `by` will not undo the bearer's death


def holders(game: Game) -> list[Player]:
    return [game[mark.on] for mark in game.marks(GHOST)]


def _waiting(game: Game) -> list[Player]:
    return [player for player in game.dead if player not in game.buried]


def _open_to(game: Game, ghost: Player) -> list[str]:
    given_up = [mark.on for mark in game.marks(GIVEN_UP) if mark.by == ghost.name]
    return [player.name for player in _waiting(game) if player.name not in given_up]


def _is_in_play(game: Game, _: Player) -> bool:
    return game.rule(OPTION)


def _died_in_a_chain(game: Game, player: Player) -> bool:
    cause = player.death.cause if player.death else None
    return game.rule(OPTION) and cause in (deaths.GRIEF, deaths.SHOT, BORROWED_TIME)


def _haunt(game: Game, order: Order) -> None:
    game.mark(GHOST, order.player)
    game.tell(order.player, "ghost-waits")


def _revive(game: Game, order: Order) -> None:
    _bring_back(game, game[order.player], game[order.target])


def _bring_back(game: Game, ghost: Player, player: Player) -> None:
    stop_haunting(game, ghost)
    deaths.revive(game, player, why=GHOST)


def stop_haunting(game: Game, player: Player) -> None:
    game.unmark([*game.marks(GHOST, player.name), *game.marks(GIVEN_UP, player.name)])
    game.state.calls = [c for c in game.state.calls if c is not game.call_for(player, REVIVE.name)]


def _give_up(game: Game, ghost: Player) -> None:
    for name in _open_to(game, ghost):
        game.mark(GIVEN_UP, name, by=ghost.name)


HAUNT = Power(
    "ghost", AFTERWORD, [Pick(words=[YES])], final=True, held_by=_died_in_a_chain, at_once=_haunt
)
REVIVE = Power(
    "revive",
    CALLED,
    [AmongCalled(dead_too=True)],
    final=True,
    delays_victory=True,
    at_once=_revive,
    declined=_give_up,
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
        will, fallen = game.testament_of(holder, REVIVE), _open_to(game, holder)
        if will and (name := next((each for each in will.picks if each in fallen), None)):
            game.report(will, "served", [name])
            _bring_back(game, holder, game[name])


def _ask(game: Game, holder: Player) -> None:
    names, call = _open_to(game, holder), game.call_for(holder, REVIVE.name)
    if call and names and set(names) <= set(call.about):
        call.about = names
        return
    game.state.calls = [other for other in game.state.calls if other is not call]
    if names:
        lasts = game.rule(AFTERWORDS_TO_DECIDE) * game.calendar.afterword
        game.call(holder, REVIVE, about=names, lasts=lasts).last_turn = game.state.turn + 1


def draw_consequences(game: Game) -> None:
    """A death stands once every ghost has given it up."""
    _follow_testaments(game)
    for holder in holders(game):
        _ask(game, holder)
    held = {name for holder in holders(game) for name in _open_to(game, holder)}
    if standing := [player for player in _waiting(game) if player.name not in held]:
        for player in standing:
            assert player.death is not None
            player.death.stands = True
            game.unmark(game.marks(GIVEN_UP, player.name))
        deaths.bury(game, standing)
