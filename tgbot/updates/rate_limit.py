"""How much one person may send in a minute, so that a flood slows nobody else."""

import math
from dataclasses import dataclass
from typing import Literal

from telegram import Update

from core.engine.events import Refused
from tgbot.handlers.parsing import phrases

Kind = Literal["taps", "messages", "replies"]

MINUTE = 60
# Replies are the bot's, in a group: Telegram allows 20 messages a minute there, for everyone.
PER_MINUTE: dict[Kind, int] = {"taps": 120, "messages": 30, "replies": 8}


@dataclass
class Flooded(Exception):
    refusal: Refused
    is_first: bool


@dataclass
class _Minute:
    ends: float
    spent: int
    before: dict[int, int]  # what was spent before each update in it
    first_refused: int | None = None


def _refusal(kind: Kind, seconds: int) -> Refused:
    return {
        "taps": Refused("too-many-taps", seconds=seconds),
        "messages": Refused("too-many-messages", seconds=seconds),
        "replies": Refused("too-many-replies", seconds=seconds),
    }[kind]


def kind_of(update: Update) -> Kind | None:
    """Talk in a group costs little, and is never refused."""
    if update.callback_query:
        return "taps"
    if (message := update.message or update.edited_message) is None:
        return None
    text = message.text or message.caption or ""
    if message.chat.type == message.chat.PRIVATE or text.startswith("/"):
        return "messages"
    return "messages" if phrases.may_hold_an_order(message) else None


class RateLimit:
    """In the time of the updates, so that hours of messages read after an outage are no flood."""

    def __init__(self) -> None:
        self._minutes: dict[tuple[int, Kind], _Minute] = {}

    def spend(self, sender: int, kind: Kind, update: int, at: float, cost: int = 1) -> None:
        """Raise `Flooded` once the limit is reached. An update that is tried again counts once."""
        minutes = self._minutes
        while minutes and minutes[oldest := next(iter(minutes))].ends <= at:
            del minutes[oldest]
        if (minute := minutes.get((sender, kind))) is None or minute.ends <= at:
            minute = minutes[sender, kind] = _Minute(at + MINUTE, 0, {})
        if update not in minute.before:
            minute.before[update] = minute.spent
            minute.spent += cost
        if minute.before[update] >= PER_MINUTE[kind]:
            minute.first_refused = minute.first_refused or update
            seconds = min(MINUTE, math.ceil(minute.ends - at))
            raise Flooded(_refusal(kind, seconds), is_first=minute.first_refused == update)
