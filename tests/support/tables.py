"""A table in memory, with the cards that a test names."""

from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat, Table
from locales import narration
from locales.catalog import plain
from locales.translator import Translator
from tests.support.engine_game import Played
from tests.support.party import spaced

GROUP = -1


def dealt(cards, phase="day 0", **options):
    game = Played(cards, **options)
    game.run_to(phase)
    names = game.game.names
    table = Table(
        id="0badcafe",
        chat=GROUP,
        title="Le Tambour",
        language="fr",
        created=game.now,
        host=Member(id=99, first_name="MJ"),
        host_is_mj=True,
        settings=game.state.settings,
        seats=[Seat(label=n, member=Member(id=i, first_name=n)) for i, n in enumerate(names, 1)],
        state=game.state,
        stage="running",
    )
    loaded = LoadedGame(table, game.now)
    loaded.events += game.events
    return loaded


def read(html):
    return spaced(plain(html))


def heard(loaded, name=None, language="fr"):
    """What a seat, or the group, has been told since the last call for it."""
    chat = loaded.table.seat_named(name).member.id if name else GROUP
    events = [e for to, letter in loaded.mail if to == chat for e in getattr(letter, "events", [])]
    loaded.mail = [(to, letter) for to, letter in loaded.mail if to != chat]
    return read(narration.narrate(Translator(language, loaded.heading), events))
