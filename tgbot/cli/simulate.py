"""`conseil simulate`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from core.books import BOOKS
from core.engine import decks
from core.engine.events import Refused
from core.engine.options import read_settings
from core.files.names import read_book, read_card
from core.simulation.statistics import CONFIDENCE, GameResult, Scenario, Summary, playing, summarise
from locales.catalog import plain
from locales.translator import Translator
from locales.words import setting_words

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
    if plot:
        _check_picture(plot)
    try:
        scenario = _read_scenario(book, players, deck, option or [], seed)
        scenario.check()
    except Refused as refused:
        typer.echo(f"conseil: {_reason(refused, book)}", err=True)
        raise typer.Exit(2) from None
    results = _play(scenario, games)
    summary = summarise(scenario, results)
    cards = "this deck" if scenario.deck else "proposed decks"
    title = f"{scenario.settings.book}, {scenario.players} players, {cards}: {games} games"
    if as_json:
        about = {"book": scenario.settings.book, "players": scenario.players, "deck": scenario.deck}
        typer.echo(json.dumps(about | {"games": games, "seed": seed} | asdict(summary)))
    else:
        _print(title, scenario, summary)
    if plot:
        from tgbot.cli.chart import draw

        try:
            draw(title, scenario, summary, results).savefig(plot)
        except OSError as error:
            raise SystemExit(f"conseil: cannot write {plot}: {error.strerror}.") from None


def _check_picture(path: Path) -> None:
    """Before the games are played, as they may take minutes."""
    if path.suffix.lower() not in PICTURES:
        raise typer.BadParameter(f"end its name in {', '.join(PICTURES)}.", param_hint="--plot")
    if not path.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}.", param_hint="--plot")


def _read_scenario(
    name: str, players: int | None, deck: str | None, options: list[str], seed: str
) -> Scenario:
    book = read_book(name)
    settings = read_settings(
        book, dict(option.partition("=")[::2] for option in options), setting_words()
    )
    if deck is None:
        if players is None:
            raise typer.BadParameter("give it, or --deck.", param_hint="--players")
        return Scenario(settings, players, None, seed)
    given = deck.split(",") if "," in deck else deck.split()
    cards = [read_card(book, card.strip()) for card in given if card.strip()]
    if not cards:
        raise typer.BadParameter("name at least one card.", param_hint="--deck")
    return Scenario(settings, players or len(cards), cards, seed)


def _reason(refused: Refused, book: str) -> str:
    edition = "" if refused.reason == "unknown-book" else read_book(book).name
    return plain(Translator("en", book=edition).refusal(refused))


def _play(scenario: Scenario, games: int) -> list[GameResult]:
    from rich.console import Console
    from rich.progress import track

    errors = Console(stderr=True)
    with playing(scenario, games) as results:
        shown = track(results, "Playing", games, console=errors, transient=True)
        return list(shown if errors.is_terminal else results)


def _print(title: str, scenario: Scenario, summary: Summary) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = ("Wins", "Share", f"{CONFIDENCE:.0%} interval")
    table = Table("Side", *(Column(name, justify="right") for name in figures), box=None)
    for side, won in summary.sides.items():
        name = f"{side} (the pack)" if side == scenario.book.pack else side
        table.add_row(name, str(won.wins), f"{won.share:.0%}", f"{won.low:.0%} to {won.high:.0%}")
    typer.secho(title, bold=True)
    Console().print(table)
    rounds, days = summary.rounds, summary.days
    typer.echo(
        f"A game ends on day or night {rounds.mean:.1f} on average "
        f"({rounds.short:g} to {rounds.long:g} in eight games of ten).\n"
        f"At the {scenario.settings.pace} pace, that is {days.mean:.3g} real days "
        f"({days.short:.2g} to {days.long:.2g}).\n"
        "This measures the computer players, not people."
    )
