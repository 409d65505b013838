"""`conseil simulate`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from core.books import book_of
from core.engine import decks
from core.engine.events import Refused
from core.engine.options import change_setting
from core.files.names import read_card
from core.files.special_game import Special
from core.files.twins import option_in_english
from core.simulation.statistics import CONFIDENCE, GameResult, Scenario, Summary, playing, summarise
from locales.words import setting_words
from tgbot.cli.check import texts_of
from tgbot.cli.chosen_game import BookOrFile, read_game, refusal

MOST_GAMES = 100_000
PICTURES = (".png", ".svg", ".pdf")


def simulate(
    game: BookOrFile,
    players: Annotated[
        int | None,
        typer.Option(min=decks.FEWEST_PLAYERS, max=decks.MOST_PLAYERS, help="The table's size."),
    ] = None,
    deck: Annotated[
        str | None,
        typer.Option(metavar="CARD,…", help="One card a player. Default: the file's, or proposed."),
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
    chosen = read_game(game, "en")
    try:
        scenario = _read_scenario(chosen.special, players, deck, option or [], seed)
        scenario.check()
    except Refused as refused:
        raise refusal(texts_of(chosen.special, "en"), refused) from None
    results = _play(scenario, games)
    summary = summarise(scenario, results)
    cards = "this deck" if scenario.deck else "proposed decks"
    title = f"{chosen.name}, {scenario.players} players, {cards}: {games} games"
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
    special: Special, players: int | None, deck: str | None, options: list[str], seed: str
) -> Scenario:
    settings, book, cards = special.settings, book_of(special.settings), special.deck
    for option in options:
        key, _, value = option.partition("=")
        change_setting(book, settings, *option_in_english(key, value), setting_words())
    if deck is not None:
        given = deck.split(",") if "," in deck else deck.split()
        if not (cards := [read_card(book, card.strip()) for card in given if card.strip()]):
            raise typer.BadParameter("name at least one card.", param_hint="--deck")
    if not (size := players or len(cards or [])):
        raise typer.BadParameter("give it, or --deck.", param_hint="--players")
    return Scenario(settings, size, cards, seed, special.written)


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

    pack, label = scenario.book.pack, scenario.label
    sides = {label("side", s) + " (the pack)" * (s == pack): w for s, w in summary.sides.items()}
    solo = {label("card", card): won for card, won in summary.solo.items()}
    typer.secho(title, bold=True)
    for heading, shares in (("Side", sides), ("Solo win, when dealt", solo)):
        figures = ("Wins", "Share", f"{CONFIDENCE:.0%} interval")
        table = Table(heading, *(Column(name, justify="right") for name in figures), box=None)
        for name, won in shares.items():
            interval = f"{won.low:.0%} to {won.high:.0%}"
            table.add_row(name, str(won.wins), f"{won.share:.0%}", interval)
        if shares:
            Console(markup=False).print(table)
    rounds, days = summary.rounds, summary.days
    typer.echo(
        f"A game ends on day or night {rounds.mean:.1f} on average "
        f"({rounds.short:g} to {rounds.long:g} in eight games of ten).\n"
        f"At the {scenario.settings.pace} pace, that is {days.mean:.3g} real days "
        f"({days.short:.2g} to {days.long:.2g}).\n"
        "This measures the computer players, not people."
    )
