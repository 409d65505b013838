"""The short account that the group reads: each death, with its cause."""

from itertools import groupby

from core.engine.events import Event
from locales.catalog import Html, join
from workers.chronicle.story import FATES, Story


def write(story: Story) -> Html:
    texts = story.texts
    chapters = [
        join([texts("history-heading", phase=texts.phase(phase)), *(_line(story, e) for e in run)])
        for phase, run in groupby(story.of_kind(*FATES), key=lambda event: event.phase)
    ]
    title = texts("chronicle-title", title=story.title)
    return join([title, *(chapters or [texts("chronicle-no-death")])], "\n\n")


def _line(story: Story, event: Event) -> Html:
    who = str(event.fact["who"])
    if event.kind == "revived":
        return story.texts("chronicle-revived", who=who)
    if event.kind == "dead-again":
        return story.texts("announced-dead-again", who=who)
    shown = story.card_at(event)
    card, face = shown["card"], shown["face"]
    return story.texts("chronicle-death", who=who, card=card, face=face, cause=story.cause(event))
