"""Almuroz: its classes, its order of play, and where it departs from the common rules."""

from core.books.almuroz import (
    aventurier,
    capitaine,
    combat,
    cra,
    deck,
    ecaflip,
    eniripsa,
    enutrof,
    feca,
    iop,
    orcen,
    osamodas,
    pandawa,
    roublard,
    sacrieur,
    sadida,
    sram,
    terms,
    xelor,
    zobal,
)
from core.books.almuroz.events import CAUSES, EVENTS
from core.books.almuroz.terms import is_borrowed
from core.engine import absence, council, couple, deaths
from core.engine.book import Book
from core.engine.cards import Card, CardRules
from core.engine.dice import Dice
from core.engine.game import Game
from core.engine.powers import Power
from core.engine.state import LOVERS, Moment

DEFENCES = (
    feca.PACK_SHIELD,
    feca.SPELL_SHIELD,
    sadida.BARRIER,
    zobal.MASK,
    osamodas.PET,
    sadida.PATCH,
    eniripsa.CURE,
    sacrieur.BOND,
)


class Almuroz(Book):
    name = "almuroz"
    town, pack = terms.BONS, terms.ENROLES
    sides: tuple[str, ...] = (town, pack, terms.ROUBLARD)
    options = (deck.ENROLLED, *Book.options)
    numbers = (terms.HIDDEN_VOTES,)
    topics = ("capitaine", "defences")
    extra_powers: tuple[Power, ...] = (*capitaine.POWERS, orcen.MEAT_SHIELD)
    cards: tuple[Card, ...] = (
        aventurier.CARD,
        xelor.CARD,
        sadida.CARD,
        pandawa.CARD,
        feca.CARD,
        zobal.CARD,
        osamodas.CARD,
        sram.CARD,
        iop.CARD,
        eniripsa.CARD,
        sacrieur.CARD,
        cra.CARD,
        roublard.CARD,
        ecaflip.CARD,
        enutrof.CARD,
        orcen.CARD,
    )
    events, causes = EVENTS, CAUSES
    rounds = (3.8, 0.35)

    # Departures from the common rules
    card_rules = CardRules(
        deal_sides=deck.deal_sides,
        side_of=deck.side_of,
        powers_of=zobal.without_the_other_mask,
        card_fact=deck.class_and_side,
    )
    council_rules = council.CouncilRules(hides_votes=lambda game: True)
    death_rules = deaths.DeathRules(
        grants_afterword=lambda g, dead, power: g.is_resolving or not is_borrowed(g, dead, power)
    )

    # The order of play

    def eve(self, game: Game) -> None:
        council.elect(game)
        deaths.kill(game, absence.strike(game))

    def nightfall(self, game: Game) -> None:
        orcen.raise_the_condemned(game)

    def close_hunt(self, game: Game) -> None:
        sadida.madden(game, frozen=xelor.targets(game))
        xelor.freeze(game)
        pandawa.pour(game)
        feca.shield(game)
        sadida.place_dolls(game)
        zobal.ward(game)
        sacrieur.guard(game)
        orcen.take_cover(game)
        combat.pack_attacks(game)
        zobal.enrage(game)
        sram.stab(game)
        iop.smash(game)
        sadida.wake(game)
        eniripsa.wake(game)

    def dawn(self, game: Game) -> None:
        terms.tell_the_blocked(game)
        sadida.heal(game)
        eniripsa.heal(game)
        victims = combat.resolve(game, DEFENCES)
        eniripsa.report(game)
        zobal.report(game)
        sacrieur.report(game)
        roublard.bomb(game)
        cra.probe(game)
        ecaflip.spy(game)
        enutrof.overhear(game)
        orcen.announce(game)
        deaths.kill(game, sacrieur.fallen(game) | victims | absence.strike(game))
        orcen.lay_to_rest(game)

    def close_vote(self, game: Game) -> None:
        super().close_vote(game)
        if game.state.phase.number:
            capitaine.count(game)

    def dusk(self, game: Game) -> None:
        condemned = capitaine.condemn(game)
        if condemned and not deaths.is_spared(game, condemned):
            game.mark(orcen.CORPSE, condemned, until="dawn")
        deaths.kill(game, ({condemned: "council"} if condemned else {}) | absence.strike(game))

    def draw_consequences(self, game: Game) -> None:
        orcen.note_the_shot(game)

    def victory(self, game: Game, moment: Moment | None) -> str | None:
        sides = {player.side for player in game.living}
        if len(game.living) == 2 and couple.mixed_and_living(game):  # only an MJ forms one
            return LOVERS
        if winner := roublard.winner(game, moment):
            return winner
        if self.pack not in sides:
            return self.town
        return self.pack if sides == {self.pack} else None

    def why_won(self, game: Game, side: str) -> str:
        has_foes_left = side not in (self.town, LOVERS) and any(p.side != side for p in game.living)
        return "bombs" if has_foes_left else ""

    def propose_deck(self, size: int, dice: Dice) -> list[str]:
        return deck.propose(self.cards, size, dice)
