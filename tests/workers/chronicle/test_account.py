"""The short chronicle of a written book says whose card dealt each death."""

from core.engine import commands
from core.engine.decks import Hand
from core.files import shelf
from core.table import play
from locales.translator import Translator
from tests.support.memory_table import MemoryTable
from tests.support.party import NAMES
from tests.support.private_chats import Readers
from tests.support.tables import read
from workers.chronicle import account
from workers.chronicle.story import Story


class Village(Readers):
    def __init__(self, cards):
        book = shelf.books()["loups-garous"]
        dealt = zip(NAMES, cards.split(), strict=False)
        hands = [Hand(name, card, book.card_named[card].side) for name, card in dealt]
        MemoryTable.__init__(self, book, hands, {"lightning": False}, "0")


def test_a_poison_and_a_last_shot_have_their_authors():
    game = Village("loup-garou sorciere chasseur" + " villageois" * 5)
    game.play("night 1:; Ana target Dan; Ben poison Cléo; day 1:; Cléo shoot Eve")
    game.do(play.command, commands.Stop())
    story = Story(Translator("fr", game.loaded.heading), game.loaded.book, game.journal, "")
    sentences = read(account.write(story)).split(".")
    hunted, poisoned, shot = (
        next(each for each in sentences if f"{name} (" in each) for name in ("Dan", "Cléo", "Eve")
    )
    assert "Ana (" not in hunted
    assert "Ben (Sorcière)" in poisoned
    assert "Cléo (Chasseur)" in shot
