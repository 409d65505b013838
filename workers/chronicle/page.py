"""The whole chronicle as one HTML file, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from core.engine.event_kinds import Kind
from core.engine.events import Event
from locales import chronicle, house_rules, narration
from locales.catalog import Html, plain
from workers.chronicle import picture
from workers.chronicle.rooms import OpenRooms
from workers.chronicle.story import Story

_FOLDED = ("voted", "ballot")  # long runs, which open at a tap

_TEMPLATES = Environment(
    loader=PackageLoader("workers.chronicle", "."),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=lambda value: Markup(value) if isinstance(value, Html) else value,
    keep_trailing_newline=True,
)

Run = tuple[str, list[tuple[Event, bool]]]  # what folds it, if anything; whether each was changed


def write(story: Story, votes: Sequence[bytes], rooms: OpenRooms | None = None) -> str:
    heading = story.texts.heading
    assert heading is not None
    return _TEMPLATES.get_template("page.html").render(
        story=story,
        texts=story.texts,
        heading=heading,
        changed_rules=house_rules.changes(story.texts, story.book, heading.numbers),
        colours=picture.colours(story),
        pictures=[b64encode(png).decode() for png in votes],
        is_dated=lambda event: chronicle.is_dated(story.book, event),
        rooms=rooms,
        runs=_runs,
        line=chronicle.line,
        sentence=narration.sentence,
        plain=plain,
    )


def _runs(story: Story, events: Sequence[Event]) -> Iterator[Run]:
    changed = chronicle.overridden(story.book, events)
    # The day's votes go together, where the first was cast.
    votes = [place for place, event in enumerate(events) if event.kind == "voted"]
    told = [pair for pair in enumerate(events) if Kind.ASIDE not in story.book.kind_of(pair[1])]
    lined_up = sorted(told, key=lambda pair: votes[0] if pair[0] in votes else pair[0])
    for kind, run in groupby(lined_up, key=lambda pair: pair[1].kind):
        items = [(event, place in changed) for place, event in run]
        yield kind if kind in _FOLDED and len(items) > 2 else "", items
    if asides := [(event, False) for event in events if Kind.ASIDE in story.book.kind_of(event)]:
        yield "housekeeping", asides
