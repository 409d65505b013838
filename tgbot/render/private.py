"""Private messages that are no prompt: news, and the recap of `/moi`."""

from collections.abc import Sequence

from core.engine.events import Event
from core.engine.views.board import PlayerView
from core.table.lines import MJ_ROOM
from core.table.outgoing.types import Button, News, Recap
from locales import narration
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.render.screen import Keyboard, Screen, button

_NOT_WORTH_RECALLING = {"dealt", "room-entered", "silence-warning", "testament-forbidden"}
# Among the reactions that Telegram allows. None is the sign of an order that counted.
_SIGNS = {"pack": "😈", "couple": "💘", "graveyard": "👻", "ruches": "🌚", MJ_ROOM: "🫡"}


def news(voice: Voice, letter: News, wants_digest: bool) -> Screen:
    if any("read_in" in event.detail for event in letter.events):
        return Screen(narration.secrets(voice, letter.events))
    digest = narration.narrate(voice, letter.digest if wants_digest else [], digest=True)
    told = narration.narrate(voice, letter.events)
    is_deal = any(event.kind == "dealt" for event in letter.events)
    keyboard: Keyboard = []
    if letter.ballot and wants_digest:
        data = callbacks.pack("open", letter.heading.game, letter.ballot)
        keyboard.append([button(voice("button-vote-here"), data)])
    if is_deal:
        keyboard.append(_first_steps(voice, letter))
    if any(event.kind == "silence-warning" for event in letter.events):
        keyboard.append([button(voice("button-still-here"), callbacks.pack("here"))])
    if letter.console:
        data = callbacks.pack("mj", letter.heading.game, "new")
        keyboard.append([button(voice("button-console"), data)])
    return Screen(join([told, digest] if is_deal else [digest, told], "\n\n"), keyboard)


def _first_steps(voice: Voice, letter: News) -> list[Button]:
    heading = letter.heading
    return [
        button(voice("button-my-seat"), callbacks.pack("me", heading.game)),
        button(voice("button-testaments"), callbacks.pack("wills", heading.game)),
    ]


def recap(voice: Voice, letter: Recap, journal: Sequence[Event], wants_digest: bool) -> Screen:
    view, game = letter.view, letter.heading.game
    told = [
        event
        for event in journal
        if event.is_told_to(view.name)
        and event.at <= letter.at
        and event.kind not in _NOT_WORTH_RECALLING
    ]
    status = [
        voice("recap-seat", who=view.name, life="alive" if view.alive else "dead"),
        voice("recap-spent", names=[voice(f"power-{p}") for p in view.spent]) if view.spent else "",
        voice("recap-away", until=view.away_until) if view.away_until else "",
        *(voice("recap-room", room=room.name) for room in view.rooms),
    ]
    sections = [
        voice("recap-takes-over", who=view.name) if letter.takes_over else Html(),
        _identity(voice, view),
        join(status),
        narration.history(voice, told),
    ]
    keyboard = [[button(voice("button-digests", on=int(wants_digest)), callbacks.pack("digests"))]]
    if view.alive:
        keyboard.append([button(voice("button-testaments"), callbacks.pack("wills", game))])
    if letter.has_mj:
        keyboard.append([button(voice("button-write-to-mj"), callbacks.pack("ask", game))])
    for room in [] if view.alive else view.rooms:
        label = voice("button-mute", room=room.name, muted=int(room.name in letter.muted))
        keyboard.append([button(label, callbacks.pack("mute", game, room.name))])
    return Screen(join(sections, "\n\n"), keyboard)


def _identity(voice: Voice, view: PlayerView) -> Html:
    """The card as it is now: its rule is given only as far as it still holds."""
    card, rule = view.card, None
    if view.has_turned or view.lost_power:
        lines = [voice("recap-turned", side=view.side) if view.has_turned else Html()]
        if view.lost_power:
            lines.append(voice("recap-power-lost"))
        elif voice.has(f"card-{card}.turned"):
            lines.append(voice(f"card-{card}.turned"))
        else:
            lines.append(voice("recap-rule-as-dealt", rule=voice(f"card-{card}.rule")))
        rule = join([*lines, voice("recap-hunts") if view.hunts else ""])
    identity = narration.identity(voice, card, view.face, view.side, rule)
    return join([identity, voice("recap-lover", who=view.lover) if view.lover else ""])


def sign_of(room: str) -> str:
    return _SIGNS.get(room, "🤝")
