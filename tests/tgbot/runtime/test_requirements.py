"""When one of these fails, run the command in the header of each file of `.requirements/`."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from rq import SimpleWorker

from tests.support import ROOT


def pins(name):
    text = (ROOT / ".requirements" / f"{name}.txt").read_text()
    return set(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize("name", ["run", "dev"])
def test_the_pins_satisfy_the_project(name):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    declared = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    declared += settings["project"]["optional-dependencies"].get(name, [])
    versions = dict(pins(name))
    for requirement in map(Requirement, declared):
        assert versions[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_tests_run_on_the_versions_that_the_bot_runs_on():
    assert pins("run") <= pins("dev")


def test_platforms_install_the_project_on_the_same_versions():
    text = (ROOT / "requirements.txt").read_text()
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    assert lines == ["--constraint .requirements/versions.txt", "."]
    assert pins("versions") == pins("run")
    assert "file://" in text  # or Railway copies this file and pyproject.toml alone
    # Heroku refuses a second package manager, and pyenv a version that its user lacks.
    others = ["Pipfile", "Pipfile.lock", "poetry.lock", "runtime.txt", ".python-version"]
    assert [name for name in others if (ROOT / name).exists()] == []


def test_rq_is_held_to_versions_that_have_the_private_method_we_override():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (allowed,) = (each.specifier for each in map(Requirement, dependencies) if each.name == "rq")
    pinned = Version(dict(pins("run"))["rq"])
    assert f"{pinned.major}.{pinned.minor + 1}" not in allowed
    assert hasattr(SimpleWorker, "_install_signal_handlers")
