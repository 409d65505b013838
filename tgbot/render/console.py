"""The screens of `/mj`."""

from collections.abc import Sequence

from core.engine.events import Event
from core.engine.state import NOBODY, Order
from core.engine.views.board import Board
from core.engine.views.mj_view import Sheet
from core.table.forecast import Forecast
from core.table.outgoing.types import Button
from locales import narration
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.render.screen import Screen, button, grid

LINES_RECALLED = 40
# Long lists, and what another line of a confirmation says already.
_LEFT_OUT = {"ballot", "reveal", "revealed", "revealed-couple", "card-changed"}


def page_button(voice: Voice, game: str, page: str, label: str = "") -> Button:
    return button(label or voice("button-back"), callbacks.pack("mj", game, page))


def main(
    voice: Voice, title: str, game: str, board: Board, sheets: Sequence[Sheet], acts: list[Button]
) -> Screen:
    clock = voice("board-paused") if board.paused else voice("console-until", until=board.until)
    head = voice("console-title", title=title, phase=voice.phase(board.phase))
    seats = [_seat(voice, sheet) for sheet in sorted(sheets, key=lambda sheet: not sheet.alive)]
    views = [
        page_button(voice, game, "orders", voice("console-orders")),
        page_button(voice, game, "rooms", voice("console-rooms")),
    ]
    pairs = [acts[start : start + 2] for start in range(0, len(acts), 2)]
    return Screen(join([join([head, clock]), join(seats)], "\n\n"), [views, *pairs])


def _seat(voice: Voice, sheet: Sheet) -> Html:
    line = voice("console-seat", who=sheet.name, card=sheet.card, face=sheet.face, side=sheet.side)
    signs = {"🎖": sheet.leads, "💘": sheet.loves, "⌛": sheet.doomed}
    return join(["▫️" if sheet.alive else "☠️", line, *(s for s in signs if signs[s])], " ")


def consequences(voice: Voice, foreseen: Forecast, if_dead: Forecast | None) -> Html:
    """`if_dead`: what the death would lead to, for an act that kills later."""
    news = narration.narrate(voice, [e for e in foreseen.public if e.kind not in _LEFT_OUT])
    group = (
        voice("forecast-group", text=news)
        if news
        else voice("forecast-unseen", board=int(foreseen.changes_board))
    )
    told = [
        voice("forecast-told", names=names, text=_told(voice, event))
        for names, event in foreseen.private
        if event.kind not in _LEFT_OUT
    ]
    if foreseen.onlookers:
        told.append(voice("forecast-onlookers", names=foreseen.onlookers))
    private = join([voice("forecast-private"), *told]) if told else voice("forecast-nobody-told")
    return join([_ending(voice, if_dead or foreseen, bool(if_dead)), group, private], "\n\n")


def _ending(voice: Voice, foreseen: Forecast, is_later: bool) -> Html:
    if (winner := foreseen.outcome or foreseen.pending_outcome) is None:
        return voice("forecast-goes-on", hunters=int(not foreseen.has_no_pack))
    side = voice("forecast-nobody") if winner == NOBODY else voice(f"side-{winner}")
    when = "later" if is_later else "now" if foreseen.outcome else "soon"
    return voice("forecast-ending", when=when, winner=side)


def _told(voice: Voice, event: Event) -> Html:
    if event.kind == "dealt":
        return voice("forecast-dealt", **event.detail)
    return narration.sentence(voice, event)


def orders(voice: Voice, game: str, board: Board, sheets: Sequence[Sheet]) -> Screen:
    paragraphs = [
        join(
            [
                _seat(voice, sheet),
                *(_order(voice, order) for order in sheet.orders),
                *(voice("console-awaited", title=voice(f"power-{p}")) for p in sheet.awaited),
            ]
        )
        for sheet in sheets
        if sheet.awaited or (sheet.orders and sheet.alive)
    ]
    head = voice("console-orders-title", phase=voice.phase(board.phase), count=len(paragraphs))
    again = page_button(voice, game, "orders", voice("button-refresh"))
    return Screen(join([head, *paragraphs], "\n\n"), [[page_button(voice, game, ""), again]])


def _order(voice: Voice, order: Order) -> Html:
    what = narration.describe(voice, order.power, order.picks)
    what = voice("panel-nothing") if order.passed else what or voice("word-yes")
    line = voice("history-order", title=voice(f"power-{order.power}"), what=what)
    return join([line, "🔒" if order.sealed else ""], " ")


def rooms(voice: Voice, game: str, names: Sequence[str], is_listening: bool) -> Screen:
    doors = [page_button(voice, game, f"room {name}", voice(f"room-{name}")) for name in names]
    listening = int(is_listening)
    switch = page_button(
        voice, game, f"listen {1 - listening}", voice("button-listen", on=listening)
    )
    text = voice("console-rooms-title", count=len(names), on=listening)
    return Screen(text, [*grid(doors), [switch], [page_button(voice, game, "")]])


def room(voice: Voice, game: str, name: str, lines: Sequence[Event], skipped: int) -> Screen:
    """`skipped` of the latest lines are left out, having been read."""
    end = max(len(lines) - skipped, 0)
    shown = lines[max(end - LINES_RECALLED, 0) : end]
    talk = [
        voice("console-line", who=e.fact["who"], text=narration.words_of(e) or "📎") for e in shown
    ]
    keyboard = [[page_button(voice, game, "rooms")]]
    if end > LINES_RECALLED:
        earlier = f"room {name} {skipped + LINES_RECALLED}"
        keyboard[0].append(page_button(voice, game, earlier, voice("button-earlier")))
    return Screen(join([voice("console-room", room=name), *talk]), keyboard)
