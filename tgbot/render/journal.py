"""The MJ's journal: each phase as the chronicle will tell it, and all about one player."""

from collections.abc import Sequence

from core.engine.events import Event
from core.engine.state import Mark, Order, Phase
from core.engine.views.mj_view import Details
from core.table import mj_journal
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button
from locales import chronicle, narration
from locales.catalog import Html, escape, join
from locales.translator import Translator
from tgbot.render import alerts
from tgbot.render.screen import Keyboard, Screen, button, grid, paged, titled
from tgbot.render.splitting import split

_PHASES_A_PAGE = 24


def page_button(label: str, game: str, page: str, number: int = 0) -> Button:
    return button(label, "journal", game, page, number)


def entries(texts: Translator, game: str) -> list[Button]:
    """For the console."""
    return [
        page_button(texts("button-journal"), game, "phases"),
        page_button(texts("button-players"), game, "players"),
    ]


def pending(texts: Translator, loaded: LoadedGame) -> Html:
    """For the console: what the alerts were about, as long as it holds."""
    leaving, ordering = mj_journal.at_risk(loaded), mj_journal.with_a_free_order(loaded)
    return join(
        [
            texts("journal-at-risk", names=leaving) if leaving else "",
            texts("journal-free-orders", names=ordering) if ordering else "",
        ]
    )


def _to_console(texts: Translator, game: str) -> Button:
    return button(texts("button-back"), "mj", game, "")


def phases(texts: Translator, game: str, past: Sequence[Phase], page: int) -> Screen:
    """The latest first."""
    latest = list(enumerate(past))[::-1]
    shown, tabs = paged(latest, page, _PHASES_A_PAGE, "journal", game, "phases")
    choices = [page_button(titled(texts.phase(each)), game, f"phase {n}") for n, each in shown]
    rows = [*grid(choices), tabs, [_to_console(texts, game)]]
    return Screen(texts("journal-phases"), list(filter(None, rows)))


def phase(
    texts: Translator, loaded: LoadedGame, number: int, events: Sequence[Event], page: int
) -> Screen:
    game, head = loaded.table.id, texts("journal-phase", phase=texts.phase(events[0].phase))
    pages = split(chronicle.tell(texts, events, dated=True)) or [texts("journal-empty")]
    page = min(max(page, 0), len(pages) - 1)
    turns = [
        page_button(label, game, f"phase {number}", to)
        for label, to in (("⏮", 0), ("◀️", page - 1), ("▶️", page + 1), ("⏭", len(pages) - 1))
        if to != page and 0 <= to < len(pages)
    ]
    fallen = {event.fact["who"] for event in events if event.kind == "died"}
    dead = [s.label for s in loaded.table.seats if s.label in fallen and not loaded.is_alive(s)]
    place = f"{page + 1}/{len(pages)}" if turns else ""
    rows = [
        turns,
        *grid([_explain(texts, loaded, name) for name in dead]),
        [page_button(texts("button-back"), game, "phases")],
    ]
    text = join([join([head, place], " · "), Html(pages[page])], "\n\n")
    return Screen(text, list(filter(None, rows)))


def _explain(texts: Translator, loaded: LoadedGame, name: str) -> Button:
    seat = loaded.heading.roster.index(name)
    return button(texts("button-explain", who=name), "explain", loaded.table.id, seat, "")


def players(texts: Translator, loaded: LoadedGame) -> Screen:
    game, at_risk, choices = loaded.table.id, mj_journal.at_risk(loaded), []
    for number, seat in enumerate(loaded.table.seats):
        sign = "⚠️" if seat.label in at_risk else "" if loaded.is_alive(seat) else "☠️"
        choices.append(page_button(join([sign, seat.label], " "), game, "player", number))
    text = join([texts("journal-players"), pending(texts, loaded)], "\n\n")
    return Screen(text, [*grid(choices), [_to_console(texts, game)]])


def player(texts: Translator, loaded: LoadedGame, details: Details, death: Event | None) -> Screen:
    sheet, game = details.sheet, loaded.table.id
    seat = loaded.table.seat_named(sheet.name)
    status = [
        texts("console-seat", who=sheet.name, card=sheet.card, face=sheet.face, side=sheet.side),
        _fate(texts, death) if death else "",
        texts("sheet-leads") if sheet.leads else "",
        texts("sheet-lover", who=details.lover) if details.lover else "",
        texts("sheet-seen", at=seat.seen) if seat.seen else texts("sheet-unseen"),
        texts("sheet-away", until=details.away_until) if details.away_until else "",
        texts("sheet-resigned") if details.has_resigned else "",
    ]
    uses = [
        texts("sheet-uses", title=texts(f"power-{power}"), count=left)
        for power, left in details.uses_left.items()
    ]
    lists = (
        (texts("sheet-powers"), uses),
        (texts("sheet-marks"), [_mark(texts, sheet.name, mark) for mark in details.marks]),
        (texts("sheet-testaments"), [order_line(texts, o) for o in details.testaments]),
        (texts("sheet-orders"), [order_line(texts, o) for o in details.orders]),
    )
    sections = [join([head, *lines]) for head, lines in lists if lines]
    rows: Keyboard = [[_explain(texts, loaded, sheet.name)]] if death else []
    if sheet.alive:
        rows += alerts.remedies(texts, loaded.heading, sheet.name, len(seat.former))
    back = page_button(texts("button-back"), game, "players")
    return Screen(join([join(status), *sections], "\n\n"), [*rows, [back]])


def _fate(texts: Translator, death: Event) -> Html:
    cause = chronicle.cause(texts, death)
    return texts("chronicle-fate", phase=texts.phase(death.phase), cause=cause)


def order_line(texts: Translator, order: Order) -> Html:
    what = narration.describe(texts, order.power, order.picks)
    what = texts("panel-nothing") if order.passed else what or texts("word-yes")
    line = texts("history-order", title=texts(f"power-{order.power}"), what=what)
    return join([line, "🔒" if order.sealed else ""], " ")


def _mark(texts: Translator, name: str, mark: Mark) -> Html:
    """A mark that has no text goes by its name."""
    key = f"mark-{mark.kind}"
    parts = [
        texts(key) if texts.has(key) else escape(mark.kind),
        join((_about(texts, mark, word) for word in mark.about), ", "),
        texts("sheet-mark-on", who=mark.on) if mark.on not in ("", name) else "",
        texts("sheet-mark-by", who=mark.by) if mark.by not in ("", name) else "",
        texts("sheet-mark-until", moment=mark.until) if mark.until != "never" else "",
    ]
    return join(["•", join(parts, " · ")], " ")


def _about(texts: Translator, mark: Mark, word: str) -> Html:
    if texts.written and mark.kind == "tag":
        return texts.written.describer.names.tag(word)
    if mark.kind == "code-word" or (texts.heading and word in texts.heading.roster):
        return escape(word)
    keys = (f"mark-about-{word}", f"cause-{word}", f"card-{word}", f"side-{word}")
    key = next(filter(texts.has, keys), None)
    return texts(key, face="") if key else escape(word)
