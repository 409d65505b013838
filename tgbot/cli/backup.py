"""`conseil backup` and `conseil restore`."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from redis import Redis, RedisError

from core.engine import commands
from core.store import snapshot
from core.table import panels, play, post
from core.table.change import Change
from core.table.letters import Note
from locales.voice import Voice
from tgbot.cli.config import Config, read_config
from tgbot.host import backup_file
from tgbot.host.errors import HostError
from tgbot.host.redis_server import OwnRedis
from tgbot.host.redis_socket import redis_folder


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Save every game, person and waiting message as of one instant. Games may go on meanwhile."""
    config = read_config()
    if file.exists() and not (force and file.is_file()):
        raise HostError(f"{file} exists: give another name, or --force to replace a file.")
    if _has_own_redis(config) and not redis_folder(config.data_dir).exists():
        raise HostError(f"{config.data_dir} holds no data: set CONSEIL_DATA_DIR or REDIS_URL.")
    with _reach(config) as redis:
        taken = snapshot.take(redis)
    backup_file.write(file, taken)
    typer.echo(f"Saved {_games(taken)} to {file}. It holds every card: keep it to yourself.")


def restore(file: Annotated[Path, typer.Argument(help="A file from `conseil backup`.")]) -> None:
    """Put a backup into a Redis that holds no game. The time since then counts as an outage."""
    saved = backup_file.read(file)
    with _reach(read_config()) as redis:
        restore_into(redis, saved, time.time())
    typer.echo(f"Restored {_games(saved)} from {file}.")


def restore_into(redis: Redis, saved: snapshot.Snapshot, now: float) -> None:
    since = saved.heard or now

    def resume(change: Change) -> None:
        """What is on people's screens may be newer than the backup, so all is shown again."""
        heading = change.heading
        notice = Voice(heading.language, heading)("restored", at=since)
        change.to_group(Note(html=notice, thread=heading.thread))
        play.command(change, commands.Outage(since))
        post.board(change, fresh=True)
        for seat in change.table.seats:
            post.recap(change, seat)
            panels.reopen_all(change, seat)

    if not snapshot.put_back(redis, saved, now, resume):
        raise HostError(
            "This Redis already holds games, which a restore would mix up: set CONSEIL_DATA_DIR "
            "to a new folder, or REDIS_URL to an empty Redis. Nothing was changed."
        )


def _games(saved: snapshot.Snapshot) -> str:
    count = len(saved.games)
    return f"{count} game{'' if count == 1 else 's'}"


def _has_own_redis(config: Config) -> bool:
    return not config.redis_url.get_secret_value().strip()


@contextmanager
def _reach(config: Config) -> Iterator[Redis]:
    """With no `conseil run` going, the data folder's Redis is started for the occasion."""
    with ExitStack() as stack:
        try:
            redis = config.redis()
        except HostError:
            if not _has_own_redis(config):
                raise
            stack.enter_context(OwnRedis(config.data_dir))
            redis = config.redis()
        try:
            yield stack.enter_context(closing(redis))
        except RedisError as error:
            raise HostError(f"Redis failed ({type(error).__name__}): try again.") from None
