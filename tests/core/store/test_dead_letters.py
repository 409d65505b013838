"""Damaged data is refused and left as it is, and holds nothing else up."""

import json

import pytest
from pydantic import TypeAdapter

from core.engine.state import Record
from core.store import formats, inbox, keys
from core.store.formats import FORMAT, Codec, StoredDataError
from core.store.unit_of_work import transact
from core.table.outgoing.types import Note
from tests.support.party import NAMES, paris, spaced, texts

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


class Card(Record):
    name: str


CARDS = Codec("card", TypeAdapter(Card))


def cut(stored):
    return stored[: len(stored) // 2]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (cut, "damaged"),
        (lambda stored: b"", "damaged"),
        (lambda stored: b"\xff" + stored, "damaged"),
        (lambda stored: b"[" * 100_000, "damaged"),
        (lambda stored: stored[:-1] + b"]", "damaged"),
        (lambda stored: stored.replace(b'"name"', b'"nbme"'), "damaged at n"),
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


def test_a_damaged_game_is_left_alone_and_the_others_go_on(party, harness, redis, errors):
    broken = party(PLAIN)
    sound = party(PLAIN, users=broken.users)
    game, board = broken.table.id, broken.board
    intact = redis.get(keys.game(game))
    redis.set(keys.game(game), cut(intact))

    assert broken.tap(broken.host, "Ben", message=board)
    broken.say(broken.host, "/nouvelle ankh-morpork")
    sound.vote([sound.host], "Dan")
    harness.set_clock(paris(5, "20:45"))
    harness.telegram.wait_for(lambda: sound.state.step == "eve", 30)
    harness.telegram.wait_for(lambda: f"Game {game} is left as it is" in errors(), 30)
    assert redis.get(keys.game(game)) == cut(intact)

    redis.set(keys.game(game), intact)
    redis.hdel(keys.CLAIMS, game)  # as an hour later, when it is tried again
    harness.wait_idle()
    assert (broken.state.step, broken.state.orders) == ("eve", [])


def test_unreadable_letters_updates_and_people_are_kept_out_of_the_way(
    party, harness, redis, errors
):
    game = party(PLAIN)
    harness.stop_bot()
    person = cut(redis.get(keys.person(game.host.id)))
    redis.set(keys.person(game.host.id), person)
    redis.rpush(keys.outbox(game.group.id), b"no letter")
    transact(redis, harness.now, lambda work: work.send(game.group.id, Note(html="The next one")))
    redis.set(keys.update(7), b"no update")
    redis.rpush(keys.INBOX, 7)
    harness.start_bot()
    game.whisper(game.host, "/vote Ben")
    assert "The next one" in game.heard()
    assert [order.target for order in game.state.orders] == ["Ben"]
    assert set(redis.hkeys(keys.SET_ASIDE)) == {b"no letter", b"no update"}
    assert redis.get(keys.person(game.host.id)) == person
    assert errors().count("conseil doctor") == 2


def test_what_was_set_aside_comes_back_once_it_can_be_read(party, harness, redis):
    game = party(PLAIN)
    harness.stop_bot()
    now = harness.now

    def announce(work):
        loaded = work.table(game.table.id)
        for number, name in enumerate(NAMES[:5]):
            loaded.now = now + number
            loaded.announce("back", who=name)

    transact(redis, now, announce)
    set_aside_as_an_older_release_did(game, game.host.say(game.group, "Je vote #Ben#"))
    redis.hset(keys.SET_ASIDE, b"no letter", keys.outbox(game.group.id))
    harness.start_bot()
    harness.telegram.wait_for(lambda: game.state.orders)
    harness.wait_idle()
    assert [text.split()[1] for text in texts(game.group) if "de retour" in text] == NAMES[:5]
    assert "Ben (1) ← Ana" in spaced(game.board.text)
    assert redis.hkeys(keys.SET_ASIDE) == [b"no letter"]


def test_an_order_that_comes_back_after_its_step_does_not_count_in_the_next(party, harness, redis):
    game = party(PLAIN)
    with harness.telegram.delaying_updates():
        vote = game.host.say(game.group, "Je vote #Ben#")
    game.go_to("day 1")
    harness.stop_bot()
    set_aside_as_an_older_release_did(game, vote)
    harness.start_bot()
    harness.telegram.wait_for(lambda: "Trop tard" in game.last())
    assert game.state.orders == []


def set_aside_as_an_older_release_did(game, message):
    redis, queue = game.harness.redis, keys.outbox(game.group.id)
    while letter := redis.rpop(queue):
        redis.hset(keys.SET_ASIDE, letter, queue)
    number = game.telegram.last_update_id
    update = {"update_id": number, "message": message.as_json()}
    stored = inbox.RECEIVED.dump(inbox.Received(id=number, at=message.date, update=update))
    redis.hset(keys.SET_ASIDE, stored, keys.update(number))
    redis.set(keys.update(number), "handled")
