from pathlib import Path

import pytest

from core.cases.case import read_case
from core.cases.judge import play
from core.cases.verdict import failures

CASES = sorted(Path(__file__).parent.glob("*/*.toml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_case_holds(path):
    case = read_case(path.read_bytes())
    assert failures(case, play(case)) == []
