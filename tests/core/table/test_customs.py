"""The customs and the candidacies, on a table in memory."""

from itertools import pairwise

import pytest

from core.books.city_wars import ghost_trick
from core.engine import commands, decks
from core.engine.options import read_settings
from core.files import shelf
from core.table import candidacies, last_words, play, talk
from core.table.lines import Content, Written
from core.table.outgoing import routing
from locales.translator import Translator
from tests.support.memory_table import MemoryTable
from tests.support.tables import dealt, heard
from tgbot.render import board
from tgbot.render.screen import pages


@pytest.mark.parametrize(
    ("name", "options"),
    [("ankh-morpork", {}), ("city-wars", {}), ("almuroz", {}), ("mafia", {"reveal": "nothing"})],
)
def test_last_words_follow_each_death_that_stands_and_no_other(name, options):
    book, names = shelf.books()[name], [f"P{number}" for number in range(9)]
    options = options | {"last_words": True}
    hands = decks.deal(book, read_settings(book, options), names, None, "words")
    game = MemoryTable(book, hands, options, "words")
    for seat in game.table.seats:
        last_words.leave(game.loaded, seat, f"Adieu de {seat.label}")
    while game.table.stage == "running" and game.table.state.phase.number < 4:
        for seat in game.table.seats:
            if game.table.stage == "running":
                game.take_turn(seat)
        if game.table.stage == "running":
            game.finish_step()
    public = [event for event in game.journal if event.to == "public"]
    read = [(before, e) for before, e in pairwise(public) if e.kind == "last-words"]
    buried = [p.name for p in game.table.state.players if p.death and p.death.stands]
    assert len(buried) > 1
    assert sorted(event.fact["who"] for _, event in read) == buried
    for before, event in read:
        assert before.kind in ("card", "dead") and before.fact["who"] == event.fact["who"]
        assert event.fact["text"] == f"Adieu de {event.fact['who']}"


@pytest.mark.parametrize("is_revived", [True, False])
def test_last_words_wait_while_a_ghost_may_undo_the_death(is_revived):
    options = {"last_words": True, "ghost_trick": True}
    loaded = dealt("maverick" + " habitant" * 6, "night 1", book="city-wars", **options)
    hunter, ghost, prey = loaded.table.seats[:3]
    play.command(loaded, commands.Intervene("kill", (ghost.label,)))
    loaded.game.mark(ghost_trick.GHOST, ghost.label)
    last_words.leave(loaded, prey, "Adieu")
    play.give(loaded, hunter, "target", [prey.label])
    while loaded.is_alive(prey):
        loaded.now = loaded.wake()
        play.command(loaded, commands.Tick())
    assert "Adieu" not in heard(loaded)
    play.give(loaded, ghost, "revive", [prey.label if is_revived else "none"])
    assert ("Adieu" in heard(loaded), prey.last_words) == (not is_revived, "Adieu" * is_revived)


@pytest.mark.parametrize(("is_opened", "kept"), [(True, "Bzz"), (False, "")])
def test_the_words_of_the_ruches_are_kept_only_for_a_table_that_opens_its_rooms(is_opened, kept):
    loaded = dealt("mort cavalier" + " citoyen" * 5, "night 1", open_rooms=is_opened)
    loaded.table.host_is_mj = False
    for ghost in loaded.table.seats[1:3]:
        play.command(loaded, commands.Intervene("kill", (ghost.label,)))
    talk.say(loaded, ghost, "ruches", Written(message=1, content=Content(text="Bzz")))
    (line,) = loaded.lines.values()
    assert line.versions[-1].content.text == kept and line.readers == []


def test_thirty_long_candidacies_all_reach_the_board():
    loaded = dealt("mort" + " citoyen" * 29)
    for seat in loaded.table.seats:
        candidacies.stand(loaded, seat, "<" * candidacies.LONGEST)
    screen = board.draw(Translator("fr", loaded.heading), routing.board_of(loaded), "conseil_bot")
    parts = pages(screen)
    assert sum(part.html.count("&lt;" * candidacies.LONGEST) for part in parts) == 30
    assert sum(map(len, parts[-1].keyboard)) > 30
