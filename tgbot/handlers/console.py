"""`/mj`: the console of a host who does not play."""

from collections.abc import Sequence

from core.engine.events import Refused
from core.store import lines
from core.table import mj_console
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers import mj_messages, rooms
from tgbot.handlers.context import Context
from tgbot.render import console as screens
from tgbot.render.screen import Screen, button, grid, titled

_SURE = "!"


def _mastered(context: Context) -> list[LoadedGame]:
    return [
        loaded
        for loaded in context.work.tables_of(context.member.id)
        if loaded.table.mj
        and loaded.table.mj.id == context.member.id
        and (context.is_private or loaded.table.chat == context.chat.id)
    ]


def open_console(context: Context, text: str) -> None:
    """For a player, the same command writes to the MJ."""
    changes = _mastered(context)
    running = [loaded for loaded in changes if loaded.is_running]
    if context.my_seats() and (text or not running):
        rooms.write_to_the_mj(context, text)
        return
    if not running:
        raise Refused("not-begun" if changes else "not-mj")
    for loaded in running:
        screen = _main(context, loaded)
        context.send_private(screen.html, screen.keyboard)


def open_link(context: Context, game: str) -> None:
    loaded = context.game(game)
    if loaded.is_running or loaded not in _mastered(context):
        open_console(context, "")
    else:
        context.reply(context.texts()("mj-reachable"))


def _enter(context: Context, game: str) -> LoadedGame:
    loaded = context.game(game)
    mj_console.require_mj(loaded, context.member.id)
    if not context.is_private:
        raise Refused("unknown-button")
    return loaded


def _main(context: Context, loaded: LoadedGame, done: str = "") -> Screen:
    texts, table = context.texts(loaded, for_one=True), loaded.table
    acts = [_act_button(loaded, texts(f"act-{act}"), act) for act in mj_console.open_acts(loaded)]
    screen = screens.main(
        texts, table.title, table.id, loaded.board(), mj_console.sheets(loaded), acts
    )
    return Screen(join([screen.html, done], "\n\n"), screen.keyboard)


def tap_page(context: Context, game: str, page: str) -> None:
    loaded = _enter(context, game)
    texts, table = context.texts(), loaded.table
    match page.split():
        case ["new"]:  # the message that was tapped is worth keeping
            screen = _main(context, loaded)
            context.reply(screen.html, screen.keyboard)
        case ["orders"]:
            context.show(screens.orders(texts, game, loaded.board(), mj_console.sheets(loaded)))
        case ["rooms" | "listen" | "room", *words]:
            if page.startswith("listen"):
                table.mj_listens = words == ["1"]
            context.show(_rooms(context, loaded, words if page.startswith("room ") else []))
        case _:
            context.show(_main(context, loaded))


def _rooms(context: Context, loaded: LoadedGame, place: list[str]) -> Screen:
    texts, table = context.texts(), loaded.table
    talk = [line for line in lines.read(context.work.redis, loaded) if line.author]
    names = list(dict.fromkeys(line.room for line in talk))
    if not (place and place[0] in names):
        return screens.rooms(texts, table.id, names, table.mj_listens)
    said = [line.as_event([]) for line in talk if line.room == place[0]]
    return screens.room(texts, table.id, place[0], said, max(callbacks.number([*place, "0"][1]), 0))


# Acts. A button carries the step that it was drawn in, and its picks by number.


def _vocabulary(loaded: LoadedGame) -> list[str]:
    return [*loaded.heading.roster, *loaded.book.card_named, *loaded.book.sides]


def _moment(loaded: LoadedGame) -> str:
    board = loaded.board()
    return f"{board.turn}{board.step}"


def _act_button(
    loaded: LoadedGame, label: str, act: str, picks: Sequence[str] = (), sure: str = ""
) -> Button:
    code = " ".join(str(_vocabulary(loaded).index(pick)) for pick in picks)
    data = callbacks.encode("act", loaded.table.id, _moment(loaded), act, code + sure)
    return button(label, data, style="danger" if sure else None)


def tap_act(context: Context, game: str, moment: str, act: str, code: str) -> None:
    loaded = _enter(context, game)
    texts, words = context.texts(), dict(enumerate(_vocabulary(loaded)))
    code, is_sure, agreed = code.partition(_SURE)
    picks = [words.get(callbacks.number(part), "") for part in code.split()]
    if act not in mj_console.open_acts(loaded) or (is_sure and moment != _moment(loaded)):
        context.toast(texts("console-stale"), alert=True)
        context.show(_main(context, loaded))
        return
    for index, pick in enumerate(picks):
        if pick not in (mj_console.next_options(loaded, act, picks[:index]) or []):
            raise Refused("not-an-option", who=pick or "?")
    back = [screens.page_button(texts, game, "")]
    options = mj_console.next_options(loaded, act, picks)
    if options is not None:
        ask = _words(texts, act, ".next" if picks else ".ask", picks)
        choices = [
            _act_button(loaded, _label(texts, act, picks, each), act, [*picks, each])
            for each in options
        ]
        context.show(Screen(ask, [*grid(choices), back]))
    elif mj_console.takes_text(act):
        mj_messages.begin(context, loaded, picks[0] if picks else None)
        context.show(Screen(_words(texts, act, ".next", picks), [back]))
    else:
        _confirm(context, loaded, act, picks, agreed if is_sure else None)


def _confirm(
    context: Context, loaded: LoadedGame, act: str, picks: Sequence[str], agreed: str | None
) -> None:
    """The act is done only if what follows from it is still what the MJ has read."""
    texts, foreseen = context.texts(), mj_console.foresee(loaded, act, picks)
    if agreed == foreseen.fingerprint:
        _carry_out(context, loaded, act, picks)
        return
    if agreed is not None:
        context.toast(texts("console-changed"), alert=True)
    later = mj_console.foresee(loaded, "kill", picks) if act == "doom" else None
    question = _words(texts, act, ".sure", picks, loaded.board().step)
    label = texts("button-end-game" if foreseen.outcome else "button-do-it")
    sure = _act_button(loaded, label, act, picks, _SURE + foreseen.fingerprint)
    text = join([question, screens.consequences(texts, foreseen, later)], "\n\n")
    context.show(Screen(text, [[sure], [screens.page_button(texts, loaded.table.id, "")]]))


def _label(texts: Translator, act: str, picks: Sequence[str], option: str) -> str:
    if not picks or act == "swap":
        return option
    return titled(texts(f"side-{option}") if act == "side" else texts.card(option))


def _words(texts: Translator, act: str, part: str, picks: Sequence[str], step: str = "") -> Html:
    what = _label(texts, act, picks, picks[1]) if len(picks) > 1 else ""
    return texts(f"act-{act}{part}", who=picks[0] if picks else "", what=what, step=step)


def _carry_out(context: Context, loaded: LoadedGame, act: str, words: Sequence[str]) -> None:
    mj_console.intervene(loaded, act, words)
    done = context.texts()("console-done")
    context.show(_main(context, loaded, done) if loaded.is_running else Screen(done))
