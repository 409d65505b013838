"""Turning a seat's prompts into orders."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from core.books.written import hunt
from core.books.written.book import Written
from core.engine import council, pack
from core.engine.book import Book
from core.engine.commands import Give
from core.engine.events import Event
from core.engine.state import BLANK, NONE
from core.engine.views.board import Board
from core.engine.views.choices import Answer, Offer, Prompt
from core.simulation.players.knowledge import Knowledge
from core.simulation.players.ranking import Ranking
from core.simulation.players.tactics import HINDER, Tactic, find_tactic
from core.simulation.players.written_knowledge import WrittenKnowledge
from core.simulation.players.written_tactics import carrying, tactic_of

TESTAMENT = "testament "
CHANCE_OF_A_TESTAMENT = 0.3  # in each phase
FALLBACK_NAMES = 3
# These two cover the next phase only, and take the place of a live order.
_LEFT_DURING = {council.VOTE.verb: "night", pack.TARGET.verb: "day"}


class ComputerPlayer:
    """Asked again with nothing new, it gives the same orders; once they stand, it gives none."""

    def __init__(self, name: str, book: Book, seed: str) -> None:
        self.name = name
        self.known = (
            WrittenKnowledge(name, book) if isinstance(book, Written) else Knowledge(name, book)
        )
        self._seed = seed

    def hear(self, events: Iterable[Event]) -> None:
        """Any events may be passed: those that the seat was not told are ignored."""
        for event in events:
            self.known.learn(event)

    def orders(self, prompts: Iterable[Prompt], board: Board) -> list[Give]:
        """An order can close other prompts: testaments come first, and a vote that may, last."""

        def lateness(prompt: Prompt) -> tuple[bool, bool]:
            return not prompt.is_testament, prompt.manner == "ballot" and board.votes_to_close > 0

        by_urgency = sorted(prompts, key=lateness)
        return [order for prompt in by_urgency for order in self.answer(prompt, board)]

    def answer(self, prompt: Prompt, board: Board) -> list[Give]:
        self.known.look(board)
        offers = [offer for offer in prompt.offers if offer.verb != pack.VALIDATE.verb]
        is_early = prompt.until is None and any(
            self.known.book.powers[offer.power].when.early for offer in offers
        )
        if not offers or is_early or (prompt.choice == pack.CHOICE and prompt.testament):
            return []
        validation = [Give(self.name, pack.VALIDATE.verb)] if prompt.needs_validation else []
        standing = prompt.answer
        if standing and (prompt.binding or not self._reconsiders(standing)):
            return validation if prompt.owed else self._rally(prompt, board)
        order = self._choose(prompt, board, offers)
        if order is None:
            order = Give(self.name, offers[0].verb, (BLANK if prompt.manner == "ballot" else NONE,))
            is_due = prompt.manner == "ballot" or prompt.owed or (standing and not standing.passed)
            return [order] if is_due else []
        is_given = standing and not standing.passed and list(order.picks) == standing.picks
        return [] if is_given else [order, *validation]

    def _choose(self, prompt: Prompt, board: Board, offers: list[Offer]) -> Give | None:
        random = Random(f"{self._seed}/{self.name}/{board.turn}/{prompt.choice}")
        ranking = Ranking(self.known, board, prompt, random)
        for offer in random.sample(offers, len(offers)):
            tactic = _tactic(ranking, offer)
            if tactic and (picks := _picks(ranking, offer, tactic)) is not None:
                return Give(self.name, offer.verb, tuple(picks))
        return None

    def _reconsiders(self, standing: Answer) -> bool:
        """An order that hangs on the ballots, or would harm one who has since become a friend."""
        tactic = _tactic_for(
            self.known, standing.power, self.known.book.powers[standing.power].verb
        )
        if tactic is None:
            return False
        harms_a_friend = tactic.harms and not self.known.friends.isdisjoint(standing.picks)
        return harms_a_friend or tactic.aim is Ranking.accused

    def _rally(self, prompt: Prompt, board: Board) -> list[Give]:
        """Where a majority closes the day, a vote on a mere hunch goes to a larger crowd."""
        own = board.ballots.get(self.name)
        if not (own and board.votes_to_close and prompt.choice == council.VOTE.choice):
            return []
        votes = Counter(name for name in board.ballots.values() if name != BLANK)
        friends, names = self.known.friends, prompt.offers[0].slots[0].options
        first = max((n for n in names if n not in friends), key=votes.__getitem__, default=own)
        if own == self.name or self.known.is_enemy(own) or votes[first] <= max(1, votes[own]):
            return []
        return [Give(self.name, council.VOTE.verb, (first,))]


def _tactic_for(known: Knowledge, power: str, verb: str) -> Tactic | None:
    """A testament has the tactic of its power."""
    if isinstance(known, WrittenKnowledge):
        if held := known.book.card_powers.get(power.removeprefix("testament-")):
            return tactic_of(held.rule, known)
        if power == hunt.CARRY:
            return carrying(known)
    return find_tactic(verb.removeprefix(TESTAMENT))


def _tactic(ranking: Ranking, offer: Offer) -> Tactic | None:
    verb = offer.verb.removeprefix(TESTAMENT)
    tactic = _tactic_for(ranking.known, offer.power, verb)
    prompt, phase = ranking.prompt, ranking.board.phase
    if not prompt.is_testament:
        # What waits in a menu, like resigning, is not done without knowing what it is.
        return tactic or (None if prompt.manner == "kept" else HINDER)
    is_time = _LEFT_DURING.get(verb, phase.kind) == phase.kind
    if not (tactic and is_time and ranking.random.random() < CHANCE_OF_A_TESTAMENT):
        return None
    return replace(tactic, names=FALLBACK_NAMES)


def _picks(ranking: Ranking, offer: Offer, tactic: Tactic) -> list[str] | None:
    """None when the order is better not given."""
    board = ranking.board
    picks: list[str] = []
    for slot in offer.slots:
        options = [option for option in slot.options if option not in picks and option != BLANK]
        if slot.typed and not options:
            options = board.living  # a free-form order: all that it can do is name someone
        names = [option for option in options if option in board.living or option in board.dead]
        ranked = tactic.aim(ranking, offer, names) if names else ranking.words(options)
        if tactic.first and not picks:
            # The best of the ranking is kept for the name that follows.
            opening = tactic.first(ranking, offer, [n for n in names if n not in ranked[:1]])[:1]
            ranked = opening and opening + [name for name in ranked if name not in opening]
        if tactic.helps and 0 < len(ranked) < slot.least:
            ranked += [name for name in names if name not in ranked]
        # Picks are told apart by their places, so only the last slot may be left part empty.
        is_last = slot is offer.slots[-1]
        taken = ranked[: max(slot.least, min(slot.most, tactic.names)) if is_last else slot.most]
        if len(taken) < (slot.least if is_last else slot.most):
            return None
        picks += taken
    is_worth_it = _is_sure(ranking, tactic, picks) or ranking.random.random() < tactic.readiness
    return picks if is_worth_it else None


def _is_sure(ranking: Ranking, tactic: Tactic, picks: list[str]) -> bool:
    if tactic.helps:
        return any(pick in ranking.friends or pick == ranking.known.card for pick in picks)
    return any(map(ranking.known.is_enemy, picks))
