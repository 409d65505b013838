"""CW2, CW5, CW25: the rooms of this book, and what the dead may read."""

from core.books.city_wars import ghost_trick, peste
from core.engine import rooms
from core.engine.game import Game


def pack_room(game: Game) -> rooms.Room:
    room = rooms.pack_room(game)
    room.eavesdroppers = peste.listeners(game)
    return room


def couple_room(game: Game) -> rooms.Room:
    lovers = [game[name] for name in game.state.couple]
    return rooms.open_to("couple", lovers if all(lover.alive for lover in lovers) else [])


def graveyard(game: Game) -> rooms.Room:
    ghosts = ghost_trick.holders(game)
    room = rooms.open_to("graveyard", [p for p in rooms.at_rest(game) if p not in ghosts])
    room.shows_cards = True  # which is why a waiting ghost stays out
    return room


def wings(game: Game) -> rooms.Room:
    names = [player.name for player in (*ghost_trick.holders(game), *rooms.at_rest(game))]
    readers = game.in_seating_order(names)
    return rooms.Room("wings", members=readers, writers=[], readers=readers, shows_secrets=True)
