"""The short account that the group reads: who was hiding, each death with its cause, the end."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from core.engine import undo
from core.engine.events import Event, Value
from locales import scenes
from locales.catalog import Html, join
from workers.chronicle.story import FATES, Story

_TALE_OF = {"hunt": "pack", "quiet-dawn": "quiet"}


def write(story: Story) -> Html:
    texts, told = story.texts, Counter[str]()
    events = story.of_kind(*FATES, "leader", "quiet-dawn", "no-execution", "spared", "pardoned")
    leaders = undo.still_announced(story.of_kind("leader", "retracted"))
    events = [event for event in events if event.kind != "leader" or event in leaders]
    chapters = (
        join([texts("history-heading", phase=texts.phase(phase)), _paragraph(story, run, told)])
        for phase, run in groupby(events, key=lambda event: event.phase)
    )
    title = texts("chronicle-title", title=story.title)
    return join([title, join(_opening(story), " "), *chapters, join(_ending(story), " ")], "\n\n")


def _opening(story: Story) -> Iterator[Html]:
    texts = story.texts
    yield scenes.variant(texts, "tale-opening", count=len(story.cast))
    sides: dict[str, list[str]] = {}
    for role in story.cast:
        sides.setdefault(str(role.dealt.detail["side"]), []).append(role.name)
    hidden = (side for side in story.book.sides if side in sides and side != story.book.town)
    for place, side in enumerate(hidden):
        yield texts("chronicle-hidden", place=place, side=side, names=sides[side])
    for couple in story.of_kind("revealed-couple"):
        yield texts("chronicle-couple", **couple.fact)


def _paragraph(story: Story, events: Iterator[Event], told: Counter[str]) -> Html:
    return join((_sentence(story, event, told) for event in events), " ")


def _sentence(story: Story, event: Event, told: Counter[str]) -> Html:
    texts, who = story.texts, event.fact.get("who", "")
    if event.kind in ("leader", "revived", "spared", "pardoned"):
        return texts(f"chronicle-{event.kind}", who=who)
    if event.kind == "dead-again":
        return texts("announced-dead-again", who=who)
    if event.kind == "died":
        return _death(story, event, told)
    return _tale(story, event.kind, told)


def _death(story: Story, death: Event, told: Counter[str]) -> Html:
    who, cause = str(death.fact["who"]), str(death.fact["cause"])
    shown = story.card_at(death, who)
    values = {"player": who, "card": shown["card"], "face": shown["face"]}
    if (killer := story.killer(death)) == who:
        cause = "own-power"
    elif killer:
        card = story.texts.card(str(story.card_at(death, killer)["card"]))
        cause, values = f"{cause}-by", values | {"killer": killer, "killer_card": card}
    own = _tale(story, cause, told, **values)
    return own or story.texts("chronicle-death", who=who, cause=story.cause(death), **values)


def _tale(story: Story, what: str, told: Counter[str], **values: Value) -> Html:
    told[what] += 1
    return scenes.variant(story.texts, f"tale-{_TALE_OF.get(what, what)}", told[what] - 1, **values)


def _ending(story: Story) -> Iterator[Html]:
    texts, ending = story.texts, story.ending
    for role in story.cast:
        if role.side != role.dealt.detail["side"]:
            yield texts("chronicle-turned", who=role.name, side=role.side)
    if not story.of_kind("died"):
        yield texts("chronicle-no-death")
    winners = ending.detail.get("winners", [])
    yield texts(
        "chronicle-stopped-short" if ending.kind == "stopped" else "chronicle-end", names=winners
    )
