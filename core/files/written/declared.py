"""The names that a file brings: its sides, cards and tags. They come first, as any may be cited."""

from collections.abc import Iterator, Sequence

from core.books.written.model import WrittenCard
from core.engine.events import Refused
from core.files.book_sections import BookFile, CardSection, SideSection
from core.files.outline import Path
from core.files.written.powers import MOST_POWERS
from core.files.written.values import LONGEST_LIST, Values
from core.files.written.vocabulary import fillings_of, read_name

MOST = {"side": 12, "card": 60, "tag": 60}


def declare(
    file: Values, kind: str, sections: Sequence[SideSection | CardSection]
) -> list[tuple[str, str]]:
    """The id and the name of each, empty after a mistake."""
    found: list[tuple[str, str]] = []
    for index, section in enumerate(sections):
        path, named = (kind, index), ("", "")
        file.source.require(section, path, "name")
        with file.source.checking(*path, "name"):
            if section.name:
                named = _declare(file, kind, read_name(kind, section.name), dict(found))
        found.append(named)
        _check_count(file, path, kind, len(found))
    return found


def _declare(file: Values, kind: str, name: str, earlier: dict[str, str]) -> tuple[str, str]:
    if (found := file.words.add(kind, name)) in earlier:
        raise Refused("book-name-twice", value=name, other=earlier[found], kind=kind)
    if file.words.find("tag", name):
        raise Refused("book-name-of-a-tag", value=name)
    return found, name


def _check_count(file: Values, path: Path, kind: str, written: int = 0) -> None:
    """Past a limit, nothing more is read."""
    if max(len(file.words.names[kind]), written) > MOST[kind]:
        file.source.note(path, Refused("book-too-many", kind=kind, most=MOST[kind]))
        file.source.raise_mistakes()


def declare_tags(file: Values, content: BookFile) -> None:
    for path, given in _tags_given(content):
        with file.source.checking(*path):
            file.words.add("tag", given)
            read_name("tag", given)
            if file.words.find("card", given) or file.words.find("side", given):
                raise Refused("book-tag-is-a-name", value=given)
        _check_count(file, path, "tag")


def _tags_given(content: BookFile) -> Iterator[tuple[Path, str]]:
    for index, card in enumerate(content.card):
        for place, power in enumerate(card.power[:MOST_POWERS]):
            for item, effect in enumerate(power.do[:LONGEST_LIST]):
                for tag in fillings_of("do", "tag TAG", effect):
                    yield ("card", index, "power", place, "do", item), tag
    for index, side in enumerate(content.side):
        for tag in fillings_of("wins", "all TAG", side.wins):
            yield ("side", index, "wins"), tag


def check_tags(
    values: Values, card: WrittenCard, cards: Sequence[WrittenCard], tags: set[str]
) -> None:
    """A player only sees their own tags, though they keep them through a `become`."""
    names = values.words.names["tag"]
    cited = (
        words_after(card, "introduce"),
        *((p.whose, p.on_word, *p.not_tagged) for p in card.powers),
    )
    may_inherit = any(card.id in words_after(other, "become") for other in cards)
    for tag in sorted(names.keys() & set().union(*cited) - words_after(card, "tag")):
        if tag not in tags:  # the book's card that gave it has been replaced
            values.source.note(values.path, Refused("book-tag-never-given", value=names[tag]))
        elif not may_inherit:
            cause = Refused("book-tag-of-another", name=card.name, value=names[tag])
            values.source.warn(values.path, cause)


def words_after(card: WrittenCard, verb: str) -> set[str]:
    return {effect.word for power in card.powers for effect in power.do if effect.verb == verb}
