"""`/mj`: the console of a host who does not play."""

from collections.abc import Sequence

from core.engine.events import Refused
from core.store import lines
from core.table import mj_console
from core.table.loaded_game import Change
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers import mj_messages, rooms
from tgbot.handlers.context import Visit
from tgbot.render import console as screens
from tgbot.render.screen import Screen, button, grid, titled

_SURE = "!"


def _mastered(visit: Visit) -> list[Change]:
    return [
        change
        for change in visit.work.tables_of(visit.member.id)
        if change.table.mj
        and change.table.mj.id == visit.member.id
        and (visit.is_private or change.table.chat == visit.chat.id)
    ]


def open_console(visit: Visit, text: str) -> None:
    """For a player, the same command writes to the MJ."""
    changes = _mastered(visit)
    running = [change for change in changes if change.is_running]
    if visit.my_seats() and (text or not running):
        rooms.write_to_the_mj(visit, text)
        return
    if not running:
        raise Refused("not-begun" if changes else "not-mj")
    for change in running:
        screen = _main(visit, change)
        visit.whisper(screen.html, screen.keyboard)


def open_link(visit: Visit, game: str) -> None:
    change = visit.game(game)
    if change.is_running or change not in _mastered(visit):
        open_console(visit, "")
    else:
        visit.reply(visit.voice()("mj-reachable"))


def _enter(visit: Visit, game: str) -> Change:
    change = visit.game(game)
    mj_console.require_mj(change, visit.member.id)
    if not visit.is_private:
        raise Refused("unknown-button")
    return change


def _main(visit: Visit, change: Change, done: str = "") -> Screen:
    voice, table = visit.voice(change, for_one=True), change.table
    acts = [_act_button(change, voice(f"act-{act}"), act) for act in mj_console.open_acts(change)]
    screen = screens.main(
        voice, table.title, table.id, change.board(), mj_console.sheets(change), acts
    )
    return Screen(join([screen.html, done], "\n\n"), screen.keyboard)


def tap_page(visit: Visit, game: str, page: str) -> None:
    change = _enter(visit, game)
    voice, table = visit.voice(), change.table
    match page.split():
        case ["new"]:  # the message that was tapped is worth keeping
            screen = _main(visit, change)
            visit.reply(screen.html, screen.keyboard)
        case ["orders"]:
            visit.show(screens.orders(voice, game, change.board(), mj_console.sheets(change)))
        case ["rooms" | "listen" | "room", *words]:
            if page.startswith("listen"):
                table.mj_listens = words == ["1"]
            visit.show(_rooms(visit, change, words if page.startswith("room ") else []))
        case _:
            visit.show(_main(visit, change))


def _rooms(visit: Visit, change: Change, place: list[str]) -> Screen:
    voice, table = visit.voice(), change.table
    talk = [line for line in lines.read(visit.work.redis, change) if line.author]
    names = list(dict.fromkeys(line.room for line in talk))
    if not (place and place[0] in names):
        return screens.rooms(voice, table.id, names, table.mj_listens)
    said = [line.as_event([]) for line in talk if line.room == place[0]]
    return screens.room(voice, table.id, place[0], said, max(callbacks.number([*place, "0"][1]), 0))


# Acts. A button carries the step that it was drawn in, and its picks by number.


def _vocabulary(change: Change) -> list[str]:
    return [*change.heading.roster, *change.book.card_named, *change.book.sides]


def _moment(change: Change) -> str:
    board = change.board()
    return f"{board.turn}{board.step}"


def _act_button(
    change: Change, label: str, act: str, picks: Sequence[str] = (), sure: str = ""
) -> Button:
    code = " ".join(str(_vocabulary(change).index(pick)) for pick in picks)
    data = callbacks.pack("act", change.table.id, _moment(change), act, code + sure)
    return button(label, data, "danger" if sure else None)


def tap_act(visit: Visit, game: str, moment: str, act: str, code: str) -> None:
    change = _enter(visit, game)
    voice, words = visit.voice(), dict(enumerate(_vocabulary(change)))
    code, is_sure, agreed = code.partition(_SURE)
    picks = [words.get(callbacks.number(part), "") for part in code.split()]
    if act not in mj_console.open_acts(change) or (is_sure and moment != _moment(change)):
        visit.toast(voice("console-stale"), alert=True)
        visit.show(_main(visit, change))
        return
    for index, pick in enumerate(picks):
        if pick not in (mj_console.next_options(change, act, picks[:index]) or []):
            raise Refused("not-an-option", who=pick or "?")
    back = [screens.page_button(voice, game, "")]
    options = mj_console.next_options(change, act, picks)
    if options is not None:
        ask = _words(voice, act, ".next" if picks else ".ask", picks)
        choices = [
            _act_button(change, _label(voice, act, picks, each), act, [*picks, each])
            for each in options
        ]
        visit.show(Screen(ask, [*grid(choices), back]))
    elif mj_console.takes_text(act):
        mj_messages.begin(visit, change, picks[0] if picks else None)
        visit.show(Screen(_words(voice, act, ".next", picks), [back]))
    else:
        _confirm(visit, change, act, picks, agreed if is_sure else None)


def _confirm(
    visit: Visit, change: Change, act: str, picks: Sequence[str], agreed: str | None
) -> None:
    """The act is done only if what follows from it is still what the MJ has read."""
    voice, foreseen = visit.voice(), mj_console.foresee(change, act, picks)
    if agreed == foreseen.fingerprint:
        _carry_out(visit, change, act, picks)
        return
    if agreed is not None:
        visit.toast(voice("console-changed"), alert=True)
    later = mj_console.foresee(change, "kill", picks) if act == "doom" else None
    question = _words(voice, act, ".sure", picks, change.board().step)
    label = voice("button-end-game" if foreseen.outcome else "button-do-it")
    sure = _act_button(change, label, act, picks, _SURE + foreseen.fingerprint)
    text = join([question, screens.consequences(voice, foreseen, later)], "\n\n")
    visit.show(Screen(text, [[sure], [screens.page_button(voice, change.table.id, "")]]))


def _label(voice: Voice, act: str, picks: Sequence[str], option: str) -> str:
    if not picks or act == "swap":
        return option
    return titled(voice(f"side-{option}") if act == "side" else voice.card(option))


def _words(voice: Voice, act: str, part: str, picks: Sequence[str], step: str = "") -> Html:
    what = _label(voice, act, picks, picks[1]) if len(picks) > 1 else ""
    return voice(f"act-{act}{part}", who=picks[0] if picks else "", what=what, step=step)


def _carry_out(visit: Visit, change: Change, act: str, words: Sequence[str]) -> None:
    mj_console.intervene(change, act, words)
    done = visit.voice()("console-done")
    visit.show(_main(visit, change, done) if change.is_running else Screen(done))
