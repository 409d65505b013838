"""What a group is still owed after it has shut the bot out, by removing or by muting it.

Telegram does not say when a mute ends, so these letters are tried again before each new one.
"""

from collections.abc import Sequence

from telegram.error import BadRequest, Forbidden, TelegramError

from core.table.letters import Enclosure, Letter, Note, Removal, VoteLine
from tgbot.sender.batching import slot_of

SLOT = "missed"
MOST_KEPT = 60

_SHUT_OUT = ("rights", "chat not found", "topic_closed", "write_forbidden", "chat_restricted")


def is_shut_out(error: TelegramError) -> bool:
    is_refusal = isinstance(error, BadRequest)
    return isinstance(error, Forbidden) or (
        is_refusal and any(words in error.message.lower() for words in _SHUT_OUT)
    )


def worth_keeping(letters: Sequence[Letter]) -> list[Letter]:
    """Every announcement, and the last state of each board. The board has the votes."""
    kept: dict[str | int, Letter] = {}
    for position, letter in enumerate(letters):
        if isinstance(letter, Note | Enclosure | Removal | VoteLine):
            continue
        name = slot_of(letter) or position
        if getattr(kept.pop(name, None), "fresh", False):
            letter = letter.model_copy(update={"fresh": True})
        kept[name] = letter
    return list(kept.values())[-MOST_KEPT:]
