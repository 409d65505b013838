"""The journal's pages and a death's explanation, in every book."""

from random import Random

import pytest

from core.files import shelf
from core.table import explanations, mj_journal
from locales import chronicle
from locales.catalog import plain
from locales.translator import Translator
from tests.support import random_orders
from tests.support.memory_table import MemoryTable
from tests.support.party import spaced
from tests.support.private_chats import Readers, text_of
from tgbot.render import explanation, journal

BOOKS = shelf.books()


def evidence_for(played, name):
    loaded = played.loaded
    death = mj_journal.death_of(loaded, played.table.seat_named(name), played.journal)
    told = chronicle.standing(loaded.book, played.journal)
    living = [seat.label for seat in played.table.seats if loaded.is_alive(seat)]
    return death, explanations.evidence(loaded.book, death, told, living)


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_each_sheet_is_whole_and_a_proposed_explanation_names_nobody_else(book):
    played = MemoryTable(book, random_orders.random_hands(book, 10, Random(1)), {}, "1")
    texts, explained = Translator("en", played.loaded.heading), set()
    while played.table.state.turn < 4 and played.loaded.is_running:
        for seat in played.table.seats:
            played.take_turn(seat)
        played.finish_step()
        loaded = played.loaded
        for seat in played.table.seats:
            details = mj_journal.details(loaded, seat)
            death = mj_journal.death_of(loaded, seat, played.journal)
            sheet = text_of(journal.player(texts, loaded, details, death))
            assert all(spaced(plain(texts(f"mark-{m.kind}"))) in sheet for m in details.marks)
            assert bool(death) != loaded.is_alive(seat)
            if death and seat.label not in explained:
                explained.add(seat.label)
                proposed = [
                    line for line in evidence_for(played, seat.label)[1] if line.is_proposed
                ]
                text = plain(explanation.text(texts, death, proposed))
                assert [name for name in loaded.heading.roster if name in text] == [seat.label]
    assert explained


def test_an_explanation_offers_the_block_of_the_day_before_and_no_testament():
    played = Readers("ankh-morpork", "mort famine dame" + " citoyen" * 4)
    played.play("day 1:; Ben starve Dan; night 2:; Eve testament vote Dan; Ana target Dan")
    played.play("Ana validate; day 2:")
    death, lines = evidence_for(played, "Dan")
    text = spaced(plain(explanation.text(Translator("fr", played.loaded.heading), death, lines)))
    assert "\n[jour 1] ✦ Ben" in text
    assert "\n✦ Ana · La chasse : Dan" in text
    assert "Eve" not in text
    assert {name for line in lines for name in line.exposes} == {"Ana", "Ben", "Cléo"}
