"""The screens of `/mj`."""

from collections.abc import Sequence

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.state import NOBODY, Order
from core.engine.views.board import Board
from core.engine.views.mj_view import Sheet
from core.table import mj_console
from core.table.forecast import Forecast
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button
from locales import narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog, grid, paged, titled

LINES_RECALLED = 40
_OPTIONS_A_PAGE = 40
SURE = "!"  # in an act's button, before the fingerprint of what the MJ has agreed to


def page_button(texts: Translator, game: str, page: str = "", label: str = "") -> Button:
    return button(label or texts("button-back"), "mj", game, page)


def open_button(texts: Translator, game: str) -> Button:
    return page_button(texts, game, "new", texts("button-console"))


def main(texts: Translator, loaded: LoadedGame, done: str = "") -> Screen:
    game, board, sheets = loaded.table.id, loaded.board(), mj_console.sheets(loaded)
    acts = [_act_button(loaded, texts(f"act-{act}"), act) for act in mj_console.open_acts(loaded)]
    clock = texts("board-paused") if board.paused else texts("console-until", until=board.until)
    head = texts("console-title", title=loaded.table.title, phase=texts.phase(board.phase))
    seats = [_seat(texts, sheet) for sheet in sorted(sheets, key=lambda sheet: not sheet.alive)]
    views = [
        page_button(texts, game, "orders", texts("console-orders")),
        page_button(texts, game, "rooms", texts("console-rooms")),
    ]
    pairs = [acts[start : start + 2] for start in range(0, len(acts), 2)]
    return Screen(join([join([head, clock]), join(seats), done], "\n\n"), [views, *pairs])


def _seat(texts: Translator, sheet: Sheet) -> Html:
    line = texts("console-seat", who=sheet.name, card=sheet.card, face=sheet.face, side=sheet.side)
    signs = {"🎖": sheet.leads, "💘": sheet.loves, "⌛": sheet.doomed}
    return join(["▫️" if sheet.alive else "☠️", line, *(s for s in signs if signs[s])], " ")


# Acts. A button carries the step that it was drawn in, and its picks by number.


def vocabulary(loaded: LoadedGame) -> list[str]:
    return [*loaded.heading.roster, *loaded.book.card_named, *loaded.book.sides]


def step_stamp(loaded: LoadedGame) -> str:
    board = loaded.board()
    return f"{board.turn}{board.step}"


def _code(loaded: LoadedGame, picks: Sequence[str]) -> str:
    return " ".join(str(vocabulary(loaded).index(pick)) for pick in picks)


def _act_button(
    loaded: LoadedGame, label: str, act: str, picks: Sequence[str] = (), sure: str = ""
) -> Button:
    code = _code(loaded, picks) + sure
    style = "danger" if sure else None
    return button(label, "act", loaded.table.id, step_stamp(loaded), act, code, style=style)


def next_pick(
    texts: Translator, loaded: LoadedGame, act: str, picks: Sequence[str], page: int = 0
) -> Screen:
    """Once every pick is made, it asks for the act's text."""
    game, options = loaded.table.id, mj_console.next_options(loaded, act, picks)
    ask = _words(texts, act, ".next" if picks or options is None else ".ask", picks)
    turn_to = ("options", game, act, _code(loaded, picks))
    shown, tabs = paged(options or [], page, _OPTIONS_A_PAGE, *turn_to)
    choices = [_act_button(loaded, _label(texts, act, picks, o), act, [*picks, o]) for o in shown]
    return Screen(ask, [*grid(choices), *filter(None, [tabs]), [page_button(texts, game)]])


def confirm(
    texts: Translator, loaded: LoadedGame, act: str, picks: Sequence[str], foreseen: Forecast
) -> Screen:
    later = mj_console.foresee(loaded, "kill", picks) if act == "doom" else None
    label = texts("button-end-game" if foreseen.outcome else "button-do-it")
    sure = _act_button(loaded, label, act, picks, SURE + foreseen.fingerprint)
    screen = dialog(consequences(texts, foreseen, later), sure, page_button(texts, loaded.table.id))
    return screen.under(_words(texts, act, ".sure", picks, loaded.board().step))


def _label(texts: Translator, act: str, picks: Sequence[str], option: str) -> str:
    if not picks or act == "swap":
        return option
    return titled(texts(f"side-{option}") if act == "side" else texts.card(option))


def _words(texts: Translator, act: str, part: str, picks: Sequence[str], step: str = "") -> Html:
    what = _label(texts, act, picks, picks[1]) if len(picks) > 1 else ""
    return texts(f"act-{act}{part}", who=picks[0] if picks else "", what=what, step=step)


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
    side = texts("forecast-nobody") if winner == NOBODY else texts(f"side-{winner}")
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
    return join([_seat(texts, sheet), *(_order(texts, order) for order in sheet.orders), *awaited])


def _order(texts: Translator, order: Order) -> Html:
    what = narration.describe(texts, order.power, order.picks)
    what = texts("panel-nothing") if order.passed else what or texts("word-yes")
    line = texts("history-order", title=texts(f"power-{order.power}"), what=what)
    return join([line, "🔒" if order.sealed else ""], " ")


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
