"""W2 to W4: how a game ends, and who has won."""

from core.books.written import terms
from core.books.written.model import WrittenSide
from core.engine import couple
from core.engine.game import Game
from core.engine.state import LOVERS, NOBODY, Player
from core.engine.victory import BY_A_CARD

_THREATS = ("parity", "last")
BYSTANDERS = ("alive", "never")


def _is_bystander(game: Game, player: Player) -> bool:
    return terms.side_of(game, player).wins in BYSTANDERS


def outcome(game: Game) -> str | None:
    if won := game.marks(terms.WON_NOW):
        return won[0].about[0]
    contenders = {player.name for player in game.living if not _is_bystander(game, player)}
    if (lovers := couple.mixed_and_living(game)) and contenders <= set(lovers):
        return LOVERS
    for side in sorted(terms.book(game).data.sides, key=lambda side: side.wins != "all"):
        if _ends_the_game(game, side):
            return side.id
    return None if contenders else NOBODY


def _ends_the_game(game: Game, side: WrittenSide) -> bool:
    members = [player for player in game.living if player.side == side.id]
    if all(couple.wins_only_as_lover(game, member) for member in members):
        return False
    others = [player for player in game.living if player.side != side.id]
    is_threatened = any(terms.side_of(game, other).wins in _THREATS for other in others)
    match side.wins:
        case "all":
            tags = (mark for mark in game.marks(terms.TAG) if mark.about == [side.tag])
            tagged = {mark.on for mark in tags if game[mark.by].side == side.id}
            return all(other.name in tagged for other in others)
        case "peace":
            return not is_threatened
        case "parity":
            return not is_threatened and _weight(game, members) >= _weight(game, others)
        case "last":
            return all(_is_bystander(game, other) for other in others)
    return False


def _weight(game: Game, players: list[Player]) -> float:
    return round(sum(terms.card_of(game, player).weight for player in players), 6)


def has_won(game: Game, player: Player, outcome: str) -> bool:
    if game.marks(terms.WON, player.name) or game.marks(terms.WON_NOW, player.name):
        return True
    if player.alive and terms.side_of(game, player).wins == "alive":
        return True
    if game.marks(terms.WON_NOW):  # the outcome is a card, even if a side has its name
        return False
    if outcome == LOVERS:
        return player.name in game.state.couple
    return player.side == outcome and not couple.wins_only_as_lover(game, player)


def reason(game: Game, outcome: str) -> str:
    if game.marks(terms.WON_NOW):
        return BY_A_CARD
    if outcome == NOBODY and game.living and all(_is_bystander(game, p) for p in game.living):
        return "bystanders"
    side = terms.book(game).written_sides.get(outcome)
    return side.wins if side and side.wins in ("all", "parity") else ""


def prospects(game: Game, dead: Player) -> str:
    """From the player's own side and love alone: all else is a secret."""
    if _is_bystander(game, dead):
        return "bystander"
    is_bound = dead.name in game.state.couple and not game.marks(couple.OUTLIVED, dead.name)
    return "lover" if is_bound else "final"
