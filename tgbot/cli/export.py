"""`conseil export`."""

import sys
from typing import Annotated

import typer

from core.judge.export import write_case
from core.store import archive, unit_of_work
from tgbot.cli.config import read_config
from tgbot.runtime.errors import OperatorError


def export(
    game: Annotated[str, typer.Argument(help="Its id, from `conseil games` or its chronicle.")],
    fault: Annotated[
        bool, typer.Option("--fault", help="End on the moves that raised its last error.")
    ] = False,
) -> None:
    """Write a game as a case that `conseil judge` replays. It shows every card."""
    table, journal, moves = unit_of_work.history(read_config().redis(), game)
    if table is None:
        raise OperatorError(
            f"there is no game {game}: `conseil games` lists the open ones, "
            f"and a finished one is kept for {archive.KEPT_DAYS} days"
        )
    if table.state is None:
        raise OperatorError(f"the cards of game {game} have not been dealt")
    if fault:
        if table.fault is None:
            raise OperatorError(f"game {game} has raised no error")
        moves = moves[: table.fault.after] + table.fault.moves
    sys.stdout.buffer.write(write_case(table.title, table.state, journal, moves).encode())
