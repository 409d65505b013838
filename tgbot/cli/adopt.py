"""`conseil adopt`."""

import typer

from core.store import owner
from tgbot.cli.config import read_config
from tgbot.cli.telegram_call import ask_telegram


def adopt() -> None:
    """Hand the stored games over to the bot of TELEGRAM_BOT_TOKEN. Their former bot stops."""
    config = read_config()
    config.require_data()
    bot = ask_telegram(config, lambda client: client.get_me())
    with config.reach() as redis:
        while not owner.replace(redis, owner.read(redis), bot.id):
            pass
    typer.echo(f"The games now belong to @{bot.username}. It must be added to their groups.")
