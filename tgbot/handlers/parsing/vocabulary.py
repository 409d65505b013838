"""The word lists of every language as one, since players mix them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from locales.catalog import LANGUAGES
from locales.words import word_lists
from tgbot.handlers.parsing.tokens import Token, tokens_of

Tags = frozenset[str]  # the names of the lists that hold an entry

VERBS = ("vote", "target", "unvote", "abstain", "untarget", "validate")
_JOINERS = "'-."


@cache
def _entries() -> dict[tuple[str, ...], Tags]:
    """Each entry, and with no tag each beginning of one."""
    tags: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for lists in map(word_lists, LANGUAGES):
        for name, entries in lists.items():
            verb, _, manner = name.partition("-")
            for entry in entries:
                key = tuple(t.text for t in tokens_of(entry) if t.text not in _JOINERS)
                tags[key] |= {name, "verb"} if verb in VERBS else {name}
                for subject in lists["glued"] if verb in VERBS and manner in ("", "loose") else []:
                    tags[subject + key[0], *key[1:]] |= {name, "verb", "with-speaker"}
    beginnings = {key[:length]: Tags() for key in tags for length in range(1, len(key))}
    return beginnings | {key: frozenset(names) for key, names in tags.items()}


def entry_at(tokens: Sequence[Token], start: int) -> tuple[int, Tags]:
    """Where the longest entry that begins here ends, and its tags."""
    entries, found = _entries(), (start, Tags())
    key: tuple[str, ...] = ()
    for at in range(start, len(tokens)):
        if key and tokens[at].text in "'-" and not tokens[at].follows_space:
            continue
        key += (tokens[at].text,)
        if (tags := entries.get(key)) is None:
            break
        if tags:
            found = at + 1, tags
    return found


def is_an_entry(words: Sequence[str]) -> bool:
    return bool(_entries().get(tuple(words)))
