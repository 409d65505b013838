"""`/stats`, from the results of finished games."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.engine.state import NOBODY
from core.table.results import FORGOTTEN, Result, Showing, names_in
from locales.catalog import Html, join
from locales.translator import Translator


def _by_book(
    texts: Translator, results: Sequence[Result]
) -> Iterator[tuple[Translator, list[Result]]]:
    for book, _ in Counter(result.book for result in results).most_common():
        yield Translator(texts.language, book=book), [each for each in results if each.book == book]


def group(texts: Translator, results: Sequence[Result]) -> Html:
    rounds = round(sum(result.rounds for result in results) / len(results), 1)
    sections = [texts("stats-group", count=len(results), rounds=rounds)]
    for own, played in _by_book(texts, results):
        wins = [
            own("stats-draws", count=n) if side == NOBODY else own("stats-wins", side=side, count=n)
            for side, n in Counter(result.outcome for result in played).most_common()
        ]
        sections.append(join([own("stats-book", book=own("book"), count=len(played)), *wins]))
    people: dict[int, list[Showing]] = {}
    for showing in (each for result in results for each in result.players):
        if showing.user != FORGOTTEN:
            people.setdefault(showing.user, []).append(showing)
    ranking = sorted(people.values(), key=lambda games: (-_won(games), len(games)))
    names = names_in(results)
    ranks = [texts("stats-rank", who=names[g[0].user], won=_won(g), count=len(g)) for g in ranking]
    return join([*sections, join([texts("stats-ranking"), *ranks])], "\n\n")


def _won(games: Sequence[Showing]) -> int:
    return sum(showing.won for showing in games)


def _showings(results: Sequence[Result], user: int) -> list[Showing]:
    return [
        each.model_copy(update={"side": result.side_of(each)})
        for result in results
        for each in result.players
        if each.user == user
    ]


def player(texts: Translator, results: Sequence[Result], user: int) -> Html | None:
    if not (games := _showings(results, user)):
        return None
    survived = sum(showing.survived for showing in games)
    name = names_in(results)[user]
    sections = [texts("stats-player", who=name, count=len(games), won=_won(games), alive=survived)]
    for own, played in _by_book(texts, results):
        seats = _showings(played, user)
        sides = [
            own("stats-side", side=side, count=n, won=_won([s for s in seats if s.side == side]))
            for side, n in Counter(showing.side for showing in seats).most_common()
        ]
        if sides:
            sections.append(join([own("stats-book", book=own("book"), count=len(seats)), *sides]))
    return join(sections, "\n\n")
