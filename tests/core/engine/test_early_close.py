"""A day that its votes end before its hour (W15)."""

import pytest

from core.engine import tally
from core.engine.commands import BeAway, Intervene, Outage, Pause, Resume, SetReady
from core.engine.events import Refused
from core.engine.state import Step
from core.engine.time.calendar import HOUR, MINUTE
from core.engine.views.board import board_of
from tests.support.engine_game import Played
from tests.support.party import START, paris


def council(cards="goon governor townie townie townie", **options):
    return Played(cards, book="mafia", **options)


def hammer(game, at=None):
    game.run_until(at or game.now)
    return [event for voter in ("Ana", "Ben", "Dan") for event in game.order(f"{voter} vote Eve")]


@pytest.mark.parametrize(
    ("pace", "closed", "cut_off", "dawn"),
    [
        ("forum", paris(5, "10:00"), paris(6, "17:15"), paris(6, "20:45")),
        ("forum", paris(5, "20:45"), paris(6, "17:15"), paris(6, "20:45")),
        ("forum", paris(5, "20:46"), paris(7, "17:15"), paris(7, "20:45")),
        ("forum", paris(6, "20:44"), paris(7, "17:15"), paris(7, "20:45")),
        ("express", paris(4, "22:00"), paris(6, "08:00"), paris(6, "12:00")),
        ("express", paris(5, "14:00"), paris(6, "08:00"), paris(6, "12:00")),
    ],
)
def test_the_night_ends_at_the_first_dawn_that_leaves_it_whole(pace, closed, cut_off, dawn):
    game = council(pace=pace)
    hammer(game, closed)
    assert (game.state.step, game.deadline) == (Step.DUSK, closed + 15 * MINUTE)
    game.run_to("night 1")
    assert game.state.schedule.ends == {Step.HUNT: cut_off, Step.LATE: dawn}
    game.run_to("night 2")
    assert game.state.schedule.ends[Step.LATE] == dawn + (72 if pace == "forum" else 24) * HOUR


def test_a_change_of_the_clocks_does_not_shorten_that_night():
    game = council(now=paris(26, "20:45", month=3))
    hammer(game, paris(27, "20:40", month=3))
    game.run_to("night 1")
    assert game.deadline == paris(29, "17:15", month=3)


def test_off_the_grid_every_later_step_keeps_its_length():
    game = council(pace="soiree")
    hammer(game, START + MINUTE)
    game.run_to("day 1")
    assert game.now == START + MINUTE + 30 + 4 * MINUTE


def test_the_reminders_of_the_closed_vote_never_come_and_the_nights_do():
    game = council()
    hammer(game, paris(5, "10:00"))
    game.run_to("day 1")
    assert game.times_of("vote-closing") == game.times_of("reminder", "Cléo") == []
    assert game.times_of("reminder", "Ana") == [
        paris(5, "17:15"),
        paris(6, "14:15"),
        paris(6, "17:00"),
    ]


@pytest.mark.parametrize("line", ["Cléo vote Ana", "Ana vote none", "Ben pardon Eve"])
def test_nothing_is_taken_once_the_vote_has_closed(line):
    game = council()
    hammer(game)
    with pytest.raises(Refused, match="wrong-time"):
        game.order(line)
    with pytest.raises(Refused, match="no-ready"):
        game.do(SetReady("Ana", True))


@pytest.mark.parametrize("options", [{}, {"speed": 1}])
def test_a_vote_that_closes_during_a_pause_leaves_the_whole_dusk_for_afterwards(options):
    game = council(**options)
    game.run_until(paris(5, "10:00"))
    game.do(Pause())
    awaited = hammer(game, paris(5, "11:00"))[-1]
    assert (awaited.kind, awaited.detail["left"]) == ("verdict-awaited", 15 * MINUTE)
    game.run_until(paris(5, "12:00"))
    assert game.times_of("condemned") == []
    game.do(Resume())
    game.run_to("night 1")
    assert game.times_of("condemned") == [paris(5, "12:15")]
    assert game.state.schedule.ends[Step.LATE] >= game.now + 23.5 * HOUR


def test_an_outage_in_an_early_dusk_still_leaves_a_whole_night_on_the_grid():
    game = council()
    hammer(game, paris(5, "19:00"))
    game.now = paris(5, "20:00")
    game.do(Outage(paris(5, "19:05")))
    game.run_to("night 1")
    assert game.now == paris(5, "23:00")
    assert game.state.schedule.ends[Step.LATE] == paris(7, "20:45")


def test_the_testament_of_a_player_who_leaves_closes_nothing():
    game = council()
    for line in ("Ana vote Eve", "Ben vote Eve", "Dan testament vote Eve"):
        game.order(line)
    game.do(BeAway("Dan", START + 60 * HOUR))
    assert (board_of(game.game).by_testament, game.state.step) == (["Dan"], Step.COUNCIL)
    game.order("Dan vote Eve")
    assert game.state.step is Step.DUSK


def test_the_count_tells_a_blank_that_was_cast_from_silence():
    game = council()
    game.order("Eve vote blank")
    hammer(game)
    blanks = tally.announced(game.events).against("blank")
    assert {ballot.voter: ballot.silent for ballot in blanks} == {"Eve": False, "Cléo": True}


def test_a_kill_by_the_mj_can_close_the_vote():
    game = council("goon townie townie townie townie townie")
    hammer(game)
    assert (board_of(game.game).votes_to_close, game.state.step) == (4, Step.COUNCIL)
    game.do(Intervene("kill", ("Finn",)))
    assert (board_of(game.game).votes_to_close, game.state.step) == (0, Step.DUSK)


@pytest.mark.parametrize("options", [{"verdict": "most"}, {"opening": "election"}])
def test_the_board_gives_no_number_where_none_closes_the_vote(options):
    assert board_of(council(**options).game).votes_to_close == 0
