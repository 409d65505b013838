"""A table without Redis or Telegram: the real letters, put into words by the real sender."""

from collections import defaultdict
from contextlib import suppress
from itertools import count
from random import Random

from core.engine import commands, step
from core.engine.options import read_settings
from core.engine.state import DiceState
from core.table import bookmarks, play, shown_prompts, talk
from core.table.lines import Content, Written
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Picture, Seat, Table
from core.table.outgoing import routing
from core.table.people import Person
from locales.translator import Translator
from tests.support import random_orders
from tests.support.party import START
from tgbot.render import catch_up
from tgbot.sender.delivery import Delivery, Reader

GROUP = -1
PUBLIC = ("elect", "vote", "testament-vote")
DEADLY = ("vote", "hunt", "testament-target", "couple", "dose", "stab", "smash", "mark", "deflect")


def _leave_out(prompt, names):
    for slot in (slot for offer in prompt.offers for slot in offer.slots):
        if len(left := [option for option in slot.options if option not in names]) >= slot.least:
            slot.options, slot.most = left, min(slot.most, len(left))


class Recorder:
    """Stands where a chat's `ChatApi` does, and notes each call that it is asked to make."""

    def __init__(self, table):
        self.calls, self.slots = [], {}
        self._table, self._ids = table, count(1)

    def __getattr__(self, method):
        async def call(*arguments, **options):
            self.calls.append((self._table.now, method, repr((arguments, options))))
            return [next(self._ids)]

        return call


class MemoryTable:
    chat_type = Recorder

    def __init__(self, book, hands, options, seed, language="fr", pictures=()):
        self.seed, self.now, self.journal = seed, START, []
        self.events = []  # the journal as it is stored, without talk
        self.chats = defaultdict(lambda: self.chat_type(self))
        seats = [
            Seat(label=hand.player, member=Member(id=number, first_name=hand.player))
            for number, hand in enumerate(hands, 1)
        ]
        self.table = table = Table(
            id="0" * 8,
            chat=GROUP,
            title="Le Tambour",
            language=language,
            created=START,
            stage="running",
            host=seats[0].member,
            settings=read_settings(book, options),
            seats=seats,
            pictures={subject: Picture(file=f"file of {subject}") for subject in pictures},
            journal_length=0,
        )
        table.state, events = step.start(book, table.settings, hands, DiceState(seed=seed), START)
        self.do(routing.deliver, events)

    @property
    def loaded(self):
        return LoadedGame(self.table, self.now)

    def do(self, action, *arguments):
        loaded = self.loaded
        action(loaded, *arguments)
        self.journal += loaded.events
        self.events += loaded.events
        bookmarks.add(loaded, loaded.events)
        for seat in self.table.seats:
            self.journal += talk.told_to(seat.label, loaded.lines.values())
        for chat, letter in loaded.mail:
            recorder, person = self.chats[chat], None if chat == GROUP else Person()
            reader = Reader(person, [], recorder.slots, {self.table.id: self.journal}, {})
            delivery = Delivery(recorder, reader, "conseil_bot")
            with suppress(StopIteration):
                delivery.deliver([letter]).send(None)  # it never has to wait
            recorder.slots |= delivery.receipt.slots

    def catch_up(self, seat, language="fr"):
        """The screen that `/moi` answers with."""
        loaded = self.loaded
        found = {place: self.events[place] for place in bookmarks.wanted(self.table, seat)}
        state = catch_up.CatchUp(
            routing.recap_of(loaded, seat), loaded.board(), bookmarks.missed(seat, found), True
        )
        return catch_up.draw(Translator(language, loaded.heading), state)

    def take_turn(self, seat, spared=()):
        """Orders depend only on a player's own prompts, and follow a card that is swapped."""
        state, card = self.table.state, self.loaded.view(seat).card
        prompts = shown_prompts.open_prompts(self.loaded, seat)
        for choice in [*prompts, "validation"]:
            who = seat.label if choice in PUBLIC else card
            random = Random(f"{self.seed}/{who}/{state.turn}/{state.step}/{choice}")
            prompt = prompts.get("hunt" if choice == "validation" else choice)
            if prompt and choice in DEADLY:
                _leave_out(prompt, spared)
            if prompt and (order := random_orders.random_order(prompt, random)):
                self.do(play.give, seat, order.verb, order.picks)
                prompts = shown_prompts.open_prompts(self.loaded, seat)
        for room in self.loaded.view(seat).rooms:
            if room.may_write and state.step == "hunt":
                self.do(
                    talk.say, seat, room.name, Written(message=0, content=Content(text="Bonsoir"))
                )

    def wait_until(self, moment):
        while (wake := self.loaded.wake()) is not None and wake <= moment:
            self.now = wake
            self.do(play.command, commands.Tick())
        self.now = moment

    def finish_step(self):
        state = self.table.state
        self.wait_until(state.schedule.ends[state.step])
