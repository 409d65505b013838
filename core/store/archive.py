"""What a game leaves behind: the record of its moves, its result, and a chronicle to write."""

import time
from contextlib import suppress

from pydantic import TypeAdapter
from redis import Redis

from core.engine.move_log import Move
from core.store import keys
from core.store.connection import Transaction, ask, run_script
from core.store.formats import Codec, StoredDataError
from core.table.loaded_game import LoadedGame
from core.table.results import Result, result_of

KEPT_DAYS = 90  # a game that is over; its result is kept for good
CLAIM_SECONDS = 120  # after this, a chronicle's job is taken for lost

MOVES = Codec("move", TypeAdapter(Move))
RESULTS = Codec("result", TypeAdapter(Result))

_CLAIM = """
local games = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, game in ipairs(games) do redis.call('ZADD', KEYS[1], ARGV[2], game) end
return games
"""
_DROP = """
if redis.call('ZSCORE', KEYS[1], ARGV[1]) ~= '0' then redis.call('ZREM', KEYS[1], ARGV[1]) end
"""


def save(transaction: Transaction, loaded: LoadedGame, leavers: set[int]) -> None:
    """The last part of a game's commit. Everyone is a leaver of a game that has just ended."""
    table, add = loaded.table, transaction.add
    transaction.add_many(("RPUSH", keys.record(table.id)), list(map(MOVES.dump, loaded.moves)))
    for user in leavers:
        add("SADD", keys.past_games(user), table.id)
    if table.stage != "over":
        return
    if leavers and table.state:
        add("SADD", keys.past_games(table.chat), table.id)
    if leavers and (result := result_of(loaded)):
        add("SET", keys.result(table.id), RESULTS.dump(result))
    if not table.chronicle_for:
        add("ZREM", keys.CHRONICLES, table.id)
    for key in keys.of_game(table.id):
        add("EXPIRE", key, KEPT_DAYS * 24 * 3600)


def moves(redis: Redis, game_id: str) -> list[Move]:
    return [MOVES.load(move) for move in ask(redis, "LRANGE", keys.record(game_id), 0, -1)]


def count_moves(redis: Redis, game_id: str) -> int:
    return int(ask(redis, "LLEN", keys.record(game_id)))


def past_game_ids(redis: Redis, user_or_group: int) -> list[str]:
    return sorted(game.decode() for game in ask(redis, "SMEMBERS", keys.past_games(user_or_group)))


def results(redis: Redis, user_or_group: int) -> list[Result]:
    """Oldest first."""
    names = [keys.result(game_id) for game_id in past_game_ids(redis, user_or_group)]
    found = []
    for stored in filter(None, ask(redis, "MGET", *names) if names else []):
        with suppress(StoredDataError):
            found.append(RESULTS.load(stored))
    return sorted(found, key=lambda result: result.ended)


def claim_chronicles(redis: Redis, most: int) -> list[str]:
    now = time.time()
    claimed = run_script(redis, _CLAIM, [keys.CHRONICLES], now, now + CLAIM_SECONDS, most)
    return [game_id.decode() for game_id in claimed]


def count_chronicles(redis: Redis) -> int:
    return int(ask(redis, "ZCARD", keys.CHRONICLES))


def drop_chronicle(redis: Redis, game_id: str) -> None:
    """One that is not claimed stays: it was asked for after the job had read the game."""
    run_script(redis, _DROP, [keys.CHRONICLES], game_id)
