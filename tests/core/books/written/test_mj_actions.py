"""What a non-playing MJ does to a written game has the consequences that its rules give."""

from core.engine.commands import CountSubstitutes, Intervene
from core.engine.views.board import board_of, view_of
from tests.support.engine_game import Played


def mafia(cards, **options):
    return Played(f"{cards} townie townie townie townie", book="mafia", **options)


def act(game, line):
    name, *words = line.split()
    return game.do(Intervene(name, tuple(words)))


def told(events, *kinds):
    return {" ".join([to, *e.words()]) for e in events if e.kind in kinds for to in e.to}


def test_a_kill_is_answered_by_triggers_and_has_no_cause():
    game = mafia("goon cop deputy vengeful")
    assert told(act(game, "kill Ben"), "became") == {"Cléo became cop"}
    act(game, "kill Dan")
    assert game.state.calls == []


def test_a_doom_falls_with_the_verdict_even_on_a_pardoned_player():
    game = mafia("goon governor townie")
    act(game, "doom Cléo")
    game.order("Ben pardon Cléo")
    game.order("Ana vote Cléo")
    game.run_to("night 1")
    assert (game.game["Cléo"].alive, game.times_of("spared")) == (False, [])


def test_a_swap_tells_nobody_who_leaves_of_whoever_comes_in():
    game = mafia("goon goon mason mason")
    assert told(act(game, "swap Ana Cléo"), "ally", "left") == {
        *("Ben left Ana", "Ben ally Cléo", "Cléo ally Ben"),
        *("Dan left Cléo", "Dan ally Ana", "Ana ally Dan"),
    }
    assert [room.name for room in view_of(game.game, "Cléo").rooms] == ["pack"]


def test_a_new_card_fires_its_deal_powers_and_drops_the_old_orders():
    game = mafia("goon vigilante")
    game.run_to("night 1")
    game.order("Ben kill Ana")
    shown = [e.words() for e in act(game, "card Ben innocent-child") if e.to == "public"]
    assert shown == [["card", "Ben", "innocent-child"]]
    game.run_to("day 1")
    assert game.game.dead == []


def test_a_card_given_after_the_cut_off_is_told_the_victim():
    game = Played("loup-garou" + " villageois" * 4, book="loups-garous")
    game.run_to("night 1")
    game.order("Ana target Eve")
    game.run_until(game.deadline)
    assert told(act(game, "card Ben sorciere"), "attacked") == {"Ben attacked Eve"}


def test_a_hunter_sent_to_another_side_no_longer_chooses_or_carries():
    game = mafia("goon goon watcher")
    game.run_to("night 1")
    for line in ("Ana target Dan", "Ben target Eve", "Ana carry", "Cléo watch Eve"):
        game.order(line)
    act(game, "side Ana town")
    game.run_to("day 1")
    assert told(game.events, "visit") == {"Cléo visit Ben Eve"}


def test_a_revived_player_dies_again_under_their_new_card():
    game = mafia("goon cop")
    for line in ("kill Ben", "revive Ben", "card Ben doctor", "kill Ben"):
        act(game, line)
    assert board_of(game.game).dead["Ben"]["card"] == "doctor"


def test_a_substitute_takes_the_seat_and_nothing_answers_a_death():
    game = mafia("goon cop deputy")
    game.do(CountSubstitutes(1))
    game.order("Ben resign")
    game.run_to("night 1")
    assert (len(game.times_of("replaced")), game.game.dead) == (1, [])
    assert game.game["Cléo"].card == "deputy"
