"""Sends, edits, pins, reacts to and deletes each sample, through the sender's own calls."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle

from telegram import ChatMemberAdministrator
from telegram.error import BadRequest, ChatMigrated, TelegramError

from core.table.outgoing.types import Enclosure
from tgbot.cli.chat_check.differences import differences
from tgbot.cli.chat_check.recorder import Failed, Recorder
from tgbot.cli.findings import Finding
from tgbot.client import PERMANENT
from tgbot.handlers.context import NOTED
from tgbot.render.private import ROOM_SIGNS
from tgbot.render.samples import Sample, edited, samples
from tgbot.render.screen import Screen
from tgbot.sender.api import NOT_MODIFIED, NOTHING_TO_COPY, PICTURE_SECONDS, ChatApi
from tgbot.sender.pacing import ChatPace, Gate, Limits
from tgbot.sender.refusals import says

Report = Callable[[str, Finding], None]

_SIGNS = (NOTED, *ROOM_SIGNS)


async def check_chat(token: str, api_url: str, chat: int, limits: Limits, report: Report) -> None:
    def on_wait(method: str, seconds: float) -> None:
        report("pace", Finding("note", f"Telegram put {method} off for {seconds:.0f} s."))

    bot = Recorder(token, api_url, on_wait)
    pace = ChatPace(limits, is_group=True)
    api = ChatApi(bot, chat, Gate(limits), pace, on_fault=lambda: asyncio.sleep(0))
    try:
        await _Trial(bot, api, report).run()
    finally:
        await bot.shutdown()


class _Trial:
    def __init__(self, bot: Recorder, api: ChatApi, report: Report) -> None:
        self._bot, self._api, self._report = bot, api, report
        self._faults: list[str] = []
        self._may_pin = self._may_react = True
        self._sent: list[int] = []
        self._notices: list[int] = []  # Telegram's own "pinned a message"
        self._pins = 0
        self._has_just_pinned = False
        self._file_ids: dict[str, str] = {}
        self._is_in_doubt = False  # a message may have arrived, and its answer not

    async def run(self) -> None:
        if not await self._enter():
            return
        try:
            sent = {}
            every = samples(self._bot.username, time.time())
            for sample, sign in zip(every, cycle(_SIGNS)):
                with self._line(sample.name, "It went as the bot expects."):
                    if message := await self._send(sample):
                        sent[sample.name] = sample, message
                        await self._handle(sample, message, sign)
            if "photo" in sent:
                with self._line("copy", "A photo is copied under a new caption."):
                    await self._copy(*sent["photo"])
            if "styles" in sent:
                with self._line("refusals", "Telegram words them as the bot expects."):
                    await self._provoke_refusals(*sent["styles"])
        finally:
            await self._clean_up()

    async def _enter(self) -> bool:
        try:
            await self._bot.initialize()
            chat = await self._bot.get_chat(self._api.chat)
            allowed = self._bot.answer.get("available_reactions")  # the library reads all as none
            member = await self._bot.get_chat_member(chat.id, self._bot.id)
        except Failed as failure:
            advice = "give the id of a group that the bot is in"
            if isinstance(failure.error, ChatMigrated):
                advice = f"its id is now {failure.error.new_chat_id}"
            elif not isinstance(failure.error, PERMANENT):
                advice = "try again later"
            self._report("chat", Finding("FAULT", f"{failure}: {advice}."))
            return False
        if chat.type not in (chat.GROUP, chat.SUPERGROUP):
            self._report("chat", Finding("FAULT", f"This is a {chat.type}: give a group's id."))
            return False
        self._report("chat", Finding("ok", "The bot is in it. This takes about two minutes."))
        self._may_pin = bool(
            isinstance(member, ChatMemberAdministrator) and member.can_pin_messages
        )
        if not self._may_pin:
            text = "Pins are not tried: make the bot an admin that may pin messages."
            self._report("chat", Finding("note", text))
        self._may_react = allowed is None or {each.get("emoji") for each in allowed} >= {*_SIGNS}
        if not self._may_react:
            text = "Reactions are not tried: allow them all in the group's settings."
            self._report("chat", Finding("note", text))
        return True

    @contextmanager
    def _line(self, subject: str, if_well: str) -> Iterator[None]:
        self._faults = []
        with self._step():
            yield
        for fault in self._faults:
            self._report(subject, Finding("FAULT", f"{fault}."))
        if not self._faults:
            self._report(subject, Finding("ok", if_well))

    @contextmanager
    def _step(self) -> Iterator[None]:
        """One that fails does not stop the next."""
        try:
            yield
        except Failed as failure:
            self._is_in_doubt |= not isinstance(failure.error, PERMANENT)
            self._faults.append(str(failure))
        except (TelegramError, LookupError, TypeError, AttributeError, ValueError) as error:
            self._is_in_doubt = True
            self._faults.append(f"An answer could not be read: {error!r}")

    def _expect(self, holds: object, otherwise: str) -> None:
        if not holds:
            self._faults.append(otherwise)

    def _compare(self, when: str, screen: Screen) -> None:
        self._faults += (f"{when}, {each}" for each in differences(screen, self._bot.answer))

    def _keep(self) -> int:
        """Telegram does not name a pin's notice: it is known only if alone between two of ours."""
        message: int = self._bot.answer["message_id"]
        if self._has_just_pinned and message == self._sent[-1] + 2:
            self._notices.append(message - 1)
        self._has_just_pinned = False
        self._sent.append(message)
        return message

    async def _send(self, sample: Sample) -> int | None:
        api, screen, kind = self._api, sample.screen, sample.kind
        reply_to = self._sent[-1] if kind == "text" and self._sent else None
        if kind == "text":
            await api.send(screen, reply_to=reply_to, silent=True, protected=sample.is_hidden)
        elif kind == "document":
            await api.enclose(Enclosure(name="doctor.html", content=sample.file, html=screen.html))
        elif not (file := sample.file or self._file_ids.get(kind)):
            self._faults.append(f"It cannot be tried, since no {kind} was uploaded")
            return None
        elif not await api.picture(file, screen, kind == "animation", sample.is_hidden):
            self._is_in_doubt = True
            self._faults.append(f"It took over {PICTURE_SECONDS} s, and a game would go without it")
            return None
        message, answer = self._keep(), self._bot.answer
        self._compare("Once sent", screen)
        self._expect(kind in answer, f"It did not come back as the {kind} that was sent")
        if sample.is_hidden:
            flag = "has_protected_content" if kind == "text" else "has_media_spoiler"
            self._expect(answer.get(flag), f"It came back without {flag}")
        if reply_to:
            replied = answer.get("reply_to_message", {}).get("message_id")
            self._expect(replied == reply_to, "It is no reply to the message before")
        if kind != "text" and (file_of := answer.get(kind)):
            self._file_ids[kind] = (file_of[-1] if kind == "photo" else file_of)["file_id"]
        return message

    async def _handle(self, sample: Sample, message: int, sign: str) -> None:
        with self._step():
            await self._edit(sample, message)
        if self._may_pin:
            with self._step():
                await self._pin(message)
        if self._may_react:
            with self._step():
                is_set = await self._bot.set_message_reaction(self._api.chat, message, sign)
                self._expect(is_set, f"The reaction {sign} was not set")
        if sample.kind == "document" and "document" in self._file_ids:
            file = await self._bot.get_file(self._file_ids["document"])
            is_whole = await file.download_as_bytearray() == sample.file
            self._expect(is_whole, "Downloaded again, it is not the same file")

    async def _edit(self, sample: Sample, message: int) -> None:
        screen = edited(sample.screen)
        if sample.kind == "text":
            await self._api.edit([message], screen)
        else:
            screen = Screen(screen.html)
            await self._api.edit_caption(message, screen.html)
        self._compare("Once edited", screen)

    async def _pin(self, message: int) -> None:
        await self._api.pin(message)
        self._api.pace.count()  # its notice is a message too
        self._pins, self._has_just_pinned = self._pins + 1, True
        with self._step():
            pinned = (await self._bot.get_chat(self._api.chat)).pinned_message
            self._expect(pinned and pinned.id == message, "It is not the group's pinned message")
        await self._api.unpin(message)

    async def _copy(self, sample: Sample, original: int) -> None:
        await self._api.copy(self._api.chat, original, sample.screen.html)
        await self._edit(sample, self._keep())
        self._expect("photo" in self._bot.answer, "The copy has no photo")

    async def _provoke_refusals(self, sample: Sample, message: int) -> None:
        api, bare = self._api, Screen(edited(sample.screen).html)
        await api.remove_buttons(message)
        if self._bot.answer.get("reply_markup"):
            self._faults.append("Buttons that were removed are still there")
        await self._refused("An edit that changes nothing", api.edit([message], bare), NOT_MODIFIED)
        await api.delete([message])
        await self._refused("An edit of a deleted message", api.edit([message], sample.screen))
        copying = api.copy(api.chat, message, None)
        if not await self._refused("A copy of a deleted message", copying, NOTHING_TO_COPY):
            self._keep()

    async def _refused(
        self, what: str, call: Awaitable[object], phrases: Iterable[str] = ("",)
    ) -> bool:
        try:
            await call
        except Failed as failure:
            is_known = isinstance(failure.error, BadRequest) and says(failure.error, *phrases)
            self._expect(is_known, f"{what} is refused in words the bot does not know: {failure}")
            return True
        self._faults.append(f"{what} was accepted")
        return False

    async def _clean_up(self) -> None:
        with self._line("clean-up", "Its messages are deleted."):
            if left := await self._delete(self._sent):
                self._faults.append(f"Delete by hand what is left: {left}")
        if await self._delete(self._notices) or len(self._notices) < self._pins:
            text = "Some of Telegram's notices of a pin are left: delete them by hand."
            self._report("clean-up", Finding("note", text))
        if self._is_in_doubt:
            text = "An answer was lost, so its message may be left: delete it by hand."
            self._report("clean-up", Finding("note", text))

    async def _delete(self, messages: list[int]) -> str:
        """Return what is left. Telegram refuses a whole list for one of its messages."""
        try:
            await self._api.delete(messages)
            return ""
        except Failed as failure:
            self._faults.append(str(failure))
        left = []
        for message in messages:
            try:
                await self._api.delete([message])
            except Failed:
                left.append(f"message {message}")
        return ", ".join(left)
