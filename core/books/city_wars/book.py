"""City Wars: its cards, its order of play, and where it departs from the common rules."""

from core.books.city_wars import (
    appat,
    avocat,
    bouc,
    cupidon,
    deck,
    ghost_trick,
    h4cker,
    hunt,
    hunter,
    infirmiere,
    ingenieur,
    maire,
    pandemoniaque,
    peste,
    plain,
    procureur,
    riddle,
    rooms,
    sniper,
    speakerine,
    terms,
    tomodachi,
    trial,
    turncoats,
    voyante,
)
from core.books.city_wars.events import CAUSES, EVENTS
from core.engine import absence, council, couple, deaths
from core.engine.book import Book
from core.engine.cards import Card, CardRules
from core.engine.dice import Dice
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.rooms import Room
from core.engine.state import LOVERS, Moment, OptionValue, Phase, Player


def _welcome_back(game: Game, revived: Player) -> None:
    ghost_trick.stop_haunting(game, revived)
    tomodachi.reunite(game)
    ingenieur.leave_in_the_dark(game, revived)


class CityWars(Book):
    name = "city-wars"
    town, pack = terms.HABITANTS, terms.MAVERICKS
    sides: tuple[str, ...] = (town, pack, terms.SPEAKERINE, LOVERS)
    announces_deck = True
    crown = staticmethod(maire.crown)
    election = council.ELECT_IN_PRIVATE
    leader_weight = HouseRule("leader_weight", 2.0, least=0)
    options: tuple[HouseRule[OptionValue], ...] = (
        *(tomodachi.OPTION, ghost_trick.OPTION, speakerine.TARGETS),
        *maire.OPTIONS,
        *Book.options,
    )
    numbers: tuple[HouseRule[float], ...] = (
        *maire.NUMBERS,
        *tomodachi.NUMBERS,
        ghost_trick.AFTERWORDS_TO_DECIDE,
    )
    topics: tuple[str, ...] = ("maire", "dictateur", "tomodachi", "ghost-trick")
    extra_powers: tuple[Power, ...] = (
        *(pandemoniaque.INFECT, maire.DECREE),
        *tomodachi.POWERS,
        *ghost_trick.POWERS,
    )
    cards: tuple[Card, ...] = (
        plain.HABITANT,
        plain.MAVERICK,
        pandemoniaque.CARD,
        turncoats.REPENTI,
        turncoats.OPPORTUNISTE,
        speakerine.CARD,
        cupidon.CARD,
        voyante.CARD,
        peste.CARD,
        sniper.CARD,
        ingenieur.CARD,
        appat.CARD,
        infirmiere.CARD,
        procureur.CARD,
        bouc.CARD,
        h4cker.CARD,
        avocat.CARD,
        hunter.CARD,
    )
    events, causes = EVENTS, CAUSES
    rounds = (4.2, 0.44)

    # Departures from the common rules
    card_rules = CardRules(check_deck=deck.check)
    council_rules = council.CouncilRules(
        opening=lambda game: "election" if game.rule(maire.CHOSEN_BY) == "elected" else "drawn",
        vote_weight=maire.vote_weight,
        order_in=turncoats.order_in,
        vote_objection=terms.immunity,
        voter_objection=bouc.objection,
        hides_votes=procureur.may_hide_votes,
    )
    death_rules = deaths.DeathRules(
        intercept=lambda game, causes: tomodachi.sacrifice(game, infirmiere.uncured(game, causes)),
        may_be_undone=ghost_trick.may_undo,
        dies_of_grief=tomodachi.dies_of_grief,
        deaths_owed=tomodachi.time_run_out,
        announce_death=pandemoniaque.announce_death,
        welcome_back=_welcome_back,
    )

    # What the first edition does otherwise
    infection_prevails = False
    nurse_wakes_every_night = False
    hacker_leaves_only_letters = False

    # The order of play

    def after_deal(self, game: Game) -> None:
        for player in game.living:
            turncoats.give_code_word(game, player)

    def after_new_card(self, game: Game, player: Player) -> None:
        for kind in (turncoats.CODE, turncoats.OWES, terms.TURNED, terms.CONTAMINATED):
            game.unmark(game.marks(kind, player.name))
        turncoats.give_code_word(game, player)

    def eve(self, game: Game) -> None:
        maire.choose(game)
        couple.form(game)
        deaths.kill(game, absence.strike(game))

    def close_hunt(self, game: Game) -> None:
        hunt.choose(game, self.infection_prevails)
        peste.hear_the_choice(game)
        sniper.fire(game)
        ingenieur.resist(game)
        appat.flee(game)
        infirmiere.wake(game, self.nurse_wakes_every_night)
        tomodachi.ask(game, hunt.victims(game))

    def dawn(self, game: Game) -> None:
        voyante.probe(game)
        speakerine.hypnotise(game)
        infirmiere.tend(game)
        pandemoniaque.contaminate(game)
        tomodachi.settle_friends(game)
        deaths.kill(game, hunt.victims(game) | absence.strike(game))
        riddle.publish(game)

    def daybreak(self, game: Game) -> None:
        maire.crown_when_due(game)

    def close_vote(self, game: Game) -> None:
        super().close_vote(game)
        if not game.orders(maire.DECREE):
            procureur.accuse(game)
        if council.has_council(game):
            tomodachi.ask(game, trial.threatened(game))

    def dusk(self, game: Game) -> None:
        condemned = trial.hold(game, self.hacker_leaves_only_letters)
        deaths.kill(game, condemned | absence.strike(game))
        turncoats.change_sides(game)

    def draw_consequences(self, game: Game) -> None:
        bouc.take_revenge(game)
        ingenieur.cut_the_power(game)
        pandemoniaque.withdraw_if_gone(game)
        ghost_trick.draw_consequences(game)

    def next_phase(self, game: Game) -> Phase:
        if game.marks(terms.NO_COUNCIL):
            return Phase(kind="night", number=game.state.phase.number + 1)
        return super().next_phase(game)

    def outcome(self, game: Game, moment: Moment | None) -> str | None:
        return maire.regicide_winner(game) or super().outcome(game, moment)

    def victory(self, game: Game, moment: Moment | None) -> str | None:
        sides = {player.side for player in game.living}
        if len(game.living) == 2 and couple.mixed_and_living(game):
            return LOVERS
        if speakerine.holds_the_city(game):
            return terms.SPEAKERINE
        if self.pack not in sides:
            return self.town
        return self.pack if sides == {self.pack} else None

    def why_won(self, game: Game, side: str) -> str:
        if maire.regicide_winner(game):
            return "regicide"
        return "hypnosis" if side == terms.SPEAKERINE and len(game.living) > 1 else ""

    def propose_deck(self, size: int, dice: Dice) -> list[str]:
        return deck.propose(self.cards, self.town, size, dice)

    def rooms(self, game: Game) -> list[Room]:
        makers = (rooms.pack_room, rooms.couple_room, rooms.graveyard, rooms.wings)
        return [make(game) for make in makers]
