"""Reading in one call what some work will need: each call may wait for another's write to disk."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from redis import Redis

from core.store import keys
from core.store.connection import ask, run_script

Read = Mapping[str, Any]  # by key

_FOR_UPDATES = """
local senders, games, names, values, seen = tonumber(ARGV[1]), {}, {}, {}, {}
local function read(name)
    if not seen[name] then
        seen[name], names[#names + 1] = true, name
        values[#names] = redis.call('MGET', name)[1]
    end
end
for index = 1, senders do
    games[index] = redis.call('SMEMBERS', KEYS[index])
    for _, game in ipairs(games[index]) do
        for pattern = 2, #ARGV do read(string.format(ARGV[pattern], game)) end
    end
end
for index = senders + 1, #KEYS do read(KEYS[index]) end
return {games, names, values}
"""


def for_games(redis: Redis, game_ids: Sequence[str]) -> Read:
    names = [key(game_id) for game_id in game_ids for key in (keys.revision, keys.game)]
    return dict(zip(names, ask(redis, "MGET", *names), strict=True))


def for_updates(
    redis: Redis, update_ids: Iterable[int], senders: Set[int], groups: Set[int]
) -> Read:
    """Whether they have been handled, their senders' records and games, and their groups'."""
    sets = [keys.games_of(sender) for sender in senders]
    known = [*map(keys.update, update_ids), *map(keys.person, senders)]
    known += [key(chat) for chat in groups for key in (keys.group, keys.latest_game)]
    patterns = (keys.revision("%s"), keys.game("%s"))
    games, names, values = run_script(redis, _FOR_UPDATES, sets + known, len(sets), *patterns)
    return dict(zip([*sets, *map(bytes.decode, names)], games + values, strict=True))
