"""Who must keep out of the game's thread, by the table's customs.

Their messages are deleted one by one. Nobody is restricted in Telegram, so there is nothing to
lift when the game ends, the bot stops or it is removed.
"""

from core.engine.customs import PLAYERS_ONLY, SILENT_NIGHTS, is_chosen
from core.engine.events import Event
from core.engine.state import Step
from core.table.loaded_game import LoadedGame


def broken_by(loaded: LoadedGame, user: int, thread: int | None, written: float) -> str | None:
    """The custom that a message goes against, if the bot can do anything about it."""
    table, options = loaded.table, loaded.table.settings.options
    is_quiet, is_closed = is_chosen(SILENT_NIGHTS, options), is_chosen(PLAYERS_ONLY, options)
    if not ((is_quiet or is_closed) and table.rights.deletes and thread == table.thread):
        return None
    is_seated = table.seat_of(user) is not None
    if not loaded.is_running or (table.is_run_by(user) and not is_seated):
        return None
    if loaded.game.state.schedule.paused_at is not None:
        return None
    if is_closed and not is_seated:
        return PLAYERS_ONLY.name
    return SILENT_NIGHTS.name if is_a_silent_night(loaded, written) else None


def is_a_silent_night(loaded: LoadedGame, moment: float) -> bool:
    """After an outage, a message may be read in another phase than the one it was written in."""
    state = loaded.game.state
    is_of_this_phase = int(state.schedule.opened) <= moment < max(state.schedule.ends.values())
    is_night = state.step in (Step.HUNT, Step.LATE) and is_of_this_phase
    return is_night and is_chosen(SILENT_NIGHTS, loaded.table.settings.options)


def with_reminder(loaded: LoadedGame, events: list[Event]) -> list[Event]:
    """The news that a silent night falls says so."""
    if not is_chosen(SILENT_NIGHTS, loaded.table.settings.options):
        return events
    told = []
    for event in events:
        told.append(event)
        if event.kind == "night-opens":
            told.append(loaded.event("silent-night", deletes=int(loaded.table.rights.deletes)))
    return told
