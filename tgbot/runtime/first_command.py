"""What `python3 -m tgbot` runs when given no argument. Nothing may be installed yet."""

import os
import re

from tgbot.runtime import dot_env

# However its line is typed: someone meant to set the bot up, and `run` says what is wrong.
_TOKEN = re.compile(
    r"""^[^#\n]*(?:TELEGRAM\w*TOKEN\b[ \t="':]*[^\s="':#]|\b[0-9]{5,}:[\w-]{30})""",
    re.IGNORECASE | re.MULTILINE,
)


def first_command() -> str:
    is_set_up = "TELEGRAM_BOT_TOKEN" in dot_env.from_environment() or _TOKEN.search(dot_env.skim())
    is_locked = os.access(".env", os.F_OK) and not os.access(".env", os.R_OK)
    return "run" if is_set_up or is_locked else "demo"
