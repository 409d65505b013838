"""Events as the MJ tells them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from core.engine import tally
from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.table.outgoing.cues import cue_of
from locales import counts, scenes
from locales.catalog import Html, escape, join
from locales.translator import Translator


def sentence(texts: Translator, event: Event, key: str = "") -> Html:
    if event.kind in ("retracted", "secret-retracted"):  # it holds the event that the MJ takes back
        fact = {name: value for name, value in event.fact.items() if name != "act"}
        told = event.model_copy(update={"kind": event.fact["act"], "fact": fact})
        return texts("mj-retracted", text=sentence(texts, told))
    key = key or f"{'announced' if event.to == 'public' else 'told'}-{event.kind}"
    values = {
        "phase": texts.phase(event.phase),
        "day": event.phase.number,
        "why": "",  # an event of an earlier format may give none
        "cause": "",
        **event.fact,
        **event.detail,
        **(texts.written.values(event) if texts.written else {}),
    }
    if event.detail.get("html"):
        values["text"] = words_of(event)
    if event.kind == "dealt":
        card, face, side = (str(event.detail[part]) for part in ("card", "face", "side"))
        name = texts("dealt-name", who=event.to[0])
        return join([identity(texts, card, face, side), name], "\n\n")
    if event.kind in ("mj-ordered", "order-void", "order-restored", "refunded"):
        power, *picks = event.words()[1:]
        what = texts("panel-nothing") if picks == ["none"] else describe(texts, power, picks)
        values |= {"title": texts(f"power-{power}"), "what": what or texts("word-yes")}
    if event.kind == "testament-ended":
        title = texts(f"power-{event.fact['power']}")
        values |= {"title": title, "what": texts("panel-closed", **event.detail)}
    if event.kind == "victory" and event.detail.get("why"):
        return join([texts(key, **values), texts(f"won-by-{event.detail['why']}")])
    if event.kind == "deck" and isinstance(cards := event.fact["cards"], list):
        piles = (texts("deck-pile", card=card, count=n) for card, n in Counter(cards).items())
        values["cards"] = texts.names(piles)
    return texts(key, **values)


def words_of(event: Event) -> Html:
    """What someone wrote, with their formatting."""
    return Html(event.detail.get("html", "")) or escape(str(event.fact["text"]))


def identity(texts: Translator, card: str, face: str, side: str, rule: Html | None = None) -> Html:
    return texts(
        "told-dealt",
        title=texts.heading.title if texts.heading else "",
        card=card,
        face=face,
        side=side,
        rule=rule or texts(f"card-{card}.rule"),
        goal=texts(f"side-{side}.goal"),
    )


def narrate(texts: Translator, events: Iterable[Event], digest: bool = False) -> Html:
    """Events of one kind make a paragraph."""

    def key(event: Event) -> str:
        short = f"digest-{event.kind}"
        return short if digest and texts.has(short) else ""

    kept = (
        event
        for event in _joined(texts, events)
        if not (digest and Kind.DETAIL in texts.kind_of(event))
    )
    paragraphs = (
        _ballots(texts, list(run))
        if kind == "ballot"
        else join(sentence(texts, e, key(e)) if digest else _with_scene(texts, e) for e in run)
        for kind, run in groupby(kept, key=lambda event: event.kind)
    )
    return join(paragraphs, "\n\n")


def _with_scene(texts: Translator, event: Event) -> Html:
    """The facts stand under their scene. Dawn's are a heading, and stand above."""
    cue = cue_of(event)
    if not (cue and (told := scenes.tell(texts, cue))):
        return sentence(texts, event)
    lines = [Html(f"<i>{told}</i>"), sentence(texts, event)]
    return join(reversed(lines) if cue.scene == "dawn" else lines)


def _joined(texts: Translator, events: Iterable[Event]) -> Iterator[Event]:
    """The bearers of a tag are told one by one, and read in one sentence."""
    for (kind, *_), run in groupby(events, key=lambda e: (e.kind, e.to, e.at, e.fact.get("tag"))):
        if kind == "bears":
            told = list(run)
            who = texts.names(dict.fromkeys(str(event.fact["who"]) for event in told))
            yield told[0].model_copy(update={"fact": told[0].fact | {"who": who}})
        else:
            yield from run


def _ballots(texts: Translator, cast: list[Event]) -> Html:
    count = tally.announced(cast)
    return counts.in_full(texts, count) if count else Html()


def secrets(texts: Translator, events: Sequence[Event]) -> Html:
    """Other players' orders and results, as an onlooker reads them."""
    lines = [texts("secret-heading", room=events[0].detail["read_in"])]
    for event in _joined(texts, events):
        names = event.to if isinstance(event.to, list) else []
        if event.kind == "ordered":
            lines.append(texts("secret-order", who=names[0], what=_past(texts, event)))
        else:
            lines.append(texts("secret-told", names=names, what=sentence(texts, event)))
    return join(lines)


def history(texts: Translator, events: Sequence[Event], gap: str = "\n\n") -> Html:
    """Phase by phase, with a heading each."""
    chapters = (
        join([texts("history-heading", phase=texts.phase(phase)), *(_past(texts, e) for e in run)])
        for phase, run in groupby(_joined(texts, events), key=lambda event: event.phase)
    )
    return join(chapters, gap)


def _past(texts: Translator, event: Event) -> Html:
    if event.kind == "ordered":
        power, picks = str(event.fact["power"]), event.fact["picks"]
        assert isinstance(picks, list)
        what = texts("panel-nothing") if event.detail["passed"] else describe(texts, power, picks)
        return texts("history-order", title=texts(f"power-{power}"), what=what)
    if event.kind == "said":
        return join([line_header(texts, event), words_of(event)])
    return sentence(texts, event)


def line_header(texts: Translator, said: Event) -> Html:
    room = str(said.fact["room"])
    return texts("line-header", room=room, who=said.fact["who"] or texts(f"room-{room}.mask"))


def describe(texts: Translator, power: str, picks: Sequence[str]) -> Html:
    """An order in words. A power with a `.chosen` text gets its picks as $first and $second."""
    words = [texts.word(pick) for pick in picks]
    if not texts.has(f"power-{power}.chosen"):
        return join(words, ", ")
    first, second, *_ = (*words, "", "")
    return texts(f"power-{power}.chosen", first=first, second=second, picks=list(picks))
