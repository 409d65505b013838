"""A written book is stored once, found by any process, and kept for as long as it is needed."""

import pytest

from core.books.written import library
from core.engine.state import Settings
from core.files.special_game import read_special
from core.judge import replay
from core.store import archive, backup, books, erasure, keys, outbox, restoration, unused_books
from core.store.formats import StoredDataError
from core.store.unit_of_work import UnitOfWork, history, transact
from core.table import themes
from core.table.model import Table
from core.table.outgoing import routing
from locales.translator import Translator
from tests.conftest import WIPE
from tests.core.store.games.computer_table import ComputerTable, member
from tests.core.store.test_erasure import keys_holding
from tests.support.conseil_process import conseil, environment
from tests.support.party import START
from tests.support.tables import read
from tests.workers.chronicle.test_after_the_game import files
from tgbot.render import stats

FILE = """
book = "libre"
side = [{{ name = "Les Gens" }}, {{ name = "<Ogres>", hunts = true }}]
deck = {{ Ogre = 2, Berger = 5 }}
card = [
  {{ name = "Ogre", side = "<Ogres>", text = "{text}" }},
  {{ name = "Berger", side = "Les Gens" }},
]
"""


def open_game(redis, game="game", chat=-1, text="Il a faim.", more=""):
    file = FILE.format(text=text) + more
    special = read_special(file.encode(), Settings(book="ankh-morpork"))
    table = Table(
        id=game,
        chat=chat,
        title="Le Pré",
        language="fr",
        created=START,
        host=member(0),
        settings=special.settings,
        deck=special.deck,
    )
    transact(redis, START, lambda work: routing.lobby(work.create(table), fresh=True))
    return special.settings.written


def stored_books(redis):
    return {name.removeprefix(keys.book("")) for name in backup.names(redis, keys.book(""))}


def drop_letters(redis):
    redis.delete(keys.OWED, *backup.names(redis, keys.outbox("")))


@pytest.fixture
def restart(monkeypatch):
    return lambda: monkeypatch.setattr(library, "_BOOKS", {})


def test_two_games_share_one_book_of_which_they_carry_only_the_hash(redis):
    (written,) = {open_game(redis, "one", -1), open_game(redis, "two", -2)}
    assert keys_holding(redis, "Il a faim") == [keys.book(written)]
    assert {keys.game("one"), keys.outbox(-2)} <= set(keys_holding(redis, written))


def test_a_new_process_and_a_restore_find_the_book(redis, redis_url, tmp_path, restart):
    open_game(redis)
    moments = ComputerTable(redis, "game", "0").moments()
    for _ in range(5):
        next(moments)
    saved = backup.take(redis)
    saved = backup.Backup(**vars(saved) | {"entries": list(saved.entries)})
    redis.eval(WIPE, 0)
    restart()
    restoration.put_back(redis, saved)
    restart()
    list(ComputerTable(redis, "game", "0").moments())
    exported = conseil(tmp_path, "export", "game", env=environment(tmp_path, REDIS_URL=redis_url))
    (case := tmp_path / "game.toml").write_text(exported.stdout)
    assert 'name = "<Ogres>"' in case.read_text()
    assert conseil(tmp_path, "judge", str(case)).returncode == 0


def test_the_sender_finds_the_book_of_a_letter_whose_game_has_gone(party, harness, redis, restart):
    group = party().group
    harness.stop_bot()
    open_game(redis, "gone", group.id)
    list(ComputerTable(redis, "gone", "0").moments())
    harness.telegram.wait_for(lambda: not archive.count_chronicles(redis), 60)
    others = set(backup.names(redis, keys.outbox(""))) - {keys.outbox(group.id)}
    redis.delete(*others, *keys.of_game("gone"))
    unused_books.delete(redis)
    restart()
    harness.start_bot()
    harness.wait_idle()
    assert any("Berger" in message.text for message in group.messages if message.text)
    assert b"&lt;Ogres&gt;" in files(group)[-1].data  # the chronicle worker has found it too
    unused_books.delete(redis)
    assert stored_books(redis) == set()


@pytest.mark.parametrize("damage", ["gone", "changed"])
def test_a_game_is_never_played_by_another_book_than_its_own(redis, restart, damage):
    key = keys.book(open_game(redis))
    stored = redis.getdel(key)
    if damage == "changed":
        redis.set(key, stored.replace(b"faim", b"soif"))
    restart()
    with pytest.raises(StoredDataError, match="book"):
        UnitOfWork(redis, START).table("game")


@pytest.mark.parametrize("holder", ["game", "damaged game", "letter", "stuck", "set aside"])
def test_a_book_goes_with_the_last_record_that_names_it(redis, holder):
    written = open_game(redis)
    owed = outbox.read(redis, -1)
    (stored,), letters = owed.stored, owed.letters
    game = redis.getdel(keys.game("game"))
    drop_letters(redis)
    stuck = outbox.SLOTS.dump(outbox.SentMessage(letters=letters))
    command = {
        "game": ("SET", keys.game("game"), game),
        "damaged game": ("SET", keys.game("game"), game[:-9]),
        "letter": ("RPUSH", keys.outbox(-1), stored),
        "stuck": ("HSET", keys.slots(-1), outbox.STUCK, stuck),
        "set aside": ("HSET", keys.SET_ASIDE, stored, keys.outbox(-1)),
    }[holder]
    redis.execute_command(*command)
    unused_books.delete(redis)
    assert books.read(redis, written).hash == written
    redis.delete(command[1])
    unused_books.delete(redis)
    assert keys_holding(redis, written) == []


def test_a_book_that_is_taken_up_during_the_search_stays(redis, monkeypatch):
    written = open_game(redis)
    redis.delete(keys.game("game"))
    drop_letters(redis)

    def read_all_then_open_a_game(*_):
        yield from []
        open_game(redis, "late")

    monkeypatch.setattr(backup, "read_all", read_all_then_open_a_game)
    unused_books.delete(redis)
    assert stored_books(redis) == {written}


def test_a_forgotten_name_leaves_the_hosts_texts(redis, restart):
    name = member(2).first_name
    open_game(
        redis, "named", text=f"Il ronfle comme {name}.", more=f'texts.dawn = "Tôt comme {name}"'
    )
    list(ComputerTable(redis, "named", "0").moments())
    drop_letters(redis)
    transact(redis, START, lambda work: erasure.forget(work, member(2)))
    unused_books.delete(redis)
    assert keys_holding(redis, f"comme {name}") == []
    restart()
    table, journal, moves = history(redis, "named")
    assert library.get(table.settings.written).data.cards[0].text == "Il ronfle comme Anon."
    assert themes.get(table.settings.theme).scenes[0].texts == ("Tôt comme Anon",)
    assert replay.holds(table.state, journal, moves)


def test_statistics_name_a_hosts_side_when_its_book_has_gone(redis, restart):
    open_game(redis, "won")
    computers = ComputerTable(redis, "won", "0")
    list(computers.moments())
    ogre = next(player for player in computers.table.state.players if player.card == "ogre")
    winner = {"ogres": "<Ogres>", "les-gens": "Les Gens"}[computers.table.state.outcome]
    redis.delete(*keys.of_game("won"))
    drop_letters(redis)
    unused_books.delete(redis)
    restart()
    results, user = archive.results(redis, -1), computers.table.seat_named(ogre.name).member.id
    assert stored_books(redis) == set()
    assert winner in read(stats.group(Translator("fr"), results))
    assert "&lt;Ogres&gt;" in stats.player(Translator("en"), results, user)
