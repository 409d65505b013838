"""The time that an outage gives back (C6), and silence that proves nothing (C21)."""

from datetime import datetime
from itertools import product

import pytest

from core.engine import move_log, orders, pack
from core.engine.commands import Hear, Outage, Pause, Resume, Tick
from core.engine.state import Step
from core.engine.time import phases
from core.engine.time.calendar import HOUR, MINUTE
from tests.support.engine_game import Played
from tests.support.party import PARIS, START, paris


def outage(game, began, back, cause="deaf"):
    game.run_until(began)
    game.now = back
    return [event.kind for event in game.do(Outage(began, cause))]


def waking_hours(start, end):
    minutes = range(int(start), int(end), MINUTE)
    return sum(8 <= datetime.fromtimestamp(at, PARIS).hour < 23 for at in minutes) / 60


@pytest.mark.parametrize(
    ("began", "back", "deadline", "told"),
    [
        (paris(8, "20:00"), paris(8, "20:02"), paris(8, "20:45"), []),
        (paris(7, "09:00"), paris(7, "12:00"), paris(8, "20:45"), ["outage"]),
        (paris(8, "17:00"), paris(8, "18:00"), paris(8, "21:00"), ["outage", "new-deadline"]),
        (paris(8, "16:00"), paris(8, "23:00"), paris(9, "12:45"), ["outage", "new-deadline"]),
        (paris(6, "20:46"), paris(8, "16:45"), paris(9, "13:45"), ["outage", "new-deadline"]),
    ],
)
def test_a_day_gets_back_the_waking_time_that_it_lacks(began, back, deadline, told):
    game = Played()
    assert outage(game, began, back) == told
    assert game.do(Outage(began)) == []
    assert game.deadline == deadline
    game.run_to("day 2")
    assert game.now in (paris(9, "20:45"), paris(10, "20:45"))


@pytest.mark.parametrize("options", [{}, {"pace": "express"}, {"speed": 2}, {"hour": "09:00"}])
def test_whenever_it_comes_an_outage_leaves_three_waking_hours(options):
    for hours, length in product(range(1, 72, 5), (0.1, 7.5, 30)):
        game = Played(**options)
        began = START + hours * HOUR
        assert "outage" in outage(game, began, began + length * HOUR)
        assert waking_hours(game.now, phases.next_closing(game.game)) >= 3


def test_a_night_lost_at_the_express_pace_leaves_the_morning_to_hunt_and_to_save():
    game = Played("cavalier dame citoyen citoyen citoyen", pace="express")
    outage(game, paris(5, "21:00"), paris(6, "04:30"))
    assert pack.testament_time(game.game) == paris(6, "11:00")
    assert game.state.schedule.ends == {Step.HUNT: paris(6, "12:00"), Step.LATE: paris(6, "16:00")}


def test_a_vote_that_was_put_off_does_not_leave_the_next_hunt_to_sleepers():
    game = Played(pace="express")
    outage(game, paris(5, "19:00"), paris(5, "19:40"))
    game.run_to("night 1")
    assert game.now == paris(5, "22:55")
    assert waking_hours(game.now, pack.testament_time(game.game)) >= 1.4
    game.run_to("night 3")
    assert (game.deadline, game.state.schedule.disturbed) == (paris(9, "08:00"), False)


def doomed_leader(**options):
    game = Played("maverick habitant habitant habitant habitant", book="city-wars", **options)
    game.order("Ben elect Ben")
    game.run_to("day 1")
    game.order("Ana vote Ben")
    return game


def test_an_afterword_keeps_waking_hours_through_an_outage():
    game = doomed_leader(pace="express")
    game.run_to("night 2")
    outage(game, paris(6, "21:05"), paris(6, "23:30"))
    assert game.state.calls[0].until == paris(7, "11:00")


def test_an_afterword_that_an_outage_pushed_to_bedtime_lasts_into_the_morning():
    game = doomed_leader(pace="express")
    outage(game, paris(6, "19:00"), paris(6, "19:40"))
    game.run_to("night 2")
    (awaited,) = (event for event in game.events if event.kind == "heir-awaited")
    assert game.state.calls[0].until == awaited.fact["until"] == paris(7, "10:55")


def test_a_power_of_the_morning_stays_open_after_an_outage():
    game = Played("aventurier/enroles pandawa aventurier aventurier aventurier", book="almuroz")
    game.run_to("day 1")
    assert orders.early_closings(game.game) == [paris(7, "08:45")]
    outage(game, paris(6, "20:50"), paris(7, "10:00"))
    game.do(Tick())
    assert orders.early_closings(game.game) == [paris(7, "13:00")]


def test_a_live_game_gets_its_seconds_back_and_is_paused_once_the_table_has_dispersed():
    game = Played(pace="soiree")
    assert outage(game, START + 200, START + 700) == ["outage", "new-deadline"]
    assert game.deadline == START + 740
    assert outage(game, START + 710, START + 6 * HOUR) == ["outage", "paused"]
    game.run_until(START + 20 * HOUR)
    game.do(Resume())
    assert (game.state.step, game.deadline) == (Step.ELECTION, game.now + 30)


def test_a_resumption_typed_during_an_outage_counts_from_its_end():
    game = Played(pace="soiree")
    game.do(Pause())
    assert outage(game, START + 100, START + HOUR) == ["outage"]
    game.now = START + 200
    game.do(Resume())
    assert game.deadline == START + HOUR + 240


def test_updates_that_went_elsewhere_are_in_doubt_however_briefly():
    game = Played()
    assert outage(game, paris(5, "20:40"), paris(5, "20:40") + 1, "diverted")[0] == "outage"
    assert game.deadline > paris(6, "08:00")


def test_time_given_back_for_unsent_messages_does_not_hide_that_orders_were_lost():
    game = Played()
    assert outage(game, paris(5, "18:00"), paris(5, "19:00"), "unsent") == ["new-deadline"]
    assert [event.kind for event in game.do(Outage(paris(5, "18:00")))] == ["outage"]


def test_a_sign_of_life_that_an_outage_may_have_lost_counts():
    game = Played(lightning=True, lightning_night=1)
    outage(game, paris(7, "19:00"), paris(7, "19:05"))
    game.run_to("night 2")
    assert len(game.game.living) == 5


@pytest.mark.parametrize("hears_again", [False, True])
def test_nobody_is_struck_for_a_silence_that_the_bot_could_not_tell_from_talk(hears_again):
    game = Played(lightning=True, lightning_night=1)
    game.do(Hear(False))
    game.run_until(paris(8, "20:00"))
    game.do(Hear(hears_again))
    game.run_to("night 2")
    assert len(game.game.living) == 5
    warnings = (event for event in game.events if event.kind == "silence-warning")
    assert {event.detail["why"] for event in warnings} == {"unheard"}


def test_an_outage_recorded_in_format_1_replays_under_its_own_rule():
    game = Played()
    game.run_until(paris(8, "16:00"))
    game.now = paris(8, "23:00")
    game.do(move_log.read(["@clock", "outage", str(paris(8, "16:00"))], []))
    assert game.deadline == paris(9, "08:00")
    for command in (Outage(1.0), Outage(1.0, "late"), Outage(1.0, None), Hear(False)):
        assert move_log.read(move_log.spell(command), []) == command
