"""`/votes`: a day's totals, its result and each change, or all the votes of one player."""

from collections.abc import Iterable, Sequence

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.state import BLANK, NONE
from core.engine.views.board import Board
from core.table.vote_history import Council
from locales import counts, narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.board import hidden_votes
from tgbot.render.formatting import folded

_FOLDED_PAST = 12  # lines


def of_a_day(texts: Translator, board: Board, number: int, councils: Sequence[Council]) -> Html:
    """A day may have two councils."""
    own = (_council(texts, council) for council in councils if council.phase.number == number)
    if not (text := join(own, "\n\n")):
        return texts("votes-none", day=number)
    return join([text, hidden_votes(texts, board, number)], "\n\n")


def _council(texts: Translator, council: Council) -> Html:
    changes = _timed(texts, council, council.changes)
    if not (changes or council.count.totals()):
        return Html()
    results = (event for event in council.events if _is_a_result(texts, council, event))
    return join(
        [
            _heading(texts, council),
            counts.in_full(texts, council.count),
            lines(texts, list(results)),
            texts("votes-changes", lines=changes) if changes else "",
        ]
    )


def _heading(texts: Translator, council: Council) -> Html:
    return texts("history-heading", phase=texts.phase(council.phase))


def _timed(texts: Translator, council: Council, events: Iterable[Event]) -> Html:
    def line(event: Event) -> Html:
        note = texts("votes-by-the-mj") if council.is_by_the_mj(event) else ""
        time = texts.date(event.at, "time-of-a-vote")
        return join([time, narration.sentence(texts, event), note], " ")

    return join(map(line, events))


def _is_a_result(texts: Translator, council: Council, event: Event) -> bool:
    is_elected = event.kind == "leader" and not event.phase.number
    is_an_alteration = "voter" in event.fact and event in council.alterations
    is_a_result = event.kind == "mj-votes" or Kind.RESULT in texts.kind_of(event)
    return is_an_alteration or is_elected or is_a_result


def of_a_player(texts: Translator, board: Board, name: str, councils: Sequence[Council]) -> Html:
    def section(title: Html, days: Iterable[tuple[Council, Html]]) -> Html:
        text = join(join([_heading(texts, council), own]) for council, own in days if own)
        text = folded(text) if text.count("\n") >= _FOLDED_PAST else text
        return join([title, text or texts("votes-none-so-far")])

    sections = [
        section(
            texts("votes-of-a-player", who=name), ((c, _made(texts, c, name)) for c in councils)
        ),
        section(texts("votes-received"), ((c, _received(texts, c, name)) for c in councils)),
        hidden_votes(texts, board, councils[-1].phase.number if councils else 0),
    ]
    return join(sections, "\n\n")


def _made(texts: Translator, council: Council, name: str) -> Html:
    """A vote falls without a word when its target dies, or when it is forbidden."""
    cast, made = council.cast.get(name), council.made_by(name)
    if not made:
        return texts("votes-not-cast") if cast and not council.is_open else Html()
    last = made[-1].fact.get("target", NONE)
    has_fallen = last not in (BLANK, NONE) and cast in (None, BLANK, NONE)
    has_fallen &= made[-1] not in council.alterations
    return join([_timed(texts, council, made), texts("votes-ballot-fell") if has_fallen else ""])


def _received(texts: Translator, council: Council, name: str) -> Html:
    votes = _timed(texts, council, council.received_by(name))
    row, added = counts.row_of(texts, council.count, name), council.added_against(name)
    if not (votes or row):
        return lines(texts, added)
    count = row or texts("votes-no-voice")
    standing = texts("votes-standing", open=int(council.is_open), count=count)
    return join([votes, standing, lines(texts, added)])


def lines(texts: Translator, events: Sequence[Event]) -> Html:
    """Votes that have just been cast."""
    return join(narration.sentence(texts, event) for event in events)
