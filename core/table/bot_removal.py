"""The bot is out of a game's group: nobody can vote there, so the game waits, then is stopped."""

from core.engine.time.extensions import LONGEST_PAUSE, end_of_pause
from core.table import motions
from core.table.loaded_game import SIGNUP_LIFETIME, LoadedGame
from core.table.model import BotRemoval


def begin(loaded: LoadedGame, is_certain: bool) -> None:
    """`is_certain`: Telegram has said so, and has not only refused to write there."""
    table = loaded.table
    if table.stage == "over":
        return
    if table.exile:
        table.exile.resumes_on_return &= not is_certain
        return
    if table.is_gathering:
        table.exile = BotRemoval(until=table.stirred + SIGNUP_LIFETIME)
        loaded.tell_table("bot-removed-from-signup", until=table.exile.until)
        return
    was_paused = loaded.board().paused
    until = loaded.now + LONGEST_PAUSE
    table.exile = BotRemoval(until=until, resumes_on_return=not (is_certain or was_paused))
    if not was_paused:
        motions.carry_out(loaded, "pause", is_chosen=False)
    loaded.tell_table("bot-removed", until=until)


def end(loaded: LoadedGame) -> None:
    removal, loaded.table.exile = loaded.table.exile, None
    if not (removal and loaded.is_running):
        return
    until = end_of_pause(loaded.game)
    if removal.resumes_on_return or until <= loaded.now:
        motions.carry_out(loaded, "resume")
    else:
        loaded.tell_table("bot-is-back", until=until)
