"""AL20, AL21: hidden votes join the count, and the Capitaine alone hears of a tie."""

from core.books.almuroz import enutrof, osamodas, pandawa, sadida
from core.books.almuroz.terms import HIDDEN_VOTES
from core.engine import council
from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, AmongCalled, Players
from core.engine.powers import CALLED, Power, testament
from core.engine.state import Player


def _is_capitaine(game: Game, player: Player) -> bool:
    return player.name == game.state.leader


DECIDE = Power("decide", CALLED, [AmongCalled()], held_by=_is_capitaine)
WILL = testament(DECIDE, Players(most=ANY_NUMBER, oneself=True), manner="kept")
POWERS = (DECIDE, WILL)


def _totals(game: Game) -> dict[str, float]:
    return council.count(game, pandawa.without_charmed(game, council.ballots(game)))


def count(game: Game) -> None:
    for extra in (sadida.EXTRA, osamodas.EXTRA, enutrof.EXTRA):
        for order in game.orders(extra):
            game.spend(order.player, extra)
            council.add_votes(game, order.target, game.rule(HIDDEN_VOTES))
    tied = council.most_voted(game, _totals(game))
    if len(tied) > 1 and game.state.leader:
        game.tell(game.state.leader, "tie", names=tied)
        game.call(game[game.state.leader], DECIDE, about=tied)


def condemn(game: Game) -> str | None:
    council.record(game, totals := _totals(game))
    first = council.most_voted(game, totals)
    if len(first) > 1:
        cast = pandawa.without_charmed(game, council.ballots(game))
        decided = game.wish(game[game.state.leader], DECIDE) if game.state.leader else []
        for will in game.orders(WILL):  # C14: a testament stands until it is used
            if will.picks is decided and (tied := [name for name in decided if name in first]):
                game.drop([will])
                game.report(will, "served", tied[:1])
        first = [n for n in (*decided, council.leaders_choice(game, cast)) if n and n in first]
    condemned = next(iter(first), None)
    council.pronounce(game, condemned, "secret")
    return condemned
