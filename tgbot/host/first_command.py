"""What `python3 -m tgbot` runs when given no argument. Nothing may be installed yet."""

import os
import re
from pathlib import Path

TOKEN = "TELEGRAM_BOT_TOKEN"
_ASSIGNMENT = re.compile(rf"""^[ \t]*(?:export[ \t]+)?{TOKEN}[ \t]*=[ \t]*["']?(.?)""", re.I | re.M)


def first_command() -> str:
    return "run" if _has_token() else "demo"


def _has_token() -> bool:
    if any(name.upper() == TOKEN and value.strip() for name, value in os.environ.items()):
        return True
    try:
        settings = Path(".env").read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):
        return False
    except (OSError, UnicodeDecodeError):
        return True  # someone meant to set the bot up, and `run` says what is wrong with the file
    openings = _ASSIGNMENT.findall(settings)
    return bool(openings) and openings[-1].strip() not in ("", "#", '"', "'")
