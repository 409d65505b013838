"""Games whose deadline falls in the same second, with Conseil running and their players talking."""

import gc
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from benchmarks import games
from benchmarks.delays import Delays
from benchmarks.games import Village
from benchmarks.talk import talking
from benchmarks.testbed import Testbed, family, testbed
from benchmarks.voters import Voters, await_boards, open_councils
from core.store import deadlines, keys, outbox
from core.store.connection import ask
from core.table.loaded_game import LoadedGame
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.messages import Message, MessageContent
from tgbot.fake_telegram.texts import plain_text
from tgbot.sender.lanes import prompt_slot

DAWN, NIGHTFALL, PROMPT = "🌅", "🌙", "✦"  # each is in the text of its kind of message
_NOTICE = 5  # seconds, for many games: a running service has known of its deadlines for hours

Models = Callable[[int, int], Iterable[LoadedGame]]  # from a deadline, and a number of games


@dataclass
class Rush:
    testbed: Testbed
    at: int
    games: list[tuple[Village, LoadedGame]]
    voters: Voters
    conseil: int
    empty_redis: int

    def is_resolved(self) -> bool:
        return (deadlines.earliest(self.testbed.redis) or 0) > self.at

    def processes(self) -> dict[str, list[int]]:
        return {"Conseil": family(self.conseil), "Redis": [self.testbed.redis_fact("process_id")]}

    def announcements(self, sign: str) -> "Awaited":
        return Awaited(self.testbed, sign, {village.group.id: 1 for village, _ in self.games})

    def prompts(self) -> "Awaited":
        owed = {model: games.next_prompts(model) for model in {model for _, model in self.games}}
        chats = {
            village.users[place].id: count
            for village, model in self.games
            for place, count in enumerate(owed[model])
        }
        return Awaited(self.testbed, PROMPT, chats)


class Awaited:
    """New messages that bear a sign, and how many of them each chat must get."""

    def __init__(self, testbed: Testbed, sign: str, counts: dict[int, int]) -> None:
        self._telegram, self._sign, self._left = testbed.telegram, sign, dict(counts)
        self._read = 0
        self.count = sum(counts.values())
        self.times: list[float] = []
        if not self.count:
            raise RuntimeError(f"no message with {sign} is owed")

    def have_come(self) -> bool:
        for call in self._telegram.calls[self._read :]:
            self._read += 1
            is_new = call.method == "sendMessage" and call.status == 200
            if is_new and self._sign in call.params["text"]:
                chat = int(call.params["chat_id"])
                if self._left.get(chat):
                    self._left[chat] -= 1
                    self.times.append(call.time)
        return len(self.times) == self.count


def _put_on_screen(running: Testbed, played: Sequence[tuple[Village, LoadedGame]]) -> None:
    """The boards and prompts that the deadline will have to edit."""

    def show(chat: Chat, slot: str) -> None:
        message = chat.post(Message(chat, None, MessageContent(plain_text("…", []))))
        sent = outbox.SentMessage(messages=[message.id], pinned=chat.id < 0)
        ask(pipeline, "HSET", keys.slots(chat.id), slot, outbox.SLOTS.dump(sent))

    with running.redis.pipeline(transaction=False) as pipeline:
        for village, model in played:
            show(village.group, f"{village.game}:board")
            for user, seat in zip(village.users, model.table.seats, strict=True):
                for choice in seat.shown:
                    show(user.private, prompt_slot(village.game, choice))
        pipeline.execute()


@contextmanager
def rush(
    models: Models, count: int, delays: Delays, councils: int = 0, spare: float = 0
) -> Iterator[Rush]:
    """Yield with nothing owed, at least `spare` seconds before the deadline."""
    spare += min(_NOTICE, count / 50)
    lead = 3 + min(count, 20) / 6 + count / 220
    while True:
        with testbed(delays) as running, running.conseil() as conseil:
            empty = running.redis_fact("used_memory")
            voters = Voters(running, open_councils(running, councils))
            await_boards(running)
            at = int(time.time() + lead + spare)
            played = [
                (games.village(running.telegram, [seat.label for seat in each.table.seats]), each)
                for each in models(at, count)
            ]
            _put_on_screen(running, played)
            games.store_all(running.redis, *zip(*played, strict=True))
            packs = [(each.group, each.members(model, "pack")) for each, model in played]
            gc.freeze()  # with the new players
            running.nudge()
            await_boards(running)
            if time.time() + spare < at:
                with talking(packs):
                    yield Rush(running, at, played, voters, conseil, empty)
                return
        lead *= 2  # a slower machine: this deadline has come too soon
