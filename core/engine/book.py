"""What a rule book provides. The defaults are the common rules; a book overrides what differs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property

from core.engine import absence, council, deaths, leader, pack, rooms, victory
from core.engine.cards import Card, show_card
from core.engine.dice import Dice
from core.engine.events import Reason, Value
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import (
    BLANK,
    NONE,
    Moment,
    OptionValue,
    Order,
    Phase,
    Player,
    Settings,
    Step,
)
from core.engine.time import calendar


class Book(ABC):
    name: str
    edition_of: str | None = None  # the book whose texts this one starts from
    cards: tuple[Card, ...]
    town: str  # the side of the many
    pack: str  # the side that hunts
    sides: tuple[str, ...]
    options: tuple[HouseRule[OptionValue], ...] = (absence.LIGHTNING,)  # set by buttons
    numbers: tuple[HouseRule[float], ...] = ()  # beside those of the cards
    leader_weight = HouseRule("leader_weight", 1.0, least=0)
    topics: tuple[str, ...] = ()  # rules that belong to no card, and have a page of their own
    announces_deck = False
    pack_traits: tuple[str, ...] = ()  # those of a new card of the pack
    causes_told: tuple[str, ...] = (absence.STRUCK, deaths.GRIEF)  # no secret to whoever dies so
    crown: Callable[[Game, str], None] | None = None  # a title that the MJ may give to anyone
    election: Power = council.ELECT
    extra_powers: tuple[Power, ...] = ()  # held by situation, beside the common ones

    # The deck

    @abstractmethod
    def propose_deck(self, size: int, dice: Dice) -> list[str]:
        """A deck for 5 to 30 players (C23)."""

    def check_deck(self, cards: Sequence[str]) -> None:  # noqa: B027
        """Refuse a deck that breaks one of this book's own constraints."""

    def deal_sides(self, cards: Sequence[str], settings: Settings, dice: Dice) -> list[str]:
        return [self.card_named[card].side for card in cards]

    def side_of(self, card: str, given: str | None) -> str | None:
        """The side of a player whom a case gives this card and side; None if there is none such."""
        side = self.card_named[card].side
        return side if given in (None, side) else None

    def powers_of(self, player: Player) -> tuple[Power, ...]:
        return self.card_named[player.card].powers

    def card_fact(self, game: Game, player: Player) -> dict[str, Value]:
        """What is shown of a player's card (C15)."""
        return {"card": player.card}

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

    # The council

    def holds_election(self, game: Game) -> bool:
        return True

    def order_in(self, game: Game, player: Player, text: str) -> str | None:
        """The verb of the order that a player gives by writing this in the group."""
        return None

    def hides_votes(self, game: Game) -> bool:
        """Whether the count may differ from the ballots, unannounced. The answer is public."""
        return False

    def vote_objection(self, game: Game, name: str) -> Reason:
        """Why nobody may vote against this player today. The reason is public."""
        return None

    def voter_objection(self, game: Game, voter: Player) -> Reason:
        """Why this player may not vote today. The reason is public."""
        return None

    def forbids_vote(self, game: Game, voter: Player, name: str) -> bool:
        """Whether this vote is accepted, but blanks its author's ballot for the day."""
        return False

    def vote_weight(self, game: Game, voter: Player) -> float:
        return game.rule(self.leader_weight) if voter.name == game.state.leader else 1

    def blanks_prevail(self, game: Game, blanks: int) -> bool:
        """Whether so many blank or missing ballots condemn nobody. The answer is public."""
        return False

    def may_name_heir(self, game: Game, player: Player) -> bool:
        return True

    def name_heir_late(self, game: Game, heir: str) -> None:
        leader.install(game, heir, "heir")

    # The pack

    def hunts(self, game: Game, player: Player) -> bool:
        return player.side == self.pack

    def target_objection(self, game: Game, hunter: Player, name: str) -> Reason:
        return "target-in-pack" if game[name].side == self.pack else None

    def validates_targets(self, game: Game) -> bool:
        """Whether a target that stands at the cut-off counts without `validate` (C11)."""
        return True

    def closes_hunt_early(self, game: Game) -> bool:
        return False

    def speaks_in_capitals(self, game: Game, player: Player) -> bool:
        return False

    def welcome_to_pack(self, game: Game, player: Player) -> None:  # noqa: B027
        """Tell a new member what the pack knows, beside its members."""

    # Deaths and rooms

    def intercept(self, game: Game, causes: dict[str, str]) -> dict[str, str]:
        """Who does die, of those about to."""
        return causes

    def may_be_undone(self, game: Game, cause: str) -> bool:
        """Whether such a death waits for a revival, with its card and all its consequences."""
        return False

    def deaths_owed(self, game: Game) -> dict[str, str]:
        """Who must now die of the deaths so far, grief and shots aside."""
        return {}

    def announce_death(self, game: Game, player: Player) -> None:
        show_card(game, player, to=None, why="death")

    def welcome_back(self, game: Game, player: Player) -> None:  # noqa: B027
        """A dead player has been revived."""

    def grants_afterword(self, game: Game, player: Player, power: Power) -> bool:
        return True

    def dies_of_grief(self, game: Game, lover: Player) -> bool:
        return True

    def rooms(self, game: Game) -> list[rooms.Room]:
        return [rooms.pack_room(game), rooms.graveyard(game)]

    # Look-ups

    @cached_property
    def card_named(self) -> dict[str, Card]:
        return {card.name: card for card in self.cards}

    @cached_property
    def powers(self) -> dict[str, Power]:
        common = (
            self.election,
            *council.POWERS,
            *pack.POWERS,
            *self.extra_powers,
            *(power for card in self.cards for power in card.powers),
            *leader.POWERS,
            absence.RESIGN,
        )
        return {power.name: power for power in common}

    @cached_property
    def powers_during(self) -> dict[Step, list[Power]]:
        return {step: [p for p in self.powers.values() if step in p.when.steps] for step in Step}

    @cached_property
    def house_rules(self) -> dict[str, HouseRule[OptionValue]]:
        rules = (
            *self.options,
            self.leader_weight,
            *self.numbers,
            *(rule for card in self.cards for rule in card.numbers),
            *(HouseRule(p.uses_rule, p.uses) for p in self.powers.values() if p.uses),
            *calendar.LENGTHS.values(),
            *absence.NUMBERS,
            council.TESTAMENT_NAMES,
            victory.QUIET_DAWNS,
        )
        return {rule.name: rule for rule in rules}

    @cached_property
    def testament_for(self) -> dict[str, Power]:
        return {p.testament_of.name: p for p in self.powers.values() if p.testament_of}

    @cached_property
    def words(self) -> frozenset[str]:
        """Every value that an order may hold, players aside."""
        picked = (w for power in self.powers.values() for pick in power.picks for w in pick.words)
        return frozenset({BLANK, NONE, *self.card_named, *picked})
