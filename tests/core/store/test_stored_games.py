"""An upgrade in mid-game loses nothing. `python -m tests.core.store.games` makes the files."""

import subprocess
import sys
from collections import Counter

import pytest

from core.books import BOOKS
from core.engine.state import Step
from core.files import shelf
from core.store import dead_letters
from core.store.formats import FORMAT
from core.store.unit_of_work import journal, open_game_ids
from core.table import posts
from tests.chaos.audit import OPENINGS
from tests.conftest import WIPE
from tests.core.store.games import (
    LIVE,
    SPECIAL,
    TABLES,
    folder_of,
    load,
    phones,
    shape,
    special,
    tables_in,
)
from tests.core.store.games.computer_table import ComputerTable, situations
from tests.core.store.games.live import open_until_the_first_night
from tests.support import ROOT
from tests.support.party import texts
from tgbot.runtime import backup_file

every_format = pytest.mark.parametrize("version", range(1, FORMAT + 1))

# Each book came with a format, and is stored in that one and in all that follow.
FIRST_STORED = dict.fromkeys(BOOKS, 1) | dict.fromkeys(shelf.SHIPPED, 2)


@every_format
def test_every_book_is_stored_at_every_step(version):
    found = {}
    for path in folder_of(version).glob("*.gz"):
        for table in tables_in(backup_file.read(path)):
            found.setdefault(table.settings.book, set()).update(situations(table))
    assert set(found) == {book for book, first in FIRST_STORED.items() if first <= version}
    for book, seen in found.items():
        if book == "mafia":  # it opens on a council, so it has no election and no heir to call
            assert seen >= {Step.COUNCIL, Step.DUSK, Step.HUNT, Step.LATE}
        else:
            assert seen >= set(Step) - {Step.REST}
            assert any(name.startswith("call-") for name in seen)
    assert set().union(*found.values()) >= {Step.REST, "setup", "signup", "over"}


@pytest.mark.parametrize("name", [TABLES, *FIRST_STORED])
@every_format
def test_stored_games_play_to_the_end(redis, version, name):
    if FIRST_STORED.get(name, 1) > version:
        pytest.skip("the book is younger than this format")
    load(redis, version, name)
    games = open_game_ids(redis)
    assert len(games) >= (4 if name == "mafia" else 6)
    for game in games:
        past, computers = journal(redis, game), ComputerTable(redis, game)
        list(computers.moments())
        events = journal(redis, game)
        assert (computers.table.stage, events[: len(past)]) == ("over", past)
        assert sum(event.kind in ("victory", "no-victory") for event in events) == 1
        openings = Counter(str(event.phase) for event in events if event.kind in OPENINGS)
        assert set(openings.values()) == {1}
    assert open_game_ids(redis) == []


@every_format
def test_a_stored_bot_takes_up_its_updates_letters_and_prompts(harness, redis, version):
    game = open_until_the_first_night(harness)
    harness.stop_bot()
    redis.eval(WIPE, 0)
    load(redis, version, LIVE)
    told = len(game.group.messages)
    harness.start_bot()
    harness.wait_idle()
    assert any("/nouvelle" in text for text in texts(game.group, told))
    wolves, prey = [game["mort"], game["cavalier"]], game["citoyen"]
    assert "Bien reçu." in game.heard(wolves[0])
    game.whisper(wolves[0], "JE VALIDE MON CHOIX")
    game.next_phase()
    assert not game.is_alive(prey)
    for wolf in wolves:
        game.burn(wolf)
        if game.table.stage != "over":
            game.next_phase()
    assert "Victoire" in game.heard()
    assert dead_letters.count_set_aside(redis) == 0


@every_format
def test_a_special_game_ends_with_the_buttons_that_its_release_left(harness, redis, version):
    game = phones.load(harness, special.SIZE, folder_of(version) / f"{SPECIAL}.json")
    redis.eval(WIPE, 0)
    harness.now = load(redis, version, SPECIAL).heard
    redis.delete(*redis.keys("conseil:update:*"))  # this stand-in has counted fewer of them
    harness.start_bot()
    mj, angua, seller, mort, rider = game.host, *map(game.__getitem__, special.CAST)
    game.tap(mj, "📤 Envoyer")
    assert game.last(angua).endswith("Ça sent le soufre.")
    game.tap(mort, "Envoyer")
    assert game.last(rider).endswith("CIBLE QUI TU VEUX")
    for label in ("Ouvrir la console", "Les salons", "Repaire"):
        game.tap(mj, label)
    assert f"{game.label(rider)} : Qui, ce soir ?" in game.heard(mj)
    game.whisper(mj, "/mj")
    for label in ("Le journal", "Nuit 1"):
        game.tap(mj, label)
    assert "Au Patricien, sans moutarde." in game.last(mj)
    game.tap(seller, "Modifier")
    assert [order.picks for order in game.state.orders if order.choice == "order"] == [
        ["Au Patricien, sans moutarde."]
    ]
    game.hunt(rider, seller)
    game.next_phase()
    assert not game.is_alive(seller)
    assert f"La carte de {game.label(mort)} : la Mort" in game.heard(angua)
    game.burn(mort)
    game.next_phase()
    game.burn(rider)
    assert "Victoire pour les Citoyens" in game.heard()


@every_format
def test_stored_games_are_not_replaced_by_accident(version):
    before = {path: path.read_bytes() for path in folder_of(version).iterdir()}
    command, root = [sys.executable, "-m", "tests.core.store.games"], ROOT
    result = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert (result.returncode, "--force" in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in before} == before


def test_the_stored_shape_changes_only_with_the_format():
    """After a release, raise FORMAT. Before one, `python -m tests.core.store.games --force`."""
    assert shape.current() == (folder_of(FORMAT) / "shape.txt").read_text()


def test_a_game_whose_players_were_not_told_keeps_no_posts():
    tables = list(tables_in(backup_file.read(folder_of(1) / f"{TABLES}.gz")))
    assert {table.stage for table in tables if posts.are_kept(table)} == {"setup"}
    running = tables_in(backup_file.read(folder_of(1) / "ankh-morpork.gz"))
    assert {posts.are_kept(table) for table in running} == {False}
