"""The cap on a game's posts, and their pages."""

import pytest

from core.engine.state import Phase
from core.table import post_pages, posts
from core.table.lines import Content, Version
from core.table.posts import Index, Post


def version(text, at=0):
    return Version(at=at, content=Content(text=text))


def post(number, text):
    return Post(
        number=number, phase=Phase(), user=1, chat=-1, message=1, at=0, versions=[version(text)]
    )


def page(texts, start, step, word=""):
    own = [post(number, text) for number, text in enumerate(texts)]

    def walk(start, step):
        return (each for each in own[::step] if (each.number - start) * step >= 0)

    found = post_pages.page_from(walk, start, step, post_pages.searched(word))
    return [each.number for each in found.posts], found.has_older, found.has_newer


def test_a_game_keeps_twenty_thousand_posts_and_a_flood_hides_no_other_player():
    index, short = Index(), version("a", at=7)
    assert sum(index.make_room(0, short) for _ in range(20_050)) == 20_000
    assert index.of(0).full_since == 7
    assert sum(index.make_room(1, short) for _ in range(600)) == 500


def test_a_seat_that_has_lost_a_long_post_keeps_no_later_one():
    index = Index()
    index.of(0).letters = posts.MOST_LETTERS - 1000
    assert not index.make_room(0, version("a" * 2000, at=1))
    assert not index.make_room(0, version("a", at=2))
    assert index.of(0).full_since == 1


def test_endless_edits_never_push_the_first_version_out():
    edited = post(0, "first")
    for at in (*range(2, 15), 1):  # the last is late
        edited.revise(version(str(at), at))
    assert [each.content.text for each in edited.versions] == ["first", *map(str, range(6, 15))]
    assert edited.dropped == 5


def test_pages_hold_eight_posts_or_what_fits_one_message():
    assert page(["a"] * 20, 19, -1) == (list(range(12, 20)), True, False)
    assert page(["a"] * 20, 3, -1) == ([0, 1, 2, 3], False, True)
    assert page(["a"] * 20, 4, 1) == (list(range(4, 12)), True, True)
    assert page(["a", "b" * 4096, "c"], 2, -1) == ([2], True, False)
    assert page(["a", "b" * 4096, "c"], 1, -1) == ([1], True, True)
    assert page([], -1, -1) == ([], False, False)


@pytest.mark.parametrize(
    ("word", "found"),
    [("LOUP", [0]), ("ana", [2]), ("soeur d'inès", [3]), ("🐺", [0]), ("a|b", [4]), (".*", [])],
)
def test_a_word_is_found_whatever_its_case_and_accents(word, found):
    texts = ["Les Loups 🐺", "une banane", "C’est Ána !", "la sœur\nd’Ines", "a|b"]
    assert page(texts, 4, -1, word) == (found, False, False)
