"""Which scene each public event calls for. It is worked out from public events alone.

An event is stamped with how often its scene has been told, so its wording never changes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from core.engine.events import Event
from core.engine.state import LOVERS
from core.table.model import Table

DEATH = "death"
_SCENE_OF = {
    "night-opens": "nightfall",
    "dawn": "dawn",
    "quiet-dawn": "quiet_dawn",
    "council-opens": "council",
    "condemned": "condemned",
    "no-execution": "no_execution",
    "victory": "victory",
    "no-victory": "no_victory",
}
SCENES = (*_SCENE_OF.values(), DEATH)


@dataclass(frozen=True)
class Cue:
    """A scene, with what the group may know of it. What it may not know is empty."""

    scene: str
    nth: int = 0  # how many times this scene has come before
    player: str = ""
    card: str = ""
    face: str = ""
    side: str = ""
    # Of an ending, its reason. Of a death, what the group saw: "council", "night" for the first
    # of a dawn, "late" for a card shown after its holder's fall, or "other".
    cause: str = ""
    nth_of_cause: int = 0
    nth_of_card: int = 0
    nth_of_side: int = 0
    lone_winners: tuple[str, ...] = ()  # the cards that have won apart from the winning side
    winners: tuple[str, ...] = ()
    winning_cards: tuple[str, ...] = ()  # one for each winner


def cue_of(event: Event) -> Cue | None:
    if "nth" not in event.detail:
        return None
    scene, given = scene_of(event), event.fact | event.detail
    words = ("who", "card", "face", "side", "cause" if scene == DEATH else "why")
    player, card, face, side, cause = (str(given.get(key, "")) for key in words)
    counts = ("nth", "nth_of_cause", "nth_of_card", "nth_of_side")
    nth, of_cause, of_card, of_side = (int(str(given.get(key, 0))) for key in counts)
    lists = (given.get(key) for key in ("cards", "winners", "winning_cards"))
    lone, winners, won = (tuple(each) if isinstance(each, list) else () for each in lists)
    return Cue(
        scene, nth, player, card, face, side, cause, of_cause, of_card, of_side, lone, winners, won
    )


def stamp(table: Table, public: Sequence[Event]) -> None:
    condemned, is_dawn = "", False
    for event in public:
        who = str(event.fact.get("who", ""))
        if scene := scene_of(event):
            event.detail["nth"] = _count(table, scene)
        if scene == DEATH:
            seen = "council" if who == condemned else "night" if is_dawn else "other"
            _stamp_death(table, event, "late" if who in table.fallen else seen)
            is_dawn = is_dawn and event.detail["cause"] != "night"
        elif scene in ("victory", "no_victory"):
            event.detail["cards"] = _lone_winners(event, public)
            event.detail["winning_cards"] = _winning_cards(event, public)
        elif scene or event.kind in ("spared", "no-council"):
            condemned, is_dawn = who if scene == "condemned" else "", scene == "dawn"
        if event.kind == "fallen":
            table.fallen.append(who)
        elif who in table.fallen and (scene == DEATH or event.kind == "revived"):
            table.fallen.remove(who)


def scene_of(event: Event) -> str:
    is_death = event.kind in ("fallen", "side", "dead")
    is_death |= event.kind == "card" and str(event.detail.get("why")).startswith(DEATH)
    return DEATH if is_death else _SCENE_OF.get(event.kind, "")


def _count(table: Table, what: str) -> int:
    before = table.scenes_told.get(what, 0)
    table.scenes_told[what] = before + 1
    return before


def _stamp_death(table: Table, death: Event, cause: str) -> None:
    death.detail["cause"] = cause
    given = death.fact | death.detail
    for part in ("cause", "card", "side"):
        if part in given:
            death.detail[f"nth_of_{part}"] = _count(table, f"{part} {given[part]}")


def _winning_cards(ending: Event, public: Sequence[Event]) -> list[str]:
    cards = {e.fact["who"]: str(e.detail["card"]) for e in public if e.kind == "revealed"}
    winners = ending.detail.get("winners")
    return [cards.get(name, "") for name in winners] if isinstance(winners, list) else []


def _lone_winners(ending: Event, public: Sequence[Event]) -> list[str]:
    outcome, winners = ending.fact.get("side"), []
    lovers = [e.words()[1:] for e in public if e.kind == "revealed-couple" and outcome == LOVERS]
    for event in public:
        if event.kind == "revealed" and event.detail["fate"] == "won":
            is_lover = any(event.fact["who"] in couple for couple in lovers)
            if not is_lover and outcome not in (event.detail["side"], event.detail["card"]):
                winners.append(str(event.detail["card"]))
    return list(dict.fromkeys(winners))
