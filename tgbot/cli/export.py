"""`conseil export`."""

import sys
import time
from typing import Annotated

import typer

from core.cases.export import write_case
from core.store import archive, work
from tgbot.cli.config import read_config
from tgbot.host.errors import HostError


def export(
    game: Annotated[str, typer.Argument(help="Its id, from `conseil games` or its chronicle.")],
    fault: Annotated[
        bool, typer.Option("--fault", help="End on the moves that raised its last error.")
    ] = False,
) -> None:
    """Write a game as a case that `conseil judge` replays. It shows every card."""
    redis = read_config().redis()
    while True:  # until the game has not moved between the first read and the last
        count = archive.count_moves(redis, game)
        change = work.Work(redis, time.time()).table(game)
        journal, moves = work.journal(redis, game), archive.moves(redis, game)
        if len(moves) == count:
            break
    if change is None:
        raise HostError(
            f"there is no game {game}: `conseil games` lists the open ones, "
            f"and a finished one is kept for {archive.KEPT_DAYS} days"
        )
    table = change.table
    if table.state is None:
        raise HostError(f"the cards of game {game} have not been dealt")
    if fault:
        if table.fault is None:
            raise HostError(f"game {game} has raised no error")
        moves = moves[: table.fault.after] + table.fault.moves
    sys.stdout.buffer.write(write_case(table.title, table.state, journal, moves).encode())
