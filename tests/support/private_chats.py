"""A table in memory whose players' private chats can be read as they stand."""

from core.books import BOOKS
from core.engine import commands
from core.engine.decks import Hand
from core.table import play, shown_prompts
from core.table.outgoing import routing
from locales.catalog import plain
from tests.support.memory_table import GROUP, MemoryTable, Recorder
from tests.support.party import NAMES, spaced


class Chat(Recorder):
    def __init__(self, table):
        super().__init__(table)
        self.screens, self.times = [], []

    async def send(self, screen, **_):
        self.screens.append(screen)
        self.times.append(self._table.now)
        return [len(self.screens) - 1]

    async def edit(self, messages, screen):
        self.screens[messages[-1]] = screen
        return True


def text_of(screen):
    return spaced(plain(screen.html))


def labels_of(screen):
    return [spaced(button.text) for row in screen.keyboard for button in row]


class Readers(MemoryTable):
    """Cards are dealt in seating order, `sram/enroles` for a side."""

    chat_type = Chat

    def __init__(self, book, cards, language="fr", names=NAMES, **options):
        hands = [
            Hand(name, card, BOOKS[book].card_rules.side_of(BOOKS[book], card, side or None))
            for name, given in zip(names, cards.split(), strict=False)
            for card, _, side in [given.partition("/")]
        ]
        super().__init__(BOOKS[book], hands, {"lightning": False} | options, "0", language)

    def play(self, script):
        """Orders as a case spells them, `late:` for the next step, or a phase such as `day 1:`."""
        for line in map(str.strip, script.split(";")):
            who, *words = line.split()
            if line == "late:":
                self.finish_step()
            elif line.endswith(":"):
                while str(self.table.state.phase) != line[:-1] and not self.table.state.outcome:
                    self.finish_step()
            elif who == "@mj":
                self.do(play.command, commands.Intervene(words[0], tuple(words[1:])))
            else:
                seat, length = self.table.seat_named(who), 1 + (words[0] in ("testament", "doll"))
                verb = " ".join(words[:length])
                if words[0] == "testament":  # its prompt is on screen, as it would be
                    self.open(who, self.loaded.book.powers[verb.replace(" ", "-")].choice)
                self.do(play.give, seat, verb, words[length:])
        return self

    def open(self, name, choice):
        self.do(shown_prompts.reopen, self.table.seat_named(name), choice)
        return self.screens(name)[-1]

    def screens(self, name=None):
        return self.chats[self.table.seat_named(name).member.id if name else GROUP].screens

    def heard(self, name=None):
        return "\n\n".join(map(text_of, self.screens(name)))

    def screen(self, name, holding):
        return next(each for each in reversed(self.screens(name)) if holding in text_of(each))

    def read(self, name, holding):
        """The latest message that holds these words."""
        return text_of(self.screen(name, holding))

    def me(self, name):
        """What the recap says of the card."""
        self.do(routing.recap, self.table.seat_named(name))
        return text_of(self.screens(name)[-1]).partition("Tu joues sous le nom")[0]
