"""The lines of the chronicle that bear on one death, and whose secrets each would give away."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from core.engine.events import TERMS, Event

_OF_NO_HELP = ("died", "mj", "silence-warning", "order-dropped", "dealt-by-hand")


@dataclass(frozen=True)
class Evidence:
    event: Event
    exposes: list[str]  # the living players that it names

    @property
    def is_discreet(self) -> bool:
        """A die may be another power's, and tell that its card is in play."""
        return not self.exposes and self.event.kind != "die"


def evidence(death: Event, told: Sequence[Event], living: Collection[str]) -> list[Evidence]:
    """`told`: what the chronicle has for that phase, less the orders that were changed."""
    who = str(death.fact["who"])
    secrets = [e for e in told if e.to != "public" and e.at <= death.at]
    return [
        Evidence(event, [name for name in living if name in _named_in(event)])
        for event in secrets
        if event.kind not in _OF_NO_HELP and (event.kind == "die" or who in _named_in(event))
    ]


def _named_in(event: Event) -> set[str]:
    names = set(event.to) if isinstance(event.to, list) else set()
    for key, value in (event.fact | event.detail).items():
        if key not in TERMS:
            names.update(value if isinstance(value, list) else [str(value)])
    return names
