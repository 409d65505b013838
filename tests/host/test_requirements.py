"""When one of these fails, run the command in the header of each file of `.requirements/`."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.host.processes import CHECKOUT


def pins(name):
    text = (CHECKOUT / ".requirements" / f"{name}.txt").read_text()
    return set(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize("name", ["run", "dev"])
def test_the_pins_satisfy_the_project(name):
    settings = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    declared = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    declared += settings["project"]["optional-dependencies"].get(name, [])
    versions = dict(pins(name))
    for requirement in map(Requirement, declared):
        assert versions[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_tests_run_on_the_versions_that_the_bot_runs_on():
    assert pins("run") <= pins("dev")
