"""What an MJ can do about a player who is leaving."""

from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat
from core.table.outgoing.types import Button, Heading, News
from core.table.seat_names import plain_name
from locales.translator import Translator
from tgbot.render.screen import Keyboard, Screen, button, dialog, grid, link


def _button(label: str, heading: Heading, name: str, holder: int, remedy: str) -> Button:
    """`holder`: how many have held the seat before, so that no old button falls on a substitute."""
    return button(label, "alert", heading.game, heading.roster.index(name), holder, remedy)


def remedies(texts: Translator, heading: Heading, name: str, holder: int) -> Keyboard:
    labels = {
        "excuse": texts("button-excuse", who=name),
        "call": texts("button-call-substitute"),
        "bench": texts("button-from-the-bench"),
    }
    return [[_button(label, heading, name, holder, remedy)] for remedy, label in labels.items()]


def under(texts: Translator, letter: News) -> Keyboard:
    """An alert about several players has a button for each."""
    about = {
        str(event.fact["who"]): holder
        for event in letter.events
        if isinstance(holder := event.detail.get("holder"), int) and not event.to
    }
    if len(about) == 1:
        return remedies(texts, letter.heading, *about.popitem())
    return grid([_button(name, letter.heading, name, about[name], "see") for name in about])


def call(texts: Translator, game: str, bot: str) -> Screen:
    """It names nobody: a resignation is a secret, and a silence tells who acts in private."""
    return dialog(texts("substitute-wanted"), link(texts("button-substitute"), bot, "join", game))


def _for(loaded: LoadedGame, seat: Seat, label: str, remedy: str) -> Button:
    return _button(label, loaded.heading, seat.label, len(seat.former), remedy)


def bench(texts: Translator, loaded: LoadedGame, seat: Seat) -> Screen:
    if not loaded.table.bench:
        call = _for(loaded, seat, texts("button-call-substitute"), "call")
        return dialog(texts("bench-empty"), call)
    names = [_for(loaded, seat, plain_name(m), f"pick {m.id}") for m in loaded.table.bench]
    return dialog(texts("bench-choose", who=seat.label), among=names)


def confirm(texts: Translator, loaded: LoadedGame, seat: Seat, member: Member) -> Screen:
    return dialog(
        texts("bench-confirm", who=seat.label, by=plain_name(member)),
        _for(loaded, seat, texts("button-do-it"), f"seat {member.id}"),
        button(texts("button-never-mind"), "mj", loaded.table.id, ""),
    )
