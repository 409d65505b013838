"""Ankh-Morpork: its cards, its order of play, and where it departs from the common rules."""

from core.books.ankh_morpork import (
    bibliothecaire,
    carotte,
    cavalier,
    citoyen,
    dame,
    deck,
    detritus,
    dragon,
    econome,
    famine,
    hrun,
    hunt,
    jeanson,
    meme,
    mort,
    mort_aux_rats,
    patricien,
    pyre,
    ruches,
    terms,
    vampire,
    veterini,
    victory,
    vimaire,
)
from core.books.ankh_morpork.events import EVENTS
from core.engine import absence, council, couple, deaths
from core.engine.book import Book
from core.engine.cards import show_card
from core.engine.dice import Dice
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.pack import PackRules
from core.engine.rooms import Room
from core.engine.state import LOVERS, Moment, Order, Phase, Player


def _show_card_and_side(game: Game, player: Player) -> None:
    """The side that the card is dealt with, whatever its holder's has become."""
    event = show_card(game, player, to=None, why="death-and-side")
    event.detail["side"] = game.card_of(player).side


class AnkhMorpork(Book):
    name = "ankh-morpork"
    town, pack = terms.CITOYENS, terms.APOCALYPSE
    sides = (town, pack, terms.VAMPIRE, terms.DRAGON, LOVERS)
    options = (*Book.options, hunt.AUTO_VALIDATE)
    numbers = (hunt.DISSENTERS, pyre.BLANK_PERCENT)
    topics = ("patricien", "ruches")
    pack_traits = (terms.RIDES,)
    leader_weight = HouseRule("leader_weight", 1.5, least=0)
    cards = (
        citoyen.CARD,
        mort.CARD,
        cavalier.CARD,
        famine.CARD,
        mort_aux_rats.CARD,
        hrun.CARD,
        vampire.CARD,
        dragon.CARD,
        carotte.CARD,
        dame.CARD,
        veterini.CARD,
        jeanson.CARD,
        vimaire.CARD,
        detritus.CARD,
        bibliothecaire.CARD,
        meme.CARD,
        econome.CARD,
    )
    events = EVENTS
    rounds = (3.6, 0.37)

    # Departures from the common rules
    council_rules = council.CouncilRules(
        forbids_vote=pyre.is_forbidden,
        blanks_prevail=pyre.blanks_prevail,
        may_name_heir=lambda game, player: not game.has_trait(player, terms.HAS_NO_HEIR),
        name_heir_late=patricien.name_heir,
    )
    pack_rules = PackRules(
        hunts=hunt.hunts,
        target_objection=hunt.objection,
        validates_targets=lambda game: game.rule(hunt.AUTO_VALIDATE),
        closes_hunt_early=lambda game: True,
        speaks_in_capitals=lambda game, member: game.has_trait(member, terms.IS_DEATH),
        welcome_to_pack=mort.make_known,
    )
    death_rules = deaths.DeathRules(announce_death=_show_card_and_side)

    # The order of play

    def after_new_card(self, game: Game, player: Player) -> None:
        game.unmark(game.marks(terms.SCORCHED, player.name))
        mort.introduce(game, player)

    def eve(self, game: Game) -> None:
        council.elect(game)
        couple.form(game)
        dragon.scorch_lover(game)
        deaths.kill(game, absence.strike(game))

    def nightfall(self, game: Game) -> None:
        vampire.warn_of_first_bite(game)

    def close_hunt(self, game: Game) -> None:
        hunt.choose_victim(game)
        dame.wake(game)

    def dawn(self, game: Game) -> None:
        hrun.pledge(game)
        vampire.bite(game)
        bibliothecaire.probe(game)
        dame.save(game)
        hrun.change_sides_if_attacked(game)
        deaths.kill(game, hunt.victims(game) | absence.strike(game))
        patricien.install_heir(game)
        vimaire.publish(game)
        veterini.mark(game)
        jeanson.double(game)

    def dusk(self, game: Game) -> None:
        cast = council.ballots(game)
        counted = detritus.deflect(game, cast)
        deaths.kill(game, pyre.condemn(game, cast, counted) | absence.strike(game))
        patricien.install_heir(game)
        vimaire.publish(game)
        dragon.scorch(game)
        famine.starve(game)

    def draw_consequences(self, game: Game) -> None:
        hrun.outlive_the_couple(game)
        ruches.open_when_due(game)

    def next_phase(self, game: Game) -> Phase:
        return jeanson.second_day(game) or super().next_phase(game)

    def victory(self, game: Game, moment: Moment | None) -> str | None:
        return victory.winner(game, moment)

    def outcome(self, game: Game, moment: Moment | None) -> str | None:
        if game.state.phase.number == 0:  # AM32
            return deaths.last_standing(game)
        return super().outcome(game, moment)

    def why_won(self, game: Game, side: str) -> str:
        return victory.reason(game, side)

    def is_foiled(self, game: Game, order: Order) -> bool:
        return game.state.phase.kind == "night" and terms.is_blocked(game, order.player)

    def rooms(self, game: Game) -> list[Room]:
        return [*super().rooms(game), ruches.room(game)]

    def propose_deck(self, size: int, dice: Dice) -> list[str]:
        return deck.propose(self.cards, self.town, size, dice)
