"""What reaches an MJ who does not play, as it happens: above all, free-form orders."""

from collections.abc import Sequence

from core.engine import custom_cards
from core.engine.events import Event
from core.table.lines import line_of_seat
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import News


def pass_on(loaded: LoadedGame, events: Sequence[Event]) -> None:
    table = loaded.table
    if table.mj is None:
        return
    free = {custom_cards.free_power_of(card): card.id for card in table.settings.cards}
    for event in events:
        letter = News(heading=loaded.heading, console=loaded.is_running)
        if event.kind == "game-opens":
            letter.events = [_tell(loaded, "console-opens", title=table.title)]
        elif event.kind == "reveal":
            letter.events = [_tell(loaded, "console-closes", title=table.title)]
        elif event.kind == "ordered" and (card := free.get(str(event.fact["power"]))):
            text = " ".join(event.words()[2:])
            fact = {"who": event.to[0], "card": card, "text": text}
            letter.events = [
                _tell(loaded, "free-order" if text else "free-order-withdrawn", **fact)
            ]
            letter.room = line_of_seat(event.to[0])
        if letter.events:
            loaded.mail.append((table.mj.id, letter))


def _tell(loaded: LoadedGame, kind: str, **fact: str) -> Event:
    return Event(kind=kind, to=[], fact=dict(fact), phase=loaded.game.state.phase, at=loaded.now)
