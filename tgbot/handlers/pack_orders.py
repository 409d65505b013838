"""A target, its withdrawal or its validation, typed in private."""

from telegram import Message

from core.engine.events import Refused
from core.engine.state import NONE
from core.table import play, questions, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Asked, Seat
from tgbot.handlers import prompts
from tgbot.handlers.context import Context
from tgbot.handlers.parsing.orders import Reading
from tgbot.render.questions import Questions
from tgbot.render.screen import Screen


def obey(context: Context, loaded: LoadedGame, seat: Seat, message: Message, said: Reading) -> bool:
    """The last target of a message, then its validation. False if nothing counted."""
    context.about = loaded
    if (found := prompts.find_offer(loaded, seat, "target")) is None:
        raise play.why_closed(loaded, seat, "target")
    prompt, target, validation = found[0], said.target, said.validation
    ask = Questions(context.texts(), loaded, message.id)

    def put(screen: Screen) -> None:
        asked = Asked(verb="target", turn=loaded.board().turn, message=message.id)
        questions.ask(loaded, seat, asked, context.note(screen, quoting=True))

    if target and not (target.is_sure and target.picks[0] in (*loaded.heading.roster, NONE)):
        options = found[1].slots[0].options
        meant = [pick for pick in target.picks if pick in options]
        meant += [NONE] if NONE in target.picks else []
        if meant or not (target.is_tentative and target.picks):
            put(ask.which_target(meant or options))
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
        found = prompts.find_offer(loaded, seat, "validate")
        if found and (answer := found[0].answer):
            put(ask.validation(answer.picks[0]))
    return bool(sure)
