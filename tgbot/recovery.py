"""Telling the groups what befell the store: a game that is restored, lost or set back."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from redis import Redis, RedisError

from core.store import deadlines, lost_games, resumption
from core.store.guard import Guard
from core.store.unit_of_work import Work, transact
from core.table import outages, shown_prompts
from core.table.loaded_game import Change
from core.table.outgoing import routing
from core.table.outgoing.types import Note
from locales.catalog import Texts
from locales.translator import Voice

log = logging.getLogger(__name__)

_GAMES_WATCHED_A_SECOND = 2000
_AFTER_A_FAULT = 60


async def resume_restored(redis: Redis, clock: Callable[[], float]) -> None:
    """Call before taking updates. The time since the backup is given back here, in one notice."""
    if not (games := resumption.waiting(redis)):
        return
    pulse = deadlines.pulse(redis)
    since = pulse.heard if pulse else clock()
    for game in games:
        try:
            transact(redis, clock(), partial(_resume, game, since))
        except RedisError:
            raise
        except Exception:
            log.exception("Game %s is restored, and its group could not be told", game)
            resumption.give_up(redis, game)
        await asyncio.sleep(0)
    deadlines.beat(redis, since)  # no further than before, but the outage is accounted for


def _resume(game: str, since: float, work: Work) -> None:
    """What is on people's screens may be newer than the backup, so all is shown again."""
    if (change := resumption.take(work, game)) is None or change.table.stage == "over":
        return
    earlier = len(change.mail)
    outages.make_up(change, since, "deaf")
    del change.mail[earlier:]  # the notice says it all, and the board gives the new deadline
    heading = change.heading
    notice = Voice(heading.language, heading)(_notice_for(change), at=since)
    change.to_group(Note(html=notice, thread=heading.thread))
    if not change.is_running:
        routing.poster(change, fresh=True)
        return
    routing.board(change, fresh=True)
    for seat in change.table.seats:
        routing.recap(change, seat)
        shown_prompts.reopen_all(change, seat)


def _notice_for(change: Change) -> str:
    if not change.is_running:
        return "restored-signup"
    return "restored-paused" if change.board().paused else "restored"


async def watch_for_losses(guard: Guard, clock: Callable[[], float]) -> None:
    watch = lost_games.Watch(guard.redis)

    def look() -> None:
        for loss in watch.look():
            is_first = watch.record(loss)
            fate = "has gone from Redis" if loss.is_gone else "is back to an earlier state in Redis"
            log.error("Game %s %s: see `conseil doctor`", loss.game, fate)
            if is_first:
                transact(guard.redis, clock(), partial(_tell, loss))

    while True:
        try:
            await asyncio.to_thread(look)
        except RedisError as error:
            guard.report(error)
        except Exception:
            log.exception("The games could not be counted")
            await asyncio.sleep(_AFTER_A_FAULT)
        await asyncio.sleep(max(1, len(watch.games) / _GAMES_WATCHED_A_SECOND))


def _tell(loss: lost_games.Loss, work: Work) -> None:
    seen = loss.sighting
    if seen.chat is not None:
        notice = Texts(seen.language)("game-lost" if loss.is_gone else "game-set-back")
        work.send(seen.chat, Note(html=notice, thread=seen.thread))
