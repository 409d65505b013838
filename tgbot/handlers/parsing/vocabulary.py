"""The word lists that a game understands as one, since players mix them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from core.engine.spelling import fold
from locales.folder import folder
from locales.words import spoken
from tgbot.handlers.parsing.tokens import Token, tokens_of

Tags = frozenset[str]  # the names of the lists that hold an entry

VERBS = ("vote", "target", "unvote", "abstain", "untarget", "validate")
_JOINERS = "'-."


@cache
def _entries(language: str) -> dict[tuple[str, ...], Tags]:
    """Each entry, and with no tag each beginning of one."""
    tags: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for lists in (folder(code).words.get("orders", {}) for code in spoken(language)):
        for name, entries in lists.items():
            verb, _, manner = name.partition("-")
            for entry in entries:
                key = tuple(t.text for t in tokens_of(entry) if t.text not in _JOINERS)
                tags[key] |= {name, "verb"} if verb in VERBS else {name}
                takes_a_subject = key and verb in VERBS and manner in ("", "loose")
                for subject in lists.get("glued", []) if takes_a_subject else []:
                    tags[fold(subject) + key[0], *key[1:]] |= {name, "verb", "with-speaker"}
    beginnings = {key[:length]: Tags() for key in tags for length in range(1, len(key))}
    return beginnings | {key: frozenset(names) for key, names in tags.items()}


def entry_at(tokens: Sequence[Token], start: int, language: str) -> tuple[int, Tags]:
    """Where the longest entry that begins here ends, and its tags."""
    entries, found = _entries(language), (start, Tags())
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


def is_an_entry(words: Sequence[str], language: str) -> bool:
    return bool(_entries(language).get(tuple(words)))
