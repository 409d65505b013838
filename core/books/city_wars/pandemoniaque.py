"""CW6, CW8, CW30: while the Pandémoniaque lives, the pack may once contaminate and not kill."""

from dataclasses import replace

from core.books.city_wars.terms import CONTAMINATED, INFECTION, MAVERICKS
from core.engine import deaths, pack
from core.engine.cards import Card
from core.engine.deaths import show_their_card
from core.engine.game import Game
from core.engine.powers import Power
from core.engine.state import Player

VIRUS = Power("virus", uses=1)
CARD = Card("pandemoniaque", MAVERICKS, powers=(VIRUS,))


def _hunts_beside_him(game: Game, player: Player) -> bool:
    return pack.is_hunter(game, player) and bool(game.holders(VIRUS))


def _is_him(game: Game, player: Player) -> bool:
    return pack.is_hunter(game, player) and game.has(player, VIRUS)


INFECT = replace(pack.TARGET, name="infect", verb="infect", held_by=_hunts_beside_him)
INFECT_ALONE = replace(INFECT, held_by=_is_him)


def withdraw_if_gone(game: Game) -> None:
    if not game.state.hunt_closed and not game.holders(VIRUS):
        deaths.ask_again(game, game.orders(INFECT))


def contaminate(game: Game) -> None:
    for deed in game.marks(INFECTION):
        victim = game[deed.on]
        if not victim.alive:
            continue
        for carrier in game.holders(VIRUS)[:1]:
            game.spend(carrier.name, VIRUS)
        game.strip(victim)
        game.mark(CONTAMINATED, victim.name)
        victim.face = CONTAMINATED
        game.tell(victim.name, "contaminated", who=victim.name).detail["why"] = "self"
        pack.enlist(game, victim)


def announce_death(game: Game, dead: Player) -> None:
    show_their_card(game, dead)
    if game.marks(CONTAMINATED, dead.name):
        game.announce("contaminated", who=dead.name)
