"""The commands of `conseil`."""

import os

import typer

from core.store.formats import NewerDataError, StoredDataError
from tgbot.cli import backup, demo, doctor, export, games, judge, processes, simulate
from tgbot.host.errors import HostError
from tgbot.host.supervisor import FATAL

app = typer.Typer(
    help="A Telegram game master for slow, forum-style werewolf games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, the token among them
)
for command in (
    demo.demo,
    processes.run,
    processes.bot,
    processes.worker,
    judge.judge,
    simulate.simulate,
    games.games,
    doctor.doctor,
    export.export,
    backup.backup,
    backup.restore,
):
    app.command()(command)
app.command(hidden=True)(processes.press)


def main() -> None:
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # the library's coming default; it warns otherwise
    try:
        app(prog_name="conseil")
    except (HostError, NewerDataError, StoredDataError) as error:
        typer.echo(f"conseil: {error}", err=True)
        raise SystemExit(FATAL) from None
