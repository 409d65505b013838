"""The table's side of the MJ's console. Only a host who holds no seat gets this far."""

from collections.abc import Sequence

from core.engine import commands, mj_actions
from core.engine.events import Refused
from core.engine.views import mj_view
from core.table import forecast, play, record
from core.table.lines import Content
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing


def require_mj(loaded: LoadedGame, user: int) -> None:
    mj = loaded.table.mj
    if mj is None or mj.id != user:
        raise Refused("not-mj")
    if not loaded.is_running:
        raise Refused("not-begun")


def sheets(loaded: LoadedGame) -> list[mj_view.Sheet]:
    return mj_view.sheets(loaded.game)


def open_acts(loaded: LoadedGame) -> list[str]:
    """Those that have someone to fall on."""
    game = loaded.game
    return [name for name, act in mj_actions.ACTS.items() if all(pick(game) for pick in act.picks)]


def next_options(loaded: LoadedGame, act: str, picks: Sequence[str]) -> list[str] | None:
    """None once every pick is made."""
    left = mj_actions.ACTS[act].picks[len(picks) :]
    if not left:
        return None
    moot = [*picks, loaded.game[picks[0]].side] if act == "side" and picks else picks
    return [option for option in left[0](loaded.game) if option not in moot]


def takes_text(act: str) -> bool:
    return mj_actions.ACTS[act].has_text


def intervene(loaded: LoadedGame, act: str, words: Sequence[str]) -> None:
    play.command(loaded, commands.Intervene(act, tuple(words)))


def foresee(loaded: LoadedGame, act: str, words: Sequence[str]) -> forecast.Forecast:
    """With what the clock does straight afterwards, if the act makes something fall due."""

    def do(trial: LoadedGame) -> None:
        intervene(trial, act, words)
        if act == "end":
            play.command(trial, commands.Tick())

    return forecast.of(loaded, do)


def write(loaded: LoadedGame, act: str, picks: Sequence[str], content: Content) -> None:
    """The rules and the chronicle get the words, and their readers the formatting too."""
    events = record.apply(loaded, commands.Intervene(act, (*picks, content.text)))
    for event in events:
        if content.html and "text" in event.fact:
            event.detail["html"] = content.html
    routing.deliver(loaded, events)
