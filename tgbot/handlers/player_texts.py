"""What a player writes in private for the whole table to read.

It is shown back, and counts only after a tap: it may have been meant for a room.
"""

from collections.abc import Callable
from dataclasses import dataclass

from telegram import Message

from core.engine.events import Refused
from core.table import candidacies, chosen_names, last_words, seat_names, signup
from core.table.lines import Written
from core.table.loaded_game import LoadedGame
from core.table.model import Seat, Table
from core.table.outgoing import routing
from core.table.people import Dictation, Held
from locales.translator import Translator
from tgbot.handlers import held_messages, power_orders, room_choice, text_orders
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases
from tgbot.render import held
from tgbot.render import player_texts as screens
from tgbot.render.screen import Screen

AWAITED_FOR = 1800  # after this, what reads as an order is one


@dataclass(frozen=True)
class Act:
    longest: int
    require_open: Callable[[LoadedGame, Seat], None]
    checked: Callable[[LoadedGame, Seat, str], str]  # the text as it would be shown
    write: Callable[[LoadedGame, Seat, str | None], None]  # None takes it back
    page: Callable[[Translator, Table, Seat], Screen]


ACTS = {
    "last-words": Act(
        last_words.LONGEST,
        last_words.require_open,
        last_words.checked,
        last_words.leave,
        screens.last_words,
    ),
    "candidacy": Act(
        candidacies.LONGEST,
        candidacies.require_open,
        candidacies.checked,
        candidacies.stand,
        screens.candidacy,
    ),
    "seat-name": Act(
        seat_names.LONGEST,
        chosen_names.require_open,
        chosen_names.checked,
        signup.rename,
        screens.seat_name,
    ),
}


def _open(context: Context, game: str, act: str) -> tuple[LoadedGame, Seat]:
    loaded, seat = context.seat_in(game)
    ACTS[act].require_open(loaded, seat)
    return loaded, seat


def _page(context: Context, loaded: LoadedGame, act: str) -> Screen:
    return ACTS[act].page(context.texts(), loaded.table, loaded.seated(context.member.id))


def _awaited(context: Context) -> Dictation | None:
    last = context.person.dictation
    return last if last and last.act in ACTS else None


def _write(context: Context, loaded: LoadedGame, seat: Seat, act: str, text: str | None) -> None:
    ACTS[act].write(loaded, seat, text)
    if act == "candidacy":
        routing.board(loaded)
    elif act == "seat-name":  # an empty one hides the name kept under the group's former id
        context.person.seat_names[loaded.table.chat] = text or ""


def kept_seat_name(context: Context, chat: int) -> str:
    kept, former = context.person.seat_names, context.work.group(chat).moved_from
    return kept.get(chat, kept.get(former or chat, ""))


def open_candidacy(context: Context, game: str) -> None:
    tap(context, game, "candidacy", "open")


def tap(context: Context, game: str, act: str, step: str) -> None:
    context.require_private()
    if act not in ACTS:
        raise Refused("unknown-button")
    if step != "open" and _awaited(context):
        context.person.dictation = None
        context.work.savepoint()
    loaded, seat = _open(context, game, act)
    if step == "write":
        until = context.work.now + AWAITED_FOR
        context.person.dictation = Dictation(game=game, act=act, until=until)
        context.show(screens.asking(context.texts(), loaded.table, act, ACTS[act].longest))
        return
    if step in ("clear", "bare"):
        _write(context, loaded, seat, act, None if step == "clear" else "")
    (context.reply if step == "open" else context.show)(_page(context, loaded, act))


def take(context: Context, message: Message, written: Written) -> bool:
    """Each message is a new try, until one of them has been confirmed, sent or discarded."""
    if (to := _awaited(context)) is None or _answers_something_else(context, message):
        return False
    is_settled = to.message and held_messages.find(context, to.message) is None
    is_late, is_open = context.work.now > to.until, _is_open(context, to)
    if is_settled or (is_late and (not is_open or _is_an_order(context, message))):
        context.person.dictation, context.about = None, None
        return False
    draft, dropped = held_messages.keep(context, written)
    draft.to, to.message = to.model_copy(), written.message
    context.person.dictation = to if is_open else None
    context.reply(preview(context, draft, to).under(dropped), quoting=True)
    return True


def _is_open(context: Context, to: Dictation) -> bool:
    try:
        _open(context, to.game, to.act)
    except Refused:
        return False
    return True


def _answers_something_else(context: Context, message: Message) -> bool:
    if message.reply_to_message is None:
        return False
    prompt = text_orders.answered_by(text_orders.open_prompts(context), message)
    return bool(prompt or room_choice.subject_of(context, message.reply_to_message))


def _is_an_order(context: Context, message: Message) -> bool:
    readings = (phrases.read(message, loaded.table) for loaded, _ in context.my_seats())
    is_sure = any(not order.is_tentative for said in readings for order in said.orders)
    return is_sure or bool(power_orders.named_in(context, message))


def _text(context: Context, draft: Held, to: Dictation) -> tuple[LoadedGame, Seat, str]:
    loaded, seat = _open(context, to.game, to.act)
    content = draft.written.content
    if content.media or not content.text.strip():
        raise Refused("words-not-media")
    return loaded, seat, ACTS[to.act].checked(loaded, seat, content.text)


def preview(context: Context, draft: Held, to: Dictation) -> Screen:
    ways = [
        held.to_room(
            context.texts(place.loaded),
            draft.written.message,
            *place.key,
            context.title_if_needed(place.loaded),
        )
        for place in room_choice.open_places(context)
    ]
    try:
        loaded, _, text = _text(context, draft, to)
    except Refused as refused:
        return screens.unfit(context.texts(), draft, context.texts().refusal(refused), ways)
    return screens.draft(context.texts(), draft, to, loaded.table.title, text, ways)


def confirm(context: Context, draft: Held, to: Dictation) -> None:
    loaded, seat, text = _text(context, draft, to)
    _write(context, loaded, seat, to.act, text)
    context.person.held.remove(draft)
    if _awaited(context):
        context.person.dictation = None
    context.show(_page(context, loaded, to.act))
