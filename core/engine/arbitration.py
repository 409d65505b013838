"""What an MJ settles that the rules cannot: an order, votes, the office, love, a use, the end."""

from collections.abc import Sequence

from core.engine import council, couple, leader, orders, victory
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.powers import Power
from core.engine.state import LOVERS, NOBODY, Player

DIE = "@mj"  # each die has its own count, and none of a book's has this name


def read_order(book: Book, words: Sequence[str]) -> tuple[str, Sequence[str]]:
    """A verb, which may have several words, and its picks."""
    verbs = {power.verb for power in book.powers.values()}
    length = next((n for n in range(len(words), 1, -1) if " ".join(words[:n]) in verbs), 1)
    return " ".join(words[:length]), words[length:]


def enter_order(game: Game, name: str, *words: str) -> None:
    """As if the player had given it, except that it is no sign of life."""
    verb, picks = read_order(game.book, words)
    power = orders.open_power(game, game[name], verb)
    game.tell(name, "mj-ordered", power=power.name, picks=list(picks))
    orders.give(game, game[name], verb, picks)
    if power.manner == "ballot":
        game.announce("mj-voted", who=name)


def add_votes(game: Game, name: str, number: str) -> None:
    votes = int(number) + council.votes_of_the_mj(game).get(name, 0)
    game.unmark(game.marks(council.MJ_VOTES, name))
    if votes:
        game.mark(council.MJ_VOTES, name, about=[str(votes)])
    game.count_has_moved = True


def name_leader(game: Game, name: str) -> None:
    """Nobody else is asked for an heir, and what the office had to decide goes with it."""
    state, powers = game.state, game.book.powers.values()
    state.heir = None
    state.calls = [call for call in state.calls if leader.SUCCESSOR.name not in call.powers]
    former = game[state.leader or name]
    held = [power for power in powers if game.holds(former, power)]
    leader.install(game, name, "mj")
    if lost := [power for power in held if not game.holds(former, power)]:
        for call in filter(None, (game.call_for(former, power.name) for power in lost)):
            call.player = name
        game.strip(former, *lost)
    game.count_has_moved = True


def join_lovers(game: Game, name: str, other: str) -> None:
    if name == other:
        raise Refused("same-name")
    couple.join(game, (name, other))
    game.state.unchecked = game.state.unchecked or "death"


def spent_powers(game: Game, player: Player) -> list[Power]:
    """Those with a limit, of which a use has gone."""
    used = (game.book.powers[grant.power] for grant in player.grants if grant.used)
    return [power for power in used if game.book.card_rules.has_a_limit(game, player, power)]


def refund(game: Game, name: str, *words: str) -> None:
    player, given = game[name], " ".join(words)
    power = next((p for p in spent_powers(game, player) if given in (p.verb, p.name)), None)
    if power is None or (grant := game.grant_of(player, power)) is None:
        raise Refused("nothing-spent")
    grant.used -= 1
    is_known = (
        game.uses_left(player, power) is not None
    )  # some serve without their holder's knowing
    game.tell([name] if is_known else [], "refunded", power=power.name)


def possible_winners(game: Game) -> list[str]:
    sides = [side for side in game.book.sides if side != LOVERS]
    return [*sides, *([LOVERS] if game.state.couple else []), NOBODY]


def declare_winner(game: Game, side: str) -> None:
    victory.end(game, side, why="mj")


def roll(game: Game, faces: str, audience: str) -> None:
    face = game.dice.below(DIE, int(faces)) + 1
    if audience == "public":
        game.announce("mj-die", faces=int(faces), number=face)
    else:
        game.chronicle("mj-die", faces=int(faces), number=face)
