"""`conseil simulate`."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.books import BOOKS
from core.engine import decks
from core.engine.events import Refused
from core.engine.options import read_settings
from core.files.names import read_book, read_card
from locales.catalog import plain
from locales.translator import Translator

if TYPE_CHECKING:
    from core.simulation.statistics import Ending, Survey, Trial

MOST_GAMES = 100_000
PICTURES = (".png", ".svg", ".pdf")


def simulate(
    book: Annotated[str, typer.Argument(help=f"One of: {', '.join(BOOKS)}.")],
    players: Annotated[
        int | None,
        typer.Option(min=decks.FEWEST_PLAYERS, max=decks.MOST_PLAYERS, help="The table's size."),
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option(metavar="CARD,…", help="One card a player. Default: the proposed decks."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 400,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="An option or house rule. May be repeated."),
    ] = None,
    seed: Annotated[str, typer.Option(help="The same one gives the same games.")] = "0",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"Draw a chart: {', '.join(PICTURES)}.")
    ] = None,
) -> None:
    """Play games between computers, and report who wins them and how long they last."""
    from core.simulation.statistics import sum_up

    if plot:
        _check_picture(plot)
    try:
        trial = _read_trial(book, players, deck, option or [], seed)
        trial.check()
    except Refused as refused:
        typer.echo(f"conseil: {_reason(refused, book)}", err=True)
        raise typer.Exit(2) from None
    endings = _play(trial, games)
    survey = sum_up(trial, endings)
    cards = "this deck" if trial.deck else "proposed decks"
    title = f"{trial.settings.book}, {trial.players} players, {cards}: {games} games"
    if as_json:
        about = {"book": trial.settings.book, "players": trial.players, "deck": trial.deck}
        typer.echo(json.dumps(about | {"games": games, "seed": seed} | asdict(survey)))
    else:
        _print(title, trial, survey)
    if plot:
        _draw(plot, title, trial, survey, endings)


def _check_picture(path: Path) -> None:
    """Before the games are played, as they may take minutes."""
    if path.suffix.lower() not in PICTURES:
        raise typer.BadParameter(f"end its name in {', '.join(PICTURES)}.", param_hint="--plot")
    if not path.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}.", param_hint="--plot")


def _read_trial(
    name: str, players: int | None, deck: str | None, options: list[str], seed: str
) -> Trial:
    from core.simulation.statistics import Trial

    book = read_book(name)
    settings = read_settings(book, dict(option.partition("=")[::2] for option in options))
    if deck is None:
        if players is None:
            raise typer.BadParameter("give it, or --deck.", param_hint="--players")
        return Trial(settings, players, None, seed)
    given = deck.split(",") if "," in deck else deck.split()
    cards = [read_card(book, card.strip()) for card in given if card.strip()]
    if not cards:
        raise typer.BadParameter("name at least one card.", param_hint="--deck")
    return Trial(settings, players or len(cards), cards, seed)


def _reason(refused: Refused, book: str) -> str:
    edition = "" if refused.reason == "unknown-book" else read_book(book).name
    return plain(Translator("en", book=edition).refusal(refused))


def _play(trial: Trial, games: int) -> list[Ending]:
    from rich.console import Console
    from rich.progress import track

    from core.simulation.statistics import playing

    errors = Console(stderr=True)
    with playing(trial, games) as endings:
        hidden = not errors.is_terminal
        return list(
            track(endings, "Playing", games, console=errors, transient=True, disable=hidden)
        )


def _print(title: str, trial: Trial, survey: Survey) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from core.simulation.statistics import CONFIDENCE

    figures = ("Wins", "Share", f"{CONFIDENCE:.0%} interval")
    table = Table("Side", *(Column(name, justify="right") for name in figures), box=None)
    for side, won in survey.sides.items():
        name = f"{side} (the pack)" if side == BOOKS[trial.settings.book].pack else side
        table.add_row(name, str(won.wins), f"{won.share:.0%}", f"{won.low:.0%} to {won.high:.0%}")
    typer.secho(title, bold=True)
    Console().print(table)
    rounds, days = survey.rounds, survey.days
    typer.echo(
        f"A game ends on day or night {rounds.mean:.1f} on average "
        f"({rounds.short:g} to {rounds.long:g} in eight games of ten).\n"
        f"At the {trial.settings.pace} pace, that is {days.mean:.3g} real days "
        f"({days.short:.2g} to {days.long:.2g}).\n"
        "This measures the computer players, not people."
    )


def _draw(path: Path, title: str, trial: Trial, survey: Survey, endings: list[Ending]) -> None:
    from tgbot.cli.chart import draw

    try:
        draw(title, trial, survey, endings).savefig(path)
    except OSError as error:
        typer.echo(f"conseil: cannot write {path}: {error.strerror}.", err=True)
        raise typer.Exit(1) from None
