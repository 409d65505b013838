"""A table's own calendar: whole days, a vote that closes early, and a month's pause."""

from itertools import pairwise

import pytest

from core.engine import commands
from core.engine.events import Refused
from core.engine.options import change_setting
from core.engine.time.calendar import DAY, HOUR
from tests.support.engine_game import Played
from tests.support.party import paris

CITY = "maverick avocat h4cker habitant habitant habitant"


@pytest.mark.parametrize(("day", "night"), [(24, 24), (72, 48), (96, 120), (168, 168)])
def test_days_and_nights_last_whole_days(day, night):
    game = Played(day_hours=day, night_hours=night)
    game.run_to("night 3")
    opened = sorted(game.times_of("night-opens") + game.times_of("council-opens"))
    assert opened[0] == paris(5, "21:00")
    lengths = [(later - earlier) / HOUR for earlier, later in pairwise(opened)]
    assert lengths == [night - 0.25, day + 0.25] * 2


def test_a_day_of_24_hours_keeps_its_hour_across_a_clock_change():
    game = Played(now=paris(25, "20:45", month=3), day_hours=24)
    game.run_to("night 2")
    assert game.times_of("verdict") == [paris(28, "21:00", month=3)]


def test_a_length_in_minutes_still_leaves_the_grid():
    assert not Played(council_minutes=24 * 60).game.calendar.grid


@pytest.mark.parametrize(("pace", "day"), [("forum", 8), ("express", 6)])
def test_the_vote_closes_early_and_the_verdict_keeps_its_hour(pace, day):
    game = Played(CITY, book="city-wars", pace=pace, verdict_hours=3)
    game.run_to("night 2")
    assert game.times_of("vote-closes") == [paris(5, "20:45"), paris(day, "18:00")]
    assert game.times_of("verdict") == [paris(day, "21:00")]


def test_those_who_act_at_dusk_are_asked_once_after_the_count_even_if_they_have_answered():
    game = Played(CITY, book="city-wars", verdict_hours=3)
    game.run_to("day 1")
    game.order("Ben defend Dan")
    game.run_until(paris(8, "18:00"))
    asked = [e for e in game.events if e.kind == "reminder" and e.at == game.now]
    assert [(e.to, e.detail["why"]) for e in asked] == [(["Ben"], "count"), (["Cléo"], "count")]
    game.run_until(paris(8, "20:59"))
    game.order("Ben defend Eve")
    with pytest.raises(Refused, match="wrong-time"):
        game.order("Dan vote Eve")


def test_an_extension_moves_an_early_vote_and_its_verdict_by_a_day():
    game = Played(verdict_hours=2)
    game.run_to("day 1")
    game.do(commands.Extend(HOUR))
    assert list(game.state.schedule.ends.values()) == [paris(9, "19:00"), paris(9, "21:00")]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"day_hours": 36}, "wrong-value"),
        ({"night_hours": 0}, "wrong-value"),
        ({"verdict_hours": 7}, "wrong-value"),
        ({"day_hours": 24, "pace": "express"}, "not-at-this-pace"),
        ({"verdict_hours": 1, "pace": "soiree"}, "not-at-this-pace"),
    ],
)
def test_hours_that_fit_no_calendar_are_refused(options, reason):
    with pytest.raises(Refused, match=reason):
        Played(**options)


def test_another_pace_drops_the_hours_that_do_not_fit_it():
    game = Played(day_hours="24h", verdict_hours=2)
    change_setting(game.book, game.state.settings, "pace", "express")
    assert game.state.settings.options == {"lightning": False, "verdict_hours": 2}


@pytest.mark.parametrize(("is_holiday", "days"), [(True, 31), (False, 7)])
def test_a_pause_ends_by_itself_when_it_said_that_it_would(is_holiday, days):
    game = Played(lightning=True)
    (paused,) = game.do(commands.Pause(is_holiday))
    game.run_until(game.now + 31 * DAY)
    assert game.times_of("new-deadline") == [paused.detail["until"]] == [paused.at + days * DAY]
