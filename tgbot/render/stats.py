"""`/stats`, from the results of finished games."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.engine.state import NOBODY
from core.table.results import FORGOTTEN, Result, Showing, names_in
from locales.catalog import Html, join
from locales.translator import Translator
from locales.written_names import Names
from tgbot.render.formatting import page


def _by_book(
    texts: Translator, results: Sequence[Result]
) -> Iterator[tuple[Translator, list[Result]]]:
    for book, _ in Counter(result.book for result in results).most_common():
        yield Translator(texts.language, book=book), [each for each in results if each.book == book]


def _side(texts: Translator, result: Result, side: str) -> Html:
    if result.names:
        names = Names(texts, result.names)
        if side in names.sides or result.names.new_name("side", side):
            return names.side_in_a_sentence(side)
        if side in names.cards:
            return names.card(side)
    return texts(f"side-{side}")


def group(texts: Translator, results: Sequence[Result]) -> Html:
    rounds = round(sum(result.rounds for result in results) / len(results), 1)
    sections = [texts("stats-group", count=len(results), rounds=rounds)]
    for own, played in _by_book(texts, results):
        winners = (_side(own, r, r.outcome) if r.outcome != NOBODY else "" for r in played)
        wins = [
            own("stats-wins", name=name, count=n) if name else own("stats-draws", count=n)
            for name, n in Counter(winners).most_common()
        ]
        sections.append(join([own("stats-book", book=own("book"), count=len(played)), *wins]))
    people: dict[int, list[Showing]] = {}
    for showing in (each for result in results for each in result.players):
        if showing.user != FORGOTTEN:
            people.setdefault(showing.user, []).append(showing)
    ranking = sorted(people.values(), key=lambda games: (-_won(games), len(games)))
    names = names_in(results)
    ranks = [texts("stats-rank", who=names[g[0].user], won=_won(g), count=len(g)) for g in ranking]
    return page(sections[0], join([*sections[1:], join([texts("stats-ranking"), *ranks])], "\n\n"))


def _won(games: Sequence[Showing]) -> int:
    return sum(showing.won for showing in games)


def _showings(results: Sequence[Result], user: int) -> list[tuple[Result, Showing]]:
    return [(result, each) for result in results for each in result.players if each.user == user]


def player(texts: Translator, results: Sequence[Result], user: int) -> Html | None:
    if not (games := [showing for _, showing in _showings(results, user)]):
        return None
    survived = sum(showing.survived for showing in games)
    name = names_in(results)[user]
    sections = [texts("stats-player", who=name, count=len(games), won=_won(games), alive=survived)]
    for own, played in _by_book(texts, results):
        seats = [(_side(own, r, r.side_of(each)), each) for r, each in _showings(played, user)]
        sides = [
            own("stats-side", name=name, count=n, won=sum(s.won for k, s in seats if k == name))
            for name, n in Counter(name for name, _ in seats).most_common()
        ]
        if sides:
            sections.append(join([own("stats-book", book=own("book"), count=len(seats)), *sides]))
    return page(sections[0], join(sections[1:], "\n\n"))
