"""What a player writes in private: an order, or a line for one of their rooms."""

import re

from telegram import Message

from core.engine import pack
from core.engine.events import Refused
from core.engine.spelling import fold
from core.table import ballots, play, talk
from core.table.lines import MJ_ROOM, Content, Written
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.outgoing.types import Button
from locales.catalog import Html
from locales.translator import Translator
from locales.words import spoken, understood
from tgbot.handlers import (
    held_messages,
    mj_messages,
    pack_orders,
    player_texts,
    power_orders,
    prompts,
    room_choice,
    text_orders,
)
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.orders import Reading, TypedOrder
from tgbot.handlers.parsing.private_messages import written_in
from tgbot.handlers.room_choice import Place
from tgbot.render import board, held, questions
from tgbot.render.private import sign_of
from tgbot.render.screen import Screen


def private_message(context: Context, message: Message) -> None:
    written = written_in(message)
    if held_messages.album(context, written.album):
        held_messages.keep(context, written)  # the question about its first picture serves for all
        return
    if player_texts.take(context, message, written) or mj_messages.take(context, message, written):
        return
    seats = context.require_seats()
    if asked := text_orders.answered_by(text_orders.open_prompts(context), message):
        text_orders.answer(context, asked, written.content)
        return
    hunts = [(loaded, seat) for loaded, seat in seats if prompts.find_offer(loaded, seat, "target")]
    pack_room = Place(*(hunts or seats)[0], "pack")
    readings = {loaded: phrases.read(message, loaded.table) for loaded, _ in seats}
    said = readings[pack_room.loaded]
    for_the_hunt = [order for order in said.orders if order.verb != "vote"]
    if named := power_orders.named_in(context, message):
        # "Je dévore Ben" may be the hunt, or a power of that name.
        rivals = [loaded for loaded, _ in hunts] if for_the_hunt else []
        if named[0].is_open or not rivals:
            _use_power(
                context, named, rivals, written, bool(said.vote and not said.vote.is_tentative)
            )
            return
    if any(not order.is_tentative for order in for_the_hunt):
        if len(hunts) > 1:
            ways = questions.hunts([loaded for loaded, _ in hunts])
            _hold(context, written, context.texts()("held-which-hunt"), *ways)
        else:
            _hunt(context, pack_room, said, message, written)
        return
    if for_the_hunt and len(hunts) == 1:  # it may be talk, and goes its way as such
        pack_orders.obey(context, pack_room.loaded, pack_room.seat, message, said)
        context.work.savepoint()  # its question stays, even if no room takes the talk
    votes = [
        (loaded, seat, order)
        for loaded, seat in seats
        if (order := readings[loaded].vote) and not order.is_tentative
    ]
    if votes or _looks_like_an_order(written.content.text, seats, said.is_hedged):
        why = context.texts()("held-looks-like-an-order")
        _hold(context, written, why, *(b for vote in votes for b in _ways_to_vote(context, *vote)))
    elif message.reply_to_message or message.external_reply:
        _reply(context, message, written)
    else:
        _talk(context, written)


def _use_power(
    context: Context,
    named: list[power_orders.Named],
    hunts: list[LoadedGame],
    written: Written,
    is_a_vote: bool,
) -> None:
    """What may mean something else counts for nothing, and gets a button for each meaning."""
    why = context.texts()("held-looks-like-an-order")
    if named[0].order.is_sure and not (named[1:] or hunts or is_a_vote or written.content.media):
        try:
            power_orders.obey(context, named[0])
            return
        except Refused as refused:
            why = context.texts().refusal(refused)
    choices = [(each.loaded, each.power) for each in named if each.is_open]
    ways = (
        questions.open_power(context.texts(loaded), loaded, power, context.title_if_needed(loaded))
        for loaded, power in (*choices, *((loaded, pack.TARGET) for loaded in hunts))
    )
    _hold(context, written, why, *ways)


def _hunt(
    context: Context, pack_room: Place, said: Reading, message: Message, written: Written
) -> None:
    try:
        counted = pack_orders.obey(context, pack_room.loaded, pack_room.seat, message, said)
    except Refused as refused:
        _hold(context, written, context.texts().refusal(refused))
        return
    if not (written.content.media or said.says_more):
        return
    subject = room_choice.subject_of(context, message.reply_to_message)
    place = room_choice.place_of(context, subject) if subject else pack_room
    if counted and place and (subject or not room_choice.is_elsewhere(context, pack_room)):
        _relay(context, place, written, is_an_order=True)
    else:
        _hold(context, written, context.texts()("held-which-room"))


def _looks_like_an_order(text: str, seats: list[tuple[LoadedGame, Seat]], is_hedged: bool) -> bool:
    """A question about a vote or a target is talk. One about a card's power may give it away."""
    verbs = {
        fold(verb)
        for loaded, _ in seats
        for language in spoken(loaded.table.language)
        for key in ("book.order-verbs", *([] if is_hedged else ["order-verbs"]))
        for verb in Translator(language, loaded.heading).plain(key).split(",")
    }
    lists = (understood(loaded.table.language, "orders") for loaded, _ in seats)
    pronouns = "|".join(re.escape(fold(word)) for each in lists for word in each["pronoun"])
    opening = rf"(?:(?:{pronouns})\b ?)?(?:{'|'.join(map(re.escape, verbs))})\b"
    is_marked = not is_hedged and re.search(r"#[^#\n]+#", text)
    return bool(is_marked or re.match(opening, fold(text)))


def _ways_to_vote(
    context: Context, loaded: LoadedGame, seat: Seat, order: TypedOrder
) -> list[Button]:
    """In a room, "je vote Léa" is more often talk than a vote, and a vote is public."""
    texts, possible = context.texts(loaded), ballots.possible_picks(loaded.board(), seat)
    picks = [pick for pick in order.picks if pick in possible]
    if not picks and prompts.find_offer(loaded, seat, "elect"):
        return [board.ballot_button(texts, loaded.table.id, "elect")]
    return [questions.public_vote(texts, loaded, pick) for pick in picks]


def _reply(context: Context, message: Message, written: Written) -> None:
    subject = room_choice.subject_of(context, message.reply_to_message)
    if place := room_choice.place_of(context, subject):
        _relay(context, place, written)
    elif (
        subject or room_choice.open_places(context) or text_orders.taking(context, written.content)
    ):
        _ask_where(context, written, context.texts()("held-unknown-reply"))
    else:
        raise Refused("no-room")


def _talk(context: Context, written: Written) -> None:
    place = room_choice.usual_place(context, is_also_mj=bool(context.games_as_mj()))
    choice = room_choice.chosen(context)
    is_settled = place and choice and choice.over_orders
    if not is_settled and text_orders.taking(context, written.content):
        _hold(context, written, context.texts()("held-maybe-an-answer"))
    elif place:
        _relay(context, place, written)
    elif room_choice.open_places(context) or context.games_as_mj():
        _ask_where(context, written, context.texts()("held-which-room"))
    else:
        raise Refused("no-room")


def _ask_where(context: Context, written: Written, why: Html) -> None:
    room_choice.choose(context, None, written.message)
    _hold(context, written, why)


def _relay(context: Context, place: Place, written: Written, is_an_order: bool = False) -> bool:
    """The reaction is the room's own sign, and the first line for a room says which that is.

    A message has one reaction, so an order keeps its own, and where it went is said in words.
    """
    context.about = place.loaded
    choice = room_choice.choose(context, place, written.message)  # even if refused: they will retry
    try:
        talk.say(place.loaded, place.seat, place.room, written)
    except Refused as refused:
        context.refuse(refused)
        return False
    is_masked = talk.rooms_open_to(place.loaded, place.seat)[place.room].masked
    is_plain = is_masked and bool(written.content.html)
    if not context.is_tap:
        if is_plain or is_an_order or not choice.is_shown:
            context.send_private(_sent(context, place, is_plain))
        if context.is_private and not is_an_order:
            context.react(_sent(context, place) if choice.is_shown else None, sign_of(place.room))
    choice.is_shown = True
    return True


def _sent(context: Context, place: Place, is_plain: bool = False) -> Screen:
    has_others = len(room_choice.open_places(context)) > 1 or bool(context.games_as_mj())
    text = held.relayed(context.private_texts, place.room, has_others, is_plain)
    return context.headed(place.loaded, text)


def _hold(context: Context, written: Written, why: Html, *first: Button) -> None:
    texts, message, ways = context.texts(), written.message, []
    for asked in text_orders.taking(context, written.content):
        own, game = context.texts(asked.loaded), asked.loaded.table.id
        ways.append(held.as_an_order(own, message, game, asked.offer.verb, asked.prompt))
    for place in room_choice.open_places(context):
        title = context.title_if_needed(place.loaded)
        ways.append(held.to_room(context.texts(place.loaded), message, *place.key, title))
    ways += held.as_mj(texts, written, context.games_as_mj())
    kept, dropped = held_messages.keep(context, written) if ways else (None, Html())
    context.reply(held.where_to(texts, why, [*first, *ways], kept, dropped), quoting=True)


def tap_relay(context: Context, message: str, game: str, room: str) -> None:
    loaded, first = context.game(game), held_messages.named(context, message)
    if room.startswith(held.AS_AN_ORDER):
        verb, content = room.removeprefix(held.AS_AN_ORDER), first.written.content
        text_orders.answer(context, text_orders.named(context, loaded, verb), content)
        context.show(context.texts()("toast-noted", what=content.text))
        context.person.held.remove(first)
        return
    if (place := room_choice.place_of(context, room_choice.Subject(loaded, room))) is None:
        raise Refused("room-closed")
    for each in held_messages.with_its_album(context, first):
        if not _relay(context, place, each.written):
            return
        context.person.held.remove(each)
    choice = room_choice.choose(context, place, room_choice.last_heard(context))
    choice.over_orders = bool(text_orders.taking(context, first.written.content))
    context.show(_sent(context, place))


def tap_discard(context: Context, message: str) -> None:
    first = held_messages.named(context, message)
    context.person.drop(held_messages.with_its_album(context, first))
    context.show(context.texts()("held-discarded"))


def tap_mute(context: Context, game: str, room: str) -> None:
    muted = play.toggle_mute(*context.seat_in(game), room)
    context.toast("toast-muted", room=room, muted=int(muted), alert=True)


# A seat's own room with the MJ


def write_to_the_mj(context: Context, text: str) -> None:
    """`/mj`, from a player."""
    places = [place for place in room_choice.open_places(context) if place.room == MJ_ROOM]
    if not places:
        raise Refused("no-mj")
    if len(places) > 1:
        tables = [place.loaded.table for place in places]
        context.send_private(held.which_mj(context.private_texts, tables))
    elif (written := _after_the_command(context, text)).content != Content(text=""):
        _choose_mj_room(context, places[0])
        _relay(context, places[0], written)
    else:
        tap_ask(context, places[0].loaded.table.id)


def _after_the_command(context: Context, text: str) -> Written:
    """With its picture, if the command was a caption in private."""
    whole = written_in(context.message) if context.message and context.is_private else None
    if whole and whole.content.media:
        return whole.model_copy(update={"content": Content(text=text, media=whole.content.media)})
    return Written(message=0, content=Content(text=text))


def tap_ask(context: Context, game: str) -> None:
    loaded = context.game(game)
    if (place := room_choice.place_of(context, room_choice.Subject(loaded, MJ_ROOM))) is None:
        raise Refused("no-mj" if loaded.table.seat_of(context.member.id) else "not-seated")
    _choose_mj_room(context, place)
    context.send_private(context.headed(loaded, context.private_texts("mj-line-open")))


def _choose_mj_room(context: Context, place: Place) -> None:
    room_choice.choose(context, place, room_choice.last_heard(context)).over_orders = True
