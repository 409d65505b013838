import pytest

from core.judge.case import read_case
from core.judge.expectations import failures
from core.judge.runner import play
from tests.support import ROOT

CASES = sorted((ROOT / "tests/cases").glob("*/*.toml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_case_holds(path):
    case = read_case(path.read_bytes())
    assert failures(case, play(case)) == []
