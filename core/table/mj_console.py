"""The table's side of the MJ's console. Only a host who holds no seat gets this far."""

from collections.abc import Sequence

from core.engine import arbitration, commands, council, mj_actions, undo
from core.engine.events import Event, Refused
from core.engine.state import LOVERS, NOBODY
from core.engine.time import review
from core.engine.views import mj_view
from core.engine.views.choices import Prompt, prompts_for
from core.table import forecast, play, record, shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.model import MjText
from core.table.outgoing import illustrations, routing

# The rules take any number, and the console offers these.
_NUMBERS = {
    "votes": [f"{sign}{number}" for sign in ("", "-") for number in (1, 2, 3, 4, 5, 10)],
    "roll": [str(faces) for faces in (2, 3, 4, 6, 8, 10, 12, 20, 100)],
}


def require_mj(loaded: LoadedGame, user: int) -> None:
    if not loaded.table.is_mj(user):
        raise Refused("not-mj")
    if not loaded.is_running:
        raise Refused("not-begun")


def sheets(loaded: LoadedGame) -> list[mj_view.Sheet]:
    return mj_view.sheets(loaded.game)


def added_votes(loaded: LoadedGame) -> dict[str, int]:
    return council.votes_of_the_mj(loaded.game)


def last_act(loaded: LoadedGame) -> list[str]:
    """The one that an undo would take back, if any: its name, then its words."""
    return next(reversed(undo.acts(loaded.game.state)), [])


def open_acts(loaded: LoadedGame) -> list[str]:
    """Those that have something to fall on."""
    game = loaded.game
    acts = [name for name, act in mj_actions.ACTS.items() if all(pick(game) for pick in act.picks)]
    # A review is switched and ended from its own screen, which has the scene.
    moot = ["review", "publish", *(["end"] if review.is_under_way(game) else [])]
    moot += [] if last_act(loaded) else [mj_actions.UNDO]
    return [name for name in acts if name not in moot]


def open_choices(loaded: LoadedGame, name: str) -> list[Prompt]:
    return [prompt for prompt in prompts_for(loaded.game, loaded.game[name]) if prompt.offers]


def refundable(loaded: LoadedGame, name: str) -> dict[str, str]:
    """The names of the powers, by verb."""
    spent = arbitration.spent_powers(loaded.game, loaded.game[name])
    return {power.verb: power.name for power in spent}


def vocabulary(loaded: LoadedGame) -> list[str]:
    """All that an act may pick. A button gives each by its place."""
    book = loaded.book
    words = [LOVERS, NOBODY, *mj_actions.AUDIENCES, *_NUMBERS["votes"], *_NUMBERS["roll"]]
    verbs = (power.verb for power in book.powers.values())
    return [*loaded.heading.roster, *book.card_named, *book.sides, *words, *verbs]


def next_options(loaded: LoadedGame, act: str, picks: Sequence[str]) -> list[str] | None:
    """None once every pick is made. An order goes on from its player's own choices."""
    game, left = loaded.game, mj_actions.ACTS[act].picks[len(picks) :]
    match act, picks:
        case ("votes", [_]) | ("roll", []):
            return _NUMBERS[act]
        case "refund", [name]:
            return list(refundable(loaded, name))
        case "order", []:
            return [seat.label for seat in loaded.seats_in_play]
        case "side", [name]:
            moot = [game[name].side]
        case "leader", []:
            moot = [game.state.leader or ""]
        case _:
            moot = list(picks)
    return [option for option in left[0](game) if option not in moot] if left else None


def takes_text(act: str) -> bool:
    return mj_actions.ACTS[act].has_text


def intervene(loaded: LoadedGame, act: str, words: Sequence[str], html: str = "") -> list[Event]:
    """The rules and the chronicle get the words of a text, and its readers the formatting too."""
    events = record.apply(loaded, commands.Intervene(act, tuple(words)))
    for event in (each for each in events if html and "text" in each.fact):
        event.detail["html"] = html
    if act == "order":
        shown_prompts.show_order(loaded, loaded.table.seat_named(words[0]), events, None)
    routing.deliver(loaded, events)
    return events


def send(loaded: LoadedGame, act: str, picks: Sequence[str], told: MjText) -> list[Event]:
    events = intervene(loaded, act, [*picks, told.text or "🖼"], told.html)
    if told.picture:
        illustrations.follow_the_mj(loaded, told.picture)
    return events


def foresee(loaded: LoadedGame, act: str, words: Sequence[str]) -> forecast.Forecast:
    """With what the clock does straight afterwards, if the act makes something fall due."""

    def do(trial: LoadedGame) -> None:
        intervene(trial, act, words)
        if act == "end":
            play.command(trial, commands.Tick())

    return forecast.of(loaded, do)
