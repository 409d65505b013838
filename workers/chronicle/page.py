"""The whole chronicle as one HTML file, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby

from core.engine.events import Event
from core.engine.state import Phase
from locales import house_rules, narration
from locales.catalog import Html, join, plain
from workers.chronicle import lines, picture
from workers.chronicle.story import Role, Story

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_FOLDED = ("voted", "ballot")  # long runs, which open at a tap
_HOUSEKEEPING = {  # folded together, at the end of their phase
    *("silence-warning", "away", "back", "paused", "new-deadline", "outage", "all-ready"),
    *("heir-awaited", "order-dropped"),
}
_DATED = {"ordered", "voted", "mj", *_HOUSEKEEPING}


def _tag(name: str, *content: str, **attributes: str) -> Html:
    """Attributes are ours alone: what players wrote only ever goes in as content."""
    written = "".join(f' {key.rstrip("_")}="{value}"' for key, value in attributes.items() if value)
    return Html(f"<{name}{written}>{join(content, '')}</{name}>")


def write(story: Story, votes: Sequence[bytes]) -> str:
    texts = story.texts
    title = texts("chronicle-title", title=story.special or story.heading.title)
    style = Html((files("workers.chronicle") / "page.css").read_text(encoding="utf-8"))
    head = [
        Html('<meta charset="utf-8">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        Html(f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'),
        _tag("title", plain(title)),
        _tag("style", style),
    ]
    links = (_tag("a", texts.phase(phase), href=f"#{_anchor(phase)}") for phase in story.chapters)
    body = [
        _tag("h1", title),
        *_opening(story),
        _tag("h2", texts("chronicle-cast")),
        _tag("ul", *(_role(story, role) for role in story.cast), class_="cast"),
        *(_figure(story, each) for each in votes),
        _tag("nav", *links),
        *(_chapter(story, phase, events) for phase, events in story.chapters.items()),
        _tag("h2", texts("chronicle-cards")),
        *_cards(story),
        _tag("footer", texts("chronicle-footer", game=story.heading.game)),
    ]
    page = _tag("html", _tag("head", *head), _tag("body", join(body)), lang=texts.language)
    return f"<!doctype html>\n{page}\n"


def _anchor(phase: Phase) -> str:
    return str(phase).replace(" ", "-")


def _opening(story: Story) -> Iterator[Html]:
    texts, heading = story.texts, story.heading
    began, ended = story.of_kind("game-opens")[0].at, story.ending.at
    first, last = (texts.date(moment, "chronicle-date") for moment in (began, ended))
    book, count, zone = texts("book"), len(story.cast), heading.timezone
    facts = texts("chronicle-facts", book=book, count=count, first=first, last=last, zone=zone)
    yield _tag("p", facts, class_="aside")
    for event in story.of_kind("story"):
        yield _tag("blockquote", str(event.fact["text"]))
    yield _tag("p", narration.sentence(texts, story.ending), class_="ending")
    yield _tag("p", house_rules.changes(texts, story.book, heading.numbers), class_="aside")


def _role(story: Story, role: Role) -> Html:
    texts, dealt, shown = story.texts, role.dealt.detail, role.revealed.detail
    parts = [narration.sentence(texts, role.revealed)]
    if (dealt["card"], dealt["side"]) != (shown["card"], shown["side"]):
        parts.append(_tag("small", texts("chronicle-dealt", **dealt)))
    if death := role.death:
        fate = texts("chronicle-fate", phase=texts.phase(death.phase), cause=story.cause(death))
        parts.append(_tag("small", _tag("a", fate, href=f"#{_anchor(death.phase)}")))
    return _tag("li", *parts, style=f"border-color:{picture.colours(story)[role.side]}")


def _figure(story: Story, votes: bytes) -> Html:
    source = f"data:image/png;base64,{b64encode(votes).decode()}"
    image = Html(f'<img alt="{story.texts("votes-picture")}" src="{source}">')
    return _tag("figure", image)


def _chapter(story: Story, phase: Phase, events: Sequence[Event]) -> Html:
    changed = lines.overridden(story, events)
    parts = [_tag("h2", story.texts.phase(phase), id=_anchor(phase))]
    # The day's votes go together, where the first was cast.
    votes = [place for place, event in enumerate(events) if event.kind == "voted"]
    told = [pair for pair in enumerate(events) if pair[1].kind not in _HOUSEKEEPING]
    lined_up = sorted(told, key=lambda pair: votes[0] if pair[0] in votes else pair[0])
    for kind, run in groupby(lined_up, key=lambda pair: pair[1].kind):
        items = [_item(story, event, place in changed) for place, event in run]
        if kind in _FOLDED and len(items) > 2:
            summary = _tag("summary", story.texts(f"folded-{kind}", count=len(items)))
            items = [_tag("details", summary, *items)]
        parts += items
    if chores := [_item(story, event, False) for event in events if event.kind in _HOUSEKEEPING]:
        summary = _tag("summary", story.texts("folded-housekeeping", count=len(chores)))
        parts.append(_tag("details", summary, *chores))
    return _tag("section", join(parts))


def _item(story: Story, event: Event, is_changed: bool) -> Html:
    text = lines.line(story, event)
    pattern = "time-to-the-second" if story.heading.to_the_second else "chronicle-time"
    when = _tag("time", story.texts.date(event.at, pattern)) if event.kind in _DATED else ""
    look = "death" if event.kind == "died" else "" if event.to == "public" else "secret"
    return _tag("p", when, _tag("s", text) if is_changed else text, class_=look)


def _cards(story: Story) -> Iterator[Html]:
    texts = story.texts
    held = (event.detail["card"] for event in story.of_kind("dealt", "revealed"))
    for card in map(str, dict.fromkeys(held)):
        rule = _tag("p", texts(f"card-{card}.rule"))
        yield _tag("details", _tag("summary", texts.card(card)), rule)
