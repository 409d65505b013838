"""A game being played: the state, with the few verbs that every rule is written in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from core.engine.dice import Dice
from core.engine.events import Audience, Event, Value
from core.engine.powers import ALWAYS, Manner, Power
from core.engine.state import Call, Expiry, Grant, Mark, OptionValue, Order, Player, State
from core.engine.time.calendar import Calendar

if TYPE_CHECKING:
    from core.engine.book import Book
    from core.engine.cards import Card
    from core.engine.house_rules import Die, HouseRule

T = TypeVar("T")
V = TypeVar("V", bound=OptionValue)


class Game:
    def __init__(self, book: Book, state: State, now: float) -> None:
        self.book = book
        self.state = state
        self.now = now
        self.events: list[Event] = []
        self.is_resolving = False  # a dawn or a verdict is under way
        self.time_in_review = 0.0  # that it has spent with the MJ
        self.count_has_moved = False  # by a vote, an afterword or the MJ: the vote may close
        self.dice = Dice(state.dice)
        self._seats = {player.name: player for player in state.players}

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.state.settings)

    def rule(self, rule: HouseRule[V]) -> V:
        return cast("V", self.state.settings.options.get(rule.name, rule.default))

    # Players

    def __getitem__(self, name: str) -> Player:
        return self._seats[name]

    def is_seated(self, name: str) -> bool:
        return name in self._seats

    @property
    def names(self) -> list[str]:
        return list(self._seats)

    @property
    def living(self) -> list[Player]:
        return [player for player in self.state.players if player.alive]

    @property
    def dead(self) -> list[Player]:
        return [player for player in self.state.players if not player.alive]

    @property
    def buried(self) -> list[Player]:
        """The dead who cannot be revived."""
        return [player for player in self.state.players if player.death and player.death.stands]

    def in_seating_order(self, names: Iterable[str]) -> list[str]:
        wanted = set(names)
        return [name for name in self._seats if name in wanted]

    def first_living(self, names: Iterable[str]) -> str | None:
        return next((name for name in names if self[name].alive), None)

    def is_away(self, player: Player) -> bool:
        return player.seen > self.now

    def card_of(self, player: Player) -> Card:
        return self.book.card_named[player.card]

    def has_trait(self, player: Player, trait: str) -> bool:
        return trait in self.card_of(player).traits

    # Powers

    def grant_of(self, player: Player, power: Power) -> Grant | None:
        return next((grant for grant in player.grants if grant.power == power.name), None)

    def holds(self, player: Player, power: Power) -> bool:
        if power.held_by:
            return power.held_by(self, player)
        return self.grant_of(player, power) is not None

    def uses_left(self, player: Player, power: Power) -> int | None:
        grant = self.grant_of(player, power)
        if grant is None or (grant.limit or power.uses) is None:
            return None
        house_limit = self.state.settings.options.get(power.uses_rule)
        return max(0, int(grant.limit or house_limit or power.uses or 0) - grant.used)

    def has(self, player: Player, power: Power) -> bool:
        """Holds the power, and has not used it up."""
        return self.holds(player, power) and self.uses_left(player, power) != 0

    def holders(self, power: Power) -> list[Player]:
        return [player for player in self.living if self.has(player, power)]

    def spend(self, name: str, power: Power) -> None:
        if power.uses and (grant := self.grant_of(self[name], power)):
            grant.used += 1

    def spend_orders(self) -> None:
        """A power that its book does not limit, and a new card does, is spent by each order."""
        for order in self.state.orders:
            power = self.book.powers[order.power]
            grant = self.grant_of(self[order.player], power)
            counts = not (power.uses or order.passed or self.book.is_foiled(self, order))
            if grant and grant.limit and counts:
                grant.used += 1

    def is_for_tonight(self, power: Power) -> bool:
        """Whether an order given now would wait for the coming night."""
        return power.when.early and self.state.phase.kind == "day"

    def manner_of(self, power: Power) -> Manner:
        return "kept" if self.is_for_tonight(power) else power.manner

    def can_pick(self, player: Player, power: Power) -> bool:
        """Whether there is enough to choose from for a whole order."""
        return all(
            pick.room(self, player, power.name) >= pick.required(self, player)
            for pick in power.picks
        )

    def strip(self, player: Player, *only: Power) -> None:
        """Take away some powers, or all those of a card, with the orders given through them."""
        lost = {power.name for power in only} or {grant.power for grant in player.grants}
        player.grants = [grant for grant in player.grants if grant.power not in lost]
        self.drop(o for o in self.state.orders if o.player == player.name and o.power in lost)
        self.state.calls = [
            call
            for call in self.state.calls
            if call.until or call.player != player.name or not lost.issuperset(call.powers)
        ]

    def call(
        self, player: Player, *powers: Power, about: Sequence[str] = (), lasts: float | None = None
    ) -> Call:
        call = Call(
            player=player.name,
            powers=[power.name for power in powers],
            about=list(about),
            opened=self.now,
            until=None if lasts is None else self.now + lasts,
        )
        if call.until and self.state.schedule.disturbed:
            call.until = max(call.until, self.calendar.last_chance(self.now))
        self.state.calls.append(call)
        return call

    def call_for(self, player: Player, power: str) -> Call | None:
        calls = self.state.calls
        return next((c for c in calls if c.player == player.name and power in c.powers), None)

    # Orders

    def next_rank(self) -> int:
        self.state.rank += 1
        return self.state.rank

    def place(self, player: Player, power: Power, picks: Sequence[str]) -> Order:
        """Record an order, in place of the player's earlier one for the same choice (C3)."""
        if earlier := self.answer(player, power.choice):
            self.drop([earlier])
        order = Order(
            player=player.name,
            power=power.name,
            choice=power.choice,
            picks=list(picks),
            rank=self.next_rank(),
            lasting=power.when is ALWAYS,
        )
        self.state.orders.append(order)
        return order

    def drop(self, orders: Iterable[Order]) -> None:
        ranks = {order.rank for order in orders}
        self.state.orders = [order for order in self.state.orders if order.rank not in ranks]

    def answer(self, player: Player, choice: str) -> Order | None:
        """What the player has said about a choice, "nothing" included."""
        orders = self.state.orders
        return next((o for o in orders if o.player == player.name and o.choice == choice), None)

    def orders(self, power: Power) -> list[Order]:
        """The standing orders for a power, oldest first."""
        return [o for o in self.state.orders if o.power == power.name and not o.passed]

    def order_of(self, player: Player, power: Power) -> Order | None:
        return next((order for order in self.orders(power) if order.player == player.name), None)

    def testament_of(self, player: Player, power: Power) -> Order | None:
        will = self.book.testament_for.get(power.name)
        return self.order_of(player, will) if will else None

    def wish(self, player: Player, power: Power) -> list[str]:
        """What the player's live order names, or with no live answer at all, their testament."""
        order = self.answer(player, power.choice) or self.testament_of(player, power)
        is_other = order and not order.lasting and order.power != power.name
        return order.picks if order and not is_other else []

    def report(self, will: Order, why: str, served: Sequence[str] = ()) -> None:
        """Tell its author that a testament has served, and for whom, or why it never will."""
        event = self.tell(will.player, "testament-ended", power=will.power)
        event.detail.update(why=why, picks=list(served))

    def previous_target(self, player: Player, power: str) -> str | None:
        for order in self.state.previous.get(self.state.phase.kind, []):
            if order.player == player.name and order.power == power and order.picks:
                return order.target
        return None

    # Marks

    def mark(
        self,
        kind: str,
        on: str = "",
        *,
        by: str = "",
        about: Sequence[str] = (),
        until: Expiry = "never",
        public: bool = False,
    ) -> None:
        mark = Mark(kind=kind, on=on, by=by, about=list(about), until=until, public=public)
        self.state.marks.append(mark)

    def marks(self, kind: str, on: str | None = None) -> list[Mark]:
        return [m for m in self.state.marks if m.kind == kind and on in (None, m.on)]

    def unmark(self, marks: Iterable[Mark]) -> None:
        for mark in list(marks):
            self.state.marks.remove(mark)

    # Events

    def announce(self, kind: str, **fact: Value) -> Event:
        return self._emit(kind, "public", fact)

    def tell(self, to: str | Sequence[str], kind: str, **fact: Value) -> Event:
        return self._emit(kind, [to] if isinstance(to, str) else list(to), fact)

    def chronicle(self, kind: str, **fact: Value) -> Event:
        return self._emit(kind, "chronicle", fact)

    def roll(self, die: Die) -> int:
        return min(die.faces, self.draw(die.name, range(1, self.rule(die.rule) + 1)))

    def draw(self, die: str, faces: Sequence[T]) -> T:
        face = self.dice.throw(die, faces)
        self.chronicle("die", die=die, face=str(face))
        return face

    def _emit(self, kind: str, to: Audience, fact: dict[str, Value]) -> Event:
        event = Event(kind=kind, to=to, fact=fact, detail={}, phase=self.state.phase, at=self.now)
        self.events.append(event)
        return event
