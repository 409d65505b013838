"""Private messages that are no prompt: news, a room's lines, and the recap of `/moi`."""

from collections.abc import Sequence

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.views.board import PlayerView
from core.table.lines import MJ_ROOM
from core.table.outgoing.types import Button, News, Recap, Relay
from locales import narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render import alerts, board, console
from tgbot.render.screen import Screen, about_game, button

# Among the reactions that Telegram allows. None is the sign of an order that counted.
_SIGNS = {"pack": "😈", "couple": "💘", "graveyard": "👻", "ruches": "🌚", MJ_ROOM: "🫡"}


def news(texts: Translator, letter: News, wants_digest: bool) -> Screen:
    if any("read_in" in event.detail for event in letter.events):
        return Screen(narration.secrets(texts, letter.events))
    digest = narration.narrate(texts, letter.digest if wants_digest else [], digest=True)
    told = narration.narrate(texts, letter.events)
    is_deal = any(event.kind == "dealt" for event in letter.events)
    game, keyboard = letter.heading.game, []
    if letter.ballot and wants_digest:
        keyboard.append([board.ballot_button(texts, game, letter.ballot)])
    if is_deal:
        keyboard.append([button(texts("button-my-seat"), "me", game), _testaments(texts, game)])
    if any(event.kind == "silence-warning" for event in letter.events):
        keyboard.append([button(texts("button-still-here"), "here")])
    if letter.console:
        keyboard += alerts.under(texts, letter)
        keyboard.append([console.open_button(texts, game)])
    return Screen(join([told, digest] if is_deal else [digest, told], "\n\n"), keyboard)


def _testaments(texts: Translator, game: str) -> Button:
    return button(texts("button-testaments"), "wills", game)


def room_line(texts: Translator, letter: Relay, title: str, is_headed: bool) -> Html:
    """A picture that follows another of its album has no header."""
    edited = texts("line-edited") if letter.is_edit else ""
    header = about_game(
        texts, title, join([narration.line_header(texts, letter.event), edited], " ")
    )
    return join([header.html if is_headed else "", narration.words_of(letter.event)])


def without_picture(line: Html) -> Screen:
    return Screen(join([line, "📎"], " "))


def recap(texts: Translator, letter: Recap, journal: Sequence[Event], wants_digest: bool) -> Screen:
    view, game = letter.view, letter.heading.game
    told = [
        event
        for event in journal
        if event.is_told_to(view.name)
        and event.at <= letter.at
        and Kind.FLEETING not in texts.kind_of(event)
    ]
    status = [
        texts("recap-seat", who=view.name, life="alive" if view.alive else "dead"),
        texts("recap-spent", names=[texts(f"power-{p}") for p in view.spent]) if view.spent else "",
        texts("recap-away", until=view.away_until) if view.away_until else "",
        *(texts("recap-room", room=room.name) for room in view.rooms),
    ]
    sections = [
        texts("recap-takes-over", who=view.name) if letter.takes_over else Html(),
        _identity(texts, view),
        join(status),
        narration.history(texts, told),
    ]
    keyboard = [[button(texts("button-digests", on=int(wants_digest)), "digests")]]
    if view.alive:
        keyboard.append([_testaments(texts, game)])
    if letter.has_mj:
        keyboard.append([button(texts("button-write-to-mj"), "ask", game)])
    for room in [] if view.alive else view.rooms:
        label = texts("button-mute", room=room.name, muted=int(room.name in letter.muted))
        keyboard.append([button(label, "mute", game, room.name)])
    return Screen(join(sections, "\n\n"), keyboard)


def _identity(texts: Translator, view: PlayerView) -> Html:
    """The card as it is now: its rule is given only as far as it still holds."""
    card, rule = view.card, None
    if view.has_turned or view.lost_power:
        lines = [texts("recap-turned", side=view.side) if view.has_turned else Html()]
        if view.lost_power:
            own = f"card-{card}.powerless"
            lines.append(texts(own if texts.has(own) else "recap-power-lost"))
        elif texts.has(f"card-{card}.turned"):
            lines.append(texts(f"card-{card}.turned"))
        else:
            lines.append(texts("recap-rule-as-dealt", rule=texts(f"card-{card}.rule")))
        rule = join([*lines, texts("recap-hunts") if view.hunts else ""])
    identity = narration.identity(texts, card, view.face, view.side, rule)
    return join([identity, texts("recap-lover", who=view.lover) if view.lover else ""])


def sign_of(room: str) -> str:
    """In a written book, a player may have a room by their side and another by their card."""
    return _SIGNS.get(room, "🤗" if room.startswith("card") else "🤝")
