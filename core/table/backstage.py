"""What reaches an MJ who does not play, as it happens: free-form orders, and the rooms' talk."""

from collections.abc import Sequence

from core.engine import inventions
from core.engine.events import Event
from core.table.change import Change
from core.table.letters import News, Relay
from core.table.table import Seat


def pass_on(change: Change, events: Sequence[Event]) -> None:
    table = change.table
    if table.mj is None:
        return
    free = {inventions.free_power_of(card): card.id for card in table.settings.cards}
    news = []
    for event in events:
        if event.kind == "game-opens":
            news.append(_tell(change, "console-opens", title=table.title))
        elif event.kind == "reveal":
            news.append(_tell(change, "console-closes", title=table.title))
        elif event.kind == "ordered" and (card := free.get(str(event.fact["power"]))):
            text = " ".join(event.words()[2:])
            fact = {"who": event.to[0], "card": card, "text": text}
            news.append(_tell(change, "free-order" if text else "free-order-withdrawn", **fact))
    if news:
        change.mail.append(
            (table.mj.id, News(heading=change.heading, events=news, console=change.is_running))
        )


def eavesdrop(
    change: Change, seat: Seat, room: str, text: str, media: int | None, is_erased: bool
) -> None:
    mj = change.table.mj
    if mj is None:
        return
    event = _tell(change, "said", room=room, who=seat.label, text=text)
    event.detail["erased"] = False
    if is_erased:  # the journal has no other trace of it
        change.events.append(event)
    if change.table.mj_listens:
        letter = Relay(heading=change.heading, event=event)
        if media:
            letter.origin, letter.media = seat.member.id, media
        change.mail.append((mj.id, letter))


def _tell(change: Change, kind: str, **fact: str) -> Event:
    return Event(kind=kind, to=[], fact=dict(fact), phase=change.game.state.phase, at=change.now)
