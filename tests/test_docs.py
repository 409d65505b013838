"""The manual points only at files, names and headings that exist."""

import re
from functools import reduce
from importlib import import_module

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
ARCHITECTURE = (ROOT / "docs/architecture.md").read_text()
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def exists(module, name):
    owner = import_module(module)
    return (
        reduce(lambda found, part: getattr(found, part, None), name.split("."), owner) is not None
    )


@each_page
def test_links_lead_somewhere(page):
    def is_broken(path, anchor):
        target = page.parent / path if path else page
        return not target.exists() or (anchor and anchor not in anchors(target))

    links = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text())
    assert [link for link in links if is_broken(*link)] == []


@each_page
def test_paths_exist(page):
    paths = re.findall(r"(?<![\w/.])(?:core|tests|tgbot|workers)/[\w/.-]*[\w/]", page.read_text())
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_traces_name_real_functions():
    steps = re.findall(r"`([\w/]+)\.py`, `(\w+)`", ARCHITECTURE)
    assert len(steps) > 10
    missing = [
        (path, name)
        for path, name in steps
        if not re.search(rf"(def|class) {name}\b", (ROOT / f"{path}.py").read_text())
    ]
    assert missing == []


def test_the_names_promised_to_a_cards_author_exist():
    rows = re.findall(r"^\| `(core\.[\w.]+)` \|(.*)", ARCHITECTURE, re.MULTILINE)
    names = [(module, name) for module, row in rows for name in re.findall("`(.*?)`", row)]
    assert len(names) > 30
    assert [each for each in names if not exists(*each)] == []
