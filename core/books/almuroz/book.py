"""Almuroz: its classes, its order of play, and where it departs from the common rules."""

from collections.abc import Sequence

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
from core.engine import absence, council, deaths
from core.engine.book import Book
from core.engine.cards import Card
from core.engine.dice import Dice
from core.engine.events import Value
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import Power
from core.engine.state import Moment, Player, Settings

ENROLLED = HouseRule("enroles", 0, choices=(0, 1, 2, 3, 4, 5, 6), least=0)  # 0: by table size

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
    options = (ENROLLED, *Book.options)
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
        if condemned:
            game.mark(orcen.CORPSE, condemned, until="dawn")
        deaths.kill(game, ({condemned: "council"} if condemned else {}) | absence.strike(game))

    def draw_consequences(self, game: Game) -> None:
        orcen.note_the_shot(game)

    def victory(self, game: Game, moment: Moment | None) -> str | None:
        sides = {player.side for player in game.living}
        if winner := roublard.winner(game, moment):
            return winner
        if self.pack not in sides:
            return self.town
        return self.pack if sides == {self.pack} else None

    def why_won(self, game: Game, side: str) -> str:
        has_foes_left = side != self.town and any(player.side != side for player in game.living)
        return "bombs" if has_foes_left else ""

    # Class and side are dealt apart

    def propose_deck(self, size: int, dice: Dice) -> list[str]:
        return deck.propose(self.cards, size, dice)

    def deal_sides(self, cards: Sequence[str], settings: Settings, dice: Dice) -> list[str]:
        count = int(settings.options.get(ENROLLED.name) or deck.pack_size(len(cards)))
        sides = super().deal_sides(cards, settings, dice)
        written = {card.id for card in settings.cards}  # a new card keeps its side, and counts
        drawn = [s for s in dice.shuffled("sides", range(len(cards))) if cards[s] not in written]
        enrolled = drawn[: max(0, count - sides.count(self.pack))]
        return [self.pack if seat in enrolled else side for seat, side in enumerate(sides)]

    def side_of(self, card: str, given: str | None) -> str | None:
        if given == self.pack:
            return given
        return super().side_of(card, None if given == self.town else given)

    def powers_of(self, player: Player) -> tuple[Power, ...]:
        return zobal.without_the_other_mask(super().powers_of(player), player.side)

    def card_fact(self, game: Game, player: Player) -> dict[str, Value]:
        return {"card": player.card, "side": self.pack if player.side == self.pack else self.town}

    def hides_votes(self, game: Game) -> bool:
        return True

    def grants_afterword(self, game: Game, player: Player, power: Power) -> bool:
        return game.is_resolving or not terms.is_borrowed(game, player, power)
