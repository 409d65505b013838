"""After an error, pausing the games whose rules were at work. The others go on."""

import logging
from functools import partial

from redis import RedisError

from core.store import archive
from core.store.unit_of_work import UnitOfWork, transact
from core.table import faults
from core.table.loaded_game import LoadedGame
from core.table.model import Fault

log = logging.getLogger(__name__)


def hold_games(failed: UnitOfWork) -> None:
    """`failed` raised, and has written nothing."""
    for loaded in failed.games:
        game = loaded.table.id
        try:
            if loaded.is_playing and transact(failed.redis, failed.now, partial(_hold, loaded)):
                log.error("Game %s is paused. To reproduce: conseil export %s --fault", game, game)
        except RedisError:
            raise
        except Exception:
            log.exception("Game %s could not even be paused", game)


def _hold(failed: LoadedGame, work: UnitOfWork) -> bool:
    game_id = failed.table.id
    fault = Fault(after=archive.count_moves(work.redis, game_id), moves=failed.moves)
    loaded = work.table(game_id)
    return loaded is not None and faults.hold(loaded, fault)
