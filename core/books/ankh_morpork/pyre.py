"""AM2 to AM4: forbidden votes, and who burns."""

from core.books.ankh_morpork.terms import IS_DEATH, MARKED, RIDES
from core.engine import council, couple
from core.engine.council import Ballot
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import BLANK, Player

BLANK_PERCENT = HouseRule("blank_percent", 50, most=100)
SCAPEGOAT = Power("scapegoat")


def is_forbidden(game: Game, voter: Player, name: str) -> bool:
    target = game[name]
    against_death = game.has_trait(voter, RIDES) and game.has_trait(target, IS_DEATH)
    return against_death or couple.lover_of(game, voter) is target


def condemn(game: Game, cast: list[Ballot], counted: list[Ballot]) -> dict[str, str]:
    totals = council.count(game, counted)
    council.record(game, totals)
    # Every vote of this book is public, so the totals give nothing away.
    for name in sorted(game.in_seating_order(totals), key=lambda name: -totals[name]):
        against = [ballot for ballot in counted if ballot.target == name]
        game.announce("total", who=name, votes=totals[name]).detail.update(
            leader=sum(ballot.weight for ballot in against if ballot.voter == game.state.leader),
            marked=len(game.marks(council.EXTRA_VOTE, name)),
        )
    condemned, why = _verdict(game, cast, council.most_voted(game, totals))
    council.pronounce(game, condemned, why)
    return {condemned: "council"} if condemned else {}


def blanks_prevail(game: Game, blanks: int) -> bool:
    return 100 * blanks > game.rule(BLANK_PERCENT) * len(game.living)


def _verdict(game: Game, cast: list[Ballot], first: list[str]) -> tuple[str | None, str]:
    blanks = sum(ballot.target == BLANK for ballot in cast)
    if not first and council.votes_of_the_mj(game) and not blanks_prevail(game, blanks):
        return None, "no-vote"
    if not first or blanks_prevail(game, blanks):
        return None, "blank-majority" if 2 * blanks > len(cast) else "too-many-blanks"
    if len(first) == 1:
        return first[0], "votes"
    if (chosen := council.leaders_choice(game, cast)) in first:
        return chosen, "leader"
    for scapegoat in game.holders(SCAPEGOAT):
        return scapegoat.name, "scapegoat"
    for mark in game.marks(MARKED):
        if mark.on in first:
            return mark.on, "marked"
    return None, "tie"
