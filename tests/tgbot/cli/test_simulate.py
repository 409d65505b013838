import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from core.engine.state import Settings
from core.files.special_game import examples
from core.simulation.statistics import Scenario, share_of
from tests.support.child_processes import children_of
from tests.support.conseil_process import CONSEIL, conseil, environment
from tgbot.cli.app import app

TOWN = ",citoyen" * 4


def test_the_report_counts_the_games_that_one_process_would_play(tmp_path):
    arguments = ["simulate", "City Wars", "--players", 6, "--games", 12, "--seed", "x"]
    finished = conseil(tmp_path, *arguments, "--json", "--plot", "chart.png")
    report = json.loads(finished.stdout)
    results = [Scenario(Settings(book="city-wars"), 6, seed="x").play(n) for n in range(12)]
    outcomes = [result.outcome for result in results]
    assert {side: won["wins"] for side, won in report["sides"].items()} == {
        side: outcomes.count(side) for side in {*outcomes, "habitants", "mavericks"}
    }
    assert report["days"]["mean"] == pytest.approx(sum(result.days for result in results) / 12)
    assert report["days"]["mean"] > report["rounds"]["mean"] > 1
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_a_lopsided_deck_shows(tmp_path):
    deck = "Mort, cavalier, cavalier, cavalier, citoyen"
    finished = conseil(tmp_path, "simulate", "ankh-morpork", "--deck", deck, "--games", 10)
    rows = [" ".join(line.split()) for line in finished.stdout.splitlines()]
    assert "apocalypse (the pack) 10 100% 72% to 100%" in rows
    assert "citoyens 0 0% 0% to 28%" in rows
    assert finished.stderr == ""


FOREST = """
book = "loups-garous"
deck = { Loup-Garou = 1, Ermite = 1, Villageois = 3, "Joueur de flûte" = 1 }
side = [{ name = "Solitaires", wins = "alive" }]
card = [{ name = "Ermite", side = "solitaires" }]
"""


def test_a_file_is_played_with_its_deck_and_each_of_its_sides_is_reported(tmp_path):
    (tmp_path / "forêt").write_text(FOREST)
    finished = conseil(
        tmp_path, "simulate", "forêt", "--games", 8, "--option", "ouverture=élection"
    )
    title, *rows = (line.split() for line in finished.stdout.splitlines())
    assert title[:3] == ["forêt,", "6", "players,"]
    assert {"village", "loups", "flute", "Solo", "ermite"} <= {row[0] for row in rows}


def test_a_special_game_of_another_book_is_played_too(tmp_path):
    (tmp_path / "mine.toml").write_bytes(examples()["blackout.toml"])
    report = json.loads(conseil(tmp_path, "simulate", "mine.toml", "--games", 2, "--json").stdout)
    assert (report["book"], report["players"]) == ("city-wars", len(report["deck"]))


@pytest.mark.parametrize("command", [["simulate"], ["demo", "--no-browser", "--lang", "en"]])
@pytest.mark.parametrize(
    ("content", "arguments", "causes"),
    [
        (FOREST.replace("alive", "alife").replace("Garou", "Garu"), [], ["“alive”", "ine 3"]),
        (FOREST, ["--players", "9"], ["6 cards for 9 players"]),
        (None, [], ["no such file"]),
    ],
)
def test_a_wrong_file_is_explained(tmp_path, command, content, arguments, causes):
    if content:
        (tmp_path / "mine.toml").write_text(content)
    finished = CliRunner().invoke(app, [*command, str(tmp_path / "mine.toml"), *arguments])
    assert finished.exit_code == 2
    assert all(cause in finished.stderr for cause in causes), finished.stderr


def test_the_interval_is_wilsons():
    share = share_of(81, 263)
    assert (round(share.low, 4), round(share.high, 4)) == (0.2553, 0.3662)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("loup --players 9", "Choose from: Ankh-Morpork"),
        ("ankh-morpork", "give it, or --deck"),
        ("ankh-morpork --players 31", "--players"),
        ("ankh-morpork --deck ,", "at least one card"),
        ("ankh-morpork --deck mort,citoyen", "5 to 30 players"),
        (f"ankh-morpork --deck loup{TOWN}", "no card “loup”"),
        (f"ankh-morpork --deck mort{TOWN} --players 9", "5 cards for 9 players"),
        (f"ankh-morpork --deck mort,mort{TOWN}", "only once"),
        (f"ankh-morpork --deck dame{TOWN}", "no pack"),
        ("ankh-morpork --deck mort,famine,cavalier,cavalier,cavalier", "only a pack"),
        ("ankh-morpork --players 5 --option loups=2", "no option “loups”"),
        ("almuroz --players 5 --plot chart.txt", ".png"),
        ("almuroz --players 5 --plot nowhere/chart.png", "no folder nowhere"),
    ],
)
def test_wrong_input_is_explained(arguments, cause):
    finished = CliRunner().invoke(app, ["simulate", *arguments.split()])
    assert finished.exit_code == 2
    assert cause in finished.stderr


@pytest.mark.skipif(not Path("/proc").exists(), reason="it finds processes in /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nobody_plays_on_once_it_is_stopped(tmp_path, number):
    command = [*CONSEIL, "simulate", "almuroz", "--players", "5", "--games", "20000"]
    with subprocess.Popen(
        command, env=environment(tmp_path), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        while len(children_of(process)) < len(os.sched_getaffinity(0)):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(number)
        # The pipes close only when the last of its children has gone too.
        assert process.communicate(timeout=120) == (b"", b"")
