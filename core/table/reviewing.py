"""The table's side of the review: the scene, the publishing, and an MJ who comes or goes."""

from core.engine.events import Refused
from core.engine.picks import NO
from core.engine.time import review
from core.table import mj_console
from core.table.loaded_game import LoadedGame
from core.table.model import MjText, Table
from core.table.outgoing import reviews

SCENE = "scene"  # what an MJ may dictate, beside the acts that take a text


def is_on(loaded: LoadedGame) -> bool:
    return review.is_on(loaded.game)


def require_an_mj(table: Table) -> None:
    if table.settings.options.get(review.OPTION.name) and not table.mjs:
        raise Refused("review-needs-an-mj")


def set_scene(loaded: LoadedGame, scene: MjText | None) -> None:
    if not review.is_under_way(loaded.game):
        raise Refused("no-review")
    loaded.table.scene = scene


def publish(loaded: LoadedGame) -> None:
    if loaded.board().paused:
        raise Refused("paused")
    _tell_scene(loaded)
    mj_console.intervene(loaded, "publish", [])


def before_tick(loaded: LoadedGame) -> None:
    """A result that publishes itself has its scene too."""
    _stop_without_an_mj(loaded)
    if (board := loaded.board()).under_review and board.until <= loaded.now:
        _tell_scene(loaded)


def _tell_scene(loaded: LoadedGame) -> None:
    if scene := loaded.table.scene:
        mj_console.send(loaded, "narrate", [], scene)


def follow_host(loaded: LoadedGame) -> None:
    """The host's role has just changed hands."""
    table = loaded.table
    if table.is_gathering and not table.mjs:
        table.settings.options.pop(review.OPTION.name, None)
    elif loaded.is_running:
        _stop_without_an_mj(loaded)
        reviews.send(loaded, table.mjs[:1])


def _stop_without_an_mj(loaded: LoadedGame) -> None:
    if not loaded.table.mjs and is_on(loaded):
        mj_console.intervene(loaded, "review", [NO])
