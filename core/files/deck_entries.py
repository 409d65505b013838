"""A deck as a file gives it: a list of names, or a table of counts."""

from core.engine.events import Refused
from core.files.outline import Path
from core.files.sections import Section, split_names
from core.files.source import Source

MOST_ENTRIES = 60


def deck_entries(
    source: Source[Section], path: Path, given: object
) -> list[tuple[str | int, str, object]]:
    """Each with its place in the file, its name and its number of copies."""
    given, key = split_names(given), source.spell(str(path[-1]))
    if isinstance(given, dict | list) and len(given) > MOST_ENTRIES:
        source.note(path, Refused("book-long-list", key=key, most=MOST_ENTRIES))
        return []
    if isinstance(given, dict):
        return [(name, name, copies) for name, copies in source.entries(path, given)]
    if isinstance(given, list) and all(isinstance(name, str) for name in given):
        return [(index, name, 1) for index, name in enumerate(given)]
    source.note(path, Refused("file-wrong-kind", key=key, kind="text-items"))
    return []
