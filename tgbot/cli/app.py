"""The commands of `conseil`."""

import os

import typer
from redis import RedisError

from core.store.formats import NewerDataError, StoredDataError
from tgbot.cli import (
    adopt,
    backup,
    check,
    demo,
    doctor,
    export,
    games,
    judge,
    processes,
    repair,
    simulate,
)
from tgbot.cli.config import read_config
from tgbot.runtime.errors import OperatorError

app = typer.Typer(
    help="A Telegram game master for slow, forum-style werewolf games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, the token among them
)
for command in (
    demo.demo,
    processes.run,
    processes.web,
    processes.bot,
    processes.worker,
    check.check,
    judge.judge,
    simulate.simulate,
    games.games,
    doctor.doctor,
    export.export,
    backup.backup,
    backup.restore,
    repair.repair,
    adopt.adopt,
):
    app.command()(command)
app.command(hidden=True)(processes.press)
app.command(hidden=True)(processes.rush)


def main() -> None:
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # the library's coming default; it warns otherwise
    try:
        app(prog_name="conseil")
    except RedisError as error:
        _fail(read_config().explain(error))
    except (NewerDataError, StoredDataError) as error:
        _fail(OperatorError(error))
    except OperatorError as error:
        _fail(error)


def _fail(error: OperatorError) -> None:
    typer.echo(f"conseil: {error}", err=True)
    raise SystemExit(error.status) from None
