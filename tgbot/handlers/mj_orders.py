"""The MJ gives an order for a player, from the options that this player has."""

from core.engine.events import Refused
from core.engine.state import NONE
from core.table import mj_console
from tgbot import callbacks
from tgbot.handlers import console, mj_messages
from tgbot.handlers.context import Context
from tgbot.render import console as screens
from tgbot.render import mj_orders
from tgbot.render.prompts import next_slot


def tap(context: Context, game: str, choice: str, code: str) -> None:
    loaded, texts = console.game_as_mj(context, game), context.texts()
    roster, (letter, number) = loaded.heading.roster, (choice[:1], choice[1:])
    if not (names := callbacks.decode_picks(letter, roster, [])):
        raise Refused("unknown-button")
    name, power = names[0], dict(enumerate(loaded.book.powers)).get(callbacks.number(number))
    prompts = mj_console.open_choices(loaded, name)
    found = next(((p, offer) for p in prompts for offer in p.offers if offer.power == power), None)
    if found is None:
        context.toast("console-stale", alert=True)
        context.show(screens.main(texts, loaded))
        return
    prompt, offer = found
    code, is_sure, agreed = code.partition(screens.SURE)
    order = [name, *offer.verb.split()]
    if code == mj_orders.TYPED and offer.is_typed:
        dictation = mj_messages.begin(context, loaded, name)
        dictation.act, dictation.picks = "order", order
        context.show(mj_orders.ask_for_words(texts, game, name, offer))
        return
    words = callbacks.words_of(offer, roster)
    letters = code.removesuffix(mj_orders.DONE)
    picks = [NONE] if code == mj_orders.NOTHING else callbacks.decode_picks(letters, roster, words)
    if picks != [NONE] and letters == code and (next_slot(offer, picks) or not picks):
        context.show(mj_orders.next_pick(texts, loaded, prompt, offer, picks))
        return
    data = mj_orders.data_of(game, choice, code)
    console.settle(context, loaded, "order", [*order, *picks], data, agreed if is_sure else None)
