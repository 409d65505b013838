"""Which outages a table is owed time for (C6). The engine works out how much."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from core.engine import commands
from core.engine.state import Step
from core.engine.time import phases
from core.engine.time.calendar import HOUR
from core.engine.time.outages import TAP_LIFETIME
from core.table import play
from core.table.loaded_game import LoadedGame

_TO_NOTICE_A_RETURN = HOUR
# Telegram may hold a poll for 3 s, so a bot in good health meets a deadline that much later.
_USUAL_LATENESS = 5


@dataclass(frozen=True)
class Ongoing:
    """The faults that leave the clocks running. No choice may close on them."""

    diverted_since: float | None = None
    lacked_workers: bool = False  # so reminders were not sent when they were due
    # Those of these chats whose messages do not leave, and since when.
    stalled: Callable[[Sequence[int]], Mapping[int, float]] = lambda _: {}


def make_up(loaded: LoadedGame, began: float, cause: commands.Cause) -> None:
    table, lost = loaded.table, loaded.now - began
    is_restart = cause == "deaf" and lost <= TAP_LIFETIME
    if table.is_gathering and not is_restart:
        table.stirred = min(table.stirred + lost, loaded.now)
    # A game on the grid loses nothing to a restart: spare a thousand of them the commit.
    elif loaded.is_running and not (is_restart and loaded.calendar.grid):
        play.command(loaded, commands.Outage(began, cause))
    if table.exile:  # word that the bot was taken back may have been lost
        table.exile.until = max(table.exile.until, loaded.now + _TO_NOTICE_A_RETURN)


def make_up_for_stall(loaded: LoadedGame, chat: int, began: float) -> None:
    is_late = loaded.now - began > loaded.calendar.grace
    if is_late and loaded.is_running and chat in _awaited_chats(loaded):
        make_up(loaded, began, "unsent")


def before_tick(loaded: LoadedGame, due: float, ongoing: Ongoing) -> None:
    game = loaded.game
    if game.state.schedule.paused_at is not None:
        return
    if phases.next_closing(game) <= loaded.now:
        if ongoing.diverted_since is not None:
            make_up(loaded, ongoing.diverted_since, "diverted")
        if (since := _stalled_since(loaded, ongoing)) is not None:
            make_up(loaded, since, "unsent")
    due = due if ongoing.lacked_workers else phases.next_closing(loaded.game)
    lateness = loaded.now - max(due, loaded.game.state.schedule.recovered)
    if lateness > max(loaded.calendar.grace, _USUAL_LATENESS):
        make_up(loaded, due, "late")


def _awaited_chats(loaded: LoadedGame) -> list[int]:
    """Not only those with a prompt, or a delay would tell who has one."""
    is_voting = loaded.game.state.step in (Step.ELECTION, Step.COUNCIL)
    players = [seat.member.id for seat in loaded.seats_in_play]
    return [*players, loaded.table.chat] if is_voting else players


def _stalled_since(loaded: LoadedGame, ongoing: Ongoing) -> float | None:
    """A few chats hold a game for a round at most. Half of them hold it for as long as it takes."""
    chats = _awaited_chats(loaded)
    since = list(ongoing.stalled(chats).values())
    if 2 * len(since) < len(chats):
        since = [each for each in since if loaded.now - each < loaded.calendar.round]
    return min(since, default=None)
