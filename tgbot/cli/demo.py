"""`conseil demo`."""

import logging
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from core.books import DEFAULT_BOOK
from core.engine.decks import FEWEST_PLAYERS, MOST_PLAYERS
from core.engine.events import Refused
from core.simulation.statistics import Scenario
from locales.catalog import DEFAULT_LANGUAGE, LANGUAGES
from tgbot.cli.check import texts_of
from tgbot.cli.chosen_game import BookOrFile, read_game, refusal
from tgbot.cli.logs import start_logging
from tgbot.cli.processes import child

USUAL_SEATS = 9


def demo(
    game: BookOrFile = DEFAULT_BOOK,
    players: Annotated[
        int | None,
        typer.Option(
            min=FEWEST_PLAYERS,
            max=MOST_PLAYERS,
            help=f"Seats, yours included. Default: {USUAL_SEATS}, or the size of the file's deck.",
        ),
    ] = None,
    lang: Annotated[str, typer.Option(help=f"{' or '.join(LANGUAGES)}.")] = DEFAULT_LANGUAGE,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Play a game against computers in a web page, with no token and no Telegram."""
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"choose among {', '.join(LANGUAGES)}.", param_hint="--lang")
    chosen = read_game(game, lang)
    settings, deck = chosen.special.settings, chosen.special.deck
    seats = players or len(deck or []) or USUAL_SEATS
    try:
        Scenario(settings, seats, deck).check()
    except Refused as refused:
        raise refusal(texts_of(chosen.special, lang), refused) from None

    def announce(address: str) -> None:
        typer.echo(f"The demo is at {address}\nCtrl-C ends it, and nothing is kept.")
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    from tgbot.demo.app import run_demo
    from tgbot.demo.group import FirstGame

    start_logging([])
    logging.getLogger("tgbot").setLevel(logging.WARNING)
    first = FirstGame(settings, seats, (chosen.name, chosen.file) if chosen.file else None)
    with suppress(KeyboardInterrupt):
        raise SystemExit(run_demo(first, lang, port, child("worker"), announce))
