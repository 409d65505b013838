"""An order for a power of a written book, typed in private under the power's own name."""

from collections.abc import Iterator
from dataclasses import dataclass

from telegram import Message

from core.engine.events import Refused
from core.engine.powers import Power
from core.engine.state import NONE
from core.files import power_names
from core.table import play, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import Draft, Seat
from tgbot.handlers import prompts
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases, powers
from tgbot.handlers.parsing.terms import CODE
from tgbot.render.prompts import needs_confirming


@dataclass(frozen=True)
class Named:
    """One of the player's own powers, and what a message says about it."""

    loaded: LoadedGame
    seat: Seat
    power: Power
    order: powers.PowerOrder
    is_open: bool


def named_in(context: Context, message: Message) -> list[Named]:
    """The powers that fit best, an open one before any that is closed."""

    def rank(named: Named) -> tuple[object, ...]:
        return *powers.closeness(named.order), named.is_open

    found = [each for seated in context.my_seats() for each in _named_at(*seated, message)]
    return [each for each in found if rank(each) == max(map(rank, found))]


def _named_at(loaded: LoadedGame, seat: Seat, message: Message) -> Iterator[Named]:
    text, setting = phrases.own_words(message, CODE), phrases.setting_of(message, loaded.table)
    for power, names, is_open in power_names.of_seat(loaded, seat):
        if order := powers.read(text, names, setting):
            yield Named(loaded, seat, power, order, is_open)


def obey(context: Context, named: Named) -> None:
    """As a tap would: what cannot be taken back waits for a button."""
    loaded, seat, verb, picks = named.loaded, named.seat, named.power.verb, list(named.order.picks)
    context.about = loaded
    if (found := prompts.find_offer(loaded, seat, verb)) is None:
        raise play.why_closed(loaded, seat, verb)
    prompt, offer = found
    if not needs_confirming(prompt, offer, picks):
        play.give(loaded, seat, verb, picks)
        context.react(None)  # the prompt says the rest
    elif picks == [NONE] or (len(picks) == 1 and picks[0] in offer.slots[0].options):
        draft = Draft(verb=verb, picks=picks, confirming=True)
        shown_prompts.set_draft(loaded, seat, prompt.choice, draft)
    else:
        raise _why_not(named)
    if shown_prompts.open_prompt(loaded, seat, prompt.choice):
        shown_prompts.reopen(loaded, seat, prompt.choice)


def _why_not(named: Named) -> Refused:
    """Of an afterword, which names one player."""
    game, power, picks = named.loaded.game, named.power, named.order.picks
    if len(picks) != 1:
        return Refused("too-many" if picks else "too-few", count=1)
    reason = power.picks[0].objection(game, game[named.seat.label], power.name, picks[0])
    return Refused(reason or "prompt-closed", who=picks[0])
