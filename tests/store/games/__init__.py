"""Games as each stored format left them: backups that every later release must play to the end."""

from pathlib import Path

from core.store import snapshot
from tgbot.host import backup_file

LIVE = "live"  # a game with a real bot's leavings: people, messages to edit, updates and letters
TABLES = "tables"  # what may be open around the rules


def folder_of(version):
    return Path(__file__).parent / f"format-{version}"


def load(redis, version, name):
    """Exactly as it was: no time has passed."""
    saved = backup_file.read(folder_of(version) / f"{name}.gz")
    assert snapshot.put_back(redis, saved, 0, lambda _: None)
    return saved
