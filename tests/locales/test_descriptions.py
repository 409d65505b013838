"""The bot describes a written card from what it does, and no text can hide that."""

from collections import defaultdict
from itertools import combinations
from unittest.mock import patch

import pytest

from core.books.written import library
from core.books.written.model import Effect, WrittenSide
from core.engine.state import Settings
from core.files import shelf
from core.files.special_game import read_special
from locales.catalog import Catalog
from locales.descriptions import whole_book
from locales.translator import Translator
from tests.locales.test_texts import entries
from tests.locales.vocabulary import CAUSED, KEYS, POWERS, SIDES, book_of, card_with, power
from tests.support.tables import read

in_both_languages = pytest.mark.parametrize("language", ["fr", "en"])


def variants():
    """Each key of a card and of a power, with each of its values, and some of them together."""
    yield from (card_with(side=side.id) for side in SIDES[:3])
    yield from (card_with(**keys) for keys in KEYS)
    yield card_with(immune=("kill", "block"))
    yield card_with(with_pack=True, seems="bourg")
    words = ("me too", "not twice", "victim", "allies", "not allies")
    for pick in (1, 2):
        for among in (*combinations(words, 1), *combinations(words, 2)):
            yield card_with(power("victim", "kill", pick=pick, among=among))
        for tags in (("sceau",), ("fil",), ("sceau", "fil")):
            yield card_with(power("night", "kill", pick=pick, not_tagged=tags))
    causes = ("hunt", "council", "tie", "grief", "ogres", "bourg")
    for when in CAUSED:
        for held in (*combinations(causes, 1), *combinations(causes, 2)):
            yield card_with(power(when, "win", causes=held, whose="fil" if when == "dies" else ""))
    yield from (card_with(power("dies", "win", whose=w)) for w in ("ogre", "ogres", "sceau"))
    for when in ("night", "day", "death"):
        yield from (card_with(power(when, "win", uses=uses)) for uses in (1, 2, 3))
        for rounds in ("odd", "even", "2+", (1,), (2,), (1, 3)):
            yield card_with(power(when, "win", rounds=rounds))
    for on, word in (("side", "bourg"), ("random", "bourg"), ("tag", "fil")):
        yield card_with(power("night", "kill", on=on, on_word=word))
    yield card_with(power("dawn", "see any", "ogres", until_no=True))
    reveal, kill = Effect(verb="reveal"), Effect(verb="kill")
    yield from (card_with(power("day", "kill", do=do)) for do in ((reveal, kill), (kill, reveal)))
    yield card_with(power("day", "reveal"), power("day", "kill"))


def is_same_as_another(power):
    """An `introduce` has no subject, so `on` changes nothing to it."""
    return power.do[0].verb == "introduce" and power.on != "me"


@in_both_languages
def test_two_cards_that_behave_differently_are_never_described_alike(language):
    describer = Translator(language, book=book_of()).written.describer
    alike = defaultdict(list)
    for card in (*variants(), *(card_with(p) for p in POWERS if not is_same_as_another(p))):
        alike[describer.card(card)].append(card)
    assert [cards for cards in alike.values() if len(cards) > 1] == []


@in_both_languages
def test_each_way_to_win_is_described_in_its_own_way(language):
    ways = [{"wins": wins} for wins in ("peace", "parity", "last", "alive", "never")]
    ways += [{"wins": "all", "tag": tag} for tag in ("sceau", "fil")]
    books = (book_of(sides=(*SIDES, WrittenSide(id="x", name="X", **way))) for way in ways)
    assert len({Translator(language, book=book)("side-x.goal") for book in books}) == len(ways)


def test_every_text_of_the_descriptions_and_of_the_shipped_books_is_used():
    asked, call = set(), Catalog.__call__

    def overhear(catalog, key, /, **values):
        asked.add(key)
        return call(catalog, key, **values)

    kinds = {(p.do[0].verb, p.when in ("day", "victim", "deal") and p.when): p for p in POWERS}
    kinds |= {(p.when, bool(p.pick), p.on): p for p in POWERS}
    cards = [*variants(), *map(card_with, kinds.values())]
    cards = [card.model_copy(update={"id": f"x{n}"}) for n, card in enumerate(cards)]
    rival = WrittenSide(id="rivaux", name="Rivaux")
    books = [book_of(*cards, sides=(*SIDES, rival)), *map(shelf.books().get, shelf.SHIPPED)]
    with patch.object(Catalog, "__call__", overhear):
        for book in books:
            texts = Translator("fr", book=book)
            whole_book(texts, book.data)
            for key in ("book.order-verbs", *(f"side-{side}" for side in book.sides)):
                texts(key)
            for name, each in book.powers.items():
                if name.removeprefix("testament-") in book.card_powers:
                    texts(f"power-{name}.ask" if each.when.name != "passive" else f"power-{name}")
                    texts(f"power-{name}") if each.picks else None
    files = ("descriptions.ftl", *(f"books/{name}.ftl" for name in shelf.SHIPPED))
    ours = {k for f in files for k in entries("fr", f) if k.startswith(("describe-", "shipped-"))}
    assert sorted(key for key in ours - asked if not key.endswith((".title", ".sign"))) == []


@in_both_languages
@pytest.mark.parametrize("name", shelf.SHIPPED)
def test_each_shipped_card_has_a_text_of_our_own_and_its_questions(name, language):
    book = shelf.books()[name]
    texts = Translator(language, book=book)
    asked = (held for held in book.card_powers.values() if held.power.when.name != "passive")
    keys = [f"shipped-card-{held.card.id}.{held.rule.name}" for held in asked]
    keys += [f"shipped-card-{card}.rule" for card in book.card_named]
    assert [key for key in keys if not texts.has(key)] == []


def hosted(file, language="fr"):
    special = read_special(file.encode(), Settings(book="ankh-morpork"))
    return Translator(language, book=library.get(special.settings.written))


REBOUTEUX = """
book = "loups-garous"
[[card]]
name = "%s"
side = "village"
%s
[[card.power]]
name = "soigne"
when = "night"
pick = 1
among = ["me too", "not twice"]
do = "protect"
uses = 3
%s
"""


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "fr",
            "✦ Soigne. La nuit, tu peux choisir un joueur (même toi ; jamais le même deux tours de "
            "suite) : il est à l’abri des attaques cette nuit-là. 3 fois dans la partie.",
        ),
        (
            "en",
            "✦ Soigne. At night, you may choose a player (even yourself; never the same one two "
            "rounds running): they are safe from attacks that night. 3 times in the game.",
        ),
    ],
)
def test_the_description_is_a_cards_text_or_stands_under_the_hosts(language, expected):
    def rule(text):
        return read(hosted(REBOUTEUX % ("Rebouteux", text, ""), language)("card-rebouteux.rule"))

    assert rule("") == expected
    assert rule('text = "Rien du tout."') == f"Rien du tout.\n⚙️ {expected}"


def test_a_card_that_replaces_a_shipped_one_keeps_none_of_its_words():
    def words(texts):
        power = texts.book.powers_of_card["voyante"][0].power.name
        return [texts("card-voyante.rule"), texts(f"power-{power}.ask")]

    replaced = hosted(REBOUTEUX.replace("soigne", "probe") % ("Voyante", "", ""))
    untouched = hosted(REBOUTEUX % ("Rebouteux", "", ""))
    assert all("cristal" in text for text in words(untouched))
    assert not any("cristal" in text for text in words(replaced))


def test_a_prompt_is_worded_by_the_bot_unless_the_power_asks_its_own_question():
    def ask(line):
        texts = hosted(REBOUTEUX % ("Rebouteux", "", line))
        return read(texts(f"power-{texts.book.powers_of_card['rebouteux'][0].power.name}.ask"))

    assert ask("").endswith("il est à l’abri des attaques cette nuit.")
    assert ask('ask = "Qui <souffre> ?"') == "Qui <souffre> ?"


def test_a_hosts_card_never_goes_by_the_same_name_as_a_shipped_one():
    texts = hosted('book = "mafia"\n[[card]]\nname = "Médecin"\nside = "town"')
    assert [texts.card(name) for name in ("medecin", "doctor", "cop")] == [
        "Médecin",
        "Doctor",
        "Policier",
    ]


def test_whoever_becomes_a_hunters_card_is_not_told_that_they_hunt():
    texts = Translator("fr", book=book_of())
    assert "chasse" in texts("card-ogre.rule")
    assert "chasse" not in texts("card-ogre.turned")
