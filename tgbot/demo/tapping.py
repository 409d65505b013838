"""Giving an order as a person would: by the buttons on screen, or by typing."""

from collections.abc import Callable

from core.engine.commands import Give
from core.engine.state import BLANK, NONE
from core.engine.views.choices import Prompt
from core.table.outgoing.types import Heading
from tgbot import callbacks
from tgbot.demo.group import DemoGroup
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.keyboards import InlineButton
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.users import User


class Tapper:
    """Each action waits for the bot's answer, and says whether it could be made."""

    def __init__(self, group: DemoGroup, user: User, heading: Heading) -> None:
        self._group = group
        self._user = user
        self._game = heading.game
        self._roster = heading.roster

    def join(self) -> bool:
        url = callbacks.link(self._group.harness.telegram.bot_username, "join", self._game)
        return self._tap_first(self._group.chat, lambda button: button.url == url)

    def leave(self) -> bool:
        return self._tap_data(self._group.chat, "leave", self._game)

    def show_life(self) -> bool:
        return self._tap_data(self._user.private, "here")

    def back_motion(self, number: int) -> bool:
        return self._tap_data(self._group.chat, "motion", self._game, number)

    def vote(self, turn: int, target: str) -> bool:
        code = callbacks.encode_picks([target], self._roster, [BLANK])
        return self._tap_data(self._group.chat, "vote", self._game, turn, code)

    def give(self, prompt: Prompt, order: Give) -> bool:
        if self._fill_in(prompt, order):
            return True
        self._bring_up(prompt)
        # It may have been left half answered, by a visitor looking through this seat.
        self._tap(callbacks.REST, prompt.choice)
        return self._fill_in(prompt, order)

    def _bring_up(self, prompt: Prompt) -> None:
        command = "demo-type-me" if prompt.until else "demo-type-testament"
        self._group.type(self._user, self._user.private, command)
        if not prompt.until:
            self._tap_data(self._user.private, "open", self._game, prompt.choice)

    def _fill_in(self, prompt: Prompt, order: Give) -> bool:
        verb = callbacks.short_verb(order.verb)
        if order.picks == (NONE,):
            declined = self._tap(callbacks.NOTHING, verb)
            self._tap(callbacks.WAIVE, verb)
            return declined
        offers = [offer for offer in prompt.offers if offer.verb == order.verb]
        if any(slot.typed and not slot.options for offer in offers for slot in offer.slots):
            return self._write(prompt, order)
        words = [word for offer in offers for word in callbacks.words_of(offer, self._roster)]
        code = callbacks.encode_picks(order.picks, self._roster, words)
        if prompt.answer and code:
            self._tap(callbacks.CHANGE, prompt.choice)
        # The button of the power itself, if any. Where words may be typed, it asks for them.
        picked = not any(offer.is_typed for offer in offers) and self._tap(callbacks.PICK, verb, "")
        if code:
            picked = all(self._tap(callbacks.PICK, verb, code[: n + 1]) for n in range(len(code)))
        picked |= self._tap(callbacks.GIVE, verb, code)
        if picked and not self._tap(callbacks.CONFIRM, verb, code):
            self._tap(callbacks.REST, prompt.choice)
        return picked

    def _write(self, prompt: Prompt, order: Give) -> bool:
        """A free-form order, as a reply to the prompt that asks for it."""

        def is_its_own(button: InlineButton) -> bool:
            parts = callbacks.decode(button.data or "")[1]
            return parts[:1] == [self._game] and parts[2:3] in ([order.verb], [prompt.choice])

        if not (found := _latest(self._user.private, is_its_own)):
            return False
        text = self._group.texts.plain("demo-type-order", who=order.picks[0])
        self._user.say(self._user.private, text, found[0])
        self._group.harness.wait_idle()
        return True

    def _tap(self, action: str, *subject: str) -> bool:
        """A button of a prompt, whatever its turn: a prompt loses its buttons when it closes."""

        def fits(button: InlineButton) -> bool:
            found, parts = callbacks.decode(button.data or "")
            return (found, *parts[:1], *parts[2:]) == (action, self._game, *subject)

        return self._tap_first(self._user.private, fits)

    def _tap_data(self, chat: Chat, action: str, *parts: str | int) -> bool:
        data = callbacks.encode(action, *parts)
        return self._tap_first(chat, lambda button: button.data == data)

    def _tap_first(self, chat: Chat, fits: Callable[[InlineButton], bool]) -> bool:
        if not (found := _latest(chat, fits)):
            return False
        tap = self._user.tap(*found)
        self._group.harness.wait_idle()
        tap.wait()
        return True


def _latest(
    chat: Chat, fits: Callable[[InlineButton], bool]
) -> tuple[Message, InlineButton] | None:
    shown = ((message, button) for message in reversed(chat.messages) for button in message.buttons)
    return next((pair for pair in shown if fits(pair[1])), None)
