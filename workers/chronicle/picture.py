"""Who voted for whom: a row for each player, a column for each day, in the colours of the sides."""

import unicodedata
from dataclasses import dataclass
from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.patches import Rectangle
from matplotlib.textpath import text_to_path

from core.engine.state import BLANK, Phase
from locales.catalog import plain
from workers.chronicle.story import Story

INK, FAINT, PAPER = "#1f2328", "#6e7781", "#f2f3f5"
_TOWN, _PACK = "#c9e0f7", "#f8c9c0"
_OTHERS = (  # a written book has up to 12 sides
    *("#fbe7a8", "#cdebc9", "#e3d1f2", "#c7ebe8", "#f9d2ec", "#fbc78d"),
    *("#dcd0bc", "#b9bff5", "#d3dc8e", "#93d9bd", "#d0d3d8"),
)
# In points, of which a phone shows 390 across.
WIDTH, LETTERS = 390, 13
_MARGIN, _LINE, _GAP, _PADDING = 6, 15, 3, 7
_DAYS_ACROSS = 3
_LONGEST_SIDE = 2500  # pixels; Telegram shrinks anything larger


@dataclass(frozen=True)
class _Cell:
    lines: list[str]
    fill: str = "none"
    ink: str = INK
    weight: str = "normal"
    is_framed: bool = False


def colours(story: Story) -> dict[str, str]:
    book = story.book
    others = [side for side in book.sides if side not in (book.town, book.pack)]
    return {book.town: _TOWN, book.pack: _PACK, **dict(zip(others, _OTHERS, strict=False))}


def _drawable(name: str, number: int) -> str:
    """The font has no emoji and few scripts. A name that loses a letter gains its seat's number."""
    font = get_font(findfont("DejaVu Sans"))
    name = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    kept = "".join(letter for letter in name if font.get_char_index(ord(letter))).strip()
    return kept if kept == name else f"{kept} #{number}".strip()


def _wrapped(text: str, width: float) -> list[str]:
    """Between two words if it can, and never cut short."""
    bold = FontProperties(size=LETTERS, weight="bold")
    lines, line = [], ""
    for letter in text:
        if text_to_path.get_text_width_height_descent(line + letter, bold, False)[0] > width:
            end = max(line.rfind(" "), line.rfind("-")) + 1 or len(line)
            lines.append(line[:end].strip())
            line = line[end:]
        line = (line + letter).lstrip()
    return [*lines, line]


def draw(story: Story) -> list[bytes]:
    """PNGs of a few days each, so that a phone shows them legibly. None if nobody ever voted."""
    days = list(story.ballots)
    column = (WIDTH - 2 * _MARGIN) / (min(len(days), _DAYS_ACROSS) + 1)
    names = {
        role.name: _wrapped(_drawable(role.name, number), column - 2 * _GAP)
        for number, role in enumerate(story.cast, 1)
    }
    pictures = []
    for start in range(0, len(days), _DAYS_ACROSS):
        figure, png = _figure(story, days[start : start + _DAYS_ACROSS], names, column), BytesIO()
        figure.savefig(
            png, format="png", dpi=min(216, _LONGEST_SIDE / max(figure.get_size_inches()))
        )
        pictures.append(png.getvalue())
    return pictures


def _figure(story: Story, days: list[Phase], names: dict[str, list[str]], column: float) -> Figure:
    texts, tints = story.texts, colours(story)
    tint = {role.name: tints[role.side] for role in story.cast}
    chosen = {(e.phase, e.fact["who"]) for e in story.of_kind("condemned")}
    chosen |= {(e.phase, e.fact["who"]) for e in story.of_kind("leader") if e.phase == Phase()}
    figure = Figure()
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    top = 0.0

    def row(cells: list[_Cell], width: float = column) -> None:
        nonlocal top
        height = _LINE * max(len(cell.lines) for cell in cells) + _PADDING
        for x, cell in enumerate(cells):
            left, edge = _MARGIN + x * width, INK if cell.is_framed else "none"
            axes.add_patch(
                Rectangle((left, top), width - _GAP, height, fc=cell.fill, ec=edge, lw=1.3)
            )
            text = axes.text(left + (width - _GAP) / 2, top + height / 2, "\n".join(cell.lines))
            text.set(size=LETTERS, color=cell.ink, weight=cell.weight, parse_math=False)
            text.set(ha="center", va="center_baseline" if len(cell.lines) == 1 else "center")
        top += height + _GAP

    def vote(name: str, day: Phase) -> _Cell:
        target = story.ballots[day].get(name)
        if target == BLANK:
            return _Cell([texts.plain("word-blank")], PAPER, ink=FAINT)
        if target:
            return _Cell(names[target], tint[target], is_framed=(day, target) in chosen)
        return _Cell(["†" if story.is_dead_after(name, day) else ""], ink=FAINT)

    top += _MARGIN
    row([_Cell([texts.plain("votes-picture")], weight="bold")], WIDTH - 2 * _MARGIN)
    titles = ["", *(plain(texts.phase(day)).capitalize() for day in days)]
    row([_Cell([title], weight="bold") for title in titles])
    for name in names:
        if any(name in story.ballots[day] or not story.is_dead_after(name, day) for day in days):
            row([_Cell(names[name], tint[name], weight="bold"), *(vote(name, day) for day in days)])
    top += _PADDING
    sides = dict.fromkeys(role.side for role in story.cast)
    half = (WIDTH - 2 * _MARGIN) / 2
    called = {side: _drawable(texts.plain(f"side-{side}"), n) for n, side in enumerate(sides, 1)}
    key = [_Cell(_wrapped(called[side], half - 2 * _GAP), tints[side]) for side in sides]
    key.append(_Cell([texts.plain("votes-picture-chosen")], is_framed=True))
    for start in range(0, len(key), 2):
        row(key[start : start + 2], half)
    axes.set(xlim=(0, WIDTH), ylim=(top + _GAP, 0))
    figure.set_size_inches(WIDTH / 72, (top + _GAP) / 72)
    return figure
