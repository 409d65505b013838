"""The table's side of the MJ's console. Only a host who holds no seat gets this far."""

from collections.abc import Sequence

from core.engine import commands, master, overview
from core.engine.events import Refused
from core.table import play, post, record
from core.table.change import Change
from core.table.lines import Content


def require_mj(change: Change, user: int) -> None:
    mj = change.table.mj
    if mj is None or mj.id != user:
        raise Refused("not-mj")
    if not change.is_running:
        raise Refused("not-begun")


def sheets(change: Change) -> list[overview.Sheet]:
    return overview.sheets(change.game)


def open_acts(change: Change) -> list[str]:
    """Those that have someone to fall on."""
    game = change.game
    return [name for name, act in master.ACTS.items() if all(pick(game) for pick in act.picks)]


def next_options(change: Change, act: str, picks: Sequence[str]) -> list[str] | None:
    """None once every pick is made."""
    left = master.ACTS[act].picks[len(picks) :]
    return left[0](change.game) if left else None


def takes_text(act: str) -> bool:
    return master.ACTS[act].has_text


def intervene(change: Change, act: str, words: Sequence[str]) -> None:
    play.command(change, commands.Intervene(act, tuple(words)))


def write(change: Change, act: str, picks: Sequence[str], content: Content) -> None:
    """The rules and the chronicle get the words, and their readers the formatting too."""
    events = record.apply(change, commands.Intervene(act, (*picks, content.text)))
    for event in events:
        if content.html and "text" in event.fact:
            event.detail["html"] = content.html
    post.deliver(change, events)
