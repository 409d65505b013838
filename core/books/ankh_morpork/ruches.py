"""AM28, AM29: the Ruches de la Mort, where the dead whisper at night under one name."""

from core.books.ankh_morpork.taboo import forbidden_word
from core.books.ankh_morpork.terms import APOCALYPSE, CITOYENS, is_blocked
from core.engine import rooms
from core.engine.game import Game
from core.engine.powers import Power

OPEN = "ruches-open"
AWAITED = "ruches-awaited"  # on someone who is to be told, once they owe no afterword

HEARS_SPIRITS = Power("hears-spirits")
SPEECHLESS = Power("speechless")


def open_when_due(game: Game) -> None:
    sides = {player.side for player in game.dead if not game.holds(player, SPEECHLESS)}
    if {APOCALYPSE, CITOYENS} <= sides and not game.marks(OPEN):
        game.mark(OPEN)
        for player in (*game.dead, *game.holders(HEARS_SPIRITS)):
            game.mark(AWAITED, player.name)
    at_rest = rooms.at_rest(game)
    for mark in game.marks(AWAITED):
        if game[mark.on].alive or game[mark.on] in at_rest:
            game.unmark([mark])
            game.tell(mark.on, "ruches")


def room(game: Game) -> rooms.Room:
    is_open = bool(game.marks(OPEN))
    spirits = rooms.at_rest(game) if is_open else []
    listeners = game.holders(HEARS_SPIRITS) if is_open else []
    is_night = game.state.phase.kind == "night"
    return rooms.Room(
        "ruches",
        members=[player.name for player in (*spirits, *listeners)],
        writers=[p.name for p in spirits if is_night and not game.holds(p, SPEECHLESS)],
        readers=[p.name for p in spirits]
        + [p.name for p in listeners if not is_blocked(game, p.name)],
        masked=True,
        taboo=forbidden_word,
        erased_at_dawn=True,
    )
