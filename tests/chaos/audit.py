"""What the players saw, set against the journal. Nothing here trusts the outbox or the inbox."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.table.lines import Line
from locales.narration import narrate
from locales.translator import Translator
from tests.chaos import review, talk
from tests.chaos.game import Attempt
from tgbot import callbacks
from tgbot.fake_telegram.calls import ApiCall
from tgbot.fake_telegram.taps import Tap

OPENINGS = ("election-opens", "council-opens", "night-opens")
RESOLUTIONS = ("eve", "verdict", "dawn")
# The board and the prompts show these; and the last of the dead get the ending instead.
NO_SENTENCE = ("voted", "ordered", "testament-ended", "you-died")
REPEATS_LOOK_BACK = 3


@dataclass
class Evidence:
    """All that one finished game left."""

    translator: Translator
    journal: list[Event]
    attempts: list[Attempt]
    awaited: set[tuple[str, str]]  # a player and a verb that the game waited for
    received: dict[str, list[ApiCall]]  # by player, under "public", and under "MJ" if there is one
    edited: dict[str, list[str]]  # the same readers' messages that were edited, as they ended
    remarks: list[talk.Remark]
    lines: list[Line]  # as stored
    decisions: list[review.Decision]

    def is_acknowledged(self, attempt):
        gesture = attempt.gesture
        if not isinstance(gesture, Tap):
            return bool(gesture.reactions) and not self.was_warned(attempt)
        return not gesture.alert and gesture.text not in (
            "",
            self.translator.plain("toast-confirm"),
        )

    def was_warned(self, attempt):
        """A forbidden vote gets its sign in the group, and a question in private."""
        answer = callbacks.encode("answer", self.translator.heading.game, attempt.gesture.id, "")
        keyboards = (call.params.get("reply_markup") for call in self.received[attempt.player])
        return any(answer in str(keyboard) for keyboard in keyboards)

    @property
    def acknowledged(self):
        return list(filter(self.is_acknowledged, self.attempts))

    @property
    def turns(self):
        """Each event, after the number of its turn."""
        turn = -1
        for event in self.journal:
            turn += event.kind in OPENINGS
            yield turn, event

    @property
    def orders(self):
        """Each as its player, verb, names and turn."""
        orders = []
        for turn, event in self.turns:
            if event.kind == "ordered":
                verb = event.detail["verb"]
                picks = [] if verb == "validate" else event.fact["picks"]
                orders.append((event.to[0], verb, frozenset(picks) & set(self.received), turn))
        return orders

    @property
    def owed(self):
        """How many times each reader must have been told each line."""
        owed, end = Counter(), self.journal[-1].at
        # What speaks of things to come is not sent with the ending.
        told = (
            e for e in self.journal if e.at < end or Kind.AHEAD not in self.translator.kind_of(e)
        )
        for (kind, to), events in groupby(told, key=lambda event: (event.kind, event.to)):
            if to != "chronicle" and kind not in NO_SENTENCE:
                readers = ["public"] if to == "public" else to
                # Together, since ballots share their lines.
                lines = filter(None, narrate(self.translator, events).splitlines())
                owed.update((reader, line.strip()) for line in lines for reader in readers)
        return owed


def lost_orders(evidence):
    """A player's acknowledged orders of one verb are in the journal, in the order of giving."""
    orders, place = evidence.orders, Counter()
    for attempt in evidence.acknowledged:
        key = attempt.player, attempt.verb
        fits = (
            index
            for index, (*order, turn) in enumerate(orders)
            if index >= place[key]
            and order == [*key, attempt.names]
            and attempt.turn in (None, turn)
        )
        if (index := next(fits, None)) is None:
            yield f"an acknowledged order is lost or out of order: {attempt}"
        else:
            place[key] = index + 1


def doubled_orders(evidence):
    tried = Counter((each.player, each.verb, each.names) for each in evidence.attempts)
    for order in Counter(order[:3] for order in evidence.orders) - tried:
        yield f"an order counted more often than it was given: {order}"


def misresolved_phases(evidence):
    kinds = defaultdict(Counter)
    for event in evidence.journal:
        kinds[str(event.phase)][event.kind] += 1
    for phase, count in kinds.items():
        opened, resolved = (sum(count[kind] for kind in each) for each in (OPENINGS, RESOLUTIONS))
        may_be_cut_short = phase == str(evidence.journal[-1].phase)
        if opened != 1 or count["vote-closes"] > 1 or resolved not in (1, 1 - may_be_cut_short):
            yield f"{phase} was opened {opened} times and resolved {resolved} times"


def missing_messages(evidence):
    def all_of(reader, field):
        return "\n".join(str(call.params.get(field)) for call in evidence.received[reader])

    def added_lines(reader):
        sent = {f"{call.params['text']}\n" for call in evidence.received[reader]}
        for text in evidence.edited[reader]:
            yield text.removeprefix(max(filter(text.startswith, sent), key=len, default=text))

    texts = {r: "\n".join([all_of(r, "text"), *added_lines(r)]) for r in evidence.received}
    for (reader, line), times in evidence.owed.items():
        if texts[reader].count(line) < times:
            yield f"never reached {reader}: {line}"
    for player, verb in evidence.awaited:
        if f"|{verb}" not in all_of(player, "reply_markup"):
            yield f"never reached {player}: the prompt to {verb}"


def findings(evidence):
    checks = (
        *(lost_orders, doubled_orders, misresolved_phases, missing_messages),
        *(talk.lost_lines, talk.unread_lines, review.lost_decisions, review.unreviewed_results),
    )
    return [finding for check in checks for finding in check(evidence)]


def leaks(log, evidence):
    """The players, cards and talk of a game that the processes' log names."""
    secrets = {*evidence.translator.heading.roster, *evidence.translator.book.card_named, talk.WORD}
    return [f"the log names {word}" for word in sorted(secrets & set(re.findall(r"[\w-]+", log)))]


def repeats(evidence):
    """For each message that a chat had just had, whether the bot had been answered for it."""
    for calls in evidence.received.values():
        for index, call in enumerate(calls):
            recent = reversed(calls[max(0, index - REPEATS_LOOK_BACK) : index])
            if earlier := next((each for each in recent if each.params == call.params), None):
                yield earlier.status == 200
