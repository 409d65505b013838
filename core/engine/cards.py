"""A card, and the one way in which a card is shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from core.engine.dice import Dice
from core.engine.events import Event, Value
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import Grant, Player, Settings

if TYPE_CHECKING:
    from core.engine.book import Book
    from core.engine.game import Game


@dataclass(frozen=True)
class Card:
    name: str
    side: str
    powers: tuple[Power, ...] = ()
    traits: tuple[str, ...] = ()  # what the card is, even once it has lost its powers
    plain: bool = False  # may be dealt more than once
    faces: tuple[str, ...] = ()  # the names that copies of a plain card are shown under
    numbers: tuple[HouseRule[float], ...] = ()  # its house rules, beside its powers' uses
    limits: tuple[tuple[str, int], ...] = ()  # powers that it has with its own number of uses
    with_pack: bool = False  # its holder meets and hunts with the pack, whatever their side


def written_sides(book: Book, cards: Sequence[str], settings: Settings, dice: Dice) -> list[str]:
    return [book.card_named[card].side for card in cards]


def own_side(book: Book, card: str, given: str | None) -> str | None:
    side = book.card_named[card].side
    return side if given in (None, side) else None


def shows_its_uses(game: Game, player: Player, power: Power) -> bool:
    return game.uses_left(player, power) is not None


@dataclass(frozen=True, kw_only=True)
class CardRules:
    # Refuses a deck that breaks one of the book's own constraints.
    check_deck: Callable[[Sequence[str]], None] = lambda cards: None
    deal_sides: Callable[[Book, Sequence[str], Settings, Dice], list[str]] = written_sides
    # The side of a player whom a case gives this card and side; None if there is none such.
    side_of: Callable[[Book, str, str | None], str | None] = own_side
    powers_of: Callable[[Game, Player], tuple[Power, ...]] = lambda g, p: g.card_of(p).powers
    # Whether a power can be used up, even one whose holder is not told how often it has served.
    has_a_limit: Callable[[Game, Player, Power], bool] = shows_its_uses
    # What is shown of a player's card (C15).
    card_fact: Callable[[Game, Player], dict[str, Value]] = lambda g, p: {"card": p.card}


def hand_out(game: Game, player: Player) -> None:
    """A card given in mid-game works as if it had been dealt."""
    deal(game, player)
    game.book.after_new_card(game, player)


def fit_to_side(game: Game, player: Player) -> None:
    """After a change of side: a power that depends on the side gives way to the other's."""
    due = [power for power in game.book.card_rules.powers_of(game, player) if not power.held_by]
    limits = dict(game.card_of(player).limits)
    for old in (power for power in game.card_of(player).powers if power not in due):
        if grant := game.grant_of(player, old):
            game.strip(player, old)
            player.grants += [
                Grant(power=new.name, used=grant.used, limit=limits.get(new.name))
                for new in due
                if not game.holds(player, new)
            ]


def fresh_grants(card: Card, powers: Sequence[Power]) -> list[Grant]:
    limits = dict(card.limits)
    return [Grant(power=p.name, limit=limits.get(p.name)) for p in powers if not p.held_by]


def deal(game: Game, player: Player) -> None:
    """Give a player the powers of their card, unused, and tell them what it is."""
    player.grants = fresh_grants(game.card_of(player), game.book.card_rules.powers_of(game, player))
    tell_card(game, player)


def tell_card(game: Game, player: Player) -> None:
    game.tell(player.name, "dealt").detail.update(
        card=player.card, face=player.face, side=player.side
    )


def show_card(
    game: Game, player: Player, to: str | list[str] | None, why: str, seems: str = ""
) -> Event:
    """Show a player's card to some players, or to the public when `to` is None."""
    fact = game.book.card_rules.card_fact(game, player) | ({"card": seems} if seems else {})
    if to is None:
        event = game.announce("card", who=player.name, **fact)
    else:
        event = game.tell(to, "card", who=player.name, **fact)
    event.detail.update(face=player.face, why=why)
    return event
