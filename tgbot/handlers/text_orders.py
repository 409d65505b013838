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
class TextPrompt:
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
        return is_open and play.would_take(
            self.loaded, self.seat, self.offer.power, _words(content)
        )


def _words(content: Content) -> str:
    return "\n".join(" ".join(line.split()) for line in content.text.strip().splitlines())


def open_prompts(context: Context) -> list[TextPrompt]:
    return [
        TextPrompt(loaded, seat, prompt, offer)
        for loaded, seat in context.my_seats()
        for prompt in shown_prompts.open_prompts(loaded, seat).values()
        for offer in prompt.offers
        if offer.is_typed
    ]


def named(context: Context, loaded: LoadedGame, verb: str) -> TextPrompt:
    for asked in open_prompts(context):
        if asked.loaded is loaded and asked.offer.verb == verb:
            return asked
    raise Refused("prompt-closed")


def taking(context: Context, content: Content) -> list[TextPrompt]:
    return [asked for asked in open_prompts(context) if asked.would_take(content)]


def answered_by(prompts: list[TextPrompt], message: Message) -> TextPrompt | None:
    """The prompt that a message replies to, or the only one that its author set out to answer."""
    if quoted := message.reply_to_message:
        meant = [asked for asked in prompts if asked.is_asked_by(quoted)]
    else:
        meant = [asked for asked in prompts if asked.is_being_written]
    return meant[0] if len(meant) == 1 else None


def answer(context: Context, asked: TextPrompt, content: Content) -> None:
    context.about = loaded = asked.loaded
    if content.media:
        raise Refused("text-only")
    play.give(loaded, asked.seat, asked.offer.verb, [_words(content)])
    if shown_prompts.open_prompt(loaded, asked.seat, asked.prompt.choice):
        shown_prompts.reopen(loaded, asked.seat, asked.prompt.choice)
