"""The pack's choice, who carries it (W9), and who is told of it at the cut-off (W5)."""

from core.books.written import terms
from core.engine import pack
from core.engine.game import Game
from core.engine.powers import HUNT, Manner, Power
from core.engine.state import Order, Player

CARRY = "carry"


def carry_power(manner: Manner) -> Power:
    return Power(CARRY, HUNT, manner=manner, held_by=pack.is_hunter, at_once=_show_carrier)


def _show_carrier(game: Game, order: Order) -> None:
    members = [member.name for member in pack.members(game)]
    event = game.tell(members, "pack-carries", who=order.player)
    volunteers = _still_hunting(game, game.orders(game.book.powers[CARRY]))
    event.detail.update(
        why="withdraws" if order.passed else "offers",
        by=volunteers[-1].name if volunteers else "",
    )


def _still_hunting(game: Game, orders: list[Order]) -> list[Player]:
    players = (game[order.player] for order in orders)
    return [player for player in players if player.alive and pack.is_hunter(game, player)]


def close(game: Game) -> None:
    members = [member.name for member in pack.members(game)]
    game.drop(o for o in pack.validated(game) if o.player not in members or o.target in members)
    if choice := pack.most_chosen(pack.validated(game)):
        game.mark(terms.PREY, choice.target, until="dawn")
        by = carrier(game) or game[choice.player]
        game.tell(members, "pack-victim", who=choice.target).detail["by"] = by.name
    else:
        game.tell(members, "pack-no-victim")
    for player in game.living:
        show_prey(game, player)


def show_prey(game: Game, player: Player) -> None:
    if terms.usable(game, player, "victim"):
        if name := prey(game):
            game.tell(player.name, "attacked", who=name)
        else:
            game.tell(player.name, "no-attack")


def prey(game: Game) -> str | None:
    return next((mark.on for mark in game.marks(terms.PREY)), None)


def carrier(game: Game) -> Player | None:
    """Any hunter will do if all who chose the victim are gone since the cut-off."""
    volunteers = game.orders(game.book.powers[CARRY])[::-1]
    choices = [order for order in pack.validated(game) if order.target == prey(game)]
    return next(iter(_still_hunting(game, volunteers + choices) or pack.hunters(game)), None)
