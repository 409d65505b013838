"""An MJ who amends and publishes each result, and the check that what was read is what happened."""

import time
from collections import Counter
from dataclasses import dataclass

from tests.chaos.talk import MJ
from tgbot import callbacks
from tgbot.fake_telegram.taps import Tap
from tgbot.render import review as screens

PATIENCE = 6
CHANCE_OF_AMENDING = 0.4  # the first result always is
SLEEPS_THROUGH_ONE_IN = 5  # and that result publishes itself


@dataclass
class Decision:
    act: str
    phase: str
    names: list[str]  # whom it amends, or who dies on the screen that it publishes
    tap: Tap

    @property
    def is_acknowledged(self):
        return self.tap.answered and not self.tap.text


def _choices(message, turn):
    """A result's buttons, each as what it does, its pick and its data."""
    decoded = ((*callbacks.decode(button.data or ""), button.data) for button in message.buttons)
    return [
        (*parts[2:], data)
        for action, parts, data in decoded
        if action == "review" and parts[1] == str(turn)
    ]


class Reviewer:
    def __init__(self, user, random):
        self.decisions = []
        self._user, self._random = user, random
        self._must_amend, self._last = {}, (0, None)

    def play_a_moment(self, board, roster):
        if not board.under_review:
            return
        wants_to = not self._must_amend or self._random.random() < CHANCE_OF_AMENDING
        self._must_amend.setdefault(board.turn, wants_to)
        shown = [each for each in self._user.private.messages if _choices(each, board.turn)]
        if not shown or len(self._must_amend) % SLEEPS_THROUGH_ONE_IN == 0:
            return
        message, (moment, seen) = shown[-1], self._last
        if seen == (message.id, message.edits) and time.monotonic() < moment + PATIENCE:
            return
        self._last = time.monotonic(), (message.id, message.edits)
        choices = _choices(message, board.turn)
        acts = {act for act, _, _ in choices}
        if "doom" in acts:
            wanted = {"doom"}
        elif self._must_amend[board.turn] and acts & {"spare", screens.ADD}:
            wanted = {"spare", screens.ADD}
        else:
            wanted = {screens.PUBLISH}
        act, pick, data = self._random.choice([each for each in choices if each[0] in wanted])
        tap = self._user.forge_tap(message, data)
        if act != screens.ADD:
            self._must_amend[board.turn] = False
            dying = [seat for each, seat, _ in choices if each in ("spare", "reprieve")]
            names = [roster[int(seat)] for seat in (dying if act == screens.PUBLISH else [pick])]
            self.decisions.append(Decision(act, str(board.phase), names, tap))


def lost_decisions(evidence):
    acts = Counter(
        (str(event.phase), event.fact["act"], *event.fact["words"])
        for event in evidence.journal
        if event.kind == "mj"
    )
    deaths = {(str(e.phase), e.fact["who"]) for e in evidence.journal if e.kind == "died"}
    for decision in (each for each in evidence.decisions if each.is_acknowledged):
        is_publishing = decision.act == screens.PUBLISH
        act = ("publish",) if is_publishing else (decision.act, *decision.names)
        if (times := acts[decision.phase, *act]) != 1:
            yield f"an act of the MJ is in the journal {times} times: {decision}"
        if is_publishing and not deaths >= {(decision.phase, name) for name in decision.names}:
            yield f"the MJ published a death that did not happen: {decision}"


def unreviewed_results(evidence):
    if MJ not in evidence.received:
        return
    keyboards = "".join(str(call.params.get("reply_markup")) for call in evidence.received[MJ])
    reviews = Counter(str(e.phase) for e in evidence.journal if e.kind == "under-review")
    for turn, event in evidence.turns:
        if event.kind in ("verdict", "dawn") and (times := reviews[str(event.phase)]) != 1:
            yield f"{event.phase} was reviewed {times} times"
        button = callbacks.encode("review", evidence.translator.heading.game, turn, screens.SHOW)
        if event.kind == "under-review" and button not in keyboards:
            yield f"never reached the MJ: the result of {event.phase}"
