"""The baseline for taps: python-telegram-bot as it comes, with a handler that only answers."""

import os

from telegram import Update
from telegram.ext import ApplicationBuilder, CallbackQueryHandler

CONCURRENT_UPDATES = 8  # one at a time is slower in a burst, and so is the library's 256


async def answer(update: Update, _: object) -> None:
    if update.callback_query:
        await update.callback_query.answer("Noté.")


def main() -> None:
    application = (
        ApplicationBuilder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{os.environ['TELEGRAM_API_URL']}/bot")
        .concurrent_updates(CONCURRENT_UPDATES)
        .build()
    )
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()


if __name__ == "__main__":
    main()
