"""Turning letters into messages, edits, pins and deletions."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from core.engine.events import Event
from core.store.line_messages import Route
from core.store.outbox import HEARD, Receipt, SentMessage
from core.table.lines import MJ_ROOM
from core.table.outgoing import types
from core.table.people import Person
from locales import narration
from locales.catalog import Html
from locales.translator import Translator
from tgbot.render import (
    board,
    hosting,
    lobby,
    next_game,
    pictures,
    private,
    prompts,
    recap,
    review,
    votes,
)
from tgbot.render.screen import ERASED, Screen, about_game, without_dates
from tgbot.render.splitting import LONGEST_MESSAGE
from tgbot.sender import illustration, relay
from tgbot.sender.api import ChatApi
from tgbot.sender.lanes import prompt_slot, slot_of
from tgbot.sender.shown_lines import Shown

_TESTAMENT_IS_WRITTEN_IN = 15 * 60


@dataclass
class Reader:
    """What the sender knows of a chat as it writes to it."""

    person: Person | None  # None for a group
    games: Sequence[str]
    slots: Mapping[str, SentMessage]
    journals: dict[str, Sequence[Event]]  # for a substitute, with the talk that the seat read
    shown: dict[tuple[str, int | None], Shown]  # for each line to edit


def _fingerprint(screen: Screen) -> str:
    return hashlib.blake2s(repr(screen).encode(), digest_size=8).hexdigest()


class Delivery:
    def __init__(self, api: ChatApi, reader: Reader, bot: str) -> None:
        self._api = api
        self._reader = reader
        self._bot = bot
        self.receipt = Receipt()

    async def deliver(self, unit: Sequence[types.Letter]) -> None:
        """One letter, or lines that share a message."""
        if lines := [letter for letter in unit if isinstance(letter, types.VoteLine)]:
            await self._vote_lines(lines)
        elif said := [letter for letter in unit if isinstance(letter, types.Relay)]:
            await (self._edit_line(said[0]) if said[0].is_edit else self._relay(said))
        else:
            await self._deliver(unit[0])

    async def _deliver(self, letter: types.Letter) -> None:
        slot = slot_of(letter) or ""
        match letter:
            case types.News() if self._reader.person is None:
                await self._announce(letter)
            case types.News():
                await self._tell(letter)
            case types.PromptEdit(heading=heading):
                if letter.panel.rescheduled:
                    self._drop_dates(slot)
                await self._redraw(slot, prompts.draw(self._texts(heading), heading, letter.panel))
            case types.PromptClosed(heading=heading):
                if self._slot(slot):
                    await self._edit(slot, prompts.closed(self._texts(heading), letter))
                    self.receipt.slots[slot] = None
            case types.BoardUpdate():
                await self._board(slot, letter)
            case types.LobbyUpdate():
                await self._lobby(slot, letter)
            case types.MotionUpdate():
                await self._motion(slot, letter)
            case types.Recap(heading=heading):
                journal = self._reader.journals[heading.game]
                texts = self._texts(heading)
                await self._api.send(recap.draw(texts, letter, journal, self._wants_digests))
            case types.Ephemeral():
                self._erase_at_dawn(letter.game, [letter.message])
            case types.Erase():
                await self._erase(letter)
            case types.Removal():
                await self._api.delete([letter.message])
            case types.Enclosure():
                await self._api.enclose(letter)
            case types.Illustration():
                await self._illustrate(letter)
            case types.Cleared():
                await self._clear(letter.slot)
            case types.Note():
                await self._note(letter)

    async def _note(self, letter: types.Note) -> None:
        screen = Screen(Html(letter.html), letter.keyboard)
        if not (letter.replaces and await self._api.edit([letter.replaces], screen)):
            sent = await self._api.send(screen, thread=letter.thread, reply_to=letter.reply_to)
            if letter.slot:
                self.receipt.slots[letter.slot] = SentMessage(messages=sent)

    async def _illustrate(self, letter: types.Illustration) -> None:
        heading, texts = letter.heading, self._texts(letter.heading)
        below, is_group = pictures.caption(texts, letter, self._bot), self._reader.person is None
        thread = heading.thread if is_group else None
        sent = await illustration.send(
            self._api, texts, letter, self._headed(heading, below), thread
        )
        self._close_lines(heading.game)
        if letter.role == "mj" and not is_group:
            self._route(sent, heading.game, MJ_ROOM)

    async def _clear(self, name: str) -> None:
        if slot := self._slot(name):
            for too_old in await self._api.delete(slot.messages):
                await self._api.remove_buttons(too_old)
            self.receipt.slots[name] = None

    # The group

    async def _announce(self, letter: types.News) -> None:
        texts = self._texts(letter.heading)
        text = narration.narrate(texts, letter.events)
        keyboard = next_game.under_the_news(texts, letter.heading.game, letter.events)
        await self._api.send(Screen(text, keyboard), thread=letter.heading.thread)
        self._close_lines(letter.heading.game)

    async def _vote_lines(self, lines: Sequence[types.VoteLine]) -> None:
        """A typed vote ends the message above it, and gets a line only if ours came after it."""
        for typed_in, run in groupby(lines, key=lambda line: line.typed_in):
            heading, events = lines[0].heading, [line.event for line in run]
            slot, texts = self._slot(f"{heading.game}:lines"), self._texts(heading)
            if typed_in is not None and not (slot and slot.messages[-1] > typed_in):
                self._close_lines(heading.game)
                continue
            text, at = votes.lines(texts, events), events[0].at
            if not await self._add_lines(heading.game, text, at - types.LINES_SHARE_A_MESSAGE_FOR):
                sent = await self._api.send(Screen(text), thread=heading.thread, silent=True)
                self._open_lines(heading.game, sent, text, at)

    async def _board(self, name: str, letter: types.BoardUpdate) -> None:
        heading, before, texts = letter.heading, self._slot(name), self._texts(letter.heading)
        screen = board.draw(texts, letter, self._bot)
        moved = board.closed(texts, letter)
        slot = await self._redraw(name, screen, letter.fresh, heading.thread, True, moved)
        is_replaced = before is not None and before.messages != slot.messages
        if before and before.pinned and (is_replaced or letter.board.over):
            await self._api.unpin(before.messages[-1])
        if letter.board.over:
            self.receipt.slots[name] = None
        elif letter.rights.pins and not slot.pinned:
            slot.pinned = await self._api.pin(slot.messages[-1])

    async def _lobby(self, name: str, letter: types.LobbyUpdate) -> None:
        """It is pinned for as long as people can join."""
        before, is_open = self._slot(name), letter.stage == "signup"
        screen = lobby.draw(self._texts(letter.heading), letter, self._bot)
        slot = await self._redraw(name, screen, letter.fresh, letter.heading.thread)
        if before and before.pinned and not (is_open and before.messages == slot.messages):
            await self._api.unpin(before.messages[-1])
            slot.pinned = False
        if letter.stage == "over":
            self.receipt.slots[name] = None
        elif is_open and letter.pins and not slot.pinned:
            slot.pinned = await self._api.pin(slot.messages[-1])

    async def _motion(self, name: str, letter: types.MotionUpdate) -> None:
        screen = hosting.motion(self._texts(letter.heading), letter)
        await self._redraw(name, screen, letter.fresh, letter.heading.thread)
        if not screen.keyboard:  # it is carried
            self.receipt.slots[name] = None

    # Private chats

    @property
    def _wants_digests(self) -> bool:
        return self._reader.person is None or self._reader.person.digests

    async def _tell(self, letter: types.News) -> None:
        heading = letter.heading
        texts = self._texts(heading)
        if letter.review:
            news = review.result(texts, heading, letter.review, self._reader.journals[heading.game])
        else:
            news = private.news(texts, letter, self._wants_digests)
        if not (news.html or letter.panel):
            return
        if letter.room and not (letter.panel or letter.digest):
            await self._room_lines(letter, news)
            return
        self._close_lines(heading.game)
        news = self._headed(heading, news)
        if letter.panel is None or len(news.html) > LONGEST_MESSAGE / 2:
            self._route(await self._api.send(news), heading.game, letter.room)
            news = self._headed(heading, Html())
        if letter.panel:
            name = prompt_slot(heading.game, letter.panel.prompt.choice)
            screen = prompts.draw(texts, heading, letter.panel)
            await self._post(name, screen, head=news.html, moved=texts("panel-moved"))

    async def _room_lines(self, letter: types.News, news: Screen) -> None:
        heading, at = letter.heading, letter.events[0].at
        since = at - letter.joins_for
        if letter.joins_for and await self._add_lines(heading.game, news.html, since):
            return
        text = self._headed(heading, news).html
        if [event.kind for event in letter.events] == ["pack-testament"]:
            await self._testament_line(letter, text)
            return
        sent = await self._api.send(self._headed(heading, news))
        self._route(sent, heading.game, letter.room)
        self._close_lines(heading.game)
        if letter.room == "pack":
            self._open_lines(heading.game, sent, text, at)

    async def _testament_line(self, letter: types.News, text: Html) -> None:
        """An ally taps one name after another: each further name goes into the same message."""
        heading, event = letter.heading, letter.events[0]
        name = f"{heading.game}:testament:{heading.roster.index(str(event.fact['who']))}"
        slot, grows = self._slot(name), len(event.words()) > 3
        is_recent = slot is not None and event.at - slot.at < _TESTAMENT_IS_WRITTEN_IN
        if slot and grows and is_recent and await self._api.edit(slot.messages, Screen(text)):
            return
        sent = await self._api.send(Screen(text))
        self._route(sent, heading.game, letter.room)
        self._close_lines(heading.game)
        self.receipt.slots[name] = SentMessage(messages=sent, at=event.at)

    def _drop_dates(self, name: str) -> None:
        """The news above a prompt cannot be drawn again, so what gives a date goes."""
        if slot := self._slot(name):
            self.receipt.slots[name] = slot.model_copy(update={"head": without_dates(slot.head)})

    async def _edit_line(self, letter: types.Relay) -> None:
        """A new version that cannot take the place of the old one is sent anew."""
        heading = letter.heading
        shown, texts = self._reader.shown[heading.game, letter.line], self._texts(heading)
        if not shown.messages:
            return
        together = sorted([letter, *shown.others], key=lambda each: each.line or 0)
        whole = private.room_lines(texts, together, self._title(heading))
        if await relay.edit(self._api, letter, whole, shown.messages):
            return
        if shown.others:
            rest = private.room_lines(texts, shown.others, self._title(heading))
            await self._api.edit(shown.messages, Screen(rest))
        else:
            await self._api.delete(shown.messages)
        await self._relay([letter])

    async def _relay(self, letters: Sequence[types.Relay]) -> None:
        letter = letters[0]
        heading, event, texts = letter.heading, letter.event, self._texts(letter.heading)
        album = None if letter.is_edit else self._slot("album")
        if letter.album and album and album.head == letter.album:
            whole = private.room_line(texts, letter, self._title(heading), is_headed=False)
        else:
            whole = private.room_lines(texts, letters, self._title(heading))
        sent = await relay.send(self._api, letter, whole)
        for each in letters:
            subject = str(event.fact["room"]) if each.line is None else each.line
            self.receipt.routes.append(Route(heading.game, sent, subject, each.is_edit))
        self._hear(sent, heading.game, letter.answers)
        self._close_lines(heading.game)
        if letter.album or self._slot("album"):
            self.receipt.slots["album"] = SentMessage(head=letter.album) if letter.album else None
        if event.detail["erased"]:
            self._erase_at_dawn(heading.game, sent)

    async def _erase(self, letter: types.Erase) -> None:
        """The reader's own messages, which the bot cannot edit, may be too old as well."""
        if night := self._slot(f"{letter.game}:night"):
            for message in await self._api.delete(night.messages):
                await self._api.edit([message], ERASED)
            self.receipt.slots[f"{letter.game}:night"] = None

    def _title(self, heading: types.Heading) -> str:
        """For a reader who is in other games too."""
        return heading.title if any(game != heading.game for game in self._reader.games) else ""

    def _headed(self, heading: types.Heading, news: Screen | Html) -> Screen:
        return about_game(self._texts(heading), self._title(heading), news)

    def _route(self, messages: list[int], game: str, room: str | None) -> None:
        if room:
            self.receipt.routes.append(Route(game, messages, room))
            self._hear(messages, game, room)

    def _hear(self, messages: list[int], game: str, room: str) -> None:
        """The last two rooms are enough to tell whether any but a given one has spoken since."""
        if room and messages:
            heard = self._slot(HEARD)
            others = [each for each in (heard.rooms if heard else []) if each[:2] != (game, room)]
            rooms = [*others[-1:], (game, room, messages[-1])]
            self.receipt.slots[HEARD] = SentMessage(rooms=rooms)

    def _erase_at_dawn(self, game: str, messages: list[int]) -> None:
        earlier = self._slot(f"{game}:night")
        slot = SentMessage(messages=[*(earlier.messages if earlier else []), *messages])
        self.receipt.slots[f"{game}:night"] = slot

    # Short lines, which may share a game's last message

    def _open_lines(self, game: str, messages: list[int], text: Html, at: float) -> None:
        self.receipt.slots[f"{game}:lines"] = SentMessage(messages=messages, head=text, at=at)

    def _close_lines(self, game: str) -> None:
        if self._slot(f"{game}:lines"):
            self.receipt.slots[f"{game}:lines"] = None

    async def _add_lines(self, game: str, text: Html, since: float) -> bool:
        if (slot := self._slot(f"{game}:lines")) is None or slot.at <= since:
            return False
        longer = Screen(text).under(slot.head, "\n").html
        fits = len(longer) < LONGEST_MESSAGE
        if not (fits and await self._api.edit(slot.messages, Screen(longer))):
            return False
        self._open_lines(game, slot.messages, longer, slot.at)
        return True

    # Messages that are edited in place

    def _texts(self, heading: types.Heading) -> Translator:
        person = self._reader.person
        return Translator((person and person.language) or heading.language, heading)

    def _slot(self, name: str) -> SentMessage | None:
        return self.receipt.slots.get(name, self._reader.slots.get(name))

    async def _redraw(
        self,
        name: str,
        screen: Screen,
        fresh: bool = False,
        thread: int | None = None,
        silent: bool = False,
        moved: str = "",
    ) -> SentMessage:
        """Edit the message, or post it if it is wanted anew or has been deleted."""
        edited = None if fresh else await self._edit(name, screen)
        return edited or await self._post(name, screen, thread=thread, silent=silent, moved=moved)

    async def _edit(self, name: str, screen: Screen) -> SentMessage | None:
        if (slot := self._slot(name)) is None:
            return None
        whole = screen.under(slot.head)
        is_same = _fingerprint(whole) == slot.fingerprint
        if not is_same and not await self._api.edit(slot.messages, whole):
            return None
        changes = {"fingerprint": _fingerprint(whole), "has_buttons": bool(screen.keyboard)}
        self.receipt.slots[name] = slot = slot.model_copy(update=changes)
        return slot

    async def _post(
        self,
        name: str,
        screen: Screen,
        head: str = "",
        thread: int | None = None,
        silent: bool = False,
        moved: str = "",
    ) -> SentMessage:
        """`moved` takes the place of the earlier copy, which otherwise only loses its buttons."""
        whole = screen.under(head)
        before = self._slot(name)
        self.receipt.slots[name] = slot = SentMessage(
            messages=await self._api.send(whole, thread=thread, silent=silent),
            head=head,
            fingerprint=_fingerprint(whole),
            has_buttons=bool(screen.keyboard),
        )
        if before and (before.has_buttons or (moved and name.endswith(":board"))):
            stub = Screen(Html(moved)).under(before.head)
            if not (moved and await self._api.edit(before.messages, stub)):
                await self._api.remove_buttons(before.messages[-1])
        return slot
