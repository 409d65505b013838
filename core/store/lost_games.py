"""Noticing that Redis has lost a game, or gone back in one. Only a running process can know."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from redis import Redis

from core.store import health, keys
from core.store.connection import Transaction, ask
from core.store.formats import StoredDataError
from core.store.unit_of_work import TABLES, open_game_ids

SHOWN_FOR = 24 * 3600
_SAME_LOSS = 60  # every bot notices it, within this long
_LEARNT_AT_ONCE = 200


@dataclass
class Sighting:
    """What is remembered of a game. A damaged one, or one never seen, has no known group."""

    revision: int = 0
    chat: int | None = None
    thread: int | None = None
    language: str = ""


@dataclass(frozen=True)
class Loss:
    game: str
    sighting: Sighting
    is_gone: bool  # or else it is back to an earlier state


class LossWatch:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self.games: dict[str, Sighting] = {}
        self._recorded: dict[str, float] = {}
        self._restore: bytes | None = None

    def look(self) -> list[Loss]:
        """Each loss comes up again until it is given to `record`."""
        redis = self._redis
        open_games = set(open_game_ids(redis))
        self._learn(open_games)
        losses = list(self._losses())
        health.require_whole(redis)
        if (restore := ask(redis, "GET", keys.RESTORED)) != self._restore:
            self.games, self._recorded, self._restore = {}, {}, restore  # it tells the groups
            self._learn(open_games)
            return []
        for game in self.games.keys() - open_games - {loss.game for loss in losses}:
            del self.games[game]
        self._keep_on_record()
        return losses

    def record(self, loss: Loss) -> bool:
        """False if another bot just has."""
        now = time.time()
        with self._redis.pipeline(transaction=True) as pipeline:
            pipeline.zscore(keys.LOST, loss.game)
            pipeline.zadd(keys.LOST, {loss.game: now})
            pipeline.expire(keys.LOST, SHOWN_FOR)
            if loss.is_gone:
                pipeline.srem(keys.OPEN_GAMES, loss.game)
                pipeline.zrem(keys.DEADLINES, loss.game)
            before = pipeline.execute()[0]
        del self.games[loss.game]
        self._recorded[loss.game] = now
        return before is None or now - before > _SAME_LOSS

    def _learn(self, open_games: set[str]) -> None:
        for game in islice(open_games - self.games.keys(), _LEARNT_AT_ONCE):
            revision, stored = ask(self._redis, "MGET", keys.revision(game), keys.game(game))
            sighting = self.games[game] = Sighting(int(revision or 0))
            with suppress(StoredDataError):
                table = TABLES.load(stored or b"")
                sighting.chat, sighting.thread = table.chat, table.thread
                sighting.language = table.language

    def _losses(self) -> Iterator[Loss]:
        games = list(self.games)
        revisions = ask(self._redis, "MGET", *map(keys.revision, games)) if games else []
        gone = _missing(self._redis, games)
        for game, stored in zip(games, revisions, strict=True):
            sighting, revision = self.games[game], int(stored or 0)
            if game in gone:
                if not ask(self._redis, "SISMEMBER", keys.past_games(sighting.chat or 0), game):
                    yield Loss(game, sighting, is_gone=True)
            elif 0 < revision < sighting.revision:
                yield Loss(game, sighting, is_gone=False)
            else:
                sighting.revision = revision

    def _keep_on_record(self) -> None:
        """A Redis that loses games may lose the record of it too."""
        since = time.time() - SHOWN_FOR
        self._recorded = {game: at for game, at in self._recorded.items() if at > since}
        if self._recorded and not ask(self._redis, "EXISTS", keys.LOST):
            transaction = Transaction()
            scores = [part for game, at in self._recorded.items() for part in (repr(at), game)]
            transaction.add_many(("ZADD", keys.LOST), scores)
            transaction.add("EXPIRE", keys.LOST, SHOWN_FOR)
            transaction.commit(self._redis)


def recent(redis: Redis) -> tuple[list[str], list[str]]:
    """The games that have gone in the last day, and those that went back to an earlier state."""
    found = ask(redis, "ZRANGEBYSCORE", keys.LOST, time.time() - SHOWN_FOR, "+inf")
    games = [game.decode() for game in found]
    gone = _missing(redis, games)
    return sorted(gone), sorted(set(games) - gone)


def _missing(redis: Redis, games: list[str]) -> set[str]:
    if not games or ask(redis, "EXISTS", *map(keys.game, games)) == len(games):
        return set()
    with redis.pipeline(transaction=False) as pipeline:
        for game in games:
            pipeline.exists(keys.game(game))
        return {game for game, exists in zip(games, pipeline.execute(), strict=True) if not exists}
