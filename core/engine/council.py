"""The election and the council: ballots, their weight and their count (C7, C8, C12)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from core.engine import leader
from core.engine.events import Event, Reason
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Players
from core.engine.powers import COUNCIL, ELECTION, Power, testament
from core.engine.state import BLANK, Order, Player, Step

FORFEIT = "forfeit"
LOST_VOTE = "lost-vote"  # a ballot fell with its target, too late to be cast again
EXTRA_VOTE = "extra-vote"  # a mark worth one vote against its bearer, cast by no ballot
MJ_VOTES = "mj-votes"  # `about` holds their number, which may be negative
TESTAMENT_NAMES = HouseRule("testament_names", 3)  # for a vote, and for a target


@dataclass
class Ballot:
    voter: str
    target: str
    weight: float
    silent: bool = False  # where it matters that a blank was not cast


def leaders_weight(game: Game, voter: Player) -> float:
    return game.rule(game.book.leader_weight) if voter.name == game.state.leader else 1


@dataclass(frozen=True, kw_only=True)
class CouncilRules:
    # Day 0: an "election", a leader "drawn" by lot, only "talk", or a "council" like any other.
    opening: Callable[[Game], str] = lambda game: "election"
    vote_weight: Callable[[Game, Player], float] = leaders_weight
    # Whether this vote is accepted, but blanks its author's ballot for the day.
    forbids_vote: Callable[[Game, Player, str], bool] = lambda game, voter, name: False
    # The verb of the order that a player gives by writing this in the group.
    order_in: Callable[[Game, Player, str], str | None] = lambda game, player, text: None
    may_name_heir: Callable[[Game, Player], bool] = lambda game, player: True
    name_heir_late: Callable[[Game, str], None] = lambda g, heir: leader.install(g, heir, "heir")

    # The answers to these are public.
    # How many votes on one name close the council, if any do; and why it closes now, if it does.
    votes_to_close: Callable[[Game], int] = lambda game: 0
    closes_now: Callable[[Game], str | None] = lambda game: None
    # Why nobody may vote against this name today, and why this voter may not vote.
    vote_objection: Callable[[Game, str], Reason] = lambda game, name: None
    voter_objection: Callable[[Game, Player], Reason] = lambda game, voter: None
    # Whether the count may differ from the ballots, unannounced.
    hides_votes: Callable[[Game], bool] = lambda game: False
    # Whether so many blank or missing ballots condemn nobody.
    blanks_prevail: Callable[[Game, int], bool] = lambda game, blanks: False


def everyone(game: Game, player: Player) -> bool:
    return True


def testament_names(game: Game, author: Player) -> int:
    return game.rule(TESTAMENT_NAMES)


def _publish(game: Game, order: Order) -> None:
    if not order.by_testament:
        target = order.picks[0] if order.picks else "none"
        note_opening(game, game.announce("voted", voter=order.player, target=target))


def _cast(game: Game, order: Order) -> None:
    _publish(game, order)
    game.count_has_moved |= not (order.passed or order.by_testament)
    if order.picks and order.target != BLANK and _is_forbidden(game, order):
        game.mark(FORFEIT, order.player, until="dusk")
        game.tell(order.player, "forfeit")


def _is_forbidden(game: Game, order: Order) -> bool:
    return game.book.council_rules.forbids_vote(game, game[order.player], order.target)


def _without_election(game: Game, voter: Player) -> Reason:
    return None if game.book.council_rules.opening(game) == "election" else "no-public-vote"


ELECT = Power(
    "elect",
    ELECTION,
    [Players(oneself=True, words=[BLANK])],
    manner="ballot",
    held_by=everyone,
    unless=_without_election,
    at_once=_publish,
)
ELECT_IN_PRIVATE = replace(ELECT, manner="asked", at_once=None)
VOTE = Power(
    "vote",
    COUNCIL,
    [
        Players(
            oneself=True,
            words=[BLANK],
            unless=lambda g, _, n: g.book.council_rules.vote_objection(g, n),
        )
    ],
    manner="ballot",
    held_by=everyone,
    unless=lambda game, voter: game.book.council_rules.voter_objection(game, voter),
    at_once=_cast,
)
_FALLBACKS = Players(most=testament_names, oneself=True, words=[BLANK])
WILL = testament(
    VOTE,
    _FALLBACKS,
    manner="kept",
    at_once=lambda game, will: vote_for_the_absent(game, game[will.player]),
    situation=lambda game, voter: "now" if _is_missing_the_vote(game, voter) else "",
)
POWERS = (VOTE, WILL)


def has_council(game: Game) -> bool:
    """Whether this round's day is a council."""
    return game.state.phase.number > 0 or game.book.council_rules.opening(game) == "council"


def note_opening(game: Game, event: Event) -> None:
    """The texts take day 0 for an election, unless they are told."""
    if game.state.phase.number == 0 and has_council(game):
        event.detail["why"] = "council"


def ballot_power(game: Game) -> Power:
    return VOTE if has_council(game) else game.book.election


def manner_of_vote(game: Game) -> str:
    if not has_council(game) and (opening := game.book.council_rules.opening(game)) != "election":
        return opening
    return "public" if ballot_power(game).manner == "ballot" else "secret"


def is_public(game: Game) -> bool:
    return game.state.phase.kind == "day" and manner_of_vote(game) == "public"


def cast_testaments(game: Game, voters: Iterable[Player]) -> None:
    names = {voter.name for voter in voters}
    for will in [order for order in game.orders(WILL) if order.player in names]:
        voter = game[will.player]
        allowed = VOTE.picks[0].options(game, voter, VOTE.name)
        usable = [name for name in will.picks if name in allowed][:1]
        is_barred = bool(game.book.council_rules.voter_objection(game, voter))
        if not (usable and _will_miss_the_next_council(game, voter)):
            game.drop([will])
            game.report(will, "barred" if is_barred else "served" if usable else "no-name", usable)
        if usable and not is_barred:
            order = game.place(voter, VOTE, usable)
            order.by_testament = True
            game.announce("testament", voter=voter.name, target=order.target)
            _cast(game, order)


def _will_miss_the_next_council(game: Game, voter: Player) -> bool:
    night = game.calendar.length(Step.HUNT) + game.calendar.length(Step.LATE)
    return voter.seen > max(game.state.schedule.ends.values()) + night


def _is_missing_the_vote(game: Game, voter: Player) -> bool:
    is_open = game.state.step is Step.COUNCIL and not game.book.council_rules.voter_objection(
        game, voter
    )
    return is_open and game.is_away(voter) and not game.order_of(voter, VOTE)


def vote_for_the_absent(game: Game, voter: Player) -> None:
    """C21: the testament of a player who is away does not wait for the next council."""
    if _is_missing_the_vote(game, voter):
        cast_testaments(game, [voter])


def forbidden_wills(game: Game) -> list[tuple[str, str]]:
    """Who has left a vote testament on someone whom they may not vote against, and on whom."""
    return [
        (will.player, name)
        for will in game.orders(WILL)
        for name in will.picks
        if name != BLANK and game[will.player].alive and game[name].alive
        if game.book.council_rules.forbids_vote(game, game[will.player], name)
    ]


def warn_of_forbidden_wills(game: Game, known: list[tuple[str, str]]) -> None:
    for voter, name in forbidden_wills(game):
        if (voter, name) not in known:
            game.tell(voter, "testament-forbidden", who=name).detail["choice"] = WILL.choice


def ballots(game: Game) -> list[Ballot]:
    """One for each living player, in the order of the final votes. Silence is a blank."""
    cast = {order.player: order.target for order in game.orders(ballot_power(game))}
    for player in game.living:
        if player.name not in cast or game.marks(FORFEIT, player.name):
            cast[player.name] = BLANK
    return [
        Ballot(v, target, game.book.council_rules.vote_weight(game, game[v]))
        for v, target in cast.items()
    ]


def announce_ballots(game: Game, cast: Iterable[Ballot]) -> None:
    for place, ballot in enumerate(cast):
        detail = game.announce("ballot", voter=ballot.voter, target=ballot.target).detail
        if ballot.weight != 1:
            detail["weight"] = ballot.weight
        if ballot.silent:
            detail["silent"] = 1
        if ballot.voter == game.state.leader:
            detail["leads"] = 1
        if not place and (extra := public_votes(game)):
            detail["extra"] = extra


def add_votes(game: Game, name: str, votes: int = 1, public: bool = False) -> None:
    """Votes that no ballot casts, for the coming count."""
    for _ in range(votes):
        game.mark(EXTRA_VOTE, name, until="dusk", public=public)


def public_votes(game: Game) -> list[str]:
    marks = game.marks(EXTRA_VOTE) if has_council(game) else []  # an election counts none
    return [mark.on for mark in marks if mark.public and game[mark.on].alive]


def count(game: Game, cast: Iterable[Ballot]) -> dict[str, float]:
    totals: dict[str, float] = defaultdict(float)
    for ballot in cast:
        if ballot.target != BLANK:
            totals[ballot.target] += ballot.weight
    for mark in game.marks(EXTRA_VOTE):
        if game[mark.on].alive:
            totals[mark.on] += 1
    for name, votes in votes_of_the_mj(game).items():
        totals[name] += votes
        if totals[name] <= 0:
            del totals[name]
    return dict(totals)


def votes_of_the_mj(game: Game) -> dict[str, int]:
    return {mark.on: int(mark.about[0]) for mark in game.marks(MJ_VOTES) if game[mark.on].alive}


def record(game: Game, totals: dict[str, float]) -> None:
    """Where anyone can work the count out, the MJ's votes are announced with it."""
    if not game.book.council_rules.hides_votes(game):
        for name, number in votes_of_the_mj(game).items():
            game.announce("mj-votes", who=name, votes=number).detail.update(
                count=abs(number), why="more" if number > 0 else "fewer"
            )
    for mark in game.marks(MJ_VOTES):
        mark.until = "dusk"
    for name, votes in totals.items():
        game.chronicle("tally", who=name, votes=votes)


def most_voted(game: Game, totals: dict[str, float]) -> list[str]:
    best = max(totals.values(), default=0)
    return game.in_seating_order(name for name, votes in totals.items() if votes == best)


def leaders_choice(game: Game, cast: Iterable[Ballot]) -> str | None:
    return next((ballot.target for ballot in cast if ballot.voter == game.state.leader), None)


def pronounce(game: Game, condemned: str | None, why: str) -> None:
    """Announce the verdict, with the rule that decided it. `why` must be no secret."""
    if condemned is None:
        if why != "secret" and game.marks(LOST_VOTE):
            why = LOST_VOTE
        game.announce("no-execution").detail["why"] = why
    else:
        game.announce("condemned", who=condemned).detail["why"] = why


def elect(game: Game) -> None:
    """Most votes wins; on a tie, the first to reach their final score."""
    ranks: dict[str, list[int]] = defaultdict(list)
    for order in game.orders(game.book.election):
        if order.target != BLANK:
            ranks[order.target].append(order.rank)
    if not ranks:
        if not game.state.leader:  # the MJ may have named one
            game.announce("no-leader")
        return
    winner, *others = sorted(ranks, key=lambda name: (-len(ranks[name]), ranks[name][-1]))
    tied = bool(others) and len(ranks[others[0]]) == len(ranks[winner])
    leader.install(game, winner, "tie" if tied and is_public(game) else "elected")
