"""Group talk loses its words before its update is written to Redis, unless they are needed."""

import re
from contextlib import suppress
from typing import Any

from redis import Redis
from telegram import Message

from core.store.formats import StoredDataError
from core.store.inbox import Received
from core.store.unit_of_work import UnitOfWork
from core.table import play, silence
from tgbot.handlers import commands, fingerprints, post_keeping
from tgbot.handlers.parsing import phrases

_KEPT = ("message_id", "date", "chat", "message_thread_id", "is_topic_message", "via_bot")

_SERVICE = {"migrate_to_chat_id", "migrate_from_chat_id", "left_chat_member"}


def to_store(redis: Redis, received: Received) -> Received:
    work = UnitOfWork(redis, received.at)
    if raw := received.update.get("chat_member"):  # only the id of who came or went is needed
        user = {"id": raw["new_chat_member"]["user"]["id"], "is_bot": False, "first_name": ""}
        kept = {key: raw[key] | {"user": user} for key in ("old_chat_member", "new_chat_member")}
        kept |= {"chat": raw["chat"], "date": raw["date"], "from": user}
        return received.model_copy(update={"update": received.update | {"chat_member": kept}})
    for kind in ("message", "edited_message"):
        if (raw := received.update.get(kind)) and raw["chat"]["id"] < 0:
            message = Message.de_json(raw)
            if not (_SERVICE & raw.keys() or _is_needed(work, message)):
                update = received.update | {kind: _emptied(work, raw) | _post(work, message)}
                return received.model_copy(update={"update": update})
    return received


def _is_needed(work: UnitOfWork, message: Message) -> bool:
    words = phrases.own_words(message)
    if message.from_user is None or commands.is_typed_in(words):
        return True
    with suppress(StoredDataError):
        loaded = work.open_in(message.chat_id)
        if loaded is None:
            return False
        seat = loaded.table.seat_of(author := message.from_user.id)
        thread = message.message_thread_id if message.is_topic_message else None
        if silence.broken_by(loaded, author, thread, work.now):
            return True  # its author gets it back
        is_a_picture = message.photo and message.caption and loaded.table.is_gathering
        is_a_file = (message.document or is_a_picture) and loaded.table.is_run_by(author)
        is_a_code_word = seat and loaded.is_running and play.is_a_code_word(loaded, seat, words)
        return bool(is_a_file or is_a_code_word or phrases.read(message, loaded.table).orders)
    return False


def _post(work: UnitOfWork, message: Message) -> dict[str, Any]:
    """What the game keeps of it, and nothing of the message that it answers."""
    with suppress(StoredDataError):
        loaded = work.open_in(message.chat_id)
        if loaded and post_keeping.place_of_author(loaded.table, message) is not None:
            return {post_keeping.FIELD: post_keeping.to_carry(message)}
    return {}


def _emptied(work: UnitOfWork, message: dict[str, Any]) -> dict[str, Any]:
    """What is left still shows that the bot reads the group, that a player is around, and edits."""
    author, text = message.get("from", {}), message.get("text") or message.get("caption") or ""
    emptied = {key: message[key] for key in (*_KEPT, "sender_chat") if key in message}
    is_known = author and (author["is_bot"] or work.game_ids_of(author["id"]))
    emptied["from"] = author if is_known else {"id": 0, "is_bot": False, "first_name": ""}
    if answered := message.get("reply_to_message"):
        emptied["reply_to_message"] = _emptied(work, answered)
    whole = Message.de_json(message)
    if not (whole.text or whole.effective_attachment):
        return emptied
    words = " ".join(["…", *re.findall(r"(?i)@\w+bot\b", text)])
    return emptied | {"text": words, fingerprints.FIELD: fingerprints.of(whole)}
