"""The bot is out of a game's group: nobody can vote there, so the game waits, then is stopped."""

from core.engine import commands
from core.engine.time.extensions import LONGEST_PAUSE
from core.table import motions, play
from core.table.loaded_game import SIGNUP_LIFETIME, Change
from core.table.model import Exile


def begin(change: Change, is_certain: bool) -> None:
    """`is_certain`: Telegram has said so, and has not only refused to write there."""
    table = change.table
    if table.stage == "over":
        return
    if table.exile:
        table.exile.resumes_on_return &= not is_certain
        return
    if table.is_gathering:
        table.exile = Exile(until=table.stirred + SIGNUP_LIFETIME)
        change.tell_table("bot-removed-from-signup", until=table.exile.until)
        return
    was_paused = change.board().paused
    until = change.now + LONGEST_PAUSE
    table.exile = Exile(until=until, resumes_on_return=not (is_certain or was_paused))
    if not was_paused:
        motions.carry_out(change, "pause")
    change.tell_table("bot-removed", until=until)


def end(change: Change) -> None:
    exile, change.table.exile = change.table.exile, None
    if not (exile and change.is_running):
        return
    paused_at = change.game.state.schedule.paused_at
    assert paused_at is not None
    if exile.resumes_on_return or paused_at + LONGEST_PAUSE <= change.now:
        motions.carry_out(change, "resume")
    else:
        change.tell_table("bot-is-back", until=paused_at + LONGEST_PAUSE)


def give_up(change: Change) -> None:
    change.tell_table("bot-never-returned")
    play.command(change, commands.Stop())
