"""One try at a chat's letters. What fails is kept, unless Telegram has refused it for good.

When a letter fails twice, a short notice says so. If the notice passes, the fault lies with the
letter, which steps aside and is tried by itself. If not, the chat is shut, and all of them wait.
"""

import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence

from redis import RedisError
from telegram.error import ChatMigrated, InvalidToken, TelegramError

from core.engine.events import Value
from core.engine.time.calendar import HOUR
from core.store.outbox import MISSED, STUCK, SentMessage
from core.table.outgoing.types import Enclosure, Erase, Letter, News, Relay, VoteLine
from locales.translator import Translator
from tgbot.render.screen import Screen
from tgbot.sender import refusals
from tgbot.sender.api import ChatApi
from tgbot.sender.delivery import Delivery, Reader
from tgbot.sender.lanes import slot_of

log = logging.getLogger(__name__)

STUCK_FOR_AT_MOST = 30 * 24 * HOUR

Audience = Callable[[], Awaitable[tuple[Translator, int | None]]]  # a chat's language and topic


class Shut(Exception):
    """The chat takes no message just now."""

    def __init__(self, refusal: TelegramError) -> None:
        self.refusal = refusal


class _Blocked(Exception):
    pass


class Attempt:
    def __init__(
        self, delivery: Delivery, api: ChatApi, reader: Reader, audience: Audience, now: float
    ) -> None:
        self._delivery = delivery
        self._api = api
        self._audience = audience
        self._where = "private" if reader.person else "group"
        self._now = now
        self.missed, self.stuck = reader.slots.get(MISSED), reader.slots.get(STUCK)

    async def send(self, letters: Sequence[Letter]) -> None:
        """With no letters, try those that stepped aside. Raise `Shut` if they must all wait."""
        before = self.missed, self.stuck
        try:
            await self._apologise()
            for unit in _units(letters):
                self._keep([e for each in self._stuck_letters for e in _still_true(each, unit)])
                await self._send(unit)
            if not letters:
                await self._send_stuck()
        except _Blocked:  # not logged: who is written to at night is a secret
            self.missed = self.stuck = None
        except Shut as shut:
            if self.missed is None:
                log.warning("A chat takes no message, and its own are kept: %s", shut.refusal)
            if not (self.missed and self.missed.at):
                self.missed = SentMessage(at=self._now, lost=self.missed.lost if self.missed else 0)
            raise
        finally:
            if (self.missed, self.stuck) != before:
                self._delivery.receipt.slots.update({MISSED: self.missed, STUCK: self.stuck})

    @property
    def holds_a_prompt(self) -> bool:
        return any(getattr(letter, "panel", None) for letter in self._stuck_letters)

    @property
    def _stuck_letters(self) -> list[Letter]:
        return self.stuck.letters if self.stuck else []

    def _keep(self, letters: list[Letter]) -> None:
        since = self.stuck.at if self.stuck else self._now
        self.stuck = SentMessage(letters=letters, at=since) if letters else None

    async def _apologise(self) -> None:
        if self.missed and self.missed.lost:
            await self._say("letter-lost", count=self.missed.lost)
        elif self.missed:
            await self._say("missed-letters")
        self.missed = None

    async def _send(self, unit: Sequence[Letter]) -> None:
        error = await self._try(unit)
        if error and not refusals.is_final(error):
            error = await self._try(unit)
        if error is None:
            return
        name = unit[0].name if isinstance(unit[0], Enclosure) else ""
        if refusals.is_final(error):
            await self._say("file-lost" if name else "letter-lost", name=name, count=len(unit))
            log.warning("Telegram refused a message for good: %s", error)
            return
        await self._say("file-delayed" if name else "letter-delayed", name=name)
        self._keep([*self._stuck_letters, *unit])
        if isinstance(error, TelegramError):
            log.warning("A message is refused, and will be tried again: %s", error)
        else:
            log.error("A message could not be written, and will be tried again", exc_info=error)

    async def _send_stuck(self) -> None:
        self._keep(self._stuck_letters)  # someone's forgetting may have left none
        has_expired = self.stuck is not None and self._now - self.stuck.at > STUCK_FOR_AT_MOST
        for letter in self._stuck_letters:
            if (error := await self._try([letter])) and (has_expired or refusals.is_final(error)):
                await self._say("letter-lost", count=1)
            elif error:
                continue
            self._keep([each for each in self._stuck_letters if each is not letter])

    async def _try(self, unit: Sequence[Letter]) -> Exception | None:
        try:
            await self._delivery.deliver(unit)
        except (RedisError, InvalidToken, ChatMigrated):
            raise
        except Exception as error:
            if refusals.is_blocked(error):
                raise _Blocked from None
            return error
        return None

    async def _say(self, key: str, **values: Value) -> None:
        texts, thread = await self._audience()
        try:
            await self._api.send(Screen(texts(key, where=self._where, **values)), thread=thread)
        except (InvalidToken, ChatMigrated):
            raise
        except TelegramError as error:
            raise _Blocked if refusals.is_blocked(error) else Shut(error) from None


def _units(letters: Sequence[Letter]) -> Iterator[Sequence[Letter]]:
    """Vote lines share a message, and so do a room's."""
    if lines := [letter for letter in letters if isinstance(letter, VoteLine | Relay)]:
        yield lines
    yield from ([letter] for letter in letters if not isinstance(letter, VoteLine | Relay))


def _still_true(stuck: Letter, newer: Sequence[Letter]) -> list[Letter]:
    """A board or a prompt that came late would overwrite a newer one; a night's line would stay."""
    if isinstance(stuck, Relay) and stuck.event.detail["erased"]:
        is_dawn = any(isinstance(e, Erase) and e.game == stuck.heading.game for e in newer)
        return [] if is_dawn else [stuck]
    name = slot_of(stuck)
    if name is None or name not in map(slot_of, newer):
        return [stuck]
    return [stuck.model_copy(update={"panel": None})] if isinstance(stuck, News) else []
