"""What `python3 -m tgbot` runs when given no argument. Nothing may be installed yet."""

from tgbot.host import dot_env


def first_command() -> str:
    try:
        return "run" if dot_env.value_of("TELEGRAM_BOT_TOKEN") else "demo"
    except (OSError, UnicodeDecodeError):
        return "run"  # someone meant to set the bot up, and `run` says what is wrong with the file
