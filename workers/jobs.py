"""The RQ jobs. Each may be lost or run twice without harm."""

import logging
from dataclasses import replace
from functools import partial

from redis import Redis, RedisError
from rq import get_current_job

from core.store import deadlines, pause_on_error, prefetch, stalled_chats
from core.store.connection import Transaction, commit_together
from core.store.formats import StoredDataError
from core.store.unit_of_work import UnitOfWork
from core.table.deadlines import meet_deadline
from core.table.outages import Ongoing

log = logging.getLogger(__name__)

UNREADABLE_TRIED_EVERY = 3600
GAMES_PER_WRITE = 25  # Redis answers nobody meanwhile, so more would hold up the taps


def close_due(game_ids: list[str]) -> None:
    job = get_current_job()
    assert job is not None
    advance(job.connection, *game_ids)


def advance(redis: Redis, *game_ids: str) -> None:
    """A worker has no clock of its own: its present is the bot's watermark."""
    waiting = list(game_ids)
    while waiting and (watermark := deadlines.watermark(redis)):
        some, waiting = waiting[:GAMES_PER_WRITE], waiting[GAMES_PER_WRITE:]
        ahead = prefetch.for_games(redis, some)
        ongoing = Ongoing(watermark.diverted, watermark.lacked_workers)
        if stalled_chats.count(redis):
            ongoing = replace(ongoing, stalled=partial(stalled_chats.among, redis))
        ticks = [_tick(UnitOfWork(redis, watermark.heard, ahead), each, ongoing) for each in some]
        saved = commit_together(redis, ticks)
        waiting += [each for each, is_saved in zip(some, saved, strict=True) if not is_saved]


def _tick(work: UnitOfWork, game_id: str, ongoing: Ongoing) -> Transaction:
    try:
        if loaded := work.table(game_id):
            meet_deadline(loaded, ongoing)
        return work.seal()
    except RedisError:
        raise
    except StoredDataError as error:
        log.error("Game %s is left as it is: %s", game_id, error)
        deadlines.put_off(work.redis, game_id, UNREADABLE_TRIED_EVERY)
    except Exception:
        log.exception("Game %s could not be advanced; the other games go on", game_id)
        pause_on_error.hold_games(work)
    return Transaction()
