"""A seat's whole game: its card, all that it was told, and each death and verdict."""

from collections.abc import Sequence

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.views.board import PlayerView
from core.table.bookmarks import is_headline
from core.table.outgoing.types import Button, Recap
from locales import narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render import customs, debate, headlines
from tgbot.render.formatting import page, spoiler
from tgbot.render.screen import Keyboard, Screen, button


def draw(texts: Translator, letter: Recap, journal: Sequence[Event], wants_digest: bool) -> Screen:
    view, past = letter.view, [event for event in journal if event.at <= letter.at]
    own = [e for e in past if e.is_told_to(view.name) and Kind.FLEETING not in texts.kind_of(e)]
    told = narration.history(texts, own)
    public = headlines.tell(texts, [e for e in past if is_headline(e, texts.kind_of(e))])
    seat = [
        texts("recap-seat", who=view.name, life="alive" if view.alive else "dead"),
        texts("recap-away", until=view.away_until) if view.away_until else "",
        status(texts, letter),
    ]
    secrets = join([card(texts, view), join(seat)], "\n\n")
    sections = [
        texts("recap-takes-over", who=view.name) if letter.takes_over else Html(),
        spoiler(secrets) if letter.takes_over else secrets,
        page(texts("recap-told"), told) if told else "",
        page(texts("recap-public"), public) if public else "",
    ]
    keyboard = [[catch_up_button(texts, letter.heading.game)]]
    return Screen(join(sections, "\n\n"), [*keyboard, *buttons(texts, letter, wants_digest)])


def status(texts: Translator, letter: Recap) -> Html:
    view = letter.view
    spent = [texts(f"power-{power}") for power in view.spent]
    lines = [
        texts("recap-spent", names=list(spent)) if spent else "",
        *(texts("recap-room", room=room.name) for room in view.rooms),
        customs.rooms_notice(texts) if view.rooms else "",
    ]
    return join(lines)


def catch_up_button(texts: Translator, game: str) -> Button:
    return button(texts("button-my-seat"), "me", game)


def testaments_button(texts: Translator, game: str) -> Button:
    return button(texts("button-testaments"), "wills", game)


def buttons(texts: Translator, letter: Recap, wants_digest: bool) -> Keyboard:
    view, game = letter.view, letter.heading.game
    keyboard = [[debate.open_button(texts, game)]]
    if view.alive:
        keyboard.append([testaments_button(texts, game)])
    if letter.has_mj:
        keyboard.append([button(texts("button-write-to-mj"), "ask", game)])
    for room in [] if view.alive else view.rooms:
        label = texts("button-mute", room=room.name, muted=int(room.name in letter.muted))
        keyboard.append([button(label, "mute", game, room.name)])
    return [*keyboard, [button(texts("button-digests", on=int(wants_digest)), "digests")]]


def card(texts: Translator, view: PlayerView) -> Html:
    """The card as it is now: its rule is given only as far as it still holds."""
    name, rule = view.card, None
    if view.has_turned or view.lost_power:
        lines = [texts("recap-turned", side=view.side) if view.has_turned else Html()]
        if view.lost_power:
            own = f"card-{name}.powerless"
            lines.append(texts(own if texts.has(own) else "recap-power-lost"))
        elif texts.has(f"card-{name}.turned"):
            lines.append(texts(f"card-{name}.turned"))
        else:
            lines.append(texts("recap-rule-as-dealt", rule=texts(f"card-{name}.rule")))
        rule = join([*lines, texts("recap-hunts") if view.hunts else ""])
    identity = narration.identity(texts, name, view.face, view.side, rule)
    return join([identity, texts("recap-lover", who=view.lover) if view.lover else ""])
