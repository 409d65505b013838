"""What was said in the rooms, for a table that has agreed to open them once the game is over."""

from dataclasses import dataclass

from redis import Redis

from core.engine.customs import OPEN_ROOMS, is_chosen
from core.engine.state import Phase
from core.store import lines
from core.table.lines import MJ_ROOM, Line
from core.table.loaded_game import LoadedGame


@dataclass(frozen=True)
class OpenRooms:
    said: dict[str, dict[Phase, list[Line]]]
    were_erased: bool  # with someone who asked to be forgotten


def read(redis: Redis, loaded: LoadedGame) -> OpenRooms | None:
    if not is_chosen(OPEN_ROOMS, loaded.table.settings.options):
        return None
    said: dict[str, dict[Phase, list[Line]]] = {}
    for line in lines.read(redis, loaded):
        if line.room != MJ_ROOM:
            said.setdefault(line.room, {}).setdefault(line.phase, []).append(line)
    return OpenRooms(said, were_erased=loaded.table.erasures > 0)
