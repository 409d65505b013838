"""Telling the groups what befell the store: a game that is restored, lost or set back."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from redis import Redis, RedisError

from core.store import deadlines, lost_games, resumption
from core.store.guard import Guard
from core.store.unit_of_work import UnitOfWork, transact
from core.table import outages, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from core.table.outgoing.types import Note
from locales.catalog import Catalog
from locales.translator import Translator

log = logging.getLogger(__name__)

_GAMES_WATCHED_A_SECOND = 2000
_AFTER_A_FAULT = 60


async def resume_restored(redis: Redis, clock: Callable[[], float]) -> None:
    """Call before taking updates. The time since the backup is given back here, in one notice."""
    if not (games := resumption.waiting(redis)):
        return
    watermark = deadlines.watermark(redis)
    since = watermark.heard if watermark else clock()
    for game in games:
        try:
            transact(redis, clock(), partial(_resume, game, since))
        except RedisError:
            raise
        except Exception:
            log.exception("Game %s is restored, and its group could not be told", game)
            resumption.give_up(redis, game)
        await asyncio.sleep(0)
    deadlines.advance(redis, since)  # no further than before, but the outage is accounted for


def _resume(game: str, since: float, work: UnitOfWork) -> None:
    """What is on people's screens may be newer than the backup, so all is shown again."""
    if (loaded := resumption.take(work, game)) is None or loaded.table.stage == "over":
        return
    earlier = len(loaded.mail)
    outages.make_up(loaded, since, "deaf")
    del loaded.mail[earlier:]  # the notice says it all, and the board gives the new deadline
    heading = loaded.heading
    notice = Translator(heading.language, heading)(_notice_for(loaded), at=since)
    loaded.to_group(Note(html=notice, thread=heading.thread))
    if not loaded.is_running:
        routing.lobby(loaded, fresh=True)
        return
    routing.board(loaded, fresh=True)
    for seat in loaded.table.seats:
        routing.recap(loaded, seat)
        shown_prompts.reopen_all(loaded, seat)


def _notice_for(loaded: LoadedGame) -> str:
    if not loaded.is_running:
        return "restored-signup"
    return "restored-paused" if loaded.board().paused else "restored"


async def watch_for_losses(guard: Guard, clock: Callable[[], float]) -> None:
    watch = lost_games.LossWatch(guard.redis)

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


def _tell(loss: lost_games.Loss, work: UnitOfWork) -> None:
    seen = loss.sighting
    if seen.chat is not None:
        notice = Catalog(seen.language)("game-lost" if loss.is_gone else "game-set-back")
        work.send(seen.chat, Note(html=notice, thread=seen.thread))
