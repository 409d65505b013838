"""What a player may call their own powers in a typed order. Only written books have such names."""

from collections.abc import Iterator

from core.books.written.book import Written
from core.books.written.hunt import CARRY
from core.engine import orders
from core.engine.powers import Power
from core.files.twins import TWINS
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from locales.translator import Translator
from locales.words import spoken


def of_seat(loaded: LoadedGame, seat: Seat) -> Iterator[tuple[Power, list[str], bool]]:
    """Each power that takes an order, its names, and whether it is open."""
    book, game = loaded.book, loaded.game
    if isinstance(book, Written):
        for power in (book.powers[CARRY], *(held.power for held in book.card_powers.values())):
            if (obstacle := orders.obstacle(game, game[seat.label], power)) not in (
                "no-power",
                "dead",
            ):
                yield power, list(_names(loaded, book, power)), obstacle is None


def _names(loaded: LoadedGame, book: Written, power: Power) -> Iterator[str]:
    """Its name in the file, its title on screen and, if it has no name, its effect's twins."""
    yield power.verb
    for language in spoken(loaded.table.language):
        yield Translator(language, loaded.heading).plain(f"power-{power.name}")
    if (held := book.card_powers.get(power.name)) and not held.rule.label:
        for effect, twins in TWINS["do"].items():
            if effect.startswith(held.rule.do[0].verb):
                yield from (twin.split()[0] for twin in twins if twin[0].islower())
