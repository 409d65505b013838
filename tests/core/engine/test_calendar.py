from datetime import datetime

import pytest

from core.engine import move_log
from core.engine.commands import Extend, Pause, Resume, SetReady, Tick
from core.engine.events import Refused
from core.engine.state import Step
from core.engine.time.calendar import HOUR, MINUTE
from tests.support.engine_game import Played
from tests.support.party import PARIS, START, paris


def step_ends(game, count):
    ends = []
    for _ in range(count):
        ends.append(game.deadline)
        game.run_until(game.deadline)
    return ends


def all_ready(game):
    for player in game.game.living:
        game.do(SetReady(player.name, True))


def test_day_zero_runs_on_to_the_next_regular_hour():
    assert Played(now=paris(4, "10:00")).deadline == paris(5, "20:45")
    assert Played(now=paris(4, "21:00")).deadline == paris(6, "20:45")


def test_express_pace():
    game = Played(pace="express", now=paris(4, "14:00"))
    assert step_ends(game, 6) == [
        *(paris(4, "20:45"), paris(4, "21:00"), paris(5, "08:00")),
        *(paris(5, "12:00"), paris(5, "20:45"), paris(5, "21:00")),
    ]
    night = [
        at for at in game.times_of("reminder", "Ana") if paris(4, "21:00") < at < paris(5, "09:00")
    ]
    assert night == [paris(4, "22:00"), paris(5, "07:45")]
    assert Played(pace="express", now=paris(4, "15:00")).deadline == paris(5, "20:45")


def test_soiree_pace():
    game = Played("cavalier bibliothecaire citoyen citoyen citoyen", pace="soiree")
    game.order("Ana testament target Dan")
    assert [end - START for end in step_ends(game, 6)] == [240, 270, 450, 510, 990, 1020]
    assert game.times_of("pack-testament-validated") == [START + 270 + 120]
    assert START + 270 + 225 in game.times_of("reminder", "Ben")


def test_speed_divides_every_length_and_has_no_grid():
    game = Played(speed=3600, now=paris(4, "10:07"))
    lengths = [end - paris(4, "10:07") for end in step_ends(game, 6)]
    assert lengths == pytest.approx([24, 24.25, 44.5, 48, 96, 96.25])


def test_the_grid_can_move_to_another_hour_and_zone():
    game = Played(hour="18h", timezone="america/montreal")
    assert step_ends(game, 3) == [paris(6, "00:00"), paris(6, "00:15"), paris(6, "20:30")]


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 26, 47), (10, 29, 49)])
def test_a_day_across_a_clock_change_keeps_its_hour(month, day, hours):
    game = Played(now=paris(day - 2, "20:45", month))
    game.run_to("day 1")
    assert game.now == paris(day, "20:45", month)
    assert game.deadline == paris(day + 2, "20:45", month) == game.now + hours * HOUR


def test_a_reminder_in_the_quiet_hours_comes_at_bedtime():
    game = Played(hour="09:00")
    game.run_until(game.deadline)
    assert game.times_of("reminder", "Ben") == [
        paris(5, "09:00"),
        paris(5, "22:00"),
        paris(6, "08:45"),
    ]


def test_a_double_day_lasts_two_days_more():
    game = Played("cavalier jeanson citoyen citoyen citoyen")
    game.run_to("night 1")
    game.order("Ben double")
    game.run_to("day 1 bis")
    assert (game.now, game.deadline) == (paris(8, "21:00"), paris(10, "20:45"))


def test_ready_on_the_grid_ends_the_day_at_the_next_regular_dusk():
    game = Played()
    game.run_to("night 1")
    with pytest.raises(Refused, match="no-ready"):
        game.do(SetReady("Ana", True))
    game.run_until(paris(7, "09:00"))
    game.do(SetReady("Ana", True))
    assert game.deadline == paris(8, "20:45")
    all_ready(game)
    assert step_ends(game, 2) == [paris(7, "20:45"), paris(7, "21:00")]


def test_ready_off_the_grid_ends_one_step_and_leaves_la_dame_her_time():
    game = Played("cavalier dame citoyen citoyen citoyen", pace="soiree")
    game.run_to("night 1")
    game.order("Ana testament target Dan")
    all_ready(game)
    game.do(Tick())
    assert (game.state.step, game.deadline) == (Step.LATE, game.now + MINUTE)
    assert game.times_of("victim", "Ben") == [game.now]


def test_pauses_move_a_grid_deadline_no_further_than_the_lost_time_needs():
    game = Played()
    game.run_to("day 1")
    deadlines = []
    for _ in range(5):
        game.do(Pause())
        game.run_until(game.now + 5 * HOUR + 10 * MINUTE)
        game.do(Resume())
        deadlines.append(game.deadline)
    assert deadlines == [paris(9, "08:00")] * 2 + [
        paris(9, "12:15"),
        paris(9, "20:45"),
        paris(9, "22:35"),
    ]


@pytest.mark.parametrize(
    ("minutes", "deadline"),
    [
        (1, paris(8, "20:46")),
        (120, paris(8, "22:45")),
        (180, paris(9, "08:00")),
        (13 * 60, paris(9, "20:45")),
    ],
)
def test_a_pause_rounds_up_to_the_regular_hour_only_if_it_took_more_than_that_gives(
    minutes, deadline
):
    game = Played()
    game.run_to("day 1")
    game.do(Pause())
    game.run_until(game.now + minutes * MINUTE)
    game.do(Resume())
    assert game.deadline == deadline
    game.run_to("day 2")
    assert datetime.fromtimestamp(game.deadline, PARIS).strftime("%H:%M") == "20:45"


def test_a_resumption_recorded_in_the_first_format_still_rounds_up():
    game = Played()
    game.do(Pause())
    game.now += MINUTE
    game.do(move_log.read(["@host", "resume"], []))
    assert game.deadline == paris(6, "20:45")
    assert move_log.read(move_log.spell(Resume()), []) == Resume()


def test_nothing_falls_due_during_a_pause():
    game = Played(pace="soiree", lightning=True)
    game.run_until(START + 100)
    game.do(Pause())
    game.run_until(START + 100_000)
    game.order("Ben elect Ben")
    game.do(Resume())
    assert (game.state.step, game.deadline) == (Step.ELECTION, START + 100_140)
    game.run_to("night 1")
    assert game.state.leader == "Ben"
    assert game.times_of("silence-warning") == []


def test_an_extension_takes_reminders_and_testaments_with_it():
    game = Played()
    game.run_to("night 1")
    game.order("Ana testament target Dan")
    game.run_until(paris(6, "16:14"))
    game.do(Extend(HOUR))
    game.run_until(paris(7, "21:00"))
    assert game.times_of("pack-testament-validated") == [paris(7, "16:15")]
    assert game.times_of("dawn") == [paris(7, "20:45")]


def test_a_very_late_worker_runs_no_phases_back_to_back():
    game = Played()
    game.now = paris(20, "12:00")
    game.do(Tick())
    assert (game.state.step, game.deadline) == (Step.EVE, paris(20, "12:15"))
