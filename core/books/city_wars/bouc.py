"""CW14, CW17: the Bouc is condemned on a tie, and then chooses who may not vote next time."""

from core.books.city_wars.terms import HABITANTS, IMMUNE, in_force
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import CALLED, Power, testament
from core.engine.state import Order, Player

WRONGED = "wronged"
BANNED = "banned"


def _ban(game: Game, order: Order) -> None:
    for name in game.in_seating_order(order.picks):
        if game[name].alive:
            game.mark(BANNED, name, until="next-council", public=True)
            game.announce("banned", who=name)


ALL_BUT_ONE = Players(most=lambda game, _: len(game.living) - 1)
BAN = Power("ban", CALLED, [ALL_BUT_ONE], final=True, at_once=_ban)
CARD = Card("bouc", HABITANTS, powers=(BAN, testament(BAN, ALL_BUT_ONE)))


def scapegoat(game: Game) -> str | None:
    return next((p.name for p in game.holders(BAN) if not in_force(game, IMMUNE, p.name)), None)


def take_revenge(game: Game) -> None:
    """Saved or not. While his death may be undone, it waits with the other consequences."""
    for mark in game.marks(WRONGED):
        bouc = game[mark.on]
        if not bouc.alive and bouc not in game.buried:
            continue
        game.unmark([mark])
        will = game.testament_of(bouc, BAN)
        voters = [player.name for player in game.living]
        if will and 0 < sum(name in will.picks for name in voters) < len(voters):
            game.drop([will])
            _ban(game, will)
            game.report(will, "served", [name for name in will.picks if name in voters])
        elif game.can_pick(bouc, BAN):
            game.call(bouc, BAN, lasts=game.calendar.afterword)


def objection(game: Game, voter: Player) -> Reason:
    return "banned" if in_force(game, BANNED, voter.name) else None
