"""What a rule book provides. The defaults are the common rules; a book overrides what differs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from core.engine import absence, council, customs, deaths, leader, pack, rooms, victory
from core.engine.cards import Card, CardRules
from core.engine.deaths import Cause
from core.engine.dice import Dice
from core.engine.event_kinds import COMMON, PLAIN, Kind
from core.engine.events import Event
from core.engine.game import Game
from core.engine.house_rules import POSTS, HouseRule
from core.engine.pack import PackRules
from core.engine.powers import Power
from core.engine.state import (
    BLANK,
    NONE,
    Moment,
    OptionValue,
    Order,
    Phase,
    Player,
    Step,
)
from core.engine.time import calendar, review


class Book(ABC):
    name: str
    written: str = ""  # the hash of the data that it is built from, if it is
    edition_of: str | None = None  # the book whose texts this one starts from
    cards: tuple[Card, ...]
    town: str  # the side of the many
    pack: str  # the side that hunts
    sides: tuple[str, ...]
    options: tuple[HouseRule[OptionValue], ...] = (absence.LIGHTNING, POSTS)  # set by buttons
    numbers: tuple[HouseRule[float], ...] = ()  # beside those of the cards
    leader_weight = HouseRule("leader_weight", 1.0, least=0)
    topics: tuple[str, ...] = ()  # rules that belong to no card, and have a page of their own
    draws: tuple[str, ...] = ()  # its dice that show a player, and have no house rule
    announces_deck = False
    pack_traits: tuple[str, ...] = ()  # those of a new card of the pack
    crown: Callable[[Game, str], None] | None = None  # a title that the MJ may give to anyone
    election: Power = council.ELECT
    extra_powers: tuple[Power, ...] = ()  # held by situation, beside the common ones
    rounds: tuple[float, float]  # at a table of ten, and for each further player (docs/decks.md)
    events: Mapping[str, Kind] = {}  # beside the common ones
    causes: Mapping[str, Cause] = {}  # of death, likewise

    # Where it departs from the common rules, each group named for the module that asks
    card_rules: CardRules = CardRules()
    council_rules: council.CouncilRules = council.CouncilRules()
    pack_rules: PackRules = PackRules()
    death_rules: deaths.DeathRules = deaths.DeathRules()
    victory_rules: victory.VictoryRules = victory.VictoryRules()

    @abstractmethod
    def propose_deck(self, size: int, dice: Dice) -> list[str]:
        """A deck for 5 to 30 players (C23)."""

    def is_won_at_the_deal(self, cards: Sequence[str], seed: str) -> bool:
        """With these cards in seating order, in a book that refuses such a deck."""
        return False

    # The order of play

    def after_deal(self, game: Game) -> None:  # noqa: B027
        """Everyone has their card."""

    def after_new_card(self, game: Game, player: Player) -> None:  # noqa: B027
        """A player has another card: give what the deal gives with it, and forget the old one."""

    @abstractmethod
    def eve(self, game: Game) -> None:
        """The end of day 0."""

    def close_vote(self, game: Game) -> None:
        if council.is_public(game):
            council.announce_ballots(game, council.ballots(game))

    @abstractmethod
    def dusk(self, game: Game) -> None:
        """The verdict."""

    def nightfall(self, game: Game) -> None:  # noqa: B027
        """The night has just opened."""

    @abstractmethod
    def close_hunt(self, game: Game) -> None:
        """The pack's choice is final."""

    @abstractmethod
    def dawn(self, game: Game) -> None:
        """The night's resolution."""

    def daybreak(self, game: Game) -> None:  # noqa: B027
        """The dawn has not ended the game."""

    def is_foiled(self, game: Game, order: Order) -> bool:
        """Whether an order that still stands has failed, and costs nothing."""
        return False

    def next_phase(self, game: Game) -> Phase:
        phase = game.state.phase
        if phase.kind == "night":
            return Phase(kind="day", number=phase.number)
        return Phase(kind="night", number=phase.number + 1)

    def draw_consequences(self, game: Game) -> None:  # noqa: B027
        """Draw the consequences of a death or of an afterword that has just closed."""

    @abstractmethod
    def victory(self, game: Game, moment: Moment | None) -> str | None:
        """The side that has won, with two players or more alive."""

    def outcome(self, game: Game, moment: Moment | None) -> str | None:
        return deaths.last_standing(game) or self.victory(game, moment)

    def why_won(self, game: Game, side: str) -> str:
        """A word for the rule that gave victory, unless the side has simply outlasted the rest."""
        return ""

    # The rooms

    def rooms(self, game: Game) -> list[rooms.Room]:
        return [rooms.pack_room(game), rooms.graveyard(game)]

    # Look-ups

    def kind_of(self, event: Event) -> Kind:
        """With no declaration, the chronicle has only what is addressed to it or to everyone."""
        default = PLAIN if isinstance(event.to, list) else Kind.CHRONICLE
        return self.events.get(event.kind, COMMON.get(event.kind, default))

    def likely_rounds(self, players: int) -> float:
        """The mean number of a game's last day or night. A round is a night and its council."""
        at_ten, for_each = self.rounds
        return at_ten + for_each * (players - 10)

    @cached_property
    def card_named(self) -> dict[str, Card]:
        return {card.name: card for card in self.cards}

    def every_power(self) -> tuple[Power, ...]:
        return (
            self.election,
            *council.POWERS,
            *pack.POWERS,
            *self.extra_powers,
            *(power for card in self.cards for power in card.powers),
            *leader.POWERS,
            absence.RESIGN,
        )

    @cached_property
    def powers(self) -> dict[str, Power]:
        return {power.name: power for power in self.every_power()}

    @cached_property
    def powers_during(self) -> dict[Step, list[Power]]:
        return {step: [p for p in self.powers.values() if step in p.when.steps] for step in Step}

    def every_house_rule(self) -> tuple[HouseRule[OptionValue], ...]:
        return (
            *self.options,
            self.leader_weight,
            *self.numbers,
            *(rule for card in self.cards for rule in card.numbers),
            *(HouseRule(p.uses_rule, p.uses) for p in self.powers.values() if p.uses),
            *calendar.RULES,
            review.OPTION,
            *absence.NUMBERS,
            council.TESTAMENT_NAMES,
            victory.QUIET_DAWNS,
            *customs.CUSTOMS,
        )

    @cached_property
    def house_rules(self) -> dict[str, HouseRule[OptionValue]]:
        return {rule.name: rule for rule in self.every_house_rule()}

    @cached_property
    def testament_for(self) -> dict[str, Power]:
        return {p.testament_of.name: p for p in self.powers.values() if p.testament_of}

    @cached_property
    def words(self) -> frozenset[str]:
        """Every value that an order may hold, players aside."""
        picked = (w for power in self.powers.values() for pick in power.picks for w in pick.words)
        return frozenset({BLANK, NONE, *self.card_named, *picked})
