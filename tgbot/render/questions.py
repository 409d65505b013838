"""The questions about a typed order that the bot is not sure of."""

from collections.abc import Sequence

from core.engine import pack
from core.engine.powers import Power
from core.engine.state import NONE
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render import board
from tgbot.render.screen import Screen, button, dialog


class Questions:
    """About one message."""

    def __init__(self, texts: Translator, loaded: LoadedGame, message: int) -> None:
        self._texts = texts
        self._game, self._turn = loaded.table.id, loaded.board().turn
        self._roster = loaded.heading.roster
        self._message = message

    def which_vote(self, why: Html, picks: Sequence[str]) -> Screen:
        return self._ask(why, [self._vote(board.label_of(self._texts, p), p) for p in picks])

    def forbidden_vote(self, pick: str, looks_cast: bool) -> Screen:
        texts = self._texts
        seen = texts("forbidden-vote-looks-cast") if looks_cast else ""
        anyway = self._vote(texts("button-vote-anyway", who=pick), pick)
        return self._ask(join([texts("ask-forbidden-vote", who=pick), seen]), [anyway])

    def which_target(self, picks: Sequence[str]) -> Screen:
        return self._ask(self._texts("ask-target"), [self._target(pick) for pick in picks])

    def validation(self, target: str) -> Screen:
        label = self._texts("button-validate-for-good")
        confirm = button(label, callbacks.CONFIRM, self._game, self._turn, "validate", "")
        return self._ask(self._texts("ask-validation", who=target), [confirm])

    def _vote(self, label: str, pick: str) -> Button:
        return button(label, "answer", self._game, self._message, board.code_of(pick, self._roster))

    def _target(self, pick: str) -> Button:
        where = (self._game, self._turn, "target")
        if pick == NONE:
            return button(self._texts("button-no-target"), callbacks.NOTHING, *where)
        code = callbacks.encode_picks([pick], self._roster, [])
        return button(pick, callbacks.PICK, *where, code)

    def _ask(self, why: Html, answers: list[Button]) -> Screen:
        label = self._texts("button-change-nothing")
        return dialog(why, button(label, "answer", self._game, self._message, ""), among=answers)


def public_vote(texts: Translator, loaded: LoadedGame, pick: str) -> Button:
    """For a vote that was typed in a room."""
    label = texts("button-vote-in-public", target=board.label_of(texts, pick))
    return board.vote_button(label, loaded.heading, loaded.board(), pick)


def open_power(texts: Translator, loaded: LoadedGame, power: Power, title: str) -> Button:
    label = join([title, texts(f"power-{power.name}")], " · ")
    return button(label, "open", loaded.table.id, power.choice)


def hunts(games: Sequence[LoadedGame]) -> list[Button]:
    return [button(each.table.title, "open", each.table.id, pack.CHOICE) for each in games]
