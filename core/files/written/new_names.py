"""The `[names]` table: what a host calls the cards, sides, tags, powers and leader of a book."""

import re
from functools import partial

from core.books.written.model import NewName, WrittenBook
from core.engine.events import Refused
from core.engine.spelling import slug
from core.engine.state import LOVERS
from core.files.book_sections import LONGEST_NAME, BookFile
from core.files.mistakes import shorten
from core.files.scene_texts import unknown_subject
from core.files.sections import read_text
from core.files.source import Source
from core.files.subjects import find_subject, names_the_lovers
from core.files.twins import in_english
from core.files.written.vocabulary import Vocabulary, bare, read_name
from locales import articles
from locales.catalog import LANGUAGES, Catalog, plain

_INDEFINITE = re.compile(r"(?:une?|des|du|an?) ", re.IGNORECASE)


def read_names(source: Source[BookFile], words: Vocabulary, base: WrittenBook) -> list[NewName]:
    """The rest of the file may then use either name."""
    keys: dict[str, list[tuple[str, str]]] = {}
    powers = _powers(source.content, base)
    for key in source.content.names:
        with source.checking("names", key):
            keys[key] = _read_key(source, words, base, powers, key)
    found: dict[tuple[str, str], NewName] = {}
    for key, meant in keys.items():
        with source.checking("names", key):
            for kind, old in meant:
                if (kind, old) in found:
                    raise Refused("file-twice", key=shorten(key))
                name = _read_name(words, kind, old, shorten(key), source.content.names[key])
                if kind == "power" and powers.setdefault(slug(name), old) != old:
                    raise Refused("theme-name-taken", value=name, kind=kind)
                found[kind, old] = NewName.model_validate({"kind": kind, "id": old, "name": name})
            if kind in ("card", "side") and not articles.split(name)[0]:
                source.warn(["names", key], Refused("theme-no-article", value=name))
    return list(found.values())


def _powers(file: BookFile, base: WrittenBook) -> dict[str, str]:
    """From each spelling of a named power to its name."""
    own = (slug(power.name[:100]) for card in file.card for power in card.power)
    named = [power.name for card in base.cards for power in card.powers if power.label]
    catalogs = [Catalog(language, (base.base,)) for language in LANGUAGES if file.names]
    keys = ((f"shipped-verb-{name}", name) for name in named)
    shown = {slug(plain(c(key))): name for key, name in keys for c in catalogs if c.has(key)}
    return shown | {name: name for name in (*named, *own) if name}


def _read_key(
    source: Source[BookFile], words: Vocabulary, base: WrittenBook, powers: dict[str, str], key: str
) -> list[tuple[str, str]]:
    card, side = find_subject(key, words.find_dealt, partial(words.meant, "SIDE"))
    if card or side:
        card = "" if side and card != side and not words.meant("CARD", key) else card
        return [(kind, old) for kind, old in (("card", card), ("side", side)) if old]
    first, _, rest = slug(key[:100]).partition("-")
    titles = (Catalog(language, (base.base,))("leader-title") for language in LANGUAGES)
    if in_english(bare(key), "names") == "leader" or bare(key) in map(slug, titles):
        return [("leader", "")]
    if tag := words.meant("TAG", rest if first == "tag" and rest else key):
        return [("tag", tag)]
    if power := powers.get(rest if in_english(first) == "power" and rest else slug(key[:100])):
        return [("power", power)]
    if names_the_lovers(key):
        return [("side", LOVERS)]
    raise unknown_subject(key, [*words.shown(), source.spell("leader", "names")])


def _read_name(words: Vocabulary, kind: str, old: str, key: str, given: object) -> str:
    if not isinstance(given, str):
        raise Refused("file-wrong-kind", key=key, kind="text")
    whole = " ".join(given.split())
    article, name = ("", whole) if kind in ("tag", "power") else articles.split(whole)
    if not slug(name := read_text(key, name, LONGEST_NAME)):
        raise Refused("book-name-empty", value=name)
    if kind not in ("tag", "power") and _INDEFINITE.match(whole):
        raise Refused("theme-wrong-article", value=whole)
    if kind == "leader" and article in ("", "les"):
        raise Refused("theme-leader-article", value=whole)
    if kind in words.names:
        if words.meant(kind.upper(), name) not in (None, old):
            raise Refused("theme-name-taken", value=name, kind=kind)
        if old != LOVERS:
            words.rename(kind, read_name(kind, name), old)
    return articles.joined(article, name)
