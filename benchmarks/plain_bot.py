"""The baseline bot: python-telegram-bot on our HTTP client, with a handler that only answers."""

import os

from telegram import Update
from telegram.ext import ApplicationBuilder, CallbackQueryHandler

from tgbot.client import Transport

CONCURRENT_UPDATES = 256  # the most that the library takes by default: no answer waits for another


async def answer(update: Update, _: object) -> None:
    if update.callback_query:
        await update.callback_query.answer("Noté.")


def main() -> None:
    url = os.environ["TELEGRAM_API_URL"]
    application = (
        ApplicationBuilder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{url}/bot")
        .request(Transport(url))
        .get_updates_request(Transport(url))
        .concurrent_updates(CONCURRENT_UPDATES)
        .build()
    )
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()


if __name__ == "__main__":
    main()
