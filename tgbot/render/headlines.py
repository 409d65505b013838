"""Public events in brief: each death with its day and cause, and each verdict with its count."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from core.engine import tally
from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.state import BLANK
from core.table.bookmarks import CONTEXT
from core.table.outgoing import cues
from locales import narration
from locales.catalog import Html, join
from locales.translator import Translator

_LONGEST_NARRATION = 120


def tell(texts: Translator, news: Sequence[Event], before: Sequence[Event] = ()) -> Html:
    """`before` is not told again, but may hold the ballots of a verdict that is."""
    chapters = []
    for phase, run in groupby(news, key=lambda event: event.phase):
        earlier = [event for event in before if event.phase == phase]
        if lines := join(_lines(texts, list(run), earlier)):
            chapters.append(join([texts("history-heading", phase=texts.phase(phase)), lines]))
    return join(chapters)


def _lines(texts: Translator, events: list[Event], earlier: list[Event]) -> Iterator[Html]:
    is_counted = False
    for place, event in enumerate(events):
        so_far = [*earlier, *events[:place]]
        is_elected = event.kind == "leader" and not event.phase.number
        if cues.scene_of(event) == cues.DEATH:
            yield join([narration.sentence(texts, event), _cause(texts, event, so_far)], " ")
        elif event.kind == "narration":
            yield _opening_of(texts, event)
        elif event.kind not in CONTEXT:
            yield narration.sentence(texts, event)
        if (is_elected or Kind.RESULT in texts.kind_of(event)) and not is_counted:
            count = tally.announced(so_far)
            is_counted = count is not None  # an MJ may name a leader before the election closes
            yield scores(texts, count) if count and (event.phase.number or is_elected) else Html()


def _cause(texts: Translator, death: Event, so_far: Sequence[Event]) -> Html:
    """As far as the group has seen it."""
    who, moment = death.fact["who"], [event for event in so_far if event.at == death.at]
    sentences = [e.kind for e in moment if e.kind in ("condemned", "spared") and _is_of(e, who)]
    if death.detail.get("cause") == "late":  # the card of someone who fell earlier
        return Html()
    if any(event.kind == "mj-strikes" for event in moment):  # the line above gives it
        return Html()
    if sentences[-1:] == ["condemned"]:
        return texts("death-by-verdict")
    if any(event.kind == "dawn" for event in moment):
        return texts("death-at-night")
    return texts("death-unexplained")


def _is_of(event: Event, who: object) -> bool:
    return event.fact.get("who") == who


def _opening_of(texts: Translator, event: Event) -> Html:
    text = " ".join(str(event.fact["text"]).split())
    if len(text) > _LONGEST_NARRATION or "tg-spoiler" in str(event.detail.get("html")):
        return texts("headline-narration")
    return texts("announced-narration", text=text)


def scores(texts: Translator, count: tally.Tally) -> Html:
    totals: dict[str, float] = {texts.word(who): votes for who, votes in count.totals().items()}
    if blanks := [ballot for ballot in count.against(BLANK) if not ballot.silent]:
        totals[texts("word-blank")] = len(blanks)
    each = (texts("count-score", who=who, votes=votes) for who, votes in totals.items())
    return texts("count-totals", scores=join(each, " · ")) if totals else Html()
