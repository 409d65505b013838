"""Events with nothing hidden, as the chronicle tells them, and as an MJ reads them before that."""

from collections.abc import Sequence
from itertools import groupby

from core.engine import pack
from core.engine.book import Book
from core.engine.event_kinds import Kind
from core.engine.events import Event
from locales import mj_acts, narration
from locales.catalog import Html, join
from locales.translator import Translator


def is_told(book: Book, event: Event) -> bool:
    if event.kind == "ordered":  # a public vote has a line of its own
        return book.powers[str(event.fact["power"])].manner != "ballot"
    return Kind.CHRONICLE in book.kind_of(event)


def standing(book: Book, events: Sequence[Event]) -> list[Event]:
    """What is told, less the orders that their authors changed."""
    kept = []
    for _, of_a_phase in groupby(events, key=lambda event: event.phase):
        told = [event for event in of_a_phase if is_told(book, event)]
        changed = overridden(book, told)
        kept += [event for place, event in enumerate(told) if place not in changed]
    return kept


def tell(texts: Translator, events: Sequence[Event], dated: bool = False) -> Html:
    """Events of one phase, a line each. An order that its author changed is struck out."""
    assert texts.book is not None
    told = [event for event in events if is_told(texts.book, event)]
    changed = overridden(texts.book, told)
    lines = (join([_time(texts, e) if dated else "", line(texts, e)], " ") for e in told)
    return join(Html(f"<s>{text}</s>") if n in changed else text for n, text in enumerate(lines))


def is_dated(book: Book, event: Event) -> bool:
    return event.kind in ("ordered", "voted", "mj") or Kind.ASIDE in book.kind_of(event)


def _time(texts: Translator, event: Event) -> Html:
    assert texts.book and texts.heading
    pattern = "time-to-the-second" if texts.heading.to_the_second else "chronicle-time"
    return Html(f"[{texts.date(event.at, pattern)}]" if is_dated(texts.book, event) else "")


def cause(texts: Translator, death: Event) -> Html:
    return texts(f"cause-{death.fact['cause']}")


def line(texts: Translator, event: Event) -> Html:
    fact = event.fact
    match event.kind, event.to:
        case "ordered", [author]:
            power, picks = str(fact["power"]), event.words()[2:]
            title, what = texts(f"power-{power}"), narration.describe(texts, power, picks)
            what = texts("word-yes") if what.lower() in ("", title.lower()) else what
            what = texts("panel-nothing") if event.detail["passed"] else what
            return texts("chronicle-order", who=author, title=title, what=what)
        case "died", _:
            return texts("chronicle-died", who=fact["who"], cause=cause(texts, event))
        case "death-averted", _:
            return texts("chronicle-death-averted", who=fact["who"], cause=cause(texts, event))
        case "die", _:
            return texts("chronicle-die", die=texts(f"die-{fact['die']}"), face=fact["face"])
        case "mj", _:
            act = mj_acts.told(texts, str(fact["act"]), event.words()[2:])
            return texts("chronicle-mj", what=act)
        case "pack-choice", _:
            return texts("chronicle-pack-choice", title=texts(f"power-{fact['power']}"), **fact)
        case _, "chronicle":
            return narration.sentence(texts, event, f"chronicle-{event.kind}")
        case _, list(readers):
            told = narration.sentence(texts, event)
            return texts("chronicle-told", names=readers, text=told) if readers else told
    return narration.sentence(texts, event)


def overridden(book: Book, events: Sequence[Event]) -> set[int]:
    """The places, in one phase's events, of the orders and votes that their authors changed."""
    standing: dict[tuple[str, str], int] = {}
    changed = set()
    for place, event in enumerate(events):
        if event.fact.get("power") == pack.VALIDATE.name:
            continue  # it confirms a target, and changes none
        if event.kind == "voted":
            choice = str(event.fact["voter"]), ""
        elif event.kind == "ordered" and (event.fact["picks"] or event.detail["passed"]):
            choice = event.to[0], book.powers[str(event.fact["power"])].choice
        else:
            continue
        if choice in standing:
            changed.add(standing[choice])
        standing[choice] = place
    return changed
