"""`/oublier`: gone from Redis, then from its disk, and the others keep their games."""

import subprocess
import zlib
from pathlib import Path
from random import Random

import pytest

from core.books import BOOKS
from core.engine.state import Settings
from core.judge.export import write_case
from core.store import archive, disk, erasure, keys, outbox
from core.store.unit_of_work import UnitOfWork, journal, transact
from core.table.model import Member, Table
from tests.core.store.games import computer_table
from tests.support.conseil_process import conseil
from tests.support.party import START
from tests.workers.chronicle.test_after_the_game import DECK, export, files, play_to_the_end


def stored(redis):
    """Every key, with its values as text."""

    def text(value):
        try:
            return zlib.decompress(value).decode()
        except zlib.error:
            return value.decode(errors="replace")

    readers = {
        b"string": lambda key: [redis.get(key) or b""],
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"hash": lambda key: [part for pair in redis.hgetall(key).items() for part in pair],
    }
    found = {
        key: readers.get(redis.type(key), lambda _: [])(key) for key in redis.keys("conseil:*")
    }
    return {key.decode(): " ".join(map(text, values)) for key, values in found.items()}


def keys_holding(redis, *traces):
    found = stored(redis).items()
    return [key for key, v in found if any(str(t).lower() in f"{key} {v}".lower() for t in traces)]


def on_disk(redis):
    folder = Path(redis.config_get("dir")["dir"])
    files = subprocess.run(
        ["find", folder, "-type", "f", "-exec", "cat", "{}", "+"], capture_output=True
    )
    return files.stdout.decode(errors="replace").lower()


def forget(game, user):
    game.whisper(user, "/oublier")
    game.tap(user, "Tout effacer")
    assert "10 minutes" in game.last(user)


@pytest.mark.parametrize("who", ["host", "victim"])
def test_a_person_in_no_game_is_forgotten(party, harness, redis, redis_url, tmp_path, who):
    users = [
        harness.telegram.user(f"{who}{letter}", username=f"{who}_{letter}") for letter in "abcde"
    ]
    game = party(DECK, users=users)
    game.whisper(game.host, "/oublier")
    assert "Tu figures encore" in game.last(game.host)
    assert "Tu figures encore" in game.forge(game.host, game.host.private.messages[-1], "forget")
    user = {"victim": play_to_the_end(game), "host": game.host}[who]
    traces = (user.first_name, user.username, user.id)
    assert all(keys_holding(redis, trace) and str(trace) in on_disk(redis) for trace in traces)
    forget(game, user)
    assert keys_holding(redis, *traces, "Vengez") == []
    harness.telegram.wait_for(lambda: not disk.is_rewrite_owed(redis), 60)
    harness.telegram.wait_for(lambda: user.first_name not in on_disk(redis))
    assert str(user.id) not in on_disk(redis)

    other = next(each for each in users if each is not user)
    game.say(other, "/stats")
    assert user.first_name not in game.last()
    game.say(other, "/chronique")
    assert b"Anon" in files(game.group)[-1].data
    (case := tmp_path / "game.toml").write_text(export(tmp_path, redis_url, game.table.id).stdout)
    assert conseil(tmp_path, "judge", str(case)).returncode == 0
    for key in (keys.game, keys.journal, keys.record):
        assert 89 * 86400 < redis.ttl(key(game.table.id)) <= 90 * 86400


def test_a_name_goes_from_what_others_wrote_or_were_never_sent(party, harness, redis):
    names = [("MJ",), ("Zoltán", "Kovacs", "zk_77"), *([f"J{n}"] for n in range(4))]
    game = party(users=[harness.telegram.user(*each) for each in names], admin=False)
    game.expected_errors.append("not enough rights")
    mj, zoltan, other = game.users[:3]
    game.whisper(mj, "/start")
    game.say(mj, "/nouvelle@conseil_bot ankh-morpork mj=oui")
    game.sign_up(game.users[1:])
    game.say(mj, "/lancer@conseil_bot")
    for text in ("Zoltán a menti.", "zoltan", "Oh, @zk_77 !", "M. KOVACS"):
        game.whisper(mj, text, entities=[{"type": "bold", "offset": 0, "length": 2}])
        game.tap(mj, "Envoyer à tout le groupe")
    game.whisper(mj, "Brouillon :\nZoltan")
    game.whisper(other, "vote Zoltan, vite")
    game.whisper(other, "vote ailleurs")
    redis.hset(keys.SET_ASIDE, mapping={"Zoltan est l": keys.update(7), "autre": keys.update(8)})
    redis.set(keys.room_of_message(zoltan.id, 3), f"{game.table.id} pack")
    game.group.mute_bot()
    game.say(mj, "/arreter@conseil_bot")
    game.forge(mj, game.board, f"stop|{game.table.id}")
    assert keys.outbox(game.group.id) in keys_holding(redis, "Zolt")

    forget(game, zoltan)
    assert keys_holding(redis, "Zolt", "Kovacs", "zk_77", zoltan.id) == []
    assert keys_holding(redis, "Anon a menti") and keys_holding(redis, "vote ailleurs")
    assert redis.hkeys(keys.SET_ASIDE) == [b"autre"]
    game.group.mute_bot(False)
    game.say(mj, "/aide@conseil_bot")
    assert b"Anon" in files(game.group)[-1].data and b"Zolt" not in files(game.group)[-1].data


# Real names that are also words of the rules.
NAMES = ["Dawn", "Hunt", "Dame", "Blank", "Leader", "Vote", "Guerre", "Pack"]


@pytest.mark.parametrize("book", BOOKS)
def test_each_player_of_a_whole_game_can_go_and_the_game_still_replays(
    redis, monkeypatch, tmp_path, redis_url, book
):
    names = [*NAMES[: Random(book).randrange(3, 8)], *(f"Zq{letter}x" for letter in "abcdefgh")][
        :10
    ]
    monkeypatch.setattr(computer_table, "NAMES", names)
    table = Table(
        id="game",
        chat=-1,
        title="Chez Zqax",
        language="fr",
        created=START,
        host=computer_table.member(0),
        settings=Settings(book=book),
    )
    transact(redis, START, lambda work: work.create(table))
    list(computer_table.ComputerTable(redis, "game", book, size=10).moments())
    for chat in outbox.waiting_chats(redis):
        redis.delete(keys.outbox(chat))
    for number, name in enumerate(names):
        member = Member(id=computer_table.member(number).id, first_name=name)
        transact(redis, START, lambda work, member=member: erasure.forget(work, member))
    assert [
        key for key, text in stored(redis).items() if any(f'"{n}"' in text for n in names)
    ] == []
    assert keys_holding(redis, "Zq") == []
    state = UnitOfWork(redis, 0).table("game").table.state
    case = write_case("", state, journal(redis, "game"), archive.moves(redis, "game"))
    (path := tmp_path / "game.toml").write_text(case)
    assert conseil(tmp_path, "judge", str(path)).returncode == 0
