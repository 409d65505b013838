"""The `[texts]` table: a host's own scenes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from core.engine.events import Refused
from core.engine.nearest import key_name, nearest
from core.engine.spelling import slug
from core.engine.state import LOVERS
from core.files.book_sections import BookFile
from core.files.mistakes import shorten
from core.files.outline import Path
from core.files.sections import read_text
from core.files.source import Source
from core.files.subjects import Finder, Subject, find_subject, names_the_lovers
from core.files.twins import TWINS, in_english
from core.table.themes import PLACEHOLDER, Scene, Theme

LONGEST_SCENE, MOST_VARIANTS = 600, 30
_PLACEHOLDERS = {
    "condemned": ("player",),
    "death": ("player", "card", "side"),
    "victory": ("player", "side"),
}
_SPELLINGS = {slug(s): scene for scene, twins in TWINS["texts"].items() for s in (scene, *twins)}
_LINK = re.compile(r"^(?:de|du|des|d|pour|of|for)-")


@dataclass(frozen=True)
class Cast:
    """What a scene may be for."""

    card: Finder
    side: Finder
    names: list[str]


def read_texts(source: Source[BookFile], cast: Cast) -> Theme:
    scenes: dict[tuple[str, str, str], Scene] = {}
    for path, given in _entries(source.content.texts):
        key = shorten(" ".join(map(str, path[1:])), 100)
        with source.checking(*path):
            name, subject = _read_key(source, cast, key)
            allowed = {*_PLACEHOLDERS.get(name, ()), *(["card"] if subject.card else [])}
            texts = tuple(_read_variants(source, path, key, given, allowed))
            both = [(subject.card, ""), ("", subject.side)]
            for card, side in both if all(subject) else [subject]:
                if (name, card, side) in scenes:
                    raise Refused("file-twice", key=key)
                scenes[name, card, side] = Scene(name=name, card=card, side=side, texts=texts)
    return Theme(scenes=tuple(scenes.values()))


def as_table(theme: Theme) -> dict[str, list[str]]:
    def key(scene: Scene) -> str:
        subject = f"card {scene.card}" if scene.card else scene.side and f"side {scene.side}"
        return f"{scene.name} {subject}".strip()

    return {key(scene): list(scene.texts) for scene in theme.scenes}


def _entries(table: Mapping[str, object]) -> Iterator[tuple[Path, object]]:
    """`death.voyante` is `death-voyante`."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from ((("texts", key, inner), each) for inner, each in value.items())
        else:
            yield ("texts", key), value


def _read_key(source: Source[BookFile], cast: Cast, key: str) -> tuple[str, Subject]:
    words = slug(key).split("-")
    for length in range(len(words), 0, -1):
        if scene := _SPELLINGS.get("-".join(words[:length])):
            if not (rest := "-".join(words[length:])):
                return scene, Subject()
            if scene in ("death", "victory"):
                return scene, _read_subject(cast, scene, rest)
            if any(find_subject(_LINK.sub("", rest), cast.card, cast.side)):
                raise Refused("theme-scene-for-all", key=key)
            break
    known = [source.spell(scene, "texts") for scene in TWINS["texts"]]
    if near := nearest(key, known) or nearest(key, _SPELLINGS):
        near = source.spell(_SPELLINGS[slug(near)], "texts")
        raise Refused("theme-misspelt-scene", key=key, near=near)
    raise Refused("theme-unknown-scene", key=key, allowed=", ".join(known))


def _read_subject(cast: Cast, scene: str, given: str) -> Subject:
    unlinked = _LINK.sub("", given)
    for name in (given, unlinked):
        if any(found := find_subject(name, cast.card, cast.side)):
            break
    if scene == "victory" and not any(found) and names_the_lovers(unlinked):
        return Subject(side=LOVERS)
    if not any(found):
        raise unknown_subject(unlinked, cast.names)
    if not all(found):
        return found
    if scene == "victory" or (found.card != found.side and given.endswith("s")):
        return Subject(side=found.side)
    return found if found.card == found.side else Subject(card=found.card)


def unknown_subject(given: str, names: list[str]) -> Refused:
    if near := nearest(given, names):
        return Refused("theme-misspelt-name", value=shorten(given), near=near)
    return Refused("theme-unknown-name", value=shorten(given), allowed=", ".join(names))


def _read_variants(
    source: Source[BookFile], path: Path, key: str, given: object, allowed: set[str]
) -> Iterator[str]:
    variants = given if isinstance(given, list) else [given]
    if not variants:
        raise Refused("theme-empty-text", key=key)
    if len(variants) > MOST_VARIANTS:
        raise Refused("theme-too-many-texts", key=key, most=MOST_VARIANTS)
    for place, text in enumerate(variants):
        with source.checking(*path, *([place] if isinstance(given, list) else [])):
            if not isinstance(text, str):
                raise Refused("theme-not-a-text", key=key)
            if not (text := read_text(key, text, LONGEST_SCENE)):
                raise Refused("theme-empty-text", key=key)
            if brace := re.search(r"\{\s*[^\W\d]\w*|\w+\}", PLACEHOLDER.sub(" ", text)):
                raise Refused("theme-open-brace", value=shorten(brace[0]))
            yield PLACEHOLDER.sub(lambda found: _in_english(source, key, found, allowed), text)


def _in_english(source: Source[BookFile], key: str, found: re.Match[str], allowed: set[str]) -> str:
    if found["name"] is None:
        return found[0]
    if (name := in_english(found["name"], "placeholders")) in allowed:
        return f"{{{name}}}"
    own = [source.spell(each, "placeholders") for each in TWINS["placeholders"] if each in allowed]
    value, listed = shorten(found[0]), [f"{{{each}}}" for each in own]
    if name in TWINS["placeholders"]:
        raise Refused("theme-placeholder-elsewhere", value=value, key=key, names=listed)
    if near := nearest(key_name(found["name"]), own):
        raise Refused("theme-misspelt-placeholder", value=value, near=f"{{{near}}}")
    raise Refused("theme-unknown-placeholder", value=value, names=listed)
