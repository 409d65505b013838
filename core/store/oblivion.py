"""`/oublier`: removing what is kept about a person, in one transaction."""

import json
from typing import TypeVar

from core.engine.events import Refused
from core.store import archive, keys
from core.store.connection import ask
from core.store.formats import Codec
from core.store.work import EVENTS, TABLES, Work, journal
from core.table import forgetting
from core.table.change import Change
from core.table.results import FORGOTTEN

T = TypeVar("T")

_TALK = ("said", "new-host")  # no chronicle needs these, and they may name anyone in any way


def require_free(work: Work, user: int) -> list[Change]:
    """The finished games that know this person, provided that no open one does."""
    game_ids = (*work.game_ids_of(user), *archive.past_game_ids(work.redis, user))
    changes = [c for c in map(work.table, game_ids) if c and forgetting.mentions(c.table, user)]
    for change in changes:
        if change.table.stage != "over":
            raise Refused("still-in-a-game", title=change.table.title)
    return changes


def forget(work: Work, user: int) -> None:
    for change in require_free(work, user):
        _anonymise(work, change, user)
    add = work.transaction.add
    for key in map(keys.result, archive.past_game_ids(work.redis, user)):
        if stored := ask(work.redis, "GET", key):
            work.transaction.guard(key, stored)
            result = archive.RESULTS.load(stored)
            for showing in (each for each in result.players if each.user == user):
                showing.user, showing.name = FORGOTTEN, ""
            add("SET", key, archive.RESULTS.dump(result))
    add("DEL", keys.past_games(user), keys.slots(user))
    work.erase(keys.person(user))


def _anonymise(work: Work, change: Change, user: int) -> None:
    game_id = change.table.id
    aliases = forgetting.unseat(change.table, user)

    def renamed(codec: Codec[T], record: T) -> bytes:
        envelope = forgetting.rename(json.loads(codec.dump(record)), aliases)
        return codec.dump(codec.load(json.dumps(envelope).encode()))

    events = [event for event in journal(work.redis, game_id) if event.kind not in _TALK]
    for event in events:
        if event.kind == "replaced" and event.fact["who"] in aliases:
            event.detail["by"] = "Anon"
    lists = {
        keys.journal(game_id): [renamed(EVENTS, event) for event in events],
        keys.record(game_id): [
            renamed(archive.MOVES, m) for m in archive.moves(work.redis, game_id)
        ],
    }
    for key, records in lists.items():
        work.transaction.add("DEL", key)
        for record in records:
            work.transaction.add("RPUSH", key, record)
    change.table = TABLES.load(renamed(TABLES, change.table))
