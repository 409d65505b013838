"""The games that a restore or a repair has left for a bot to take up, once each."""

from redis import Redis

from core.store import keys
from core.store.connection import ask
from core.store.unit_of_work import UnitOfWork
from core.table.loaded_game import LoadedGame


def waiting(redis: Redis) -> list[str]:
    return sorted(game.decode() for game in ask(redis, "SMEMBERS", keys.TO_RESUME))


def is_under_way(redis: Redis) -> bool:
    return bool(ask(redis, "EXISTS", keys.TO_RESUME))


def take(work: UnitOfWork, game: str) -> LoadedGame | None:
    """It leaves the list in this work's commit. None if it already has."""
    loaded = work.table(game)
    is_waiting = ask(work.redis, "SISMEMBER", keys.TO_RESUME, game)
    work.transaction.add("SREM", keys.TO_RESUME, game)
    return loaded if is_waiting else None


def give_up(redis: Redis, game: str) -> None:
    ask(redis, "SREM", keys.TO_RESUME, game)
