"""Where the MJ's acts and review meet the table's customs, its votes and its chronicle."""

import pytest

from core.books.city_wars.terms import NO_COUNCIL
from core.engine import absence, commands
from core.engine.time.calendar import HOUR
from core.table import last_words, next_game, play, posts, reviewing, silence, vote_history
from core.table.loaded_game import LoadedGame
from core.table.model import MjText
from core.table.outgoing import reviews, routing
from locales.translator import Translator
from tests.core.store.games import SPECIAL, folder_of, tables_in
from tests.core.table.test_mj_console import TOWN, act
from tests.support.tables import dealt, heard, read
from tgbot.render import customs, review, vote_grid, votes
from tgbot.runtime import backup_file
from workers.chronicle import account
from workers.chronicle.story import Story


def close_step(loaded):
    state = loaded.game.state
    loaded.now = state.schedule.ends[state.step]
    play.command(loaded, commands.Tick())


def texts_of(loaded):
    return Translator("fr", loaded.heading)


def test_last_words_come_back_when_the_death_is_undone():
    loaded = dealt(TOWN, "day 1", book="city-wars", last_words=True)
    dan = loaded.table.seat_named("Dan")
    last_words.leave(loaded, dan, "Adieu")
    act(loaded, "kill Dan", "revive Dan", "narrate Hum", "undo")
    assert (heard(loaded).count("Adieu"), dan.last_words) == (1, "")
    act(loaded, "undo", "undo")
    assert ("Adieu" in heard(loaded), dan.last_words) == (False, "Adieu")
    assert "Le groupe a lu tes dernières paroles" in heard(loaded, "Dan")
    act(loaded, "kill Dan")
    close_step(loaded)
    assert (heard(loaded).count("Adieu"), dan.last_words, dan.words_read) == (1, "", "")


@pytest.mark.parametrize("scene", [None, MjText(text="La brume")])
def test_a_review_shows_all_that_the_group_will_read(scene):
    options = {"review": True, "last_words": True, "silent_nights": True}
    loaded = dealt(TOWN, "day 0", book="city-wars", lightning=False, **options)
    while str(loaded.phase) != "day 1":
        close_step(loaded)
    last_words.leave(loaded, loaded.table.seat_named("Dan"), "Adieu")
    play.give(loaded, loaded.table.seats[0], "vote", ["Dan"])
    close_step(loaded)
    close_step(loaded)
    reviewing.set_scene(loaded, scene)
    heard(loaded)
    screen = review.result(texts_of(loaded), loaded.heading, reviews.view(loaded), loaded.events)
    reviewing.publish(loaded)
    published = heard(loaded)
    assert "Adieu" in published and "Silence" in published
    assert read(screen.html).endswith(published)


def test_a_day_with_no_council_is_not_silent():
    loaded = dealt(TOWN, "night 1", book="city-wars", silent_nights=True)
    loaded.table.rights.deletes = True

    def silenced():
        line = customs.on_the_board(texts_of(loaded), routing.board_of(loaded))
        return loaded.game.state.step, bool(silence.broken_by(loaded, 1, None, loaded.now) or line)

    loaded.game.mark(NO_COUNCIL, until="dawn")
    seen = []
    for _ in range(3):
        close_step(loaded)
        seen.append(silenced())
    assert seen == [("late", True), ("rest", False), ("hunt", True)]


@pytest.mark.parametrize("comes_back", [False, True])
def test_an_excuse_that_is_undone_forgives_nothing(comes_back):
    loaded = dealt(TOWN, "day 1", book="city-wars")
    dan = loaded.table.seat_named("Dan")
    act(loaded, "narrate Hum")
    loaded.now += HOUR
    play.show_life(loaded, dan.member)
    seen, loaded.now = loaded.now, loaded.now + HOUR
    act(loaded, "excuse Dan")
    assert loaded.game["Dan"].seen == loaded.now
    loaded.now += HOUR
    if comes_back:
        absence.show_life(loaded.game, loaded.game["Dan"])
    act(loaded, "undo")
    assert loaded.game["Dan"].seen == (loaded.now if comes_back else seen)


def test_the_votes_so_far_name_the_mjs_part_and_leave_out_what_was_undone():
    loaded = dealt(TOWN, "day 1", book="city-wars")
    texts = texts_of(loaded)
    play.give(loaded, loaded.table.seat_named("Ben"), "vote", ["Dan"])
    loaded.now += 60
    act(loaded, "order Ben vote Eve", "undo", "order Finn vote Dan", "votes Gus 5")
    close_step(loaded)
    close_step(loaded)
    board = loaded.board()
    councils = vote_history.councils(loaded.events, board)
    day = read(votes.of_a_day(texts, board, 1, councils))
    assert "Ben vote contre Dan.\n" in day and "contre Eve" not in day
    assert "Finn vote contre Dan. (saisi par le MJ)" in day
    assert "Le MJ ajoute 5 voix contre Gus" in day
    assert "Le MJ ajoute 5 voix" in read(votes.of_a_player(texts, board, "Gus", councils))
    assert "*" not in read(vote_grid.draw(texts, loaded.heading, board, councils, -1).html)


def test_the_short_chronicle_leaves_out_a_leader_who_was_taken_back():
    loaded = dealt(TOWN, "day 0", book="city-wars")
    act(loaded, "leader Eve", "leader Finn", "undo", "win habitants")
    told = read(account.write(Story(texts_of(loaded), loaded.book, loaded.events, "")))
    assert "Eve devient" in told and "Finn devient" not in told


def older_special_game():
    (table,) = tables_in(backup_file.read(folder_of(1) / f"{SPECIAL}.gz"))
    return LoadedGame(table, table.state.schedule.ticked)


def test_a_review_tells_the_free_form_order_of_a_new_card():
    loaded = older_special_game()
    act(loaded, "review yes")
    seller = next(p.name for p in loaded.game.living if p.card == "planteur")
    play.give(loaded, loaded.table.seat_named(seller), "order", ["Sans oignons."])
    close_step(loaded)
    close_step(loaded)
    screen = review.result(texts_of(loaded), loaded.heading, reviews.view(loaded), loaded.events)
    assert "Sans oignons." in screen.html


def test_a_game_from_before_posts_were_kept_is_played_again_with_them():
    last, loaded = older_special_game().table, dealt(TOWN, book="city-wars")
    next_game.set_up_like(loaded, last)
    assert (posts.are_kept(last), posts.are_kept(loaded.table)) == (False, True)
