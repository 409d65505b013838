"""Who voted for whom so far: a row for each player, and as many days as fit across a phone."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from core.engine.state import BLANK, NONE
from core.engine.views.board import Board
from core.table.outgoing.types import Heading
from core.table.vote_history import Council
from locales import narration
from locales.catalog import Html, escape, join
from locales.translator import Translator
from tgbot.render import debate
from tgbot.render.board import hidden_votes
from tgbot.render.screen import Screen, button, grid

DAYS_ACROSS = 3
_NAME = 7  # columns of a fixed-width font, of which a phone shows about 32
_MOST_TABS = 30
_SILENT, _ALTERED, _DEAD = "–", "*", "†"


def draw(
    texts: Translator, heading: Heading, board: Board, councils: Sequence[Council], page: int
) -> Screen:
    """Pages are counted from the first day, and -1 is the one with the latest days."""
    voted = [council for council in councils if council.cast or council.is_open]
    back = [debate.players_button(texts, heading.game)]
    if not voted:
        return Screen(texts("grid-empty"), [back])
    latest = max(len(voted) - DAYS_ACROSS, 0)
    starts = [*range(0, latest, DAYS_ACROSS), latest]
    page %= len(starts)
    shown = voted[starts[page] :][:DAYS_ACROSS]
    short = _short_names(heading.roster)
    altered = (
        join([_day(texts, council), narration.sentence(texts, event)], " · ")
        for council in shown
        for event in council.alterations
    )
    lines = [
        texts("grid-title"),
        Html(f"<pre>{escape(_table(texts, board, shown, short))}</pre>"),
        texts("grid-key"),
        join((f"{own} = {name}" for name, own in short.items() if own != name), " · "),
        texts("grid-open", day=_day(texts, shown[-1])) if shown[-1].is_open else "",
        *(join([_ALTERED, line], " ") for line in altered),
        hidden_votes(texts, board, shown[-1].phase.number),
    ]
    tabs = []
    for number, start in list(enumerate(starts))[-_MOST_TABS:] if latest else []:
        label = f"{_day(texts, voted[start])}–{_day(texts, voted[start + DAYS_ACROSS - 1])}"
        tabs.append(
            button(f"· {label} ·" if number == page else label, "grid", heading.game, number)
        )
    return Screen(join(lines), [*grid(tabs), back])


def _day(texts: Translator, council: Council) -> str:
    return texts.plain("day-in-short", day=council.phase.number, bis=int(council.phase.bis))


def _table(texts: Translator, board: Board, shown: Sequence[Council], short: dict[str, str]) -> str:
    words = {BLANK: texts.plain("grid-blank"), NONE: _SILENT, "": ""} | short
    columns = [
        (dict.fromkeys(board.living if each.is_open else [], NONE) | each.cast, each.alterations)
        for each in shown
    ]
    rows = [[texts.plain("grid-name"), *(_day(texts, council) for council in shown)]]
    for name in (name for name in short if any(name in cast for cast, _ in columns)):
        cells = (
            words[cast.get(name, "")] + _ALTERED * any(e.fact["voter"] == name for e in altered)
            for cast, altered in columns
        )
        rows.append([short[name] + _DEAD * (name in board.dead), *cells])
    results = max(len(council.chosen) for council in shown)
    for rank in range(results):
        chosen = ("".join(council.chosen[rank : rank + 1]) for council in shown)
        rows.append([texts.plain("grid-result"), *(words[name] for name in chosen)])
    widths = [max(map(_width, column)) + 1 for column in zip(*rows, strict=True)]
    lines = [
        "".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]
    if results:
        lines.insert(-results, "─" * (sum(widths) - 1))
    return "\n".join(line.rstrip() for line in lines)


def _width(text: str) -> int:
    spacing = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in spacing)


def _cut(name: str, ending: str) -> str:
    while _width(name + ending) > _NAME:
        name = name[:-1]
    return name.rstrip() + ending


def _short_names(roster: Sequence[str]) -> dict[str, str]:
    """No two are alike: of those that would be, each ends with a letter of its own, or a number."""
    short = {name: name if _width(name) <= _NAME else _cut(name, "…") for name in roster}
    for is_numbered in (False, True):
        counts = Counter(short.values())
        for number, name in enumerate(roster, 1):
            if counts[short[name]] > 1 and short[name] != name:
                *others, last = name.split()
                letter = last[0] if others else last[-1]
                short[name] = _cut(name, f"…{number if is_numbered else letter}")
    return short
