"""A journal read as a story: who played what, who died when, and who voted for whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, takewhile

from core.engine.book import Book
from core.engine.event_kinds import Kind
from core.engine.events import Event, Facts
from core.engine.state import BLANK, NONE, Phase
from locales.catalog import Html
from locales.translator import Translator

FATES = ("died", "revived", "dead-again")
# By cause of death, the kind and the verb of the event that names its author.
_BLOWS = {"attack": ("attack-landed", None), "power": ("effect", "kill")}


@dataclass(frozen=True)
class Role:
    name: str
    dealt: Event
    revealed: Event
    death: Event | None

    @property
    def side(self) -> str:
        return str(self.revealed.detail["side"])


@dataclass
class Story:
    texts: Translator
    book: Book
    journal: Sequence[Event]
    title: str  # the special game's, or else the group's

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.journal if event.kind in kinds]

    @cached_property
    def cast(self) -> list[Role]:
        dealt = {event.to[0]: event for event in reversed(self.of_kind("dealt"))}
        deaths = {event.fact["who"]: event for event in self.of_kind("died")}
        return [
            Role(name, dealt[name], event, deaths[name] if event.detail["life"] == "dead" else None)
            for event in self.of_kind("revealed")
            for name in [str(event.fact["who"])]
        ]

    @property
    def ending(self) -> Event:
        return self.of_kind("victory", "no-victory", "stopped")[-1]

    @cached_property
    def chapters(self) -> dict[Phase, list[Event]]:
        told = (event for event in self.journal if self._is_told(event))
        return {phase: list(run) for phase, run in groupby(told, key=lambda event: event.phase)}

    def _is_told(self, event: Event) -> bool:
        if event.kind == "ordered":  # a public vote has a line of its own
            return self.book.powers[str(event.fact["power"])].manner != "ballot"
        return Kind.CHRONICLE in self.book.kind_of(event)

    @cached_property
    def ballots(self) -> dict[Phase, dict[str, str]]:
        """Each day's votes as they were cast, the secret election's too."""
        days: dict[Phase, dict[str, str]] = {}
        for event in self.of_kind("ballot", "ordered", "order-void", "order-restored"):
            if event.kind == "ballot":
                voter, target = str(event.fact["voter"]), str(event.fact["target"])
            elif event.fact["power"] == self.book.election.name:
                picks = [] if event.kind == "order-void" else event.words()[2:]
                voter, target = event.to[0], next((p for p in picks if p != NONE), BLANK)
            else:
                continue
            days.setdefault(event.phase, {})[voter] = target
        return days

    @property
    def cards(self) -> list[str]:
        """All that anyone has held."""
        held = (event.fact | event.detail for event in self.of_kind("dealt", "became", "revealed"))
        return list(dict.fromkeys(str(facts["card"]) for facts in held))

    def card_at(self, death: Event, who: str) -> Facts:
        """The card that someone held at a death, which may have changed since."""
        before = takewhile(lambda event: event is not death, self.journal)
        last = [e for e in before if e.kind in ("dealt", "became") and e.is_told_to(who)][-1]
        return {"face": ""} | last.fact | last.detail

    def killer(self, death: Event) -> str:
        """Whose card dealt this death, in a written book."""
        blow = _BLOWS.get(str(death.fact["cause"]))
        blows = (
            e for e in self.journal if e.at == death.at and (e.kind, e.fact.get("verb")) == blow
        )
        return next((str(e.fact["by"]) for e in blows if e.fact["who"] == death.fact["who"]), "")

    def is_dead_after(self, name: str, phase: Phase) -> bool:
        end = self.chapters[phase][-1]
        before = [*takewhile(lambda event: event is not end, self.journal), end]
        fates = [e.kind for e in before if e.kind in FATES and e.fact["who"] == name]
        return fates[-1:] not in ([], ["revived"])

    def cause(self, death: Event) -> Html:
        return self.texts(f"cause-{death.fact['cause']}")
