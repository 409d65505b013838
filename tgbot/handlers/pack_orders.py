"""A target, its withdrawal or its validation, typed in private."""

from telegram import Message

from core.engine.events import Refused
from core.engine.state import NONE
from core.table import play, questions, shown_prompts
from core.table.loaded_game import Change
from core.table.model import Asked, Seat
from core.table.outgoing.types import Button
from locales.catalog import Html
from tgbot import callbacks
from tgbot.handlers import council, prompts
from tgbot.handlers.context import Visit
from tgbot.handlers.parsing.orders import Order, Reading
from tgbot.render.screen import button, grid


def obey(visit: Visit, change: Change, seat: Seat, message: Message, said: Reading) -> bool:
    """The last target of a message, then its validation. False if nothing counted."""
    visit.about = change
    if (found := prompts.find_offer(change, seat, "target")) is None:
        raise play.why_closed(change, seat, "target")
    prompt, target, validation = found[0], said.target, said.validation
    if target and not (target.is_sure and target.picks[0] in (*change.heading.roster, NONE)):
        _ask_whom(visit, change, seat, message, target, found[1].slots[0].options)
        return False
    sure = [order for order in (target, validation) if order and order.is_sure]
    if prompt.capitals and not all(order.in_capitals for order in sure):
        raise Refused("capitals")
    for order in sure:
        play.give(change, seat, order.verb, order.picks)
    if sure:
        visit.react(None)  # the prompt says the rest
        if shown_prompts.open_prompt(change, seat, prompt.choice):
            shown_prompts.reopen(change, seat, prompt.choice)
    if validation and not validation.is_sure:
        _ask_to_validate(visit, change, seat, message)
    return bool(sure)


def _ask_whom(
    visit: Visit, change: Change, seat: Seat, message: Message, order: Order, options: list[str]
) -> None:
    voice, roster = visit.voice(), change.heading.roster
    where = (change.table.id, change.board().turn, "target")
    names = [pick for pick in order.picks if pick in options]
    if order.is_tentative and order.picks and not (names or NONE in order.picks):
        return
    buttons = [
        button(
            name, callbacks.pack(callbacks.PICK, *where, callbacks.encode_picks([name], roster, []))
        )
        for name in names or ([] if NONE in order.picks else options)
    ]
    if NONE in order.picks:
        buttons.append(button(voice("button-no-target"), callbacks.pack(callbacks.NOTHING, *where)))
    _ask(visit, change, seat, message, voice("ask-target"), buttons)


def _ask_to_validate(visit: Visit, change: Change, seat: Seat, message: Message) -> None:
    found = prompts.find_offer(change, seat, "validate")
    if found and (answer := found[0].answer):
        voice = visit.voice()
        data = callbacks.pack(
            callbacks.CONFIRM, change.table.id, change.board().turn, "validate", ""
        )
        why = voice("ask-validation", who=answer.picks[0])
        _ask(visit, change, seat, message, why, [button(voice("button-validate-for-good"), data)])


def _ask(
    visit: Visit, change: Change, seat: Seat, message: Message, why: Html, buttons: list[Button]
) -> None:
    dismiss = council.answer_button(change, message, visit.voice().plain("button-change-nothing"))
    asked = Asked(verb="target", turn=change.board().turn, message=message.id)
    questions.ask(change, seat, asked, visit.note(why, [*grid(buttons), [dismiss]], quoting=True))
