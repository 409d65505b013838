"""A book is checked when it is loaded, and what it does not declare reaches nobody else."""

import ast
from dataclasses import replace

import pytest

from core.books import BOOKS
from core.books.ankh_morpork import veterini
from core.books.ankh_morpork.book import AnkhMorpork
from core.engine import deaths, powers
from core.engine.book import Book
from core.engine.book_checks import checked
from core.engine.cards import Card
from core.engine.event_kinds import COMMON, PLAIN, SECRET, Kind, declare
from core.engine.events import Event
from core.engine.house_rules import HouseRule
from core.engine.powers import NIGHT, Power
from core.table.outgoing import routing
from core.table.outgoing.types import News
from locales.translator import Translator
from tests.support import ROOT
from tests.support.tables import dealt

TOWN = AnkhMorpork.town


def city_wars():
    return dealt("maverick" + " habitant" * 5, book="city-wars")


def with_card(card):
    return {"cards": (*AnkhMorpork.cards, card)}


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        (with_card(Card("new", TOWN, (Power("mark", NIGHT),))), "two powers are named mark"),
        (with_card(replace(veterini.CARD)), "two cards are named veterini"),
        (
            with_card(Card("new", TOWN, numbers=(HouseRule("mark_votes", 3),))),
            "two house rules are named mark_votes",
        ),
        (with_card(Card("new", "wizards")), "wizards is not among the sides"),
        (
            with_card(Card("new", TOWN, (powers.testament(Power("hex", NIGHT)),))),
            "testament-hex needs the power hex",
        ),
        ({"events": {"mj-writes": SECRET}}, "mj-writes is declared by the engine"),
        ({"causes": {"shot": deaths.Cause.TOLD}}, "shot is declared by the engine"),
    ],
)
def test_a_faulty_book_is_refused_with_its_mistake(change, mistake):
    with pytest.raises(ValueError, match=mistake):
        checked(type("Faulty", (AnkhMorpork,), change)())


def test_a_book_must_say_how_long_it_lasts():
    own = {key: value for key, value in vars(AnkhMorpork).items() if key != "rounds"}
    with pytest.raises(ValueError, match="`rounds`"):
        checked(type("Faulty", (Book,), own)())


def test_two_cards_may_share_one_power():
    shared = type("Shared", (AnkhMorpork,), with_card(Card("new", TOWN, (veterini.MARK,))))
    assert checked(shared()).powers["mark"] is veterini.MARK


def test_a_kind_is_declared_once():
    with pytest.raises(ValueError, match="twice: bitten"):
        declare(("bitten blocked", SECRET), ("bitten", PLAIN))


def emitted_in(*folders):
    kinds = set()
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                verb, owner = node.func.attr, ast.unparse(node.func.value)
                owners = ("game", "self") if verb == "tell" else ("game", "self", "loaded")
                if verb in ("announce", "event", "tell", "chronicle") and owner in owners:
                    named = ast.walk(node.args[verb == "tell"])
                    kinds |= {each.value for each in named if isinstance(each, ast.Constant)}
    return kinds


def test_the_engine_declares_what_it_emits_and_nothing_else():
    assert emitted_in("core/engine", "core/table") == set(COMMON)


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_a_book_declares_only_what_it_emits(book):
    folder = type(book).__module__.rpartition(".")[0].replace(".", "/")
    assert set(book.events) - emitted_in(folder) == set()
    for cause in (*deaths.COMMON_CAUSES, *book.causes):
        assert Translator("fr", book=book.name).has(f"cause-{cause}")


@pytest.mark.parametrize(
    ("kind", "is_read"),
    [("victim", True), ("lover", True), ("mj-writes", False), ("said", False), ("vitcim", False)],
)
def test_the_dead_read_only_what_is_declared_for_them(kind, is_read):
    loaded = city_wars()
    game, (dead, told, *_) = loaded.game, loaded.table.seats[1:]
    deaths.kill(game, {dead.label: "pack"})
    loaded.mail.clear()
    event = Event(kind=kind, to=[told.label], phase=game.state.phase, at=loaded.now)
    routing.deliver(loaded, [event])
    letters = [(chat, letter) for chat, letter in loaded.mail if isinstance(letter, News)]
    readers = {chat for chat, letter in letters if any(e.kind == kind for e in letter.events)}
    assert readers == {told.member.id, *([dead.member.id] if is_read else [])}


def test_the_chronicle_has_an_undeclared_event_only_if_it_is_of_its_audience():
    phase = city_wars().game.state.phase
    shown = [
        Kind.CHRONICLE in BOOKS["city-wars"].kind_of(Event(kind="new", to=to, phase=phase, at=0))
        for to in ("public", "chronicle", ["Ana"])
    ]
    assert shown == [True, True, False]
