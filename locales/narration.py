"""Events as the MJ tells them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from core.engine import tally
from core.engine.events import Event
from locales import counts
from locales.catalog import Html, escape, join
from locales.translator import Voice

# A digest is the news without the scenery and the arithmetic.
_NOT_IN_A_DIGEST = {
    *("game-opens", "deck", "vote-closes", "ballot", "total", "verdict-awaited", "testament"),
    *("vote-closing", "secret-vote-closing", "heir-awaited"),
}


def sentence(voice: Voice, event: Event, key: str = "") -> Html:
    key = key or f"{'announced' if event.to == 'public' else 'told'}-{event.kind}"
    values = {
        "phase": voice.phase(event.phase),
        "day": event.phase.number,
        "why": "",  # an event of an earlier format may give none
        "cause": "",
        **event.fact,
        **event.detail,
    }
    if event.detail.get("html"):
        values["text"] = words_of(event)
    if event.kind == "dealt":
        card, face, side = (str(event.detail[part]) for part in ("card", "face", "side"))
        name = voice("dealt-name", who=event.to[0])
        return join([identity(voice, card, face, side), name], "\n\n")
    if event.kind == "testament-ended":
        title = voice(f"power-{event.fact['power']}")
        values |= {"title": title, "what": voice("panel-closed", **event.detail)}
    if event.kind == "victory" and event.detail.get("why"):
        return join([voice(key, **values), voice(f"won-by-{event.detail['why']}")])
    if event.kind == "deck" and isinstance(cards := event.fact["cards"], list):
        piles = (voice("deck-pile", card=card, count=n) for card, n in Counter(cards).items())
        values["cards"] = voice.names(piles)
    return voice(key, **values)


def words_of(event: Event) -> Html:
    """What someone wrote, with their formatting."""
    return Html(event.detail.get("html", "")) or escape(str(event.fact["text"]))


def identity(voice: Voice, card: str, face: str, side: str, rule: Html | None = None) -> Html:
    return voice(
        "told-dealt",
        title=voice.heading.title if voice.heading else "",
        card=card,
        face=face,
        side=side,
        rule=rule or voice(f"card-{card}.rule"),
        goal=voice(f"side-{side}.goal"),
    )


def narrate(voice: Voice, events: Iterable[Event], digest: bool = False) -> Html:
    """Events of one kind make a paragraph."""

    def key(event: Event) -> str:
        short = f"digest-{event.kind}"
        return short if digest and voice.has(short) else ""

    kept = (event for event in events if not (digest and event.kind in _NOT_IN_A_DIGEST))
    paragraphs = (
        _ballots(voice, list(run))
        if kind == "ballot"
        else join(sentence(voice, event, key(event)) for event in run)
        for kind, run in groupby(kept, key=lambda event: event.kind)
    )
    return join(paragraphs, "\n\n")


def _ballots(voice: Voice, cast: list[Event]) -> Html:
    count = tally.announced(cast)
    return counts.in_full(voice, count) if count else Html()


def secrets(voice: Voice, events: Sequence[Event]) -> Html:
    """Other players' orders and results, as an onlooker reads them."""
    lines = [voice("secret-heading", room=events[0].detail["read_in"])]
    for event in events:
        names = event.to if isinstance(event.to, list) else []
        if event.kind == "ordered":
            lines.append(voice("secret-order", who=names[0], what=_past(voice, event)))
        else:
            lines.append(voice("secret-told", names=names, what=sentence(voice, event)))
    return join(lines)


def history(voice: Voice, events: Sequence[Event]) -> Html:
    """Phase by phase, with a heading each."""
    chapters = (
        join([voice("history-heading", phase=voice.phase(phase)), *(_past(voice, e) for e in run)])
        for phase, run in groupby(events, key=lambda event: event.phase)
    )
    return join(chapters, "\n\n")


def _past(voice: Voice, event: Event) -> Html:
    if event.kind == "ordered":
        power, picks = str(event.fact["power"]), event.fact["picks"]
        assert isinstance(picks, list)
        what = voice("panel-nothing") if event.detail["passed"] else describe(voice, power, picks)
        return voice("history-order", title=voice(f"power-{power}"), what=what)
    if event.kind == "said":
        return join([line_header(voice, event), words_of(event)])
    return sentence(voice, event)


def line_header(voice: Voice, said: Event) -> Html:
    room = str(said.fact["room"])
    return voice("line-header", room=room, who=said.fact["who"] or voice(f"room-{room}.mask"))


def describe(voice: Voice, power: str, picks: Sequence[str]) -> Html:
    """An order in words. A power with a `.chosen` text gets its picks as $first and $second."""
    words = [voice.word(pick) for pick in picks]
    if not voice.has(f"power-{power}.chosen"):
        return join(words, ", ")
    first, second, *_ = (*words, "", "")
    return voice(f"power-{power}.chosen", first=first, second=second, picks=list(picks))
