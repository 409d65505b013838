"""The reader of special games and of house rules: odd files, and fuzzing."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.books import BOOKS, book_of
from core.engine import custom_cards
from core.engine.events import Refused
from core.engine.options import CALENDAR_KEYS, change_setting
from core.engine.state import NewCard, Settings
from core.files.mistakes import InvalidFile
from core.files.special_game import examples, read_special
from core.simulation.games import play_game
from locales.catalog import LANGUAGES
from locales.translator import Translator
from tests.support import fuzzing

BLANK_SETTINGS = Settings(book="ankh-morpork")
TEXTS = [file.decode() for file in examples().values()]


@pytest.mark.parametrize("text", TEXTS, ids=list(examples()))
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("side =", "Side =").replace('"citoyens"', '"Citoyen"').encode(),
        lambda text: text.replace("bibliothecaire", "Le Bibliothécaire").encode(),
        lambda text: (
            text.replace("ankh-morpork", "Ankh Morpork").replace("Sniper =", "SNIPER =").encode()
        ),
    ],
    ids=["bom", "windows", "utf-16", "capitals", "accents", "names"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text, save):
    assert read_special(save(text), BLANK_SETTINGS) == read_special(text.encode(), BLANK_SETTINGS)


@st.composite
def damaged_files(draw):
    text = draw(st.sampled_from(TEXTS))
    pieces = st.sampled_from(["[", "]", "{", '"', "=", "\n", "-1", "1e999", "[[card]]", "a.b", "#"])
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 30))
        text = text[:start] + draw(pieces | st.text(max_size=5)) + text[end:]
    return text.encode()


@fuzzing.examples(100)
@given(damaged_files() | st.binary(max_size=60))
def test_any_file_is_read_or_refused_with_a_cause_in_each_language(data):
    try:
        special = read_special(data, BLANK_SETTINGS)
    except InvalidFile as error:
        for mistake in (error, *error.others):
            assert 0 <= mistake.line <= data.count(b"\n") + data.count(b"\r") + 1
            assert all(Translator(language).refusal(mistake.cause) for language in LANGUAGES)
    else:
        assert book_of(special.settings).powers


@st.composite
def house_rules(draw):
    book = draw(st.sampled_from(list(BOOKS.values())))
    keys = st.sampled_from([*CALENDAR_KEYS, *book.house_rules]) | st.text(max_size=8)
    values = st.integers(-1, 31) | st.floats() | st.booleans() | st.text(max_size=8) | st.none()
    return book, draw(st.lists(st.tuples(keys, values), max_size=12))


@fuzzing.examples(15)
@given(house_rules())
def test_whatever_house_rules_are_accepted_a_game_plays_to_its_end(drawn):
    book, pairs = drawn
    chosen = Settings(book=book.name)
    for key, value in pairs:
        with suppress(Refused):
            change_setting(book, chosen, key, value)
    assert Settings.model_validate_json(chosen.model_dump_json()) == chosen
    assert play_game(book, 8, "seed", settings=chosen).state.outcome


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_a_new_card_of_either_side_can_reuse_each_power_of_its_book(book):
    for place, power in enumerate(custom_cards.reusable(book).values()):
        uses = 1 if custom_cards.takes_a_limit(power) else None
        side = (book.town, book.pack)[place % 2]
        card = NewCard(id="new", name="New", side=side, text="", powers={power.name: uses})
        chosen = Settings(book=book.name, cards=[card])
        game = play_game(book_of(chosen), 7, power.name, settings=chosen)
        assert game.state.outcome
        assert "new" in [hand.card for hand in game.hands]
