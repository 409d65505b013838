"""CW28 to CW33: how the first edition of City Wars differs."""

from dataclasses import replace

from core.books.city_wars import avocat, maire, pandemoniaque, terms, tomodachi, trial
from core.books.city_wars.book import CityWars
from core.engine import council
from core.engine.book import Book
from core.engine.game import Game
from core.engine.rooms import Room
from core.engine.state import LOVERS, Phase

_CARDS = (
    *("habitant", "maverick", "pandemoniaque", "voyante", "hunter", "cupidon", "infirmiere"),
    *("peste", "avocat", "sniper", "h4cker"),
)


class CityWarsClassique(CityWars):
    name = "city-wars-classique"
    edition_of = CityWars.name
    cards = tuple(card for card in CityWars.cards if card.name in _CARDS)
    sides = (terms.HABITANTS, terms.MAVERICKS, LOVERS)
    options = (*maire.OPTIONS, *Book.options)
    numbers = maire.NUMBERS
    topics = ("maire", "dictateur")
    extra_powers = (pandemoniaque.INFECT_ALONE, maire.DECREE, avocat.APPEAL)
    rounds = (3.9, 0.38)

    death_rules = replace(CityWars.death_rules, intercept=tomodachi.sacrifice)  # no cure for a shot
    election = council.ELECT
    infection_prevails = True
    nurse_wakes_every_night = True
    hacker_leaves_only_letters = True

    def close_vote(self, game: Game) -> None:
        super().close_vote(game)
        if game.state.phase.number:
            trial.offer_appeal(game)

    def next_phase(self, game: Game) -> Phase:
        return Book.next_phase(self, game)  # there is a council every day

    def rooms(self, game: Game) -> list[Room]:
        return [room for room in super().rooms(game) if room.name != "couple"]
