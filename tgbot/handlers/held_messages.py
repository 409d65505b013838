"""Private messages that wait for their author to say where they go."""

from core.engine.events import Refused
from core.table.lines import Written
from core.table.people import Held
from locales.catalog import Html
from tgbot import callbacks
from tgbot.handlers.context import Context

MOST_HELD = 10
_QUOTED = 40


def keep(context: Context, written: Written) -> tuple[Held, Html]:
    """Return it as kept, and what its author must be told if an older one makes room for it."""
    person, held = context.person, Held(written=written)
    person.held.append(held)
    posts = {each.written.album or each.written.message: each for each in person.held}
    if len(posts) <= MOST_HELD:  # an album counts once
        return held, Html()
    oldest = with_its_album(context, next(iter(posts.values())))
    person.drop(oldest)
    text = oldest[0].written.content.text or "📎"
    opening = text[:_QUOTED] + "…" * (len(text) > _QUOTED)
    return held, context.texts()("held-dropped", text=opening, most=MOST_HELD)


def find(context: Context, message: int) -> Held | None:
    return next((each for each in context.person.held if each.written.message == message), None)


def named(context: Context, message: str) -> Held:
    """The one that a button names."""
    context.require_private()
    number = callbacks.number(message)
    if held := find(context, number):
        return held
    raise Refused("never-sent" if number in context.person.dropped else "already-sent")


def album(context: Context, name: str) -> list[Held]:
    return [each for each in context.person.held if name and each.written.album == name]


def with_its_album(context: Context, held: Held) -> list[Held]:
    return album(context, held.written.album) or [held]
