"""Private messages that wait for their author to say where they go."""

from core.engine.events import Refused
from core.table.lines import Written
from core.table.people import Held
from locales.catalog import Html
from tgbot import callbacks
from tgbot.handlers.context import Visit

MOST_HELD = 10
_QUOTED = 40


def keep(visit: Visit, written: Written) -> tuple[Held, Html]:
    """Return it as kept, and what its author must be told if an older one makes room for it."""
    person, held = visit.person, Held(written=written)
    person.held.append(held)
    # An album counts once.
    firsts = list(
        {each.written.album or each.written.message: each for each in person.held}.values()
    )
    if len(firsts) <= MOST_HELD:
        return held, Html()
    oldest = with_its_album(visit, firsts[0])
    person.drop(oldest)
    text = oldest[0].written.content.text or "📎"
    opening = text[:_QUOTED] + "…" * (len(text) > _QUOTED)
    return held, visit.voice()("held-dropped", text=opening, most=MOST_HELD)


def find(visit: Visit, message: int) -> Held | None:
    return next((each for each in visit.person.held if each.written.message == message), None)


def named(visit: Visit, message: str) -> Held:
    """The one that a button names."""
    number = callbacks.number(message)
    if not visit.is_private:
        raise Refused("unknown-button")
    if held := find(visit, number):
        return held
    raise Refused("never-sent" if number in visit.person.dropped else "already-sent")


def album(visit: Visit, name: str) -> list[Held]:
    return [each for each in visit.person.held if name and each.written.album == name]


def with_its_album(visit: Visit, held: Held) -> list[Held]:
    return album(visit, held.written.album) or [held]
