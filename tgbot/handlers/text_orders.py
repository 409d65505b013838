"""Orders that a player writes in their own words, such as a code word or a free-form order."""

from dataclasses import dataclass

from telegram import Message

from core.engine.events import Refused
from core.engine.views.choices import Offer, Prompt
from core.table import play, shown_prompts
from core.table.lines import Content
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from tgbot import callbacks
from tgbot.handlers.context import Context


@dataclass
class Question:
    """An open prompt that takes typed words."""

    loaded: LoadedGame
    seat: Seat
    prompt: Prompt
    offer: Offer

    @property
    def is_being_written(self) -> bool:
        shown = self.seat.shown.get(self.prompt.choice)
        return bool(shown and shown.draft and shown.draft.verb == self.offer.verb)

    def is_asked_by(self, message: Message) -> bool:
        rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
        carried = (callbacks.decode(str(each.callback_data))[1] for row in rows for each in row)
        names = ([self.offer.verb], [self.prompt.choice])
        return any(parts[:1] == [self.loaded.table.id] and parts[2:3] in names for parts in carried)

    def would_take(self, content: Content) -> bool:
        is_open = self.prompt.answer is None and not content.media
        return is_open and play.would_take(self.loaded, self.seat, self.offer.power, _line(content))


def _line(content: Content) -> str:
    return "\n".join(" ".join(line.split()) for line in content.text.strip().splitlines())


def questions(context: Context) -> list[Question]:
    return [
        Question(loaded, seat, prompt, offer)
        for loaded, seat in context.my_seats()
        for prompt in shown_prompts.open_prompts(loaded, seat).values()
        for offer in prompt.offers
        if offer.is_typed
    ]


def taking(context: Context, content: Content) -> list[Question]:
    return [question for question in questions(context) if question.would_take(content)]


def answered_by(asked: list[Question], message: Message) -> Question | None:
    """The question that a message replies to, or the only one that its author set out to answer."""
    if quoted := message.reply_to_message:
        meant = [question for question in asked if question.is_asked_by(quoted)]
    else:
        meant = [question for question in asked if question.is_being_written]
    return meant[0] if len(meant) == 1 else None


def answer(context: Context, question: Question, content: Content) -> None:
    context.about = loaded = question.loaded
    if content.media:
        raise Refused("text-only")
    play.give(loaded, question.seat, question.offer.verb, [_line(content)])
    if shown_prompts.open_prompt(loaded, question.seat, question.prompt.choice):
        shown_prompts.reopen(loaded, question.seat, question.prompt.choice)
