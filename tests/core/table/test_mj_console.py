"""What the acts of an MJ leave at the table, and in what is kept of the game."""

import pytest

from core.table import mj_console, play
from core.table.forgetting import Eraser
from locales import chronicle
from locales.translator import Translator
from tests.support.tables import dealt, heard, read

TOWN = "maverick hunter habitant habitant habitant habitant maverick"


def act(loaded, *lines):
    for name, *words in map(str.split, lines):
        mj_console.intervene(loaded, name, words)


@pytest.mark.parametrize(
    ("line", "readers"),
    [
        ("doom Dan", ""),
        ("votes Dan 2", ""),
        ("roll 6 private", ""),
        ("write Dan Chut", "Dan"),
        ("couple Dan Eve", "Dan Eve"),
        ("card Dan voyante", "Dan"),
        ("side Dan mavericks", "Ana Dan Gus"),
        ("order Ana target Dan", "Ana Gus"),
    ],
)
def test_a_secret_act_is_undone_for_its_readers_alone(line, readers):
    loaded = dealt(TOWN, "night 1", book="city-wars")
    play.give(loaded, loaded.table.seats[2], "testament vote", ["Ana"])
    loaded.mail.clear()
    act(loaded, line, "undo")
    seats = [loaded.table.seat_named(name) for name in readers.split()]
    assert {chat for chat, _ in loaded.mail} == {seat.member.id for seat in seats}
    assert all("revient sur une décision" in heard(loaded, seat.label) for seat in seats)


def test_the_dead_read_the_undoing_of_a_secret_but_not_of_a_private_word():
    loaded = dealt(TOWN, "night 1", book="city-wars")
    act(loaded, "kill Finn", "couple Dan Eve", "write Dan Chut")
    loaded.mail.clear()
    act(loaded, "undo")
    assert heard(loaded, "Finn") == ""
    act(loaded, "undo")
    assert "Annulé : 💘 Coup de foudre" in heard(loaded, "Finn")


@pytest.mark.parametrize("names", [["Dan"], ["Dan", "Leader", "Public", "2"]], ids=str)
def test_a_forgotten_player_leaves_no_name_in_the_acts_which_still_read(names):
    loaded = dealt(TOWN, "day 1", book="city-wars")
    for line in ("leader Dan", "votes Dan -2", "roll 6 public", "order Ana vote Dan", "kill Dan"):
        act(loaded, line, "undo")
    act(loaded, "doom Dan", "win habitants")
    eraser = Eraser(loaded.table, loaded.book, loaded.table.seat_named("Dan").member.id, names)
    events = [eraser.rewritten(event) for event in loaded.events]
    kept = [eraser.unseated(loaded.table), *events, *map(eraser.rewritten, loaded.moves)]
    assert not any("Dan" in record.model_dump_json() for record in kept)
    told = read(chronicle.tell(Translator("fr", loaded.heading), events))
    assert "Le MJ annule son acte : Le MJ nomme Anon 4 Maire" in told
