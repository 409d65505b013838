"""Outside the night, each holder's powers apply in turn, and all their effects at once."""

from collections.abc import Iterable

from core.books.written import chain, effects, terms
from core.books.written.use import Pending, Use, fire
from core.engine.game import Game
from core.engine.state import Player


def trigger(game: Game, holder: Player, moment: str, pending: Pending) -> list[Use]:
    """Fire a holder's triggers as written. One may take the next away."""
    fired = []
    for held in terms.usable(game, holder, moment):
        if terms.can_use(game, holder, held):
            fired.append(fire(game, holder, held, pending))
            effects.apply(fired[-1])
    return fired


def deal(game: Game, holders: Iterable[Player]) -> None:
    for holder in holders:
        for held in terms.usable(game, holder, "deal"):
            if holder.alive and terms.can_use(game, holder, held):
                pending = Pending()
                effects.apply(fire(game, holder, held, pending))
                chain.resolve(game, pending)


def dawn(game: Game) -> None:
    pending = Pending()
    for holder in game.living:
        trigger(game, holder, "dawn", pending)
    chain.resolve(game, pending)


def spend_orders(game: Game) -> None:
    """W5: the vote has closed, and with it the day's powers."""
    powers = terms.book(game).card_powers
    for order in game.state.orders:
        if order.power in powers and not order.passed:
            terms.spend(game, game[order.player], powers[order.power])


def start(game: Game) -> None:
    for holder in game.living:
        for held in terms.book(game).powers_of_card[holder.card]:
            if held.rule.when == "start" and holder.alive:
                pending = Pending()
                _obey(game, holder, held, pending)
                chain.resolve(game, pending)


def day(game: Game) -> None:
    pending = Pending()
    for holder in game.living:
        for held in terms.book(game).powers_of_card[holder.card]:
            if held.rule.when == "day":
                _obey(game, holder, held, pending)
    chain.resolve(game, pending)


def _obey(game: Game, holder: Player, held: terms.CardPower, pending: Pending) -> None:
    if order := game.order_of(holder, held.power):
        effects.apply(Use(game, holder, held, pending, list(order.picks)))
