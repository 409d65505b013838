"""After an error, pausing the games whose rules were at work. The others go on."""

import logging
from functools import partial

from redis import RedisError

from core.store import archive
from core.store.unit_of_work import Work, transact
from core.table import faults
from core.table.loaded_game import Change
from core.table.model import Fault

log = logging.getLogger(__name__)


def hold_games(failed: Work) -> None:
    """`failed` raised, and has written nothing."""
    for change in failed.changes:
        game = change.table.id
        try:
            if change.is_playing and transact(failed.redis, failed.now, partial(_hold, change)):
                log.error("Game %s is paused. To reproduce: conseil export %s --fault", game, game)
        except RedisError:
            raise
        except Exception:
            log.exception("Game %s could not even be paused", game)


def _hold(failed: Change, work: Work) -> bool:
    game_id = failed.table.id
    fault = Fault(after=archive.count_moves(work.redis, game_id), moves=failed.moves)
    change = work.table(game_id)
    return change is not None and faults.hold(change, fault)
