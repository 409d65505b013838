"""Reading in one call what some work will need: each call may wait for another's write to disk."""

from collections.abc import Mapping, Sequence
from typing import Any

from redis import Redis

from core.store import keys
from core.store.connection import ask, run_script

Read = Mapping[str, Any]  # by key

_FOR_AN_UPDATE = """
local games = redis.call('SMEMBERS', KEYS[3])
local names = {KEYS[1], KEYS[2]}
for _, game in ipairs(games) do
    for _, pattern in ipairs(ARGV) do names[#names + 1] = string.format(pattern, game) end
end
return {games, names, redis.call('MGET', unpack(names))}
"""


def for_games(redis: Redis, game_ids: Sequence[str]) -> Read:
    names = [key(game_id) for game_id in game_ids for key in (keys.revision, keys.game)]
    return dict(zip(names, ask(redis, "MGET", *names), strict=True))


def for_an_update(redis: Redis, update_id: int, sender: int) -> Read:
    """Whether it has been handled, its sender's record, and their games."""
    known = [keys.update(update_id), keys.person(sender), keys.games_of(sender)]
    patterns = (keys.revision("%s"), keys.game("%s"))
    games, names, values = run_script(redis, _FOR_AN_UPDATE, known, *patterns)
    return dict(zip(map(bytes.decode, names), values, strict=True)) | {known[-1]: games}
