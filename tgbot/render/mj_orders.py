"""The screens through which the MJ gives an order for a player."""

from collections.abc import Sequence

from core.engine.views.choices import Offer, Prompt
from core.table import mj_console
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button
from locales.catalog import join
from locales.narration import describe
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render.console import page_button
from tgbot.render.prompts import VALIDATE, is_complete, next_slot
from tgbot.render.screen import Screen, button, dialog, titled

ACTION = "for"
# In a button, after the letters of the picks so far, or in their place
DONE, NOTHING, TYPED = ".", "-", "+"


def _button(loaded: LoadedGame, label: str, name: str, offer: Offer, code: str = "") -> Button:
    seat = callbacks.encode_picks([name], loaded.heading.roster, [])
    power = list(loaded.book.powers).index(offer.power)
    return button(label, ACTION, loaded.table.id, f"{seat}{power}", code)


def data_of(game: str, choice: str, code: str) -> str:
    """What the tapped button held, which its confirmation repeats."""
    return callbacks.encode(ACTION, game, choice, code)


def choices(texts: Translator, loaded: LoadedGame, name: str) -> Screen:
    """What the player still owes comes first."""
    prompts = sorted(mj_console.open_choices(loaded, name), key=lambda prompt: not prompt.owed)
    offers = [
        _button(loaded, join(["…" * p.owed, texts(f"power-{offer.power}")], " "), name, offer)
        for p in prompts
        for offer in p.offers
    ]
    return dialog(texts("act-order.next", who=name), *offers, page_button(texts, loaded.table.id))


def next_pick(
    texts: Translator, loaded: LoadedGame, prompt: Prompt, offer: Offer, picks: Sequence[str]
) -> Screen:
    roster, name = loaded.heading.roster, prompt.player

    def way(label: str, more: Sequence[str] = (), ending: str = "") -> Button:
        code = callbacks.encode_picks([*picks, *more], roster, callbacks.words_of(offer, roster))
        return _button(loaded, label, name, offer, code + ending)

    slot, taken = next_slot(offer, list(picks)) or (None, [])
    left = [option for option in slot.options if option not in taken] if slot else []
    options = [way(o if o in roster else titled(texts.word(o)), [o]) for o in left]
    can_pass = (prompt.answer or prompt.manner == "asked") and not prompt.binding
    endings = {
        ("button-give-order", DONE): is_complete(offer, list(picks)),
        ("button-type-order", TYPED): offer.is_typed and not picks,
        ("button-no-order", NOTHING): can_pass and not picks and offer.verb != VALIDATE,
    }
    ways = [way(texts(key), ending=code) for (key, code), fits in endings.items() if fits]
    answer = prompt.answer
    standing = answer and not answer.passed and describe(texts, answer.power, answer.picks)
    lines = [
        texts("order-for", who=name, title=texts(f"power-{offer.power}")),
        texts("order-standing", what=standing) if standing else "",
        texts("order-picked", picks=list(picks)) if picks else "",
    ]
    back = page_button(texts, loaded.table.id)
    return dialog(join(lines), *ways, back, among=options)


def ask_for_words(texts: Translator, game: str, name: str, offer: Offer) -> Screen:
    head = texts("order-for", who=name, title=texts(f"power-{offer.power}"))
    return dialog(join([head, texts("order-type")]), page_button(texts, game))
