"""`conseil backup` and `conseil restore`."""

import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated

import typer
from redis import Redis
from redis.exceptions import ConnectionError, TimeoutError

from core.store import lost_games, restoration
from core.store.backup import take
from tgbot.cli.config import read_config
from tgbot.runtime import backup_file, disk
from tgbot.runtime.errors import OperatorError, TemporaryError


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Save every game, person and waiting message. Games may go on meanwhile."""
    config = read_config()
    if file.exists() and not (force and file.is_file()):
        raise OperatorError(f"{file} exists: give another name, or --force to replace a file.")
    config.require_data()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no draft is left
    with config.reach() as redis:
        if file.exists() and _has_what_redis_lost(file, redis):
            raise OperatorError(f"{file} may hold games that Redis has lost: give another name.")
        count = backup_file.write(file, take(redis))
    typer.echo(f"Saved {_games(count)} to {file}. It holds every card: keep it to yourself.")


def restore(file: Annotated[Path, typer.Argument(help="A file from `conseil backup`.")]) -> None:
    """Put a backup into a Redis that holds no game. The time since then counts as an outage."""
    config = read_config()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _readable_twice(file) as path:
        saved = backup_file.read(path)
        with config.reach() as redis:
            config.guard(redis).require_fit()
            try:
                count = restoration.put_back(redis, saved)
            except (ConnectionError, TimeoutError):
                cause = config.has_own_redis and disk.trouble(config.data_dir)
                raise TemporaryError(
                    f"{cause or 'Redis went away.'} The restore is not finished: run it again."
                ) from None
    typer.echo(f"Restored {_games(count)} from {file}.")


def _has_what_redis_lost(file: Path, redis: Redis) -> bool:
    """A nightly `--force` must not replace the last good backup with one of an emptied Redis."""
    if restoration.holds_games(redis) and not lost_games.recent(redis)[0]:
        return False
    with suppress(OperatorError):
        return any(entry.is_a_game for entry in backup_file.read(file).entries)
    return False


def _games(count: int) -> str:
    return f"{count} game{'' if count == 1 else 's'}"


@contextmanager
def _readable_twice(file: Path) -> Iterator[Path]:
    if not file.is_fifo():
        yield file
        return
    with file.open("rb") as pipe, NamedTemporaryFile(prefix="conseil-") as copy:
        shutil.copyfileobj(pipe, copy)
        copy.flush()
        yield Path(copy.name)
