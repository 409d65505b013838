"""A target, its withdrawal or its validation, typed in private."""

from telegram import Message

from core.engine.events import Refused
from core.engine.state import NONE
from core.table import play, questions, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Asked, Seat
from core.table.outgoing.types import Button
from locales.catalog import Html
from tgbot import callbacks
from tgbot.handlers import council, prompts
from tgbot.handlers.context import Context
from tgbot.handlers.parsing.orders import Reading, TypedOrder
from tgbot.render.screen import button, grid


def obey(context: Context, loaded: LoadedGame, seat: Seat, message: Message, said: Reading) -> bool:
    """The last target of a message, then its validation. False if nothing counted."""
    context.about = loaded
    if (found := prompts.find_offer(loaded, seat, "target")) is None:
        raise play.why_closed(loaded, seat, "target")
    prompt, target, validation = found[0], said.target, said.validation
    if target and not (target.is_sure and target.picks[0] in (*loaded.heading.roster, NONE)):
        _ask_whom(context, loaded, seat, message, target, found[1].slots[0].options)
        return False
    sure = [order for order in (target, validation) if order and order.is_sure]
    if prompt.capitals and not all(order.in_capitals for order in sure):
        raise Refused("capitals")
    for order in sure:
        play.give(loaded, seat, order.verb, order.picks)
    if sure:
        context.react(None)  # the prompt says the rest
        if shown_prompts.open_prompt(loaded, seat, prompt.choice):
            shown_prompts.reopen(loaded, seat, prompt.choice)
    if validation and not validation.is_sure:
        _ask_to_validate(context, loaded, seat, message)
    return bool(sure)


def _ask_whom(
    context: Context,
    loaded: LoadedGame,
    seat: Seat,
    message: Message,
    order: TypedOrder,
    options: list[str],
) -> None:
    texts, roster = context.texts(), loaded.heading.roster
    where = (loaded.table.id, loaded.board().turn, "target")
    names = [pick for pick in order.picks if pick in options]
    if order.is_tentative and order.picks and not (names or NONE in order.picks):
        return
    buttons = [
        button(
            name,
            callbacks.encode(callbacks.PICK, *where, callbacks.encode_picks([name], roster, [])),
        )
        for name in names or ([] if NONE in order.picks else options)
    ]
    if NONE in order.picks:
        buttons.append(
            button(texts("button-no-target"), callbacks.encode(callbacks.NOTHING, *where))
        )
    _ask(context, loaded, seat, message, texts("ask-target"), buttons)


def _ask_to_validate(context: Context, loaded: LoadedGame, seat: Seat, message: Message) -> None:
    found = prompts.find_offer(loaded, seat, "validate")
    if found and (answer := found[0].answer):
        texts = context.texts()
        data = callbacks.encode(
            callbacks.CONFIRM, loaded.table.id, loaded.board().turn, "validate", ""
        )
        why = texts("ask-validation", who=answer.picks[0])
        _ask(context, loaded, seat, message, why, [button(texts("button-validate-for-good"), data)])


def _ask(
    context: Context,
    loaded: LoadedGame,
    seat: Seat,
    message: Message,
    why: Html,
    buttons: list[Button],
) -> None:
    dismiss = council.answer_button(loaded, message, context.texts().plain("button-change-nothing"))
    asked = Asked(verb="target", turn=loaded.board().turn, message=message.id)
    questions.ask(loaded, seat, asked, context.note(why, [*grid(buttons), [dismiss]], quoting=True))
