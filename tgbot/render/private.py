"""Private messages that are no prompt: news, and a room's lines."""

from collections.abc import Sequence

from core.table.lines import MJ_ROOM
from core.table.outgoing.types import News, Relay
from locales import narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render import alerts, board, console, customs, recap
from tgbot.render.formatting import spoiler
from tgbot.render.screen import Screen, about_game, button

# Among the reactions that Telegram allows. None is the sign of an order that counted.
_SIGNS = {"pack": "😈", "couple": "💘", "graveyard": "👻", "ruches": "🌚", MJ_ROOM: "🫡"}
_CARD_SIGN, _SIDE_SIGN = "🤗", "🤝"
ROOM_SIGNS = (*_SIGNS.values(), _CARD_SIGN, _SIDE_SIGN)


def news(texts: Translator, letter: News, wants_digest: bool) -> Screen:
    if any("read_in" in event.detail for event in letter.events):
        return Screen(narration.secrets(texts, letter.events))
    digest = narration.narrate(texts, letter.digest if wants_digest else [], digest=True)
    told = narration.narrate(texts, letter.events)
    if any(event.kind == "room-entered" for event in letter.events):
        told = join([told, customs.rooms_notice(texts)], "\n\n")
    is_deal = any(event.kind == "dealt" for event in letter.events)
    game, keyboard = letter.heading.game, []
    if letter.ballot and wants_digest:
        keyboard.append([board.ballot_button(texts, game, letter.ballot)])
    if is_deal:
        told = join([texts("card-under-spoiler"), spoiler(told)], "\n\n")
        keyboard.append([recap.catch_up_button(texts, game), recap.testaments_button(texts, game)])
        keyboard += customs.last_words_row(texts, game)
    elif digest and not any(event.kind == "reveal" for event in letter.digest):
        keyboard.append([recap.catch_up_button(texts, game)])
    if any(event.kind == "silence-warning" for event in letter.events):
        keyboard.append([button(texts("button-still-here"), "here")])
    if letter.console:
        keyboard += alerts.under(texts, letter)
        keyboard.append([console.open_button(texts, game)])
    return Screen(join([told, digest] if is_deal else [digest, told], "\n\n"), keyboard)


def room_line(texts: Translator, letter: Relay, title: str, is_headed: bool) -> Html:
    """A picture that follows another of its album has no header."""
    edited = texts("line-edited") if letter.is_edit else ""
    header = about_game(
        texts, title, join([narration.line_header(texts, letter.event), edited], " ")
    )
    return join([header.html if is_headed else "", narration.words_of(letter.event)])


def room_lines(texts: Translator, letters: Sequence[Relay], title: str) -> Html:
    """Those that share a message."""
    titles = (title, *[""] * (len(letters) - 1))
    lines = (room_line(texts, *each, True) for each in zip(letters, titles, strict=True))
    return join(lines, "\n\n")


def without_picture(line: Html) -> Screen:
    return Screen(join([line, "📎"], " "))


def sign_of(room: str) -> str:
    """In a written book, a player may have a room by their side and another by their card."""
    return _SIGNS.get(room, _CARD_SIGN if room.startswith("card") else _SIDE_SIGN)
