"""Newer or damaged data is refused and left as it is, and holds nothing else up."""

import json

import pytest
from pydantic import TypeAdapter

from core.engine.state import Record
from core.store import formats, keys, unreadable
from core.store.formats import FORMAT, Codec, StoredDataError
from core.store.work import transact
from core.table.letters import Note
from tests.cli.running import conseil, environment
from tests.party import paris
from tgbot.standin import StandIn

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


class Card(Record):
    name: str


CARDS = Codec("card", TypeAdapter(Card))


def newer(stored):
    return stored.replace(b'{"format":%d' % FORMAT, b'{"format":%d' % (FORMAT + 1), 1)


def cut(stored):
    return stored[: len(stored) // 2]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (newer, "upgrade Conseil"),
        (cut, "damaged"),
        (lambda stored: b"", "damaged"),
        (lambda stored: b"\xff" + stored, "damaged"),
        (lambda stored: b"[" * 100_000, "damaged"),
        (lambda stored: stored[:-1] + b"]", "damaged"),
        (lambda stored: stored.replace(b'"name"', b'"extra":1,"name"'), "damaged at extra"),
        (lambda stored: stored.replace(b'"vampire"', b'["vampire"]'), "damaged at name"),
        (lambda stored: json.dumps({"format": 0, "data": {"name": ""}}).encode(), "damaged"),
    ],
)
def test_a_record_is_read_whole_or_refused_without_being_quoted(spoil, reason):
    with pytest.raises(StoredDataError, match=reason) as error:
        CARDS.load(spoil(CARDS.dump(Card(name="vampire"))))
    assert "vampire" not in str(error.value)


def test_an_older_record_goes_through_each_migration_in_turn(monkeypatch):
    steps = {
        FORMAT - 2: lambda kind, data: {"title": data["label"]},
        FORMAT - 1: lambda kind, data: {"name": f"{data['title']} {kind}"},
    }
    monkeypatch.setattr(formats, "MIGRATIONS", steps)
    old = json.dumps({"format": FORMAT - 2, "data": {"label": "old"}}).encode()
    assert CARDS.load(old) == Card(name="old card")


@pytest.mark.parametrize("spoil", [newer, cut])
def test_an_unreadable_game_is_left_alone_and_the_others_go_on(party, stage, redis, errors, spoil):
    broken = party(PLAIN)
    sound = party(PLAIN, users=broken.users)
    game, board = broken.table.id, broken.board
    intact = redis.get(keys.game(game))
    redis.set(keys.game(game), spoil(intact))

    assert broken.tap(broken.host, "Ben", message=board)
    broken.say(broken.host, "/nouvelle ankh-morpork")
    sound.vote([sound.host], "Dan")
    stage.set_clock(paris(5, "20:45"))
    stage.telegram.wait_for(lambda: sound.state.step == "eve", 30)
    stage.telegram.wait_for(lambda: f"Game {game} is left as it is" in errors(), 30)
    assert redis.get(keys.game(game)) == spoil(intact)

    redis.set(keys.game(game), intact)
    redis.hdel(keys.CLAIMS, game)  # as an hour later, when it is tried again
    stage.settle()
    assert (broken.state.step, broken.state.orders) == ("eve", [])


def test_unreadable_letters_updates_and_people_are_kept_out_of_the_way(party, stage, redis, errors):
    game = party(PLAIN)
    stage.stop_bot()
    person = newer(redis.get(keys.person(game.host.id)))
    redis.set(keys.person(game.host.id), person)
    redis.rpush(keys.outbox(game.group.id), b"no letter")
    transact(redis, stage.now, lambda work: work.send(game.group.id, Note(html="The next one")))
    redis.set(keys.update(7), b"no update")
    redis.rpush(keys.INBOX, 7)
    stage.start_bot()
    game.whisper(game.host, "/vote Ben")
    assert "The next one" in game.heard()
    assert [order.target for order in game.state.orders] == ["Ben"]
    assert set(redis.hkeys(unreadable.SET_ASIDE)) == {b"no letter", b"no update"}
    assert redis.get(keys.person(game.host.id)) == person
    assert errors().count("conseil doctor") == 2


@pytest.mark.parametrize("command", ["bot", "worker"])
def test_a_process_refuses_a_redis_that_a_newer_release_has_used(
    redis, redis_url, tmp_path, command
):
    redis.set(unreadable.NEWEST_FORMAT, FORMAT + 1)
    with StandIn() as telegram:
        result = conseil(
            tmp_path, command, env=environment(tmp_path, telegram, REDIS_URL=redis_url)
        )
    assert (result.returncode, "upgrade Conseil" in result.stderr) == (78, True)
    assert redis.keys("conseil:*") == [unreadable.NEWEST_FORMAT.encode()]
    assert unreadable.newest_format(redis) == FORMAT + 1
