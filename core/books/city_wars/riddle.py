"""CW10: a true clue to a name, which also fits another living player when it can."""

from core.engine.game import Game
from core.engine.spelling import fold

RIDDLE = "riddle"

Clue = tuple[str, str]


def leave(game: Game, name: str) -> None:
    game.mark(RIDDLE, name, until="dawn")


def clues_to(name: str) -> set[Clue]:
    letters = [letter for letter in fold(name).upper() if letter.isalpha()]
    clues = {("length", str(len(letters))), *(("contains", letter) for letter in letters)}
    return clues | {("starts", letters[0]), ("ends", letters[-1])} if letters else clues


def publish(game: Game) -> None:
    for riddle in game.marks(RIDDLE):
        others = [clues_to(player.name) for player in game.living if player.name != riddle.on]
        fits = {clue: sum(clue in theirs for theirs in others) for clue in clues_to(riddle.on)}
        shared = [clue for clue, count in fits.items() if count]
        telling = [clue for clue in shared if fits[clue] <= len(others) / 2]
        candidates = sorted(telling or shared or fits)
        clue, value = candidates[game.dice.below(RIDDLE, len(candidates))]
        game.announce("riddle", clue=clue, value=value)
