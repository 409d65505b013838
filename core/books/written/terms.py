"""The words that the rules of written books share: options, marks, causes, and look-ups."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, cast

from core.books.written.model import WrittenCard, WrittenPower, WrittenSide
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import Player

if TYPE_CHECKING:
    from core.books.written.book import Written

OPENING = HouseRule("opening", "election", choices=("election", "talk", "council"))
VERDICT = HouseRule("verdict", "most", choices=("most", "hammer", "majority"))
REVEAL = HouseRule("reveal", "card", choices=("card", "side", "nothing"))

# What `if` and `protect from` go by, beside the sides (W8). Grief is the engine's.
HUNT, COUNCIL, TIE = "hunt", "council", "tie"
# The causes of death that are stored, beside the hunt and the engine's.
ATTACK, POWER = "attack", "power"

# Marks
PREY = "prey"
TAG = "tag"
FRAMED = "framed"
PROTECTED = "protected"
GUARDED = "guarded"
WON = "won"
WON_NOW = "won-now"
FELL_AS = "fell-as"  # the card and the side that a death showed, by its culprit
HAMMERED = "hammered"  # on nobody, if blanks closed the vote
MARKED, BANNED, BANNED_ALWAYS = "marked", "banned", "banned-always"  # these three are public


@dataclass(frozen=True)
class CardPower:
    """One power of one card: as it is written, and as the engine offers it."""

    card: WrittenCard
    place: int  # among the card's powers
    rule: WrittenPower
    power: Power

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(effect.verb for effect in self.rule.do)

    def does(self, *verbs: str) -> bool:
        return not self.verbs.isdisjoint(verbs)


def book(game: Game) -> Written:
    return cast("Written", game.book)


def card_of(game: Game, player: Player) -> WrittenCard:
    return book(game).written_cards[player.card]


def side_of(game: Game, player: Player) -> WrittenSide:
    return book(game).written_sides[player.side]


def option(game: Game, rule: HouseRule[str]) -> str:
    """With the default of this game's book."""
    return str(game.rule(game.book.house_rules[rule.name]))


def bears(game: Game, name: str, tag: str, holder: str) -> bool:
    return any(mark.by == holder and mark.about == [tag] for mark in game.marks(TAG, name))


def can_use(game: Game, holder: Player, held: CardPower) -> bool:
    grant, uses = game.grant_of(holder, held.power), held.rule.uses
    has_a_use = grant is not None and (uses is None or grant.used < uses)
    return has_a_use and held.rule.allows_round(game.state.phase.number)


def has_a_limit(game: Game, holder: Player, power: Power) -> bool:
    held = book(game).card_powers.get(power.name)
    return held.rule.uses is not None if held else game.uses_left(holder, power) is not None


def usable(game: Game, holder: Player, *moments: str) -> list[CardPower]:
    """The holder's powers of these moments that can serve just now, as written."""
    powers = book(game).powers_of_card[holder.card]
    return [held for held in powers if held.rule.when in moments and can_use(game, holder, held)]


def spend(game: Game, holder: Player, held: CardPower) -> None:
    if grant := game.grant_of(holder, held.power):
        grant.used += 1


def answers(held: CardPower, causes: set[str]) -> bool:
    """Whether the power's `if` holds."""
    return not held.rule.causes or not causes.isdisjoint(held.rule.causes)
