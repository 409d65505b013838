"""The RQ job that writes a chronicle. It may be lost or run twice without harm."""

import logging
import time
from functools import partial

from redis import Redis, RedisError
from rq import get_current_job

from core.engine.spelling import slug
from core.store import archive
from core.store.unit_of_work import UnitOfWork, journal, transact
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Enclosure, Note
from locales.translator import Translator
from workers.chronicle import account, page, picture, rooms
from workers.chronicle.story import Story

log = logging.getLogger(__name__)


def publish(game_id: str) -> None:
    job = get_current_job()
    assert job is not None
    transact(job.connection, time.time(), partial(_send, game_id))


def _send(game_id: str, work: UnitOfWork) -> None:
    loaded = work.table(game_id)
    if loaded is None or not loaded.table.chronicle_for:
        archive.drop_chronicle(work.redis, game_id)
        return
    table, chats = loaded.table, loaded.table.chronicle_for
    table.chronicle_for = []
    for chat in chats:
        texts = Translator(
            (chat > 0 and work.person(chat).language) or table.language, loaded.heading
        )
        for letter in _letters(work.redis, loaded, texts):
            letter.thread = table.thread if chat == table.chat else None
            letter.chronicle_of = game_id
            work.send(chat, letter)


def _letters(redis: Redis, loaded: LoadedGame, texts: Translator) -> list[Note | Enclosure]:
    table = loaded.table
    try:
        story = Story(texts, loaded.book, journal(redis, table.id), table.special or table.title)
        votes = picture.draw(story)
        html = page.write(story, votes, rooms.read(redis, loaded)).encode()
        letters: list[Note | Enclosure] = [Note(html=account.write(story))]
    except RedisError:
        raise
    except Exception:
        log.exception("The chronicle of game %s could not be written", table.id)
        return [Note(html=texts("chronicle-failed", game=table.id))]
    for number, png in enumerate(votes):
        caption = "" if number else texts("votes-picture-caption")
        letters.append(Enclosure(name="votes.png", content=png, html=caption, is_picture=True))
    name = f"{slug(texts.plain('chronicle-file'))}-{table.id}.html"
    return [*letters, Enclosure(name=name, content=html, html=texts("chronicle-caption"))]
