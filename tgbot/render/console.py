"""The screens of `/mj`."""

from collections.abc import Sequence

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.mj_actions import UNDO
from core.engine.views.board import Board
from core.engine.views.mj_view import Sheet
from core.table import mj_console
from core.table.forecast import Forecast
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button
from locales import mj_acts, narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render import journal, preparation, review
from tgbot.render.screen import Keyboard, Screen, button, dialog, grid, paged, titled

LINES_RECALLED = 40
_OPTIONS_A_PAGE = 40
SURE = "!"  # in an act's button, before the fingerprint of what the MJ has agreed to
# Each has a page of its own. The other acts are on the console itself.
GROUPS = {
    "lives": ("kill", "doom", "reprieve", "spare", "unspare", "revive"),
    "roles": ("card", "swap", "side", "refund", "couple", "leader", "crown"),
    "rulings": ("order", "votes", "roll", "excuse"),
    "endings": ("end", "win"),
}


def page_button(texts: Translator, game: str, page: str = "", label: str = "") -> Button:
    return button(label or texts("button-back"), "mj", game, page)


def open_button(texts: Translator, game: str) -> Button:
    return page_button(texts, game, "new", texts("button-console"))


def main(texts: Translator, loaded: LoadedGame, done: str = "") -> Screen:
    game, board, sheets = loaded.table.id, loaded.board(), mj_console.sheets(loaded)
    clock = texts("board-paused") if board.paused else texts("console-until", until=board.until)
    clock = join([texts("console-under-review") if board.under_review else "", clock])
    head = texts("console-title", title=loaded.table.title, phase=texts.phase(board.phase))
    seats = [_seat(texts, sheet) for sheet in sorted(sheets, key=lambda sheet: not sheet.alive)]
    views = [
        page_button(texts, game, "orders", texts("console-orders")),
        page_button(texts, game, "rooms", texts("console-rooms")),
    ]
    groups = [page_button(texts, game, name, texts(f"acts-{name}")) for name in GROUPS]
    doors = [*views, *journal.entries(texts, game), *_acts(texts, loaded, ("narrate", "write"))]
    doors += [*groups, review.open_button(texts, game), preparation.second_mj_button(texts, game)]
    votes = (
        texts("console-votes", who=name, what=mj_acts.word(texts, "votes", 1, str(number)))
        for name, number in mj_console.added_votes(loaded).items()
    )
    last = mj_console.last_act(loaded)
    undoable = texts("console-last", what=mj_acts.told(texts, last[0], last[1:])) if last else ""
    text = join(
        [
            join([head, clock]),
            join(seats),
            join([*votes, journal.pending(texts, loaded)]),
            join([done, undoable]),
        ],
        "\n\n",
    )
    return Screen(text, [*_in_pairs(doors), *_in_pairs(_acts(texts, loaded, [UNDO]))])


def group(texts: Translator, loaded: LoadedGame, name: str) -> Screen:
    acts, back = _acts(texts, loaded, GROUPS[name]), page_button(texts, loaded.table.id)
    return dialog(texts(f"acts-{name}.ask"), *acts, back)


def _acts(texts: Translator, loaded: LoadedGame, acts: Sequence[str]) -> list[Button]:
    possible = mj_console.open_acts(loaded)
    return [act_button(loaded, texts(f"act-{act}"), act) for act in acts if act in possible]


def _in_pairs(buttons: list[Button]) -> Keyboard:
    return [buttons[start : start + 2] for start in range(0, len(buttons), 2)]


def done(texts: Translator, events: Sequence[Event]) -> Html:
    dice = (e for e in events if e.kind == "mj-die")
    faces = [texts("console-die", **event.fact) for event in dice]
    return join([*faces, texts("console-done")])


def _seat(texts: Translator, sheet: Sheet) -> Html:
    line = texts("console-seat", who=sheet.name, card=sheet.card, face=sheet.face, side=sheet.side)
    signs = {"🎖": sheet.leads, "💘": sheet.loves, "⌛": sheet.doomed, "🕊": sheet.spared}
    return join(["▫️" if sheet.alive else "☠️", line, *(s for s in signs if signs[s])], " ")


# Acts. A button carries the step that it was drawn in, and its picks by number.


def step_stamp(loaded: LoadedGame) -> str:
    board = loaded.board()
    return f"{board.turn}{board.step}"


def _code(loaded: LoadedGame, picks: Sequence[str]) -> str:
    words = mj_console.vocabulary(loaded) if picks else []
    return " ".join(str(words.index(pick)) for pick in picks)


def act_data(loaded: LoadedGame, act: str, picks: Sequence[str]) -> str:
    return callbacks.encode("act", loaded.table.id, step_stamp(loaded), act, _code(loaded, picks))


def act_button(loaded: LoadedGame, label: str, act: str, picks: Sequence[str] = ()) -> Button:
    return button(label, act_data(loaded, act, picks))


def next_pick(
    texts: Translator, loaded: LoadedGame, act: str, picks: Sequence[str], page: int = 0
) -> Screen:
    """Once every pick is made, it asks for the act's text."""
    game, options = loaded.table.id, mj_console.next_options(loaded, act, picks)
    ask = mj_acts.phrase(texts, act, ".next" if picks or options is None else ".ask", picks)
    turn_to = ("options", game, act, _code(loaded, picks))
    shown, tabs = paged(options or [], page, _OPTIONS_A_PAGE, *turn_to)
    choices = [
        act_button(loaded, _label(texts, loaded, act, picks, option), act, [*picks, option])
        for option in shown
    ]
    return Screen(ask, [*grid(choices), *filter(None, [tabs]), [page_button(texts, game)]])


def _label(
    texts: Translator, loaded: LoadedGame, act: str, picks: Sequence[str], option: str
) -> str:
    if act == "refund" and picks:
        return texts(f"power-{mj_console.refundable(loaded, picks[0])[option]}")
    word = mj_acts.word(texts, act, len(picks), option)
    return word if option in loaded.heading.roster else titled(word)


def confirm(
    texts: Translator,
    loaded: LoadedGame,
    act: str,
    words: Sequence[str],
    foreseen: Forecast,
    data: str,
) -> Screen:
    """`data`: that of the button which led here."""
    label = texts("button-end-game" if foreseen.outcome else "button-do-it")
    sure = button(label, data + SURE + foreseen.fingerprint, style="danger")
    later = mj_console.foresee(loaded, "kill", words) if act == "doom" else None
    effect = Html() if act == "roll" else consequences(texts, foreseen, later)  # or the face shows
    board = loaded.board()
    if act == UNDO:
        name, *picks = mj_console.last_act(loaded)
        head = texts("act-undo.sure", what=mj_acts.told(texts, name, picks))
    elif any(event.kind == "under-review" for event in foreseen.public):
        head = texts("review-begins-now")
    elif act == "refund":
        head = texts(
            "act-refund.sure", who=words[0], what=_label(texts, loaded, act, words[:1], words[1])
        )
    else:
        head = mj_acts.phrase(texts, act, ".sure", words, board.step)
    is_final = not (act == UNDO or foreseen.outcome or foreseen.acts_to_undo)
    elects = board.step in ("election", "eve") and board.manner in ("public", "secret")
    notes = [
        texts("forecast-count", hidden=int(board.hides_votes)) if act == "votes" else "",
        texts("forecast-election") if act == "leader" and elects else "",
        texts("forecast-final") if is_final else "",
    ]
    return dialog(effect, sure, page_button(texts, loaded.table.id)).under(join([head, *notes]))


def consequences(texts: Translator, foreseen: Forecast, if_dead: Forecast | None) -> Html:
    """`if_dead`: what the death would lead to, for an act that kills later."""
    public = [event for event in foreseen.public if Kind.LENGTHY not in texts.kind_of(event)]
    news = narration.narrate(texts, public)
    unseen = texts("forecast-unseen", board=int(foreseen.changes_board))
    group = texts("forecast-group", text=news) if news else unseen
    told = [
        texts("forecast-told", names=names, text=_told(texts, event))
        for names, event in foreseen.private
        if Kind.LENGTHY not in texts.kind_of(event)
    ]
    if foreseen.spectators:
        told.append(texts("forecast-onlookers", names=foreseen.spectators))
    private = join([texts("forecast-private"), *told]) if told else texts("forecast-nobody-told")
    return join([_ending(texts, if_dead or foreseen, bool(if_dead)), group, private], "\n\n")


def _ending(texts: Translator, foreseen: Forecast, is_later: bool) -> Html:
    if (winner := foreseen.outcome or foreseen.pending_outcome) is None:
        return texts("forecast-goes-on", hunters=int(not foreseen.has_no_pack))
    side = mj_acts.word(texts, "win", 0, winner)
    when = "later" if is_later else "now" if foreseen.outcome else "soon"
    return texts("forecast-ending", when=when, winner=side)


def _told(texts: Translator, event: Event) -> Html:
    if event.kind == "dealt":
        return texts("forecast-dealt", **event.detail)
    return narration.sentence(texts, event)


def orders(texts: Translator, game: str, board: Board, sheets: Sequence[Sheet]) -> Screen:
    paragraphs = [_orders_of(texts, s) for s in sheets if s.awaited or (s.orders and s.alive)]
    head = texts("console-orders-title", phase=texts.phase(board.phase), count=len(paragraphs))
    again = page_button(texts, game, "orders", texts("button-refresh"))
    return Screen(join([head, *paragraphs], "\n\n"), [[page_button(texts, game), again]])


def _orders_of(texts: Translator, sheet: Sheet) -> Html:
    awaited = (texts("console-awaited", title=texts(f"power-{power}")) for power in sheet.awaited)
    return join(
        [_seat(texts, sheet), *(journal.order_line(texts, o) for o in sheet.orders), *awaited]
    )


def rooms(texts: Translator, game: str, names: Sequence[str], is_listening: bool) -> Screen:
    readable = [page_button(texts, game, f"room {name}", texts(f"room-{name}")) for name in names]
    listening = int(is_listening)
    switch = button(texts("button-listen", on=listening), "mj", game, f"listen {1 - listening}")
    text = texts("console-rooms-title", count=len(names), on=listening)
    return dialog(text, switch, page_button(texts, game), among=readable)


def room(texts: Translator, game: str, name: str, lines: Sequence[Event], skipped: int) -> Screen:
    """`skipped` of the latest lines are left out, having been read."""
    end = max(len(lines) - skipped, 0)
    shown = lines[max(end - LINES_RECALLED, 0) : end]
    talk = [
        texts("console-line", who=e.fact["who"], text=narration.words_of(e) or "📎") for e in shown
    ]
    keyboard = [[page_button(texts, game, "rooms")]]
    if end > LINES_RECALLED:
        earlier = f"room {name} {skipped + LINES_RECALLED}"
        keyboard[0].append(page_button(texts, game, earlier, texts("button-earlier")))
    return Screen(join([texts("console-room", room=name), *talk]), keyboard)
