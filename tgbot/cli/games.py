"""`conseil games`."""

import json
import time
from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

import typer
from redis import Redis

from core.store import unit_of_work
from core.store.formats import StoredDataError
from tgbot.cli.config import read_config

COLUMNS = ("id", "chat", "book", "phase", "deadline")


def games(
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a game.")] = False,
) -> None:
    """List the games that are not over: id, chat, book, phase and deadline."""
    redis = read_config().redis()
    rows = [_row(redis, game_id) for game_id in unit_of_work.open_game_ids(redis)]
    for row in rows:
        cells = ("-" if row[column] is None else str(row[column]) for column in COLUMNS)
        typer.echo(json.dumps(row) if as_json else "  ".join(cells))
    if not rows and not as_json:
        typer.echo("No game is open.", err=True)


def _row(redis: Redis, game_id: str) -> dict[str, object]:
    row: dict[str, object] = {**dict.fromkeys(COLUMNS), "id": game_id, "phase": "unreadable"}
    try:
        loaded = unit_of_work.UnitOfWork(redis, time.time()).table(game_id)
    except StoredDataError as error:
        typer.echo(f"Game {game_id}: {error}.", err=True)
        return row
    if loaded is None:
        return row
    table = loaded.table
    row.update(chat=table.chat, book=table.settings.book, phase=table.stage)
    if loaded.is_running:
        board = loaded.board()
        end = datetime.fromtimestamp(board.until, ZoneInfo(table.settings.timezone))
        deadline = None if board.paused else end.isoformat(timespec="seconds")
        row.update(phase=str(board.phase), deadline=deadline)
    return row
