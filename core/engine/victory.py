"""The end of a game (C19)."""

from collections.abc import Callable
from dataclasses import dataclass

from core.engine import couple
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.state import LOVERS, NOBODY, Player

QUIET_DAWNS = HouseRule("quiet_dawns", 7)
STOPPED = "stopped"
BY_A_CARD = "win-now"  # the reason of an outcome that is a card, and no side


def check(game: Game) -> None:
    """Make the check that a dawn, a verdict or a death calls for, once nothing is pending."""
    state, powers = game.state, game.book.powers
    if state.outcome or state.unchecked is None:
        return
    if any(powers[name].delays_victory for call in state.calls for name in call.powers):
        return
    moment, state.unchecked = state.unchecked, None
    outcome = game.book.outcome(game, None if moment == "death" else moment)
    if outcome is None and state.quiet_dawns >= game.rule(QUIET_DAWNS):
        outcome = NOBODY
    if outcome is not None:
        end(game, outcome)


def end(game: Game, outcome: str, why: str = "") -> None:
    """`why` is given for an end that the rules have not reached."""
    state = game.state
    state.outcome = outcome
    rules = game.book.victory_rules
    may_win = [] if outcome == STOPPED else state.players
    state.winners = [player.name for player in may_win if rules.has_won(game, player, outcome)]
    state.calls = []
    if outcome == STOPPED:
        game.announce("stopped")
    elif outcome == NOBODY:
        why = why or game.book.why_won(game, outcome) or ("quiet" if game.living else "dead")
        event = game.announce("no-victory")
        event.detail.update(why=why, count=state.quiet_dawns, winners=state.winners)
    else:
        is_alone = len(game.living) == 1
        why = why or game.book.why_won(game, outcome) or ("survivor" if is_alone else "")
        event = game.announce("victory", side=outcome)
        event.detail.update(winners=state.winners, why=why)
        if why == BY_A_CARD:
            event.detail["card"] = outcome
    game.announce("reveal")
    for player in state.players:
        game.announce("revealed", who=player.name).detail.update(
            card=player.card,
            face=player.face,
            side=player.side,
            fate="won" if player.name in state.winners else "lost",
            life="alive" if player.alive else "dead",
        )
    if state.couple:
        why = "mixed" if couple.is_mixed(game) else "alike"
        game.announce("revealed-couple", names=state.couple).detail["why"] = why


def _prospects(game: Game, dead: Player) -> str:
    book, buried = game.book, game.buried
    if dead.side == book.pack:
        is_gone = all(player in buried for player in game.state.players if player.side == dead.side)
        is_lost = is_gone and not book.victory(game, None)  # the game goes on without the pack
    else:
        is_lost = dead.side != book.town and sum(c.side == dead.side for c in book.cards) == 1
    if is_lost:
        return "lost"
    is_bound = dead.name in game.state.couple and not game.marks(couple.OUTLIVED, dead.name)
    return "lover" if is_bound else "final"


def _wins(game: Game, player: Player, outcome: str) -> bool:
    if outcome == LOVERS:
        return player.name in game.state.couple or player.side == LOVERS
    return player.side == outcome and not couple.wins_only_as_lover(game, player)


@dataclass(frozen=True, kw_only=True)
class VictoryRules:
    has_won: Callable[[Game, Player, str], bool] = _wins  # given the outcome
    # Whether a dead player may still win, as far as they can know.
    prospects: Callable[[Game, Player], str] = _prospects
