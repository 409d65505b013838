"""What a file adds to a written book (W1), and the files of the shipped ones."""

import pytest
import tomli_w

from core.books import book_of
from core.books.written.model import Effect, ProposedDeck
from core.engine import decks
from core.files import names, shelf
from core.files.written.tables import as_tables
from locales.catalog import LANGUAGES, plain
from locales.translator import Translator
from tests.core.files.written.reading import CARD, cards, read, with_power

SHIPPED = pytest.mark.parametrize("name", shelf.SHIPPED)
WOLVES = 'book = "loups-garous"\n'
EVERY_KEY = """book = "mafia"
[[side]]
name = "Les Élus"
meets = true
wins = "all béni"
[[card]]
name = "L'Œil"
side = "élus"
text = "Il voit."
with = "mafia"
seems = "town"
meets = true
listens = true
weight = 1.5
immune = ["join", "block"]
pierces = true
unseen = true
order = "day"
ask = "Quoi ?"
uses = { order = 2 }
[[card.power]]
name = "Bénit deux fois"
when = "night"
pick = 2
among = ["me too", "not béni"]
on = "around"
do = ["tag béni", "see any town", "votes 3", "protect from hunt"]
uses = 3
rounds = [3, 1]
until = "no"
ask = "Qui ?"
[[card.power]]
when = "béni dies"
if = ["by tie", "by town"]
on = "random mafia"
do = "become cop"
rounds = "2+"
[[proposal]]
from = 7
cards = { Goons = 2 }
draw = { pick = 2, among = "cop, doctor, oeil" }
rest = "townie"
"""


def test_every_key_reaches_the_book():
    book = read(EVERY_KEY).written
    side, card = book.sides[-1], book.cards[-1]
    assert side.model_dump(exclude_defaults=True) == {
        "id": "les-elus",
        "name": "Les Élus",
        "meets": True,
        "wins": "all",
        "tag": "beni",
    }
    assert card.model_dump(exclude_defaults=True, exclude={"powers"}) == {
        "id": "l-oeil",
        "name": "L'Œil",
        "side": "les-elus",
        "text": "Il voit.",
        "with_pack": True,
        "seems": "town",
        "meets": True,
        "listens": True,
        "weight": 1.5,
        "immune": ("block", "join"),
        "pierces": True,
        "unseen": True,
        "order": "day",
        "order_uses": 2,
        "ask": "Quoi ?",
    }
    chosen, trigger = (p.model_dump(exclude_defaults=True, exclude={"do"}) for p in card.powers)
    assert chosen == {
        "name": "benit-deux-fois",
        "label": "Bénit deux fois",
        "when": "night",
        "pick": 2,
        "among": ("me too",),
        "not_tagged": ("beni",),
        "on": "around",
        "uses": 3,
        "rounds": (1, 3),
        "until_no": True,
        "ask": "Qui ?",
    }
    assert trigger == {
        "name": "become",
        "when": "dies",
        "whose": "beni",
        "causes": ("tie", "town"),
        "on": "random",
        "on_word": "mafia",
        "rounds": "2+",
    }
    assert [(effect.verb, effect.word) for effect in card.powers[0].do] == [
        ("tag", "beni"), ("see any", "town"), ("votes", "3"), ("protect", "hunt"),
    ]  # fmt: skip
    draws = ((2, ("cop", "doctor", "l-oeil")),)
    assert book.decks == (ProposedDeck(least=7, cards=(("goon", 2),), draws=draws, rest="townie"),)


def test_a_book_written_out_as_tables_reads_back_the_same():
    book = read(EVERY_KEY).written
    assert read(tomli_w.dumps(as_tables(book))).written == book


@SHIPPED
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_shipped_file_sent_back_is_the_shipped_book(name, encoding):
    data = shelf.shipped_file(name).decode().replace("\n", "\r\n").encode(encoding)
    special = read(data)
    assert book_of(special.settings) is shelf.books()[name]
    assert special.settings.book == name and not special.warnings


def test_an_edited_shipped_file_keeps_the_texts_of_untouched_cards_only():
    text = shelf.shipped_file("mafia").decode().replace("weight = 2", "weight = 3")
    assert [card.id for card in read(text).written.cards if not card.shipped] == ["doublevoter"]


@SHIPPED
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_name_that_the_bot_shows_can_be_typed(name, language):
    book = shelf.books()[name]
    texts = Translator(language, book=book)
    assert names.read_book(texts.plain("book")) is book
    for card in book.card_named:
        assert names.read_card(book, plain(texts.card(card))) == card


def test_a_card_or_a_side_of_the_same_name_replaces_the_books_whole_and_in_its_place():
    shipped = shelf.shipped("loups-garous")
    text = '[[card]]\nname = "La SORCIERE"\nside = "loups"\n[[side]]\nname = "loup-blanc"'
    book = read(WOLVES + text).written
    assert [card.id for card in book.cards] == [card.id for card in shipped.cards]
    assert [side.id for side in book.sides] == [side.id for side in shipped.sides]
    assert (book.cards[3].side, book.cards[3].powers, book.cards[3].shipped) == ("loups", (), False)
    assert (shipped.sides[2].wins, book.sides[2].wins) == ("last", "peace")


def test_like_copies_its_model_as_it_then_stands():
    found = cards(
        WOLVES
        + '[[card]]\nname = "A"\nlike = "loup blanc"\nweight = 2\n'
        + '[[card]]\nname = "Loup blanc"\nlike = "loup blanc"\ntext = "Blanc."\npower = []\n'
        + '[[card]]\nname = "B"\nlike = "loup blanc"\nside = "village"\n'
        + '[[card]]\nname = "C"\nlike = "a"\npower = { when = "deal", do = "reveal" }\n'
    )
    a, b, c = (found[name] for name in "abc")
    assert (a.side, a.with_pack, a.weight, a.powers[0].name) == ("loup-blanc", True, 2, "betray")
    assert (b.side, b.with_pack, b.text, b.powers) == ("village", True, "Blanc.", ())
    assert (c.weight, [power.do for power in c.powers]) == (2, [(Effect(verb="reveal"),)])


def test_a_card_borrows_powers_and_limits_them_as_in_any_special_game():
    card = cards(CARD + 'powers = "voyante, sorcière"\nuses = { probe = 2, poison = 3 }')["ermite"]
    assert {power.name: power.uses for power in card.powers} == {"probe": 2, "heal": 1, "poison": 3}


def test_a_free_order_is_one_of_the_cards_powers():
    book = book_of(read(CARD + 'order = "nuit"\nask = "Où ?"').settings)
    assert [power.verb for power in book.card_named["ermite"].powers] == ["order"]


def test_options_replace_the_books_one_by_one():
    settings = read('book = "mafia"\n[réglages]\nverdict = "Majorité"').settings
    rules = book_of(settings).house_rules
    chosen = {key: settings.options.get(key, rules[key].default) for key in ("opening", "verdict")}
    assert chosen == {"opening": "council", "verdict": "majority"}


def test_any_card_may_be_dealt_several_times():
    special = read(CARD + "[deck]\nErmites = 2\nVoyante = 2\nLoups-Garous = 1")
    assert special.deck == ["ermite", "ermite", "voyante", "voyante", "loup-garou"]


def test_a_hosts_proposal_is_what_is_dealt():
    settings = read(EVERY_KEY).settings
    hands = decks.deal(book_of(settings), settings, list("abcdefghi"), None, "seed")
    dealt = [hand.card for hand in hands]
    assert (dealt.count("goon"), dealt.count("townie")) == (2, 5)
    assert len({*dealt} & {"cop", "doctor", "l-oeil"}) == 2


def test_a_name_of_the_file_comes_before_a_french_twin():
    text = with_power('when = "dawn"; on = "voisins"; do = "reveal"')
    assert cards(text)["ermite"].powers[0].on == "neighbours"
    assert cards(text + '\n[[side]]\nname = "Voisins"')["ermite"].powers[0].on == "side"
