"""Which of a seat's posts make one page of `/posts`."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from core.engine.spelling import fold
from core.table.posts import Post

MOST_POSTS = 8
# So that a page fits one message, and is turned in place. A longer post has a page to itself.
_MOST_LETTERS, _MOST_TAGS = 3000, 70
_LETTERS_AROUND, _TAGS_AROUND = 60, 4  # each version
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")

Walk = Callable[[int, int], Iterator[Post]]  # from a number, onwards with 1 or back with -1


@dataclass(frozen=True)
class Page:
    posts: list[Post]  # oldest first
    has_older: bool
    has_newer: bool


@lru_cache(maxsize=4096)
def _folded_letter(letter: str) -> str:
    return " " if letter.isspace() else fold(letter)


def _folded(text: str) -> str:
    """Quicker than `fold` on a whole text: each new post has its whole page folded."""
    return _NOT_ASCII.sub(lambda found: _folded_letter(found[0]), text).lower()


def searched(words: str) -> str:
    """Without "|", which a button cannot carry."""
    return " ".join(_folded(words).replace("|", " ").split())


def vocabulary(posts: Iterable[Post]) -> str:
    """A search finds nothing in these posts unless each of its words is somewhere in this."""
    texts = (version.content.text for post in posts for version in post.versions)
    return " ".join(sorted(set(_folded(" ".join(texts)).split())))


def _holding(word: str) -> Callable[[Post], bool]:
    """In any version, at the start of a word: "loup" finds "Loups", and "ana" no "banane"."""
    parts = word.split()
    pattern = re.compile(r"(?<![a-z0-9])" + r"[\s|]+".join(map(re.escape, parts)))

    def holds(post: Post) -> bool:
        texts = (_folded(version.content.text) for version in post.versions)
        return any(parts[0] in text and pattern.search(text) for text in texts)

    return holds if parts else lambda _: True


def page_from(walk: Walk, start: int, step: int, word: str = "") -> Page:
    """`word` is as `searched` gives it."""
    holds = _holding(word)
    posts: list[Post] = []
    letters, tags, goes_on = 0, 0, False
    for post in filter(holds, walk(start, step)):
        contents = [version.content for version in post.versions]
        letters += sum(len(content.text) + _LETTERS_AROUND for content in contents)
        tags += sum(content.html.count("</") + _TAGS_AROUND for content in contents)
        if posts and (len(posts) == MOST_POSTS or letters > _MOST_LETTERS or tags > _MOST_TAGS):
            goes_on = True
            break
        posts.append(post)
    has_behind = any(map(holds, walk(start - step, -step)))
    if step > 0:
        return Page(posts, has_older=has_behind, has_newer=goes_on)
    return Page(posts[::-1], has_older=goes_on, has_newer=has_behind)
