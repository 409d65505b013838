"""`conseil judge`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from core.engine.book import Book
from core.engine.events import Refused
from core.files.mistakes import InvalidFile, shorten
from core.judge import expectations
from core.judge.accounts import Account
from core.judge.case import LARGEST_FILE, Case, read_case
from core.judge.runner import play
from locales import facts
from locales.catalog import plain
from locales.translator import Translator
from tgbot.cli.input_files import read_file

HOLDS, FAILS, INVALID = 0, 1, 2


def judge(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Cases, in TOML.")],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a file.")] = False,
) -> None:
    """Play cases on the rules alone. Exit status: 1 if one fails, 2 if a file is not valid."""
    statuses = [_judge_file(path, as_json) for path in files]
    if len(files) > 1 and not as_json:
        held, failed, invalid = map(statuses.count, (HOLDS, FAILS, INVALID))
        typer.echo(f"{len(files)} cases: {held} hold, {failed} fail, {invalid} not valid")
    raise typer.Exit(max(statuses))


def _judge_file(path: Path, as_json: bool) -> int:
    try:
        case = read_case(read_file(path, LARGEST_FILE))
        expectations.check_facts(case, facts.kinds())
        accounts = play(case)
    except InvalidFile as error:
        mistakes = [_mistake(each) for each in (error, *error.others)]
        for mistake in mistakes:
            typer.echo(f"{path}: {mistake}", err=True)
        if as_json:
            typer.echo(json.dumps({"error": "\n".join(mistakes)}))
        return INVALID
    failures = expectations.failures(case, accounts)
    if as_json:
        typer.echo(json.dumps({"phases": [account.as_json() for account in accounts]}))
    else:
        _print(path, case, accounts, failures)
    return FAILS if failures else HOLDS


def _mistake(error: InvalidFile) -> str:
    reason = error.cause if isinstance(error.cause, str) else _reason(error.cause)
    line = f" (line {error.line})" if error.line and not error.place.startswith("line") else ""
    return f"{error.place}: {reason}{line}"


def _reason(refused: Refused, book: Book | str = "") -> str:
    return plain(Translator("en", book=book).refusal(refused))


def _print(path: Path, case: Case, accounts: list[Account], failures: list[str]) -> None:
    typer.secho(f"{path}: {shorten(case.title, 300)}" if case.title else str(path), bold=True)
    for account in accounts:
        refusals = (f"{text} ({_reason(why, case.book)})" for text, why in account.refusals)
        rows = {
            "refused": list(refusals),
            "told": account.told,
            "announced": account.announced,
            "tally": [", ".join(f"{name} {votes:g}" for name, votes in account.tally.items())],
            "died": [", ".join(account.died)],
        }
        typer.echo(f"  {account.phase}")
        for key, lines in rows.items():
            for index, line in enumerate(filter(None, lines)):
                typer.echo(f"    {'' if index else key:<10} {line}")
    last = accounts[-1]
    typer.echo(
        f"  outcome: {last.outcome}" + (f" ({', '.join(last.winners)})" if last.winners else "")
    )
    for failure in failures:
        typer.secho(f"  FAILED {failure}", fg="red")
    if not failures:
        typer.secho("  every expectation holds", fg="green")
