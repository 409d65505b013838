"""One event as a line of the chronicle, where nothing is secret any more."""

from collections.abc import Sequence

from core.engine.events import Event
from locales import narration
from locales.catalog import Html
from workers.chronicle.story import Story


def line(story: Story, event: Event) -> Html:
    texts, fact = story.texts, event.fact
    match event.kind, event.to:
        case "ordered", [author]:
            power, picks = str(fact["power"]), event.words()[2:]
            title, what = texts(f"power-{power}"), narration.describe(texts, power, picks)
            what = texts("word-yes") if what.lower() in ("", title.lower()) else what
            what = texts("panel-nothing") if event.detail["passed"] else what
            return texts("chronicle-order", who=author, title=title, what=what)
        case "died", _:
            return texts("chronicle-died", who=fact["who"], cause=story.cause(event))
        case "die", _:
            return texts("chronicle-die", die=texts(f"die-{fact['die']}"), face=fact["face"])
        case "mj", _:
            return _act(story, str(fact["act"]), event.words()[2:])
        case "pack-choice", _:
            return texts("chronicle-pack-choice", title=texts(f"power-{fact['power']}"), **fact)
        case _, "chronicle":
            return narration.sentence(texts, event, f"chronicle-{event.kind}")
        case _, list(readers):
            told = narration.sentence(texts, event)
            return texts("chronicle-told", names=readers, text=told) if readers else told
    return narration.sentence(texts, event)


def _act(story: Story, act: str, words: Sequence[str]) -> Html:
    texts = story.texts
    who, what, *_ = (*words, "", "")
    if act in ("card", "side"):
        what = texts.card(what) if act == "card" else texts(f"side-{what}")
    return texts("chronicle-mj", act=act, who=who, what=what)


def overridden(story: Story, events: Sequence[Event]) -> set[int]:
    """The places, in one phase's events, of the orders and votes that their authors changed."""
    standing: dict[tuple[str, str], int] = {}
    changed = set()
    for place, event in enumerate(events):
        if event.kind == "voted":
            choice = str(event.fact["voter"]), ""
        elif event.kind == "ordered" and (event.fact["picks"] or event.detail["passed"]):
            choice = event.to[0], story.book.powers[str(event.fact["power"])].choice
        else:
            continue
        if choice in standing:
            changed.add(standing[choice])
        standing[choice] = place
    return changed
