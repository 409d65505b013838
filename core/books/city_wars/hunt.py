"""CW6, CW12: the pack's choice between a murder and a contamination."""

from core.books.city_wars.terms import ASSAILANT, DOOMED, INFECTION, MURDER, NO_COUNCIL
from core.engine import pack
from core.engine.game import Game


def choose(game: Game, infection_prevails: bool) -> None:
    orders = pack.validated(game)
    infections = [order for order in orders if order.power != pack.TARGET.name]
    chosen = pack.most_chosen(infections if infection_prevails and infections else orders)
    if chosen is None:
        return
    if chosen in infections:
        game.mark(INFECTION, chosen.target, until="dawn")
        game.mark(NO_COUNCIL, until="dawn")
    else:
        game.mark(MURDER, chosen.target, until="dawn")
        for order in orders:
            if order not in infections and order.target == chosen.target:
                game.mark(ASSAILANT, chosen.target, by=order.player, until="dawn")
    game.chronicle("pack-choice", power=chosen.power, who=chosen.target)


def victims(game: Game) -> dict[str, str]:
    murdered = {murder.on: "pack" for murder in game.marks(MURDER)}
    return {mark.on: mark.about[0] for mark in game.marks(DOOMED)} | murdered
