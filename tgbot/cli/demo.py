"""`conseil demo`."""

import logging
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from core.books import BOOKS, DEFAULT_BOOK, find_book
from core.engine.decks import FEWEST_PLAYERS, MOST_PLAYERS
from core.engine.events import Refused
from core.engine.state import Settings
from locales.catalog import DEFAULT_LANGUAGE, LANGUAGES
from tgbot.cli.logs import start_logging
from tgbot.cli.processes import child


def demo(
    book: Annotated[str, typer.Argument(help=f"One of: {', '.join(BOOKS)}.")] = DEFAULT_BOOK,
    players: Annotated[
        int, typer.Option(min=FEWEST_PLAYERS, max=MOST_PLAYERS, help="Seats, yours included.")
    ] = 9,
    lang: Annotated[str, typer.Option(help=f"{' or '.join(LANGUAGES)}.")] = DEFAULT_LANGUAGE,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play a game against computers in a web page, with no token and no Telegram."""
    try:
        settings = Settings(book=find_book(book).name)
    except Refused:
        raise typer.BadParameter(f"choose among {', '.join(BOOKS)}.", param_hint="BOOK") from None
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"choose among {', '.join(LANGUAGES)}.", param_hint="--lang")

    def announce(address: str) -> None:
        typer.echo(f"The demo is at {address}\nCtrl-C ends it, and nothing is kept.")
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    from tgbot.demo.app import run_demo

    start_logging([])
    logging.getLogger("tgbot").setLevel(logging.WARNING)
    with suppress(KeyboardInterrupt):
        raise SystemExit(run_demo(settings, lang, players, port, child("worker"), announce))
