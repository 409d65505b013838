"""Giving any order through the stand-in as a player would: by the labels of the buttons."""

from core.books import book_of
from core.engine.state import BLANK, NONE
from locales.translator import Translator
from tests.support.party import spaced
from tgbot import callbacks


class ButtonOrders:
    def __init__(self, party):
        self.party = party
        table = party.table
        self.book = book_of(table.settings)
        self.translator = Translator(table.language, book=self.book.name)
        self.seats = {p.card: party[p.card] for p in table.state.players}

    def play(self, line):
        if line == "late:":
            self.party.next_step()
        elif line.endswith(":"):
            self.party.go_to(line[:-1])
        else:
            card, power, *picks = line.split()
            self.give(self.seats[card], self.book.powers[power], picks)

    def give(self, user, power, picks):
        if power.manner == "ballot":
            label = (
                self.translator.plain("button-blank") if picks == [BLANK] else self._label(picks[0])
            )
            assert self._tap(user, self.party.board, label)
            return
        panel = self._panel(user, power) or self._open(user, power)
        if picks == [NONE]:
            assert self._tap(user, panel, self.translator.plain("button-withdraw"))
            return
        if picks:
            self._tap(user, panel, self.translator.plain("button-change"))
        if self.translator.has(key := f"power-{power.name}.button"):
            self._tap(user, panel, self.translator.plain(key))
        for pick in picks:
            # Some powers of Almuroz ask for a class, and not for the player who has it.
            labels = (self._label(pick), self.translator.word(pick))
            assert any(self._tap(user, panel, label) for label in labels), (pick, panel)
        for key in ("button-done", "button-confirm"):
            self._tap(user, panel, self.translator.plain(key))

    def _label(self, pick):
        return (
            self.party.label(self.seats[pick]) if pick in self.seats else self.translator.word(pick)
        )

    def _panel(self, user, power):
        def is_it(button):
            return callbacks.decode(button.data or "")[1][2:3] in ([power.verb], [power.choice])

        return next(
            (m for m in reversed(user.private.messages) if any(map(is_it, m.buttons))), None
        )

    def _open(self, user, power):
        if power.name == "resign":  # the one prompt that no button leads to
            self.party.whisper(user, "/abandon")
        else:
            self.party.tap(user, self.translator.plain("button-testaments"))
            self.party.tap(user, spaced(self.translator.plain(f"power-{power.name}")))
        return self._panel(user, power)

    def _tap(self, user, message, label):
        button = next((b for b in message.buttons if b.text.casefold() == label.casefold()), None)
        if button:
            user.tap(message, button).wait()
            self.party.harness.wait_idle()
        return button is not None
