"""Who voted for whom: a row for each player, a column for each day, in the colours of the sides."""

from io import BytesIO
from typing import Any

from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, get_font
from matplotlib.patches import Patch, Rectangle

from core.engine.state import BLANK, Phase
from locales.texts import plain
from workers.chronicle.story import Story

INK, FAINT, PAPER = "#1f2328", "#6e7781", "#f2f3f5"
_TOWN, _PACK, _OTHERS = "#c9e0f7", "#f8c9c0", ("#fbe7a8", "#cdebc9", "#e3d1f2", "#c7ebe8")
_ROW, _LETTER, _MARGIN = 0.34, 0.092, 0.25  # inches
_LONGEST_SIDE = 2500  # pixels; Telegram shrinks anything larger


def colours(story: Story) -> dict[str, str]:
    book = story.book
    others = [side for side in book.sides if side not in (book.town, book.pack)]
    return {book.town: _TOWN, book.pack: _PACK, **dict(zip(others, _OTHERS, strict=False))}


def _drawable(name: str, number: int) -> str:
    """The font has no emoji and few scripts. A name that loses a letter gains its seat's number."""
    font = get_font(findfont("DejaVu Sans"))
    kept = "".join(letter for letter in name if font.get_char_index(ord(letter))).strip()
    return kept if kept == name else f"{kept} #{number}".strip()


def draw(story: Story) -> bytes | None:
    """A PNG, unless nobody ever voted."""
    if not story.ballots:
        return None
    voice, days, tints = story.voice, list(story.ballots), colours(story)
    names = {role.name: _drawable(role.name, n) for n, role in enumerate(story.cast, 1)}
    tint = {role.name: tints[role.side] for role in story.cast}
    chosen = {(e.phase, e.fact["who"]) for e in story.of_kind("condemned")}
    chosen |= {(e.phase, e.fact["who"]) for e in story.of_kind("leader") if e.phase == Phase()}
    column = _LETTER * max(10, *map(len, names.values())) + 0.3
    width = max(column * (len(days) + 1), 5.6)
    column, height = width / (len(days) + 1), _ROW * (len(names) + 5)

    figure = Figure(figsize=(width + 2 * _MARGIN, height))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-_MARGIN, width + _MARGIN), ylim=(height, 0))
    axes.set_axis_off()

    def cell(x: int, y: int, text: str, fill: str = "", **style: Any) -> None:
        left, top = x * column, (y + 2.4) * _ROW
        if fill:
            edge = INK if style.pop("framed", False) else "none"
            corner = (left + 0.025, top + 0.025)
            axes.add_patch(Rectangle(corner, column - 0.05, _ROW - 0.05, fc=fill, ec=edge, lw=1.3))
        style.setdefault("color", INK)
        middle = (left + column / 2, top + _ROW / 2)
        axes.text(*middle, text, ha="center", va="center", parse_math=False, **style)

    axes.text(0, 0.9 * _ROW, voice.plain("votes-picture"), size=14, weight="bold", color=INK)
    for x, day in enumerate(days, 1):
        cell(x, -1, plain(voice.phase(day)).capitalize(), weight="bold")
    for y, role in enumerate(story.cast):
        cell(0, y, names[role.name], tint[role.name], weight="bold")
        for x, day in enumerate(days, 1):
            target = story.ballots[day].get(role.name)
            if target == BLANK:
                cell(x, y, voice.plain("word-blank"), PAPER, color=FAINT, style="italic")
            elif target:
                cell(x, y, names[target], tint[target], framed=(day, target) in chosen)
            elif role.death and role.death.at <= story.chapters[day][-1].at:
                cell(x, y, "†", color=FAINT)

    sides = dict.fromkeys(role.side for role in story.cast)
    key = [Patch(fc=tints[side], label=voice.plain(f"side-{side}")) for side in sides]
    key.append(Patch(fc="white", ec=INK, label=voice.plain("votes-picture-chosen")))
    across = min(len(key), int(width // 1.8))
    axes.legend(handles=key, loc="lower center", ncols=across, frameon=False, fontsize=9)
    picture = BytesIO()
    figure.savefig(picture, format="png", dpi=min(160, _LONGEST_SIDE / max(width, height)))
    return picture.getvalue()
