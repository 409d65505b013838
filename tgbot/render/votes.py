"""`/votes`: a day's totals, who voted for whom, what came of it, and each change, folded."""

from collections.abc import Sequence
from itertools import groupby

from core.engine import tally
from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.state import Phase
from core.engine.views.board import Board
from locales import counts, narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.board import hidden_votes

_CHANGES = ("voted", "testament")


def of_a_day(texts: Translator, board: Board, number: int, events: Sequence[Event]) -> Html:
    """A day may have two councils."""
    phases = groupby(events, key=lambda event: event.phase)
    councils = join((_council(texts, board, phase, list(own)) for phase, own in phases), "\n\n")
    if not councils:
        return texts("votes-none", day=number)
    return join([councils, hidden_votes(texts, board, number)], "\n\n")


def _council(texts: Translator, board: Board, phase: Phase, events: list[Event]) -> Html:
    closed = tally.announced(events)
    count = closed or (board.tally if phase == board.phase else tally.Tally(phase=phase))
    changes = [
        join([texts.date(event.at, "time-of-a-vote"), narration.sentence(texts, event)], " ")
        for event in events
        if event.kind in _CHANGES
    ]
    if not (changes or count.totals()):
        return Html()
    results = (narration.sentence(texts, event) for event in events if _is_a_result(texts, event))
    return join(
        [
            texts("history-heading", phase=texts.phase(phase)),
            counts.in_full(texts, count),
            *results,
            texts("votes-changes", lines=join(changes)) if changes else "",
        ]
    )


def _is_a_result(texts: Translator, event: Event) -> bool:
    changes_a_ballot = "voter" in event.fact and event.kind not in (*_CHANGES, "ballot")
    is_elected = event.kind == "leader" and not event.phase.number
    return changes_a_ballot or is_elected or Kind.RESULT in texts.kind_of(event)


def lines(texts: Translator, events: Sequence[Event]) -> Html:
    """Votes that have just been cast."""
    return join(narration.sentence(texts, event) for event in events)
