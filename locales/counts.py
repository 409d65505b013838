"""A day's count in words."""

from core.engine.state import BLANK
from core.engine.tally import Cast, Tally
from locales.catalog import Html, escape, join
from locales.translator import Translator

_ROWS_AT_A_GLANCE = 2


def rows(texts: Translator, tally: Tally) -> list[Html]:
    """One for each name, with its total and its voters, then the blanks, then mere silence."""
    silent = [ballot.voter for ballot in tally.ballots if ballot.silent]
    tally = tally.model_copy(update={"ballots": [b for b in tally.ballots if not b.silent]})
    totals = tally.totals()
    if blanks := tally.against(BLANK):
        totals[BLANK] = len(blanks)
    cast = [
        texts("count-row", target=target, votes=votes, names=_sources(texts, tally, target))
        for target, votes in totals.items()
    ]
    return [*cast, texts("board-silent", names=silent)] if silent else cast


def row_of(texts: Translator, tally: Tally, target: str) -> Html:
    if (votes := tally.totals().get(target)) is None:
        return Html()
    return texts("count-row", target=target, votes=votes, names=_sources(texts, tally, target))


def _sources(texts: Translator, tally: Tally, target: str) -> list[str]:
    extra = tally.extra.count(target)
    voters: list[str] = [_voter(texts, ballot) for ballot in tally.against(target)]
    return [*voters, texts("count-extra", votes=extra)] if extra else voters


def _voter(texts: Translator, ballot: Cast) -> Html:
    if ballot.weight == 1 or ballot.target == BLANK:
        return escape(ballot.voter)
    return texts("count-weighted", who=ballot.voter, votes=ballot.weight)


def in_full(texts: Translator, tally: Tally) -> Html:
    """The totals first, where the voters' names would hide them."""
    totals = tally.totals()
    scores = (texts("count-score", who=who, votes=votes) for who, votes in totals.items())
    summary = texts("count-totals", scores=join(scores, " · "))
    return join([summary if len(totals) > _ROWS_AT_A_GLANCE else "", *rows(texts, tally)])
