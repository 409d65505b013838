"""The count and the verdict (W14), and the vote that closes early (W15)."""

from collections import Counter
from collections.abc import Iterable

from core.books.written import chain, effects, moments, terms
from core.books.written.use import Pending, fire
from core.engine import council
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.state import BLANK, Order, Player


def is_banned(game: Game, voter: Player) -> bool:
    return bool(game.marks(terms.BANNED, voter.name) or game.marks(terms.BANNED_ALWAYS, voter.name))


def voter_objection(game: Game, voter: Player) -> Reason:
    return "banned" if council.has_council(game) and is_banned(game, voter) else None


def hides_votes(game: Game) -> bool:
    book = terms.book(game)
    return not book.shows_added_votes or any(card.weight != 1 for card in book.data.cards)


def announce_ballots(game: Game) -> None:
    """With the leader's weight only: a card's is a secret."""
    cast = council.ballots(game)
    if council.ballot_power(game) is council.VOTE:
        cast = [ballot for ballot in cast if not is_banned(game, game[ballot.voter])]
        game.unmark(game.marks(terms.BANNED))
        for ballot in cast if votes_to_close(game) else []:  # W15: only the blanks cast count
            ballot.silent = not game.order_of(game[ballot.voter], council.VOTE)
    council.announce_ballots(game, cast)


def drop_the_dead(game: Game) -> None:
    """Their ballots, and the votes for or against them."""
    dead = {player.name for player in game.dead}
    ballots = game.orders(council.ballot_power(game))
    game.drop(order for order in ballots if dead & {order.player, order.target})


def _count(game: Game, orders: Iterable[Order]) -> tuple[dict[str, float], int]:
    """The votes against each name, and the heads that have voted blank."""
    cast = []
    for order in orders:
        voter = game[order.player]
        weight = council.leaders_weight(game, voter) * terms.card_of(game, voter).weight
        cast.append(council.Ballot(voter.name, order.target, weight))
    # Rounded, so that ten weights of 0.1 tie with one of 1.
    totals = {name: round(votes, 6) for name, votes in council.count(game, cast).items() if votes}
    return totals, Counter(ballot.target for ballot in cast)[BLANK]


def votes_to_close(game: Game) -> int:
    return 0 if terms.option(game, terms.VERDICT) == "most" else len(game.living) // 2 + 1


def hammer(game: Game) -> str | None:
    """Why the vote closes now, if it does."""
    if not votes_to_close(game):
        return None
    totals, blanks = _count(game, (o for o in game.orders(council.VOTE) if not o.by_testament))
    half = len(game.living) / 2
    if blanks > half:
        game.mark(terms.HAMMERED, until="dusk")
        return "blanks"
    if max(totals.values(), default=0) > half:
        game.mark(terms.HAMMERED, council.most_voted(game, totals)[0], until="dusk")
        return "hammer"
    return None


def condemn(game: Game, pending: Pending) -> Player | None:
    """Count the votes, and announce whom they condemn."""
    totals, blanks = _count(game, game.orders(council.VOTE))
    council.record(game, totals)
    name, why = _decide(game, totals, blanks, pending)
    council.pronounce(game, name, why)
    return game[name] if name else None


def _decide(
    game: Game, totals: dict[str, float], blanks: int, pending: Pending
) -> tuple[str | None, str]:
    is_secret = hides_votes(game)
    game.unmark([*game.marks(council.EXTRA_VOTE), *game.marks(terms.MARKED)])
    for closed in game.marks(terms.HAMMERED):
        if not (closed.on and game[closed.on].alive):
            return None, "dead" if closed.on else "blanks"
    bar, missed = {
        "most": (0.0, "no-vote"),
        "hammer": (blanks, "blanks"),
        "majority": (len(game.living) / 2, "no-majority"),
    }[terms.option(game, terms.VERDICT)]
    first = council.most_voted(game, {name: n for name, n in totals.items() if n > bar})
    if len(first) == 1:
        return first[0], "votes"
    if not first:
        is_named = totals or any(order.target != BLANK for order in game.orders(council.VOTE))
        return None, "no-vote" if not is_named else "secret" if is_secret else missed
    name, why = _break_tie(game, first, pending)
    return name, why if not is_secret else "votes" if name else "secret"


def _break_tie(game: Game, tied: list[str], pending: Pending) -> tuple[str | None, str]:
    for holder in game.living:
        for held in terms.usable(game, holder, "tie"):
            effects.apply(fire(game, holder, held, pending))
            return pending.scapegoat, "tie"
    ballots = (order for order in game.orders(council.VOTE) if order.player == game.state.leader)
    choice = next((order.target for order in ballots if order.target in tied), None)
    # Where a power could have settled it, naming the leader would say that none is in play.
    return choice, "leader" if choice and not terms.book(game).cards_with["tie"] else "tie"


def carry_out(game: Game, condemned: Player | None, pending: Pending) -> None:
    if condemned and not game.marks(terms.PROTECTED, condemned.name):
        fired = moments.trigger(game, condemned, "condemned", pending)
        if not any(use.saves for use in fired):
            causes = {terms.COUNCIL, terms.TIE} if pending.scapegoat else {terms.COUNCIL}
            pending.doom(condemned.name, terms.COUNCIL, causes)
            pending.fates[condemned.name].cause = terms.COUNCIL
    chain.resolve(game, pending, strikes=True)
    if condemned and condemned.alive and not any(e.kind == "pardoned" for e in game.events):
        game.announce("spared", who=condemned.name)
