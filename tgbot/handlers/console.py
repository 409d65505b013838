"""`/mj`: the console of a host who does not play."""

from core.engine.events import Refused
from core.store import lines
from core.table import mj_console
from core.table.loaded_game import LoadedGame
from tgbot import callbacks
from tgbot.handlers import mj_messages, prompts, rooms, second_mj
from tgbot.handlers.context import Context
from tgbot.render import console as screens
from tgbot.render import mj_orders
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


def game_as_mj(context: Context, game: str) -> LoadedGame:
    loaded = context.game(game)
    mj_console.require_mj(loaded, context.member.id)
    context.require_private()
    return loaded


def tap_page(context: Context, game: str, page: str) -> None:
    loaded = game_as_mj(context, game)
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
        case [group] if group in screens.GROUPS:
            context.show(screens.group(texts, loaded, group))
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
    loaded = game_as_mj(context, game)
    texts, words = context.texts(), dict(enumerate(mj_console.vocabulary(loaded)))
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
    if act == "order" and picks:
        context.show(mj_orders.choices(texts, loaded, picks[0]))
    elif has_more or mj_console.takes_text(act):
        if not has_more:
            mj_messages.begin(context, loaded, picks[0] if picks else None)
        context.show(screens.next_pick(texts, loaded, act, picks, page))
    else:
        data = screens.act_data(loaded, act, picks)
        settle(context, loaded, act, picks, data, agreed if is_sure else None)


def settle(
    context: Context, loaded: LoadedGame, act: str, words: list[str], data: str, agreed: str | None
) -> None:
    """The act is done only if what follows from it is still what the MJ has `agreed` to."""
    texts, foreseen = context.texts(), mj_console.foresee(loaded, act, words)
    if agreed == foreseen.fingerprint:
        events = mj_console.intervene(loaded, act, words)
        second_mj.tell_the_other(context, loaded, events)
        prompts.catch_up(context, loaded, events)
        done = screens.done(texts, events)
        context.show(screens.main(texts, loaded, done) if loaded.is_running else done)
    elif agreed is not None and mj_console.last_act(loaded) == [act, *words]:
        context.toast("console-already", alert=True)
        context.show(screens.main(texts, loaded))
    else:
        if agreed is not None:
            context.toast("console-changed", alert=True)
        context.show(screens.confirm(texts, loaded, act, words, foreseen, data))
