"""No line of a message is made untrue by another line of it."""

import re

import pytest

from locales.folder import folder
from tests.support.private_chats import Readers

PLAIN = " citoyen" * 4


@pytest.mark.parametrize(
    ("language", "recruited", "kept"),
    [
        ("fr", "Tu sers désormais", "Tu restes|Tu gardes"),
        ("en", "You now serve", "You (stay|keep)"),
    ],
)
def test_a_recruit_is_not_told_of_keeping_a_side(language, recruited, kept):
    game = Readers("ankh-morpork", "cavalier hrun vampire" + PLAIN, language)
    game.play("night 1:; Ben pledge Dan; Cléo bite Ben; Ana target Ben; Ana validate; day 1:")
    told = game.read("Ben", recruited)
    assert "Dan" in told and "Vampire" in told
    assert not re.search(kept, told)


def test_a_mark_is_told_alike_whether_its_author_lives_or_not():
    def line(victim):
        game = Readers("ankh-morpork", "cavalier veterini" + PLAIN)
        game.play(f"night 1:; Ben mark Dan; Ana target {victim}; Ana validate; day 1:")
        return next(each for each in game.heard().splitlines() if each.startswith("🖋"))

    assert line("Ben") == line("Eve")
    assert "Dan figure dans les dossiers de Vétérini" in line("Ben")


@pytest.mark.parametrize(
    ("deck", "is_over"), [("cavalier citoyen", True), ("mort cavalier", False)]
)
def test_nothing_is_promised_for_after_the_end(deck, is_over):
    game = Readers("ankh-morpork", deck + PLAIN)
    game.play("Ana elect Ana; day 1:; Cléo vote Ana; Dan vote Ana; Eve vote Ana; night 2:")
    verdict = game.read(None, "Ana n’est plus")
    assert ("Fin de la partie" in verdict) == is_over
    assert ("qui lui succède" in verdict) != is_over
    assert ("Ne parle plus" in game.heard("Ana")) != is_over


def test_a_game_that_the_mj_ends_is_not_told_as_if_all_were_dead():
    told = Readers("ankh-morpork", "cavalier" + PLAIN).play("@mj win nobody").heard()
    assert "L’histoire s’arrête" in told and "ne reste personne" not in told


def test_no_english_text_says_he_or_she():
    english = folder("en")
    texts = (str(english.resource(file).to_json()) for file in english.files)
    gendered = re.compile(r"\b(?:s?he|his|hers?|him)\b.{0,40}", re.IGNORECASE)
    assert [found for text in texts for found in gendered.findall(text)] == []
