import json

import pytest
from typer.testing import CliRunner

from tgbot.cli.app import app

CASE = """title = "Éve tombe"
book = "ankh-morpork"

[players]
Ana = "cavalier"
"Éve Roux" = "citoyen"
Cleo = "dame"
Dan = "citoyen"

[[phase]]
name = "night 1"
orders = ['Ana target "Éve Roux"', "Ana validate", "Dan probe Ana"]

[phase.expect]
died = ["Éve Roux"]
told = ['Cleo victim "Éve Roux"']
refused = ["Dan probe Ana"]
"""


@pytest.fixture
def judge(tmp_path):
    def run(content, *flags):
        path = tmp_path / "case.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, ["judge", str(path), *flags])

    return run


def test_a_readable_account(judge):
    result = judge(CASE)
    assert result.exit_code == 0
    assert "Dan probe Ana (You do not have that power just now.)" in result.stdout
    assert "every expectation holds" in result.stdout


def test_json_has_every_phase_played(judge):
    day, night = json.loads(judge(CASE, "--json").stdout)["phases"]
    assert day["name"] == "day 0"
    assert night == {
        "name": "night 1",
        "died": ["Éve Roux"],
        "leader": None,
        "tally": {},
        "told": ['Cleo victim "Éve Roux"'],
        "announced": ['card "Éve Roux" citoyen'],
        "refused": ["Dan probe Ana"],
        "outcome": "running",
        "winners": [],
    }


@pytest.mark.parametrize(
    ("expectation", "failure"),
    [
        ('leader = "Ana"', "leader should be Ana, and is none"),
        ("tally = { Ana = 1 }", "tally should be"),
        ('not_told = ["Cleo victim"]', '"Cleo victim" should not be told'),
        ('announced = ["card Ana"]', '"card Ana" should be announced'),
        ('not_announced = ["card"]', '"card" should not be announced'),
        ('outcome = "apocalypse"', "outcome should be apocalypse, and is running"),
        ('winners = ["Ana"]', "winners should be"),
    ],
)
def test_a_failed_expectation_is_named(judge, expectation, failure):
    result = judge(CASE + expectation)
    assert (result.exit_code, failure in result.stdout) == (1, True)


def test_an_unexpected_refusal_or_death_fails(judge):
    assert judge(CASE.replace('refused = ["Dan probe Ana"]', "")).exit_code == 1
    assert judge(CASE.replace('died = ["Éve Roux"]', "died = []")).exit_code == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('book = "ankh-morpork"', "book = ankh", "line 2, column 8: This is not valid TOML"),
        ("ankh-morpork", "thiercelieux", "book: There is no book “thiercelieux”"),
        ('"dame"', '"voyante"', "players Cleo: There is no card “voyante”"),
        ('"cavalier"', '"citoyen"', "players: This deck has no pack"),
        ("[players]", "[options]\nrain = true\n[players]", "options: There is no option “rain”"),
        ("Ana validate", "Anna validate", 'night 1, orders, "Anna validate": no player is named'),
        ("Ana validate", "Ana valide", 'no book has the verb "valide"'),
        ("died =", "dead =", "phase #1 expect dead: There is no key “dead”. (line 15)"),
        ("'Cleo victim", "'Clio victim", 'night 1, expect: no player is named "Clio"'),
        ("night 1", "nuit 1", 'phase "nuit 1": a phase is named like'),
        ("night 1", "day 1 bis", "day 1 bis: never takes place"),
        ("night 1", "night 9", "night 9: never takes place: the game ends in night 7"),
        (
            "[phase.expect]",
            "late = ['Cleo save \"Éve Roux\"']\ndice = { dame = 7 }\n[phase.expect]",
            "dame cannot show 7",
        ),
    ],
)
def test_an_invalid_file_gets_its_place_and_cause(judge, old, new, message):
    result = judge(CASE.replace(old, new))
    assert result.exit_code == 2
    assert "case.toml: " in result.stderr
    assert message in result.stderr


def test_a_missing_file_does_not_stop_the_others(tmp_path):
    (tmp_path / "good.toml").write_text(CASE, encoding="utf-8")
    result = CliRunner().invoke(
        app, ["judge", str(tmp_path / "no.toml"), str(tmp_path / "good.toml")]
    )
    assert result.exit_code == 2
    assert "1 hold, 0 fail, 1 not valid" in result.stdout


@pytest.mark.parametrize(
    "saved",
    [
        CASE.encode("utf-8-sig"),
        CASE.replace("\n", "\r\n").encode("cp1252"),
        CASE.encode("utf-16"),
        CASE.replace('"dame"', '"Dame"').replace("Ana validate", "ANA  Validate").encode(),
    ],
    ids=["bom", "windows", "utf-16", "capitals"],
)
def test_a_file_as_people_save_it_gives_the_same_result(judge, saved):
    assert judge(saved, "--json").stdout == judge(CASE, "--json").stdout
