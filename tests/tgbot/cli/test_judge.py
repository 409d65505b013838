import json
import re
import tracemalloc

import pytest
from typer.testing import CliRunner

from core.judge.case import read_case
from core.judge.script import DRAWS
from tests.support import ROOT
from tgbot.cli.app import app

BOOKS_FOLDER = ROOT / "core" / "books"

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
        ("died =", "dead =", 'There is no key “dead”. Write: died = ["Éve Roux"] (line 15)'),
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


SNIPER = """book = "city-wars"
[players]
Ana = "sniper"
Ben = "maverick"
"Cléo" = "habitant"
Dan = "peste"
Eve = "habitant"
[[phase]]
name = "night 1"
orders = ["Ben target Cléo"]
dice = { sniper = 4, sniper_target = "Ben" }
[phase.expect]
died = ["Cléo"]
not_told = ["Dan maverick"]
told = ["Ana maverick Ben"]
"""


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("sniper = 4", 'Sniper = "4"'),
        ("sniper_target", "sniper target"),
        ('"Cléo" =', "Cléo ="),
        ('"peste"', '"Petite peste"'),
        ("[[phase]]", "[Phase]"),
        ('["Cléo"]', '"Cléo"'),
        ("not_told", "not-told"),
    ],
)
def test_a_case_as_people_type_it_gives_the_same_result(judge, clean, typed):
    result = judge(SNIPER.replace(clean, typed), "--json")
    assert (result.exit_code, result.stdout) == (0, judge(SNIPER, "--json").stdout)


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("sniper = 4", "snipper = 4", 'no die "snipper": did you mean "sniper"? (line 11)'),
        (SNIPER, "# To do", "The file is empty."),
        ("sniper = 4", "dame = 4", 'no die "dame": it has grief, peste, sniper'),
        ("sniper = 4", "sniper = 4, Sniper = 5", "“Sniper” is given twice"),
        ("sniper = 4", 'sniper = "Ben"', 'the die sniper shows a number, not "Ben"'),
        ("sniper = 4", f"sniper = 0x{'f' * 4000}", "longer than 100 characters. (line 11)"),
        ('= "Ben"', '= "Benn"', 'no player is named "Benn": did you mean "Ben"?'),
        (
            "Dan maverick",
            "Dan maverik",
            'no book has the fact "maverik": did you mean "maverick"? (line 14)',
        ),
        ("Ben target", "Ben targte", 'did you mean "target"?'),
        ("[phase.expect]\n", "", "“died” goes under the header [phase.expect]. (line 12)"),
        ("died =", "late = []\ndied =", "“late” goes under the header [[phase]]. (line 13)"),
        ("[phase.expect]", "[expect]", "Write: [phase.expect] (line 12)"),
        ('book = "city-wars"\n[players]', '[players]\nbook = "city-wars"', "top of the file"),
        ("[players]", "".join(f"k{n} = 1\n" for n in range(20_001)), "more than 20,000 keys"),
        ('["Cléo"]', f"[{'1,' * 150_001}]", "more than 150,000 values"),
    ],
    ids=lambda text: text[:20],
)
def test_nothing_mistyped_is_ignored(judge, clean, typed, message):
    result = judge(SNIPER.replace(clean, typed))
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_each_die_that_a_book_draws_can_be_forced():
    sources = "".join(path.read_text("utf-8") for path in BOOKS_FOLDER.rglob("*.py"))
    assert set(re.findall(r'\.draw\(\s*"(\w+)"', sources)) == set(DRAWS)


def test_every_mistake_gets_its_own_line_up_to_a_hundred(judge):
    orders = "".join(f'"Zed{n} target Ana",\n' for n in range(120))
    said = judge(SNIPER.replace('"Ben target Cléo"', orders)).stderr
    assert re.findall(r"\(line (\d+)\)", said) == [str(line) for line in range(10, 110)]


@pytest.mark.parametrize(
    "line", ['title = "{}"', 'title = """{}"""', "title = '''{}'''", "# {}"], ids=str
)
def test_a_long_string_is_read_in_little_memory(line):
    data = f"{line.format('Il pleut. ' * 5000)}\n{SNIPER}".encode()
    tracemalloc.start()
    try:
        read_case(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 20 * len(data)
