"""Games as each stored format left them: backups that every later release must play to the end."""

from dataclasses import replace
from pathlib import Path

from core.store import keys, restoration, unit_of_work
from core.store.backup import BYTES
from tgbot.runtime import backup_file

LIVE = "live"  # a game with a real bot's leavings: people, messages to edit, updates and letters
TABLES = "tables"  # what may be open around the rules
SPECIAL = "special"  # with an MJ and new cards, and what is on its players' phones


def folder_of(version):
    return Path(__file__).parent / f"format-{version}"


def load(redis, version, name):
    """Exactly as it was: no time has passed."""
    saved = backup_file.read(folder_of(version) / f"{name}.gz")
    restoration.put_back(redis, replace(saved, taken=None))
    redis.delete(keys.TO_RESUME)
    return saved


def tables_in(saved):
    games = (entry for entry in saved.entries if entry.is_a_game)
    return [unit_of_work.TABLES.load(game.values[0].encode(BYTES)) for game in games]
