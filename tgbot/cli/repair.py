"""`conseil repair`."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import typer

from core.store import indexes
from core.store.connection import connect, run_script
from tgbot.cli.config import read_config
from tgbot.runtime import append_only
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.redis_server import OwnRedis
from tgbot.runtime.redis_socket import redis_folder

_COMMAND_NAMES = """
local names = {}
for index, command in ipairs(redis.call('COMMAND')) do names[index] = command[1] end
return names
"""


def repair() -> None:
    """Drop the damaged writes from the files of Conseil's own Redis, after copying them."""
    config = read_config()
    if not config.has_own_redis:
        raise OperatorError(
            "This repairs Conseil's own Redis. For yours, use `redis-check-aof --fix`."
        )
    config.require_data()
    folder, commands, said = redis_folder(config.data_dir), _known_commands(), []

    def mend() -> None:
        if size := append_only.count_damaged_bytes(folder, commands):
            copy = _copy(folder)
            append_only.drop_damage(folder, commands)
            said.append(
                f"Dropped {size} bytes of damaged writes. Start Conseil, which asks each group to "
                f"check its votes, and run `conseil doctor`. Then delete {copy}: it has the files "
                "as they were, with every card."
            )

    server = OwnRedis(config.data_dir, is_brief=True, before_start=mend)
    with server, closing(connect(server.url)) as redis:
        if said:
            indexes.rebuild(redis)
    typer.echo(said[0] if said else "Nothing is damaged, and nothing was changed.")


def _known_commands() -> set[bytes]:
    """From an empty Redis, since one changed letter in a name also stops a load."""
    with (
        TemporaryDirectory(prefix="conseil-") as empty,
        OwnRedis(Path(empty)) as server,
        closing(connect(server.url)) as redis,
    ):
        return {name.upper() for name in run_script(redis, _COMMAND_NAMES, [])}


def _copy(folder: Path) -> Path:
    copy = Path(mkdtemp(prefix="before-repair-", dir=folder.parent))
    try:
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("socket"), dirs_exist_ok=True)
    except OSError:
        shutil.rmtree(copy)
        raise OperatorError(
            f"{folder.parent} has no room for a copy of its files: free some. Nothing was changed."
        ) from None
    return copy
