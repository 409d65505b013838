"""CW13 to CW16, CW26: who is condemned, and who is then spared."""

from core.books.city_wars import appat, avocat, bouc, h4cker, infirmiere, maire, procureur
from core.books.city_wars.terms import ASSAILANT
from core.engine import council
from core.engine.council import Ballot
from core.engine.game import Game

_PUBLIC_REASONS = ("decree", "evidence")


def hold(game: Game, only_letters: bool) -> dict[str, str]:
    cast = council.ballots(game)
    condemned, why = _sentence(game, cast, only_letters)
    is_secret = game.book.council_rules.hides_votes(game) and why not in _PUBLIC_REASONS
    council.pronounce(game, condemned, "secret" if is_secret else why)
    if condemned is None:
        return {}
    if why == "scapegoat":
        game.mark(bouc.WRONGED, condemned)
    player = game[condemned]
    if (
        appat.is_pardoned(game, player)
        or (why != "evidence" and avocat.defends(game, player))
        or infirmiere.cures_herself(game, player)
    ):
        game.announce("spared", who=condemned)
        return {}
    for ballot in cast:
        if ballot.target == condemned:
            game.mark(ASSAILANT, condemned, by=ballot.voter, until="dusk")
    return {condemned: "council"}


def _sentence(game: Game, cast: list[Ballot], only_letters: bool) -> tuple[str | None, str]:
    if decreed := maire.decree(game):
        return decreed, "decree"
    if guilty := procureur.proven_guilty(game):
        council.record(game, council.count(game, cast))
        game.announce("evidence", who=guilty)
        return guilty, "evidence"
    counted = h4cker.hack(game, cast, lambda ballots: _count(game, ballots)[0], only_letters)
    council.record(game, council.count(game, counted))
    return _count(game, counted)


def _count(game: Game, cast: list[Ballot]) -> tuple[str | None, str]:
    first = council.most_voted(game, council.count(game, cast))
    if len(first) < 2:
        return (first[0], "votes") if first else (None, "no-vote")
    if (chosen := council.leaders_choice(game, cast)) in first:
        return chosen, "leader"
    scapegoat = bouc.scapegoat(game)
    return scapegoat, "scapegoat" if scapegoat else "tie"


def threatened(game: Game) -> set[str]:
    """Once the vote is closed. Those who lead the ballots are among them, whatever is hidden."""
    cast = council.ballots(game)
    shown = {p.name: sum(b.weight for b in cast if b.target == p.name) for p in game.living}
    leading = [name for name in council.most_voted(game, shown) if shown[name]]
    decreed = game.first_living(order.target for order in game.orders(maire.DECREE))
    condemned = decreed or procureur.proven_guilty(game) or _count(game, cast)[0]
    return {*leading, *filter(None, [condemned])}


def offer_appeal(game: Game) -> None:
    if not avocat.may_be_in_town(game):
        return
    for name in council.most_voted(game, council.count(game, council.ballots(game))):
        game.call(game[name], avocat.APPEAL)
