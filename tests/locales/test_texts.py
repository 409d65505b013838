"""Every text that the code asks for exists in every language, and every text is asked for."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from core.engine.powers import PASSIVE
from core.engine.time.calendar import PACES
from core.files import shelf
from locales import check
from locales.catalog import Catalog, TextError
from locales.folder import folder
from locales.translator import Translator
from tests.support import ROOT
from tgbot.handlers.commands import COMMANDS

BOOKS = shelf.books()
FILES = sorted(
    path.relative_to(ROOT / "locales/fr") for path in (ROOT / "locales/fr").rglob("*.ftl")
)
TEMPLATES = list((ROOT / "workers/chronicle").glob("*.html"))
# Events that a panel or the journal shows, and that have no sentence of their own.
WORDLESS = {"told-ordered", "told-reminder", "told-said"}
WORDLESS |= {"announced-retracted", "told-retracted", "told-secret-retracted"}  # they quote another


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def entries(language, file):
    """Each key of a file, with the variables that it uses."""
    found = {}
    for entry in FluentParser().parse((ROOT / "locales" / language / file).read_text()).body:
        assert not isinstance(entry, ftl.Junk), entry
        if isinstance(entry, ftl.Message):
            assert entry.id.name not in found
            found[entry.id.name] = Variables(entry.value).names
            for attribute in entry.attributes:
                found[f"{entry.id.name}.{attribute.id.name}"] = Variables(attribute.value).names
    return found


def trees(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    others = {"fake_telegram", "written.py"}
    return [ast.parse(path.read_text()) for path in paths if others.isdisjoint(path.parts)]


def strings(node):
    """The string constants that an expression may come to."""
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    if isinstance(node, ast.BoolOp):
        return set().union(*map(strings, node.values))
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return {node.value} if is_text else set()


def keys_in(modules):
    """The keys that these modules ask for, directly or through an event or a refusal."""
    first_argument = {"announce": "announced-", "Refused": "refused-", "texts": "", "plain": ""}
    first_argument |= {"tell_table": "told-", "event": "announced-"}
    keys = set()
    for node in (node for module in modules for node in ast.walk(module)):
        if isinstance(node, ast.FunctionDef) and ast.unparse(node.returns or node) == "Reason":
            returns = (each.value for each in ast.walk(node) if isinstance(each, ast.Return))
            keys |= {f"refused-{reason}" for value in returns for reason in strings(value)}
        if not isinstance(node, ast.Call):
            continue
        called = node.func.func if isinstance(node.func, ast.Call) else node.func
        idle = (keyword.value for keyword in node.keywords if keyword.arg == "if_idle")
        keys |= {f"refused-{reason}" for value in idle for reason in strings(value)}
        name = ast.unparse(called).rpartition(".")[2].removeprefix("private_")
        if name in ("tell", "_tell") and len(node.args) > 1:
            keys |= {f"told-{kind}" for kind in strings(node.args[1])}
        elif name == "Event":
            keys |= {
                f"told-{s}" for k in node.keywords if k.arg == "kind" for s in strings(k.value)
            }
        elif name in first_argument and node.args:
            keys |= {first_argument[name] + key for key in strings(node.args[0])}
    return keys - WORDLESS


def package_of(book):
    return type(book).__module__.rpartition(".")[0].replace(".", "/")


COMMON_CODE = trees(
    "core/engine",
    "core/table",
    "core/files",
    "core/judge",
    "core/simulation",
    "core/store",
    "locales",
    "tgbot",
    "workers",
)
COMMON_CODE.append(ast.parse((ROOT / "core/books/__init__.py").read_text()))
WRITTEN_CODE = ast.parse((ROOT / "locales/written.py").read_text())


@cache
def common_keys():
    return keys_in(COMMON_CODE)


def needed_by(book):
    own = [*trees(package_of(book)), *([WRITTEN_CODE] if book.written else [])]
    keys = common_keys() | keys_in(own)
    keys |= {f"command-{command}" for command in COMMANDS}
    keys |= {f"pace-{pace}{part}" for pace in PACES for part in ("", ".summary")}
    keys |= {f"card-{card.name}{part}" for card in book.cards for part in ("", ".rule")}
    keys |= {f"topic-{topic}{part}" for topic in book.topics for part in ("", ".rule")}
    keys |= {f"side-{side}{part}" for side in book.sides for part in ("", ".goal")}
    keys |= {f"option-{rule.name}" for rule in book.options}
    words = {"yes", "no", *([] if book.written else book.words)}
    keys |= {f"word-{word}" for word in words - {*book.card_named, "none"}}
    for power in book.powers.values():
        if power.uses or power.when is not PASSIVE:
            keys.add(f"power-{power.name}")
        if power.when is not PASSIVE:
            keys.add(f"power-{power.name}.ask" if power.picks else f"power-{power.name}.button")
    return keys


@pytest.mark.parametrize("file", FILES, ids=str)
def test_the_languages_have_the_same_texts_and_variables(file):
    assert entries("en", file) == entries("fr", file)


def test_the_languages_have_the_same_files():
    assert (
        sorted(p.relative_to(ROOT / "locales/en") for p in (ROOT / "locales/en").rglob("*.ftl"))
        == FILES
    )


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_no_text_is_missing(book):
    """One language would stand in for the other: the tests above hold that they have the same."""
    translator = Translator("fr", book=book)
    optional = {"book.charter"}
    assert sorted(key for key in needed_by(book) - optional if not translator.has(key)) == []


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_built_in_language_has_no_fault_and_names_every_command(language):
    assert check.faults(language) == []
    assert list(folder(language).words["commands"]) == list(COMMANDS)


def test_no_text_is_unused():
    modules = [*COMMON_CODE, WRITTEN_CODE, *trees("core/books")]
    nodes = [node for module in modules for node in ast.walk(module)]
    literals = {text for node in nodes for text in strings(node)}
    needed = set().union(*map(needed_by, BOOKS.values()))
    # A key built as f"prefix-{name}" counts if the code holds both the prefix and the name.
    prefixes = {
        node.values[0].value
        for node in nodes
        if isinstance(node, ast.JoinedStr) and node.values and strings(node.values[0])
    } - {"refused-", "power-", "card-", "word-", "option-", "command-", "pace-"}
    page = re.findall(r'"([a-z-]+)"', "".join(map(Path.read_text, TEMPLATES)))
    literals, prefixes = {*literals, *page}, prefixes | {key for key in page if key.endswith("-")}
    written = [key for file in FILES for key in entries("fr", file)]
    stems = {key.partition(".")[0] for key in written} | set(written)
    built = {key for key in stems for p in prefixes if key.removeprefix(p) in literals}
    needed |= literals | built
    # A house rule may have a text of its own, and falls back on one for its kind.
    needed |= {f"rule-{name}" for book in BOOKS.values() for name in book.house_rules}
    needed |= {f"announced-{kind}" for book in BOOKS.values() for kind in book.events}
    attributes = {text for text in literals if re.fullmatch(r"\.[a-z]+", text)}
    needed |= {key + part for key in needed & stems if "-" in key for part in attributes}
    unused = (key for key in written if key not in needed)
    # These are found from a book's data: test_descriptions.py and test_scenes.py see to them.
    found = ("describe-", "shipped-", "scene-")
    assert sorted(key for key in unused if not key.startswith(found)) == []


def test_values_are_escaped_and_a_missing_one_is_an_error():
    texts = Catalog("fr")
    assert texts("announced-back", who="<i>&") == "👋 &lt;i&gt;&amp; est de retour."
    with pytest.raises(TextError, match="who"):
        texts("announced-back")
    with pytest.raises(TextError, match="no text"):
        texts("announced-nonsense")


def test_french_elides_before_a_name_and_leaves_players_words_alone():
    texts = Catalog("fr")
    assert "testament d’Élise" in texts("told-pack-testament-validated", who="Élise", target="Ben")
    assert texts("told-mj-writes", text="Ami de Eve ?").endswith("Ami de Eve ?")
