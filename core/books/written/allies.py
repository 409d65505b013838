"""Who meets whom, by side, `with` or card, and what they are told when that changes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from core.books.written import terms
from core.engine import rooms
from core.engine.game import Game
from core.engine.state import Player

PACK = "pack"


def circles(game: Game, player: Player) -> list[str]:
    """The rooms that a player shares with their allies."""
    return terms.book(game).circles_of(player.card, player.side)


def bond(game: Game, one: Player, other: Player) -> str:
    """The first room in which two players meet, if any."""
    theirs = circles(game, other) if other is not one else []
    return next((room for room in circles(game, one) if room in theirs), "")


def _allies(game: Game, player: Player) -> list[Player]:
    return [other for other in game.living if bond(game, player, other)] if player.alive else []


def _present(game: Game, player: Player, ally: Player, why: str) -> None:
    room = bond(game, player, ally)
    game.tell(player.name, "ally", who=ally.name).detail.update(why=why, room=room)


def introduce(game: Game) -> None:
    for player in game.living:
        for ally in _allies(game, player):
            _present(game, player, ally, "known")


@contextmanager
def regrouping(game: Game, movers: Sequence[Player]) -> Iterator[None]:
    """Around a change of side or of card."""
    before = {mover.name: [ally.name for ally in _allies(game, mover)] for mover in movers}
    yield
    for mover in movers:
        now = [ally.name for ally in _allies(game, mover)]
        for name in before[mover.name]:
            if name not in now and name not in before:
                game.tell(name, "left", who=mover.name)
        for name in now:
            if name not in before[mover.name]:
                _present(game, mover, game[name], "known")
                if name not in before:
                    _present(game, game[name], mover, "joined")


def reseat(game: Game, hands: Sequence[tuple[Player, str, str]]) -> None:
    """The MJ gives these players a card and a side."""
    with regrouping(game, [player for player, *_ in hands]):
        for player, card, side in hands:
            player.card, player.side = card, side


def open_rooms(game: Game) -> list[rooms.Room]:
    members: dict[str, list[Player]] = {PACK: []}
    for player in game.living:
        for room in circles(game, player):
            members.setdefault(room, []).append(player)
    lair = rooms.open_to(PACK, members.pop(PACK))
    listeners = (player.name for player in game.living if terms.card_of(game, player).listens)
    lair.eavesdroppers = [name for name in listeners if name not in lair.members]
    return [lair, *(rooms.open_to(room, met) for room, met in members.items() if len(met) > 1)]
