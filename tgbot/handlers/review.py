"""The buttons of the MJ's review. None but "publish" tells a player anything of the result."""

from core.engine.events import Refused
from core.store.unit_of_work import journal
from core.table import mj_console, reviewing
from core.table.loaded_game import LoadedGame
from core.table.outgoing import reviews
from tgbot import callbacks
from tgbot.handlers import console, mj_messages, prompts, second_mj
from tgbot.handlers.context import Context
from tgbot.render import review as screens

_AMENDMENTS = ("spare", "unspare", "doom", "reprieve")


def tap(context: Context, game: str, turn: str, what: str, pick: str) -> None:
    loaded = console.game_as_mj(context, game)
    texts, board = context.texts(), loaded.board()
    if what == screens.SWITCH:
        mj_console.intervene(loaded, "review", [pick])
        _show_setting(context, loaded)
    elif what == screens.OPEN and not board.under_review:
        _show_setting(context, loaded)
    elif what != screens.OPEN and not (board.under_review and turn == str(board.turn)):
        context.toast("review-stale", alert=True)
        context.show(screens.published(texts, game, is_running=True))
    elif what == screens.ADD:
        context.show(screens.choose_victim(texts, loaded.heading, reviews.view(loaded)))
    elif what == screens.WRITE:
        mj_messages.begin(context, loaded, None).act = reviewing.SCENE
        context.show(screens.ask_scene(texts, game, board.turn))
    elif what == screens.PUBLISH and pick == reviews.view(loaded).fingerprint:
        reviewing.publish(loaded)
        prompts.catch_up(context, loaded, loaded.events)
        context.show(screens.published(texts, game, loaded.is_running))
    else:
        _amend(context, loaded, what, pick)
        events = journal(context.work.redis, loaded.table.id)
        screen = screens.result(texts, loaded.heading, reviews.view(loaded), events)
        context.show(context.headed(loaded, screen))
    second_mj.tell_the_other(context, loaded, loaded.events)


def _amend(context: Context, loaded: LoadedGame, what: str, pick: str) -> None:
    if what == screens.PUBLISH:
        context.toast("review-changed", alert=True)
    elif what == screens.ERASE:
        reviewing.set_scene(loaded, None)
    elif what in _AMENDMENTS:
        name = dict(enumerate(loaded.heading.roster)).get(callbacks.number(pick), "")
        view = reviews.view(loaded)
        open_to = {
            "spare": view.dying,
            "unspare": view.spared,
            "doom": view.survivors,
            "reprieve": view.doomed,
        }
        if name in open_to[what]:
            mj_console.intervene(loaded, what, [name])
        else:
            context.toast("review-changed", alert=True)
    elif what not in (screens.SHOW, screens.OPEN):
        raise Refused("unknown-button")


def _show_setting(context: Context, loaded: LoadedGame) -> None:
    is_on, length = reviewing.is_on(loaded), loaded.calendar.review
    context.show(screens.setting(context.texts(), loaded.table.id, is_on, length))
