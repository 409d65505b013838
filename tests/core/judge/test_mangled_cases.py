"""A case, however mangled, is played or refused with its cause: `conseil judge` shows no trace."""

import re

from hypothesis import given
from hypothesis import strategies as st

from core.engine.events import Refused
from core.files.mistakes import InvalidFile
from core.judge import expectations
from core.judge.case import read_case
from core.judge.runner import play
from locales.translator import Translator
from tests.support import ROOT
from tests.support.fuzzing import ODD, examples

CASES = sorted((ROOT / "tests/cases").glob("*/*.toml"))
TIMELINE = """
book = "city-wars"
start = 2027-01-04T20:45:00+01:00
options = { pace = "soiree", speed = 2 }
players = { Ana = "maverick", Ben = "hunter", Cleo = "voyante", Dan = "appat", Eve = "habitant" }
[[phase]]
name = "day 0"
timeline = [
  "2027-01-04T20:45:10 Ana elect Ben",
  "2027-01-04T20:45:20 @host pause",
  "2027-01-04T20:45:30 @host resume",
  "2027-01-04T20:45:35 @host extend 60",
  "2027-01-04T20:45:40 Ben away 1799092000",
  "2027-01-04T20:45:45 Cleo ready yes",
  "2027-01-04T20:45:50 @host substitutes 1",
  "2027-01-04T20:45:55 @host replace Dan",
  "2027-01-04T20:46:00 @mj kill Ben",
  "2027-01-04T20:46:10 @clock outage 1799091950",
  "2027-01-04T22:00:00 @clock tick",
]
"""
VALUES = ["true", "[]", "{}", "[[1]]", '""', "0", "7", "1.5", "999", "2027-01-04", "none", "blank"]
VALUES += ["0001-01-01T00:00:00", "9999-12-31T23:59:59", "@mj", "revive", "stop", "Ana", "Ben"]
EDITS = st.tuples(
    st.integers(0, 10**4),
    st.integers(0, 10**4) | st.sampled_from(VALUES) | ODD,  # a number stands for another word
)


def judge(data):
    """Whether it was played."""
    try:
        case = read_case(data)
        expectations.failures(case, accounts := play(case))
    except InvalidFile as error:
        assert 0 <= error.line <= len(re.findall(rb"\r\n?|\n", data)) + 1
        refusals = [error.cause] if isinstance(error.cause, Refused) else []
        assert all(Translator("en").refusal(each) for each in refusals) and error.cause
        return False
    for account in accounts:
        assert account.as_json()
        assert all(
            Translator("en", book=case.book.name).refusal(why) for _, why in account.refusals
        )
    return True


def mangled(text, edits):
    pieces = re.split(r"([\w@:.+-]+)", text.partition("title")[2].partition("\n")[2] or text)
    words = pieces[1::2]
    for place, new in edits:
        pieces[2 * (place % len(words)) + 1] = (
            new if isinstance(new, str) else words[new % len(words)]
        )
    return "".join(pieces).encode()


def test_real_cases_with_words_changed():
    texts = st.sampled_from(CASES).map(lambda path: path.read_text("utf-8")) | st.just(TIMELINE)
    assert judge(TIMELINE.encode())
    outcomes = set()

    @examples(400)
    @given(texts, st.lists(EDITS, min_size=1, max_size=2))
    def mangle(text, edits):
        outcomes.add(judge(mangled(text, edits)))

    mangle()
    assert outcomes == {True, False}


@examples(200)
@given(st.sampled_from(CASES), st.integers(0, 1500), st.integers(0, 40), st.binary(max_size=6))
def test_real_cases_with_bytes_changed(path, start, length, noise):
    data = path.read_bytes()
    judge(data[:start] + noise + data[start + length :])
