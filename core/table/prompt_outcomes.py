"""What became of a prompt that closes, from what its reader has been told and nothing else."""

from collections.abc import Sequence

from core.engine.events import Event
from core.engine.game import Game
from core.engine.views.choices import Prompt
from core.table.model import Shown


def due(prompt: Prompt) -> str:
    """The ending of this prompt if its time runs out as it stands."""
    answer = prompt.answer
    if prompt.void:
        return "void"
    if answer and prompt.needs_validation and not (answer.sealed or answer.passed):
        return "unvalidated"
    return "testament" if prompt.testament and not answer else ""


def of(
    game: Game, name: str, choice: str, shown: Shown, told: Sequence[Event]
) -> tuple[str, list[str]]:
    """The ending, and what a testament ordered. Blocks are secret, so no order is looked for."""
    powers = game.book.powers
    own = [e for e in told if "power" in e.fact and powers[str(e.fact["power"])].choice == choice]
    for event in own:
        if event.kind == "testament-ended" and isinstance(picks := event.detail["picks"], list):
            return str(event.detail["why"]), picks
    if any(event.kind == "ordered" for event in own):
        return "", []
    has_run_out = (game.state.schedule.paused_at or game.now) >= (shown.until or 0)
    if has_run_out and (shown.until or shown.turn >= 0):
        return shown.ending, shown.testament
    if any(e.kind == "order-dropped" and e.detail["choice"] == choice for e in told):
        return "dropped", []
    return _cut_short(game, name, shown), []


def _cut_short(game: Game, name: str, shown: Shown) -> str:
    player, power = game[name], game.book.powers[shown.power]
    if game.state.outcome:
        return "over"
    if shown.turn == -1 and shown.until:  # an afterword, which the dead are meant to have
        return ""
    if player.death:
        return "dead" if player.death.stands or shown.until else "waiting"
    if game.uses_left(player, power.testament_of or power) == 0:
        return "spent"
    if not game.holds(player, power):
        return "lost"
    return "tonight" if power.when.early and shown.answer else ""
