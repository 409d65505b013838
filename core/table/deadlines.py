"""What a worker does to a game whose time has come."""

from core.engine import absence, commands
from core.table import group_reading, outages, play, reviewing, signup, start_date
from core.table.loaded_game import LoadedGame


def meet_deadline(loaded: LoadedGame, ongoing: outages.Ongoing | None = None) -> None:
    """Do what has fallen due, if anything has."""
    loaded.is_playing = loaded.is_running
    wake = loaded.wake()
    if wake is None or wake > loaded.now:
        return
    if loaded.table.start:
        start_date.meet(loaded)
        return
    if loaded.table.is_gathering:
        signup.cancel(loaded)
        loaded.announce("signup-expired")
        if loaded.table.exile:
            loaded.tell_table("bot-never-returned")
        return
    if loaded.table.exile:
        loaded.tell_table("bot-never-returned")
        play.command(loaded, commands.Stop())
        return
    if (board := loaded.board()).paused:
        loaded.table.overruled_turn = board.turn
    group_reading.tell_rules(loaded)
    outages.before_tick(loaded, wake, ongoing or outages.Ongoing())
    if absence.is_deserted(loaded.game):
        loaded.announce("deserted")
        play.command(loaded, commands.Stop())
    else:
        if board.paused:
            play.command(loaded, commands.Resume())
        reviewing.before_tick(loaded)
        play.command(loaded, commands.Tick())
