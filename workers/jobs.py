"""The RQ jobs. Each may be lost or run twice without harm."""

import logging

from redis import Redis, RedisError
from rq import get_current_job

from core.store import deadlines, quarantine
from core.store.formats import StoredDataError
from core.store.work import Work, transact
from core.table import hosting

log = logging.getLogger(__name__)

UNREADABLE_TRIED_EVERY = 3600


def close_due(game_ids: list[str]) -> None:
    job = get_current_job()
    assert job is not None
    for game_id in game_ids:
        tries: list[Work] = []
        try:
            advance(job.connection, game_id, tries)
        except RedisError:
            raise
        except StoredDataError as error:
            log.error("Game %s is left as it is: %s", game_id, error)
            deadlines.put_off(job.connection, game_id, UNREADABLE_TRIED_EVERY)
        except Exception:
            log.exception("Game %s could not be advanced; the other games go on", game_id)
            for failed in tries[-1:]:
                quarantine.hold_games(failed)


def advance(redis: Redis, game_id: str, tries: list[Work]) -> None:
    """A worker has no clock of its own: its present is the bot's pulse."""

    def tick(work: Work) -> None:
        tries.append(work)
        if change := work.table(game_id):
            hosting.meet_deadline(change)

    if pulse := deadlines.pulse(redis):
        transact(redis, pulse.heard, tick)
