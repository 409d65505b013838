"""Private rooms: who belongs, who may write and who reads (C10, C20)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from core.engine import deaths, pack
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.state import Player


@dataclass
class Room:
    name: str
    members: list[str]  # told that they belong
    writers: list[str]
    readers: list[str]
    eavesdroppers: list[str] = field(default_factory=list)  # read without the authors' names
    masked: bool = False  # nobody sees an author
    taboo: Callable[[Game, str, Sequence[str]], str | None] | None = None  # finds a word to refuse
    erased_at_dawn: bool = False
    shows_secrets: bool = False  # its readers get every order and every private result
    shows_cards: bool = False  # whoever comes in is shown the card of every living player


def open_to(name: str, players: list[Player]) -> Room:
    names = [player.name for player in players]
    return Room(name, members=names, writers=names, readers=names)


def pack_room(game: Game) -> Room:
    return open_to("pack", pack.members(game))


def at_rest(game: Game) -> list[Player]:
    """The dead who owe nothing and cannot come back."""
    return [player for player in game.buried if not deaths.owes_afterword(game, player)]


def graveyard(game: Game) -> Room:
    return open_to("graveyard", at_rest(game))


def let_in(game: Game) -> None:
    """Tell each new member of a room about it."""
    rooms = game.book.rooms(game)
    entries = [
        (room, name)
        for room in rooms
        for name in room.members
        if name not in game.state.rooms.get(room.name, [])
    ]
    for room, name in entries:
        life = "alive" if game[name].alive else "dead"
        why = "alone" if room.name == "pack" and room.members == [name] else ""
        game.tell(name, "room-entered", room=room.name).detail.update(life=life, why=why)
    for room, name in entries:
        if room.shows_cards:
            _unmask_the_living(game, name)
    game.state.rooms = {room.name: room.members for room in rooms if room.members}


def overhear_the_phase(game: Game, name: str, room: str) -> None:
    """Someone who starts to eavesdrop also gets, unsigned, what was said since the phase opened."""
    game.tell(name, "overhears", room=room)


def _unmask_the_living(game: Game, reader: str) -> None:
    for player in game.living:
        event = game.tell(reader, "unmasked", who=player.name)
        event.detail.update(card=player.card, side=player.side)


def say(game: Game, author: Player, name: str, text: str, other_names: Sequence[str]) -> None:
    room = next((room for room in game.book.rooms(game) if room.name == name), None)
    if room is None or author.name not in room.writers:
        raise Refused("room-closed")
    if room.taboo and (word := room.taboo(game, text, other_names)):
        raise Refused("forbidden-word", word=word[:80])
    if room.name == "pack" and game.book.pack_rules.speaks_in_capitals(game, author):
        text = text.upper()
    others = [reader for reader in room.readers if reader != author.name]
    signed, unsigned = ([], others) if room.masked else (others, room.eavesdroppers)
    for readers, who in ((signed, author.name), (unsigned, "")):
        if readers or who:  # a line that nobody reads is still said
            event = game.tell(readers, "said", room=room.name, who=who, text=text)
            event.detail["erased"] = room.erased_at_dawn
