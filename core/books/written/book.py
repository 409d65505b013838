"""A Book built from data: its order of play, and where it departs from the common rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from core.books.written import allies, chain, deck, hunt, moments, powers, terms, verdict, victory
from core.books.written.effects import MOMENTS, Stage
from core.books.written.events import CAUSES, EVENTS
from core.books.written.model import Effect, WrittenBook, WrittenCard, WrittenPower, WrittenSide
from core.books.written.night import Night
from core.books.written.terms import CardPower
from core.books.written.use import Pending
from core.engine import council, pack, rooms, step
from core.engine.book import Book
from core.engine.cards import Card, CardRules
from core.engine.custom_cards import FREE_ORDERS
from core.engine.deaths import DeathRules
from core.engine.decks import Hand
from core.engine.dice import Dice
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import DiceState, Moment, OptionValue, Player, Settings, Step
from core.engine.victory import VictoryRules


class Written(Book):
    topics = ("order-of-night", "order-of-day", "end-of-game")
    events, causes = EVENTS, CAUSES
    rounds = (3.4, 0.32)

    # Departures from the common rules
    card_rules = CardRules(card_fact=chain.card_fact, has_a_limit=terms.has_a_limit)
    council_rules = council.CouncilRules(
        opening=lambda game: terms.option(game, terms.OPENING),
        votes_to_close=verdict.votes_to_close,
        closes_now=verdict.hammer,
        voter_objection=verdict.voter_objection,
        hides_votes=verdict.hides_votes,
    )
    pack_rules = pack.PackRules(introduce=allies.introduce, reseat=allies.reseat)
    death_rules = DeathRules(bury=chain.follow, announce_death=chain.announce_death)
    victory_rules = VictoryRules(has_won=victory.has_won, prospects=victory.prospects)

    def __init__(self, data: WrittenBook) -> None:
        self.data, self.name, self.written = data, data.base, data.hash
        self.written_cards = {card.id: card for card in data.cards}
        self.written_sides = {side.id: side for side in data.sides}
        self.sides = tuple(self.written_sides)
        self.pack = next(side.id for side in data.sides if side.hunts)
        self.town = min(data.sides, key=lambda side: (side.hunts, side.wins != "peace")).id
        # Powers and rooms are named by number, so that a button can carry them.
        self.circles: dict[str, WrittenSide | WrittenCard] = {
            allies.PACK: self.written_sides[self.pack],
            **{f"side{n}": s for n, s in enumerate(data.sides, 1) if s.meets and not s.hunts},
            **{f"card{n}": card for n, card in enumerate(data.cards, 1) if card.meets},
        }
        self._circles_of: dict[tuple[str, str], list[str]] = {}
        self.powers_of_card: dict[str, list[CardPower]] = {card.id: [] for card in data.cards}
        self.cards = tuple(self._card(f"card{n}", card) for n, card in enumerate(data.cards, 1))
        self.card_powers = {h.power.name: h for each in self.powers_of_card.values() for h in each}
        self.draws = tuple(h.rule.name for h in self.card_powers.values() if h.rule.on == "random")
        self.hunt = CardPower(
            WrittenCard(id="", name="", side=self.pack),
            0,
            WrittenPower(name="", when="night", pick=1, on="picked", do=(Effect(verb="kill"),)),
            pack.TARGET,
        )
        self.extra_powers = (hunt.carry_power("offered" if self._carrier_matters() else "kept"),)
        defaults = dict(data.options)
        self.options = tuple(
            replace(rule, default=defaults.get(rule.name, rule.default))
            for rule in (*Book.options, terms.OPENING, terms.VERDICT, terms.REVEAL)
        )
        weight = float(defaults.get(Book.leader_weight.name, 1))
        self.leader_weight = replace(Book.leader_weight, default=weight)

    def _card(self, key: str, card: WrittenCard) -> Card:
        own: list[Power] = []
        for place, rule in enumerate(card.powers):
            built = powers.build(f"{key}-power{place + 1}", rule, chain.answer_afterword)
            self.powers_of_card[card.id].append(CardPower(card, place, rule, built[0]))
            own += built
        if card.order:
            own.append(replace(FREE_ORDERS[card.order], name=f"order-{key}", choice="order"))
        limits = ((own[-1].name, card.order_uses),) if card.order and card.order_uses else ()
        return Card(
            card.id, card.side, tuple(own), plain=True, limits=limits, with_pack=card.with_pack
        )

    # The order of play

    def after_deal(self, game: Game) -> None:
        moments.deal(game, game.living)
        game.state.unchecked = None  # W3: victory waits for the end of day 0

    def close_vote(self, game: Game) -> None:
        moments.spend_orders(game)
        if council.is_public(game):
            verdict.announce_ballots(game)

    def eve(self, game: Game) -> None:
        moments.start(game)
        if council.is_public(game):
            verdict.drop_the_dead(game)
            council.elect(game)
        chain.resolve(game, Pending(), strikes=True)

    def dusk(self, game: Game) -> None:
        """W14."""
        moments.start(game)
        moments.day(game)
        verdict.drop_the_dead(game)
        pending = Pending()
        condemned = verdict.condemn(game, pending)
        verdict.carry_out(game, condemned, pending)

    def close_hunt(self, game: Game) -> None:
        hunt.close(game)

    def dawn(self, game: Game) -> None:
        """W10."""
        night = Night(game)
        night.move_and_block()
        night.visit()
        night.apply(Stage.OTHERS)
        night.attack()
        night.apply(Stage.CHANGES)
        night.see()
        chain.resolve(game, night.pending, strikes=True)
        moments.dawn(game)

    def victory(self, game: Game, moment: Moment | None) -> str | None:
        return victory.outcome(game)

    def outcome(self, game: Game, moment: Moment | None) -> str | None:
        return victory.outcome(game)

    def why_won(self, game: Game, side: str) -> str:
        return victory.reason(game, side)

    # The deal and the rooms

    def after_new_card(self, game: Game, player: Player) -> None:
        moments.deal(game, [player])
        if game.state.step is Step.LATE and player.alive:
            hunt.show_prey(game, player)

    def propose_deck(self, size: int, dice: Dice) -> list[str]:
        def is_playable(cards: Sequence[WrittenCard]) -> bool:
            return not self.is_won_at_the_deal([card.id for card in cards], "")

        return deck.propose(self.data, self.town, size, dice, is_playable)

    def is_won_at_the_deal(self, cards: Sequence[str], seed: str) -> bool:
        hands = [Hand(str(n), card, self.card_named[card].side) for n, card in enumerate(cards)]
        settings = Settings(book=self.name, written=self.written)
        state, _ = step.start(self, settings, hands, DiceState(seed=seed), 0)
        return victory.outcome(Game(self, state, 0)) is not None

    def rooms(self, game: Game) -> list[rooms.Room]:
        return [*allies.open_rooms(game), rooms.graveyard(game)]

    # Look-ups

    def circles_of(self, card: str, side: str) -> list[str]:
        if (card, side) not in self._circles_of:
            written = self.written_cards[card]
            own = (written, self.written_sides[side])
            self._circles_of[card, side] = [
                room
                for room, circle in self.circles.items()
                if circle in own or (room == allies.PACK and written.with_pack)
            ]
        return self._circles_of[card, side]

    @cached_property
    def cards_with(self) -> dict[str, set[str]]:
        """By moment, the cards that have such a power."""
        held = self.card_powers.values()
        return {when: {h.card.id for h in held if h.rule.when == when} for when in MOMENTS}

    @cached_property
    def shows_added_votes(self) -> bool:
        """`marked` gives no number, so it is known only if the book has no other."""
        effects = (effect for held in self.card_powers.values() for effect in held.rule.do)
        return len({effect.word for effect in effects if effect.verb == "votes"}) <= 1

    def _carrier_matters(self) -> bool:
        return any(card.pierces for card in self.data.cards) or any(
            held.does("block", "redirect", "see visits", "see visitors")
            or held.rule.on == "culprit"
            for held in self.card_powers.values()
        )

    @cached_property
    def house_rules(self) -> dict[str, HouseRule[OptionValue]]:
        """A power's uses are set in the file."""
        uses = {held.power.uses_rule for held in self.card_powers.values()}
        return {name: rule for name, rule in super().house_rules.items() if name not in uses}

    @cached_property
    def words(self) -> frozenset[str]:
        return super().words | {tag for tag, _ in self.data.tags}
