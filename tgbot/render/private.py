"""Private messages that are no prompt: news, and the recap of `/moi`."""

from collections.abc import Sequence

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.views.board import PlayerView
from core.table.lines import MJ_ROOM
from core.table.outgoing.types import Button, News, Recap
from locales import narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render.screen import Keyboard, Screen, button

# Among the reactions that Telegram allows. None is the sign of an order that counted.
_SIGNS = {"pack": "😈", "couple": "💘", "graveyard": "👻", "ruches": "🌚", MJ_ROOM: "🫡"}


def news(texts: Translator, letter: News, wants_digest: bool) -> Screen:
    if any("read_in" in event.detail for event in letter.events):
        return Screen(narration.secrets(texts, letter.events))
    digest = narration.narrate(texts, letter.digest if wants_digest else [], digest=True)
    told = narration.narrate(texts, letter.events)
    is_deal = any(event.kind == "dealt" for event in letter.events)
    keyboard: Keyboard = []
    if letter.ballot and wants_digest:
        data = callbacks.encode("open", letter.heading.game, letter.ballot)
        keyboard.append([button(texts("button-vote-here"), data)])
    if is_deal:
        keyboard.append(_first_steps(texts, letter))
    if any(event.kind == "silence-warning" for event in letter.events):
        keyboard.append([button(texts("button-still-here"), callbacks.encode("here"))])
    if letter.console:
        data = callbacks.encode("mj", letter.heading.game, "new")
        keyboard.append([button(texts("button-console"), data)])
    return Screen(join([told, digest] if is_deal else [digest, told], "\n\n"), keyboard)


def _first_steps(texts: Translator, letter: News) -> list[Button]:
    heading = letter.heading
    return [
        button(texts("button-my-seat"), callbacks.encode("me", heading.game)),
        button(texts("button-testaments"), callbacks.encode("wills", heading.game)),
    ]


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
    keyboard = [
        [button(texts("button-digests", on=int(wants_digest)), callbacks.encode("digests"))]
    ]
    if view.alive:
        keyboard.append([button(texts("button-testaments"), callbacks.encode("wills", game))])
    if letter.has_mj:
        keyboard.append([button(texts("button-write-to-mj"), callbacks.encode("ask", game))])
    for room in [] if view.alive else view.rooms:
        label = texts("button-mute", room=room.name, muted=int(room.name in letter.muted))
        keyboard.append([button(label, callbacks.encode("mute", game, room.name))])
    return Screen(join(sections, "\n\n"), keyboard)


def _identity(texts: Translator, view: PlayerView) -> Html:
    """The card as it is now: its rule is given only as far as it still holds."""
    card, rule = view.card, None
    if view.has_turned or view.lost_power:
        lines = [texts("recap-turned", side=view.side) if view.has_turned else Html()]
        if view.lost_power:
            lines.append(texts("recap-power-lost"))
        elif texts.has(f"card-{card}.turned"):
            lines.append(texts(f"card-{card}.turned"))
        else:
            lines.append(texts("recap-rule-as-dealt", rule=texts(f"card-{card}.rule")))
        rule = join([*lines, texts("recap-hunts") if view.hunts else ""])
    identity = narration.identity(texts, card, view.face, view.side, rule)
    return join([identity, texts("recap-lover", who=view.lover) if view.lover else ""])


def sign_of(room: str) -> str:
    return _SIGNS.get(room, "🤝")
