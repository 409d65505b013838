"""AM31, AM32: the victory table. The first line that holds ends the game."""

from core.books.ankh_morpork.terms import (
    APOCALYPSE,
    BITTEN,
    CITOYENS,
    DRAGON,
    IS_DEATH,
    SCORCHED,
    VAMPIRE,
)
from core.engine import couple
from core.engine.game import Game
from core.engine.state import LOVERS, Moment, Player


def winner(game: Game, moment: Moment | None) -> str | None:
    living = game.living
    sides = {player.side for player in living}
    lovers = couple.mixed_and_living(game)
    if lovers and all(player.name in lovers or player.side == LOVERS for player in living):
        return LOVERS
    if len(sides) == 1:
        return sides.pop()
    if len(living) == 2 and APOCALYPSE in sides:
        return APOCALYPSE
    if moment is None:
        return None
    if len(living) == 2:
        return _duel(game, sides, moment)
    side, is_conquered = (VAMPIRE, _is_bitten) if moment == "dawn" else (DRAGON, _is_ordinary)
    has_loner = any(player.side == side and player.name not in lovers for player in living)
    others = (player for player in living if player.side != side)
    return side if has_loner and all(is_conquered(game, player) for player in others) else None


def reason(game: Game, side: str) -> str:
    if side == LOVERS or len({player.side for player in game.living}) == 1:
        return ""
    if len(game.living) == 2:
        return "duel"
    return "bites" if side == VAMPIRE else "ashes"


def _duel(game: Game, sides: set[str], moment: Moment) -> str:
    at_dawn = moment == "dawn"
    if sides == {DRAGON, CITOYENS}:
        return DRAGON if at_dawn else CITOYENS
    if sides == {VAMPIRE, CITOYENS}:
        return CITOYENS if at_dawn else VAMPIRE
    if game.state.leader:
        return game[game.state.leader].side
    return DRAGON if at_dawn else VAMPIRE


def _is_bitten(game: Game, player: Player) -> bool:
    return bool(game.marks(BITTEN, player.name)) or game.has_trait(player, IS_DEATH)


def _is_ordinary(game: Game, player: Player) -> bool:
    is_plain = game.card_of(player).plain or bool(game.marks(SCORCHED, player.name))
    return player.side == CITOYENS and is_plain
