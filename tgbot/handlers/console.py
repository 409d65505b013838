"""`/mj`: the console of a host who does not play."""

from core.engine.events import Refused
from core.store import lines
from core.table import mj_console
from core.table.loaded_game import LoadedGame
from tgbot import callbacks
from tgbot.handlers import mj_messages, rooms
from tgbot.handlers.context import Context
from tgbot.render import console as screens
from tgbot.render.screen import Screen


def open_console(context: Context, text: str) -> None:
    """For a player, the same command writes to the MJ."""
    running = context.games_as_mj()
    if context.my_seats() and (text or not running):
        rooms.write_to_the_mj(context, text)
        return
    if not running:
        raise Refused("not-begun" if any(g.table.mj for g in context.hosted_games()) else "not-mj")
    for loaded in running:
        context.send_private(screens.main(context.texts(loaded, for_one=True), loaded))


def open_link(context: Context, game: str) -> None:
    loaded = context.game(game)
    if loaded.is_running or not (loaded.table.mj and loaded in context.hosted_games()):
        open_console(context, "")
    else:
        context.reply(context.texts()("mj-reachable"))


def _game_as_mj(context: Context, game: str) -> LoadedGame:
    loaded = context.game(game)
    mj_console.require_mj(loaded, context.member.id)
    context.require_private()
    return loaded


def tap_page(context: Context, game: str, page: str) -> None:
    loaded = _game_as_mj(context, game)
    texts, table = context.texts(), loaded.table
    match page.split():
        case ["new"]:  # the message that was tapped is worth keeping
            context.reply(screens.main(texts, loaded))
        case ["orders"]:
            context.show(screens.orders(texts, game, loaded.board(), mj_console.sheets(loaded)))
        case ["rooms" | "listen" | "room", *words]:
            if page.startswith("listen"):
                table.mj_listens = words == ["1"]
            context.show(_rooms(context, loaded, words if page.startswith("room ") else []))
        case _:
            context.show(screens.main(texts, loaded))


def _rooms(context: Context, loaded: LoadedGame, place: list[str]) -> Screen:
    texts, table = context.texts(), loaded.table
    talk = [line for line in lines.read(context.work.redis, loaded) if line.author]
    names = list(dict.fromkeys(line.room for line in talk))
    if not (place and place[0] in names):
        return screens.rooms(texts, table.id, names, table.mj_listens)
    said = [line.as_event([]) for line in talk if line.room == place[0]]
    return screens.room(texts, table.id, place[0], said, max(callbacks.number([*place, "0"][1]), 0))


def tap_options(context: Context, game: str, act: str, code: str, page: str) -> None:
    tap_act(context, game, "", act, code, page=callbacks.number(page))


def tap_act(context: Context, game: str, stamp: str, act: str, code: str, *, page: int = 0) -> None:
    loaded = _game_as_mj(context, game)
    texts, words = context.texts(), dict(enumerate(screens.vocabulary(loaded)))
    code, is_sure, agreed = code.partition(screens.SURE)
    picks = [words.get(callbacks.number(part), "") for part in code.split()]
    if act not in mj_console.open_acts(loaded) or (is_sure and stamp != screens.step_stamp(loaded)):
        context.toast("console-stale", alert=True)
        context.show(screens.main(texts, loaded))
        return
    for index, pick in enumerate(picks):
        if pick not in (mj_console.next_options(loaded, act, picks[:index]) or []):
            raise Refused("not-an-option", who=pick or "?")
    has_more = mj_console.next_options(loaded, act, picks) is not None
    if has_more or mj_console.takes_text(act):
        if not has_more:
            mj_messages.begin(context, loaded, picks[0] if picks else None)
        context.show(screens.next_pick(texts, loaded, act, picks, page))
        return
    # The act is done only if what follows from it is still what the MJ has read.
    foreseen = mj_console.foresee(loaded, act, picks)
    if is_sure and agreed == foreseen.fingerprint:
        mj_console.intervene(loaded, act, picks)
        done = texts("console-done")
        context.show(screens.main(texts, loaded, done) if loaded.is_running else done)
        return
    if is_sure:
        context.toast("console-changed", alert=True)
    context.show(screens.confirm(texts, loaded, act, picks, foreseen))
