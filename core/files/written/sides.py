"""The `[[side]]` tables of a written book."""

from collections.abc import Mapping

from core.books.written.model import WrittenSide
from core.engine.events import Refused
from core.files.book_sections import SideSection
from core.files.sections import Section
from core.files.source import Source
from core.files.written.values import Values


def read_side(values: Values, section: SideSection, named: tuple[str, str]) -> WrittenSide:
    hunts = values.switch("hunts", section.hunts)
    wins = values.phrase("wins", section.wins)
    if hunts and wins and wins.form not in ("last", "parity"):
        values.refuse("wins", Refused("book-pack-wins"))
    return WrittenSide.model_validate(
        {
            "id": named[0],
            "name": named[1],
            "meets": values.switch("meets", section.meets) or hunts,
            "hunts": hunts,
            "wins": wins.stem if wins else "last" if hunts else "peace",
            "tag": wins.word if wins else "",
        }
    )


def find_pack(
    source: Source[Section], sides: Mapping[str, WrittenSide], places: Mapping[str, int]
) -> str:
    """`places` says which `[[side]]` wrote each of the file's. Empty after a mistake."""
    packs = [side for side in sides.values() if side.hunts]
    if len(packs) == 1:
        return packs[0].id
    if packs:
        last = max(places.get(side.id, 0) for side in packs)
        source.note(
            ["side", last, "hunts"], Refused("book-two-packs", names=[s.name for s in packs])
        )
    elif source.is_sound("side"):
        source.note(["side" if places else "book"], Refused("book-no-pack"))
    return ""
