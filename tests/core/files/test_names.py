"""A file names cards and sides in either language, and a refusal in its reader's."""

import pytest

from core.engine.events import Refused
from core.files import names, shelf
from core.files.written.book import vocabulary_of
from locales.catalog import plain
from locales.folder import BUILT_IN
from locales.translator import Translator
from locales.words import setting_words

BOOKS = shelf.books()


@pytest.mark.parametrize("language", BUILT_IN)
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_each_choice_that_is_listed_is_the_name_on_a_card_and_can_be_typed(book, language):
    with pytest.raises(Refused) as refusal:
        names.read_card(book, "zzzz")
    listed = plain(Translator(language).refusal(refusal.value)).split(":")[-1].strip(" .")
    texts = Translator(language, book=book)
    assert listed.split(", ") == [plain(texts.card(card)) for card in book.card_named]
    assert [names.read_card(book, name) for name in listed.split(", ")] == list(book.card_named)


@pytest.mark.parametrize(
    ("given", "language", "said"),
    [("zzzz", "en", "Witch"), ("zzzz", "fr", "Sorcière"), ("litle girl", "en", "“Little Girl”")],
)
def test_a_written_book_lists_its_cards_as_its_reader_knows_them(given, language, said):
    with pytest.raises(Refused) as refusal:
        vocabulary_of(BOOKS["loups-garous"].data).name("CARD", given)
    assert said in Translator(language).refusal(refusal.value)


@pytest.mark.parametrize(
    ("key", "language", "listed"),
    [
        ("lightning", "fr", "oui, non"),
        ("lightning", "en", "yes, no"),
        ("verdict", "fr", "pluralité, marteau, majorité"),
        ("reveal", "fr", "carte, camp, rien"),
        ("opening", "fr", "élection, discussion, conseil"),
    ],
)
def test_an_options_choices_are_listed_in_words_that_can_be_typed(key, language, listed):
    rule = BOOKS["mafia"].house_rules[key]
    with pytest.raises(Refused) as refusal:
        rule.read("zzzz")
    assert listed in Translator(language).refusal(refusal.value)
    assert {rule.read(word, setting_words()) for word in listed.split(", ")} == set(rule.values)
