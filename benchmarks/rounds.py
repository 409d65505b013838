"""What whole rounds cost in messages and in Redis. They last days, so the clock is controlled."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from benchmarks.games import BOOK, DECK, ENDLESS, NAMES, NIGHT_ACTORS, Player, peaceful, ruthless
from benchmarks.report import Row
from benchmarks.testbed import stored_bytes, testbed
from benchmarks.workload import Workload
from core.engine.commands import Give
from core.engine.state import BLANK, NONE
from core.store import keys
from core.store.connection import ask
from core.store.unit_of_work import UnitOfWork
from core.table.loaded_game import LoadedGame
from tgbot import callbacks
from tgbot.cli.processes import child
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.harness import Harness
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.users import User
from tgbot.runtime.redis_server import SETTINGS

BETWEEN_PLAYERS = 20 * 60  # at the forum pace, two votes seldom share a message


@dataclass
class Party:
    harness: Harness
    group: Chat
    users: list[User]

    @property
    def loaded(self) -> LoadedGame:
        loaded = UnitOfWork(self.harness.redis, self.harness.now).latest_in(self.group.id)
        assert loaded
        return loaded

    def from_the_bot(self) -> set[Message]:
        chats = (self.group, *(user.private for user in self.users))
        return {m for chat in chats for m in chat.history if m.from_bot and not m.service}

    def play_phase(self, player: Player) -> None:
        for user in self.users:
            self.harness.advance_to(self.harness.now + BETWEEN_PLAYERS)
            loaded = self.loaded
            if loaded.is_alive(loaded.seated(user.id)):
                user.say(self.group, "Hmm.")  # or 48 h of silence would earn them a warning
            for order in player(loaded, loaded.seated(user.id)):
                self._tap(user, loaded, order)
        self.harness.advance_to(max(self.loaded.game.state.schedule.ends.values()))

    def _tap(self, user: User, loaded: LoadedGame, order: Give) -> None:
        game, turn = loaded.table.id, loaded.board().turn
        if order.picks == (NONE,):
            steps = [(callbacks.NOTHING, order.verb), (callbacks.WAIVE, order.verb)]
            wanted = [callbacks.encode(action, game, turn, verb) for action, verb in steps]
        else:
            code = callbacks.encode_picks(order.picks, loaded.heading.roster, [BLANK])
            steps = [(callbacks.PICK, order.verb), (callbacks.CONFIRM, order.verb)]
            wanted = [callbacks.encode(action, game, turn, verb, code) for action, verb in steps]
            if order.verb == loaded.board().verb:
                wanted = [callbacks.encode("vote", game, turn, code)]
        if not sum(self._tap_button(user, data) for data in wanted):
            raise RuntimeError(f"no button gives {order}")

    def _tap_button(self, user: User, data: str) -> bool:
        for message in (*self.group.pinned, *reversed(user.private.messages)):
            if button := next((each for each in message.buttons if each.data == data), None):
                if (tap := user.tap(message, button).wait(60)).alert:
                    raise RuntimeError(f"an order was refused: {tap}")
                self.harness.wait_idle()
                return True
        return False


@contextmanager
def _party(digests: bool = True) -> Iterator[Party]:
    """Yield at the first nightfall."""
    with (
        testbed() as running,
        running.process(child("worker")),
        Harness(running.redis, time.time()) as harness,
    ):
        running.use_default_redis_settings()
        users = [harness.telegram.user(name) for name in NAMES]
        party = Party(harness, harness.telegram.group("Le Tambour", users[0], users[1:]), users)
        party.group.add_bot(by=users[0])
        options = " ".join(f"{name}={value}" for name, value in ENDLESS.items())
        users[0].say(party.group, f"/nouvelle {BOOK} deck={','.join(DECK)} {options}")
        harness.wait_idle()
        for user in users:
            user.open_link(
                callbacks.link(harness.telegram.bot_username, "join", party.loaded.table.id)
            )
        users[0].say(party.group, "/lancer")
        harness.wait_idle()
        work = UnitOfWork(harness.redis, harness.now)
        for user in users:
            work.person(user.id).digests = digests
        work.commit()
        party.play_phase(peaceful)
        yield party


def _round(digests: bool) -> set[Message]:
    """A night with a murder, then a day with a pyre."""
    with _party(digests) as party:
        before = party.from_the_bot()
        party.play_phase(ruthless)
        actors = {order.player for order in party.loaded.game.state.previous["night"]}
        party.play_phase(ruthless)
        if (len(actors), len(party.loaded.game.dead)) != (len(NIGHT_ACTORS), 2):
            raise RuntimeError("the round did not go as planned")
        return party.from_the_bot() - before


def messages(_: Workload) -> list[Row]:
    bare, whole = _round(digests=False), _round(digests=True)
    title = f"New messages in a round of {len(NAMES)} players with {len(NIGHT_ACTORS)} night actors"
    return [
        Row(title, len(whole), "", against="Werewolf for Telegram: 42 to 54", at_most=35),
        Row("The same if every player turns digests off", len(bare), ""),
    ]


def memory(workload: Workload) -> list[Row]:
    """Nobody dies, so that every round adds 15 votes to the journal."""
    with _party() as party:
        redis = party.harness.redis
        for _ in range(workload.rounds):
            # A handled update is remembered for two days, which a controlled clock never reaches.
            redis.delete(*redis.keys(keys.update("*")))
            party.play_phase(peaceful)
            party.play_phase(peaceful)
        by_default = stored_bytes(redis)
        ask(redis, "CONFIG SET", "list-compress-depth", SETTINGS["list-compress-depth"])
        for key in redis.scan_iter(_type="list"):  # a list takes the setting when it is made
            ask(redis, "RESTORE", key, 0, ask(redis, "DUMP", key), "REPLACE")
        on_ours = stored_bytes(redis)
    title = f"Redis memory of a game after {workload.rounds} rounds with no talk in its rooms"
    return [
        Row(f"{title}, on default Redis settings", by_default / 1000, "kB", at_most=100),
        Row("The same on Conseil's own Redis, which compresses lists", on_ours / 1000, "kB"),
    ]
