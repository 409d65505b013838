"""Commands in words, as a game's record keeps them and a case's timeline spells them."""

from collections.abc import Sequence
from typing import Annotated, get_args

from core.engine import commands, mj_actions
from core.engine.events import Refused
from core.engine.house_rules import read_number
from core.engine.personal import Holds
from core.engine.state import NONE, Phase, Record

CLOCK, HOST, MJ = "@clock", "@host", "@mj"  # no seat's label starts with an @
LATEST = 1e11  # in seconds
_CAUSES: dict[str, commands.Cause] = {cause: cause for cause in get_args(commands.Cause)}


class Move(Record):
    at: float
    phase: Phase
    words: Annotated[list[str], Holds.MOVE]


def spell(command: commands.Command) -> list[str]:
    match command:
        case commands.Give(player, verb, picks):
            return [player, *verb.split(), *picks]
        case commands.ShowLife(player):
            return [player, "here"]
        case commands.SetReady(player, ready):
            return [player, "ready", "yes" if ready else "no"]
        case commands.BeAway(player, until):
            return [player, "away", NONE if until is None else repr(until)]
        case commands.Say(player, room, text, _):
            return [player, "say", room, text]
        case commands.Speak(player, text):
            return [player, "speak", text]
        case commands.CountSubstitutes(count):
            return [HOST, "substitutes", str(count)]
        case commands.Replace(player):
            return [HOST, "replace", player]
        case commands.Extend(seconds):
            return [HOST, "extend", repr(seconds)]
        case commands.Resume(rounds_up):
            return [HOST, "resume" if rounds_up else "unpause"]
        case commands.Pause(is_holiday):
            return [HOST, "holiday" if is_holiday else "pause"]
        case commands.Stop():
            return [HOST, "stop"]
        case commands.Tick():
            return [CLOCK, "tick"]
        case commands.Outage(began, cause):
            return [CLOCK, "outage", repr(began), *([cause] if cause else [])]
        case commands.Hear(hears):
            return [HOST, "hears", "yes" if hears else "no"]
        case commands.Intervene(act, words):
            return [MJ, act, *words]


def read(words: Sequence[str], players: Sequence[str]) -> commands.Command | None:
    """Any command but an order, whose verbs depend on the book."""
    if words and words[0] in players:
        return _players_command(words[0], words[1:])
    match words:
        case ["@host", "substitutes", count]:
            return commands.CountSubstitutes(int(read_number("substitutes", count, 0, 100)))
        case ["@host", "replace", player] if player in players:
            return commands.Replace(player)
        case ["@host", "extend", seconds]:
            return commands.Extend(read_number("extend", seconds, 0, 1e8))
        case ["@host", "pause" | "holiday" as verb]:
            return commands.Pause(is_holiday=verb == "holiday")
        case ["@host", "resume" | "unpause" as verb]:
            return commands.Resume(rounds_up=verb == "resume")
        case ["@host", "stop"]:
            return commands.Stop()
        case ["@clock", "tick"]:
            return commands.Tick()
        case ["@clock", "outage", began]:
            return commands.Outage(read_number("outage", began, 0, LATEST), None)
        case ["@clock", "outage", began, cause] if cause in _CAUSES:
            return commands.Outage(read_number("outage", began, 0, LATEST), _CAUSES[cause])
        case ["@host", "hears", "yes" | "no" as answer]:
            return commands.Hear(answer == "yes")
        case ["@mj", act, *rest] if act in mj_actions.ACTS:
            return commands.Intervene(act, tuple(rest))
        case ["@host" | "@clock" | "@mj", *_]:
            raise Refused("unknown-move", value=" ".join(words)[:60])
    return None


def _players_command(player: str, words: Sequence[str]) -> commands.Command | None:
    match words:
        case ["here"]:
            return commands.ShowLife(player)
        case ["ready", "yes" | "no" as answer]:
            return commands.SetReady(player, answer == "yes")
        case ["away", until]:
            moment = None if until == NONE else read_number("away", until, 0, LATEST)
            return commands.BeAway(player, moment)
        case ["say", room, text]:
            return commands.Say(player, room, text)
        case ["speak", text]:
            return commands.Speak(player, text)
    return None
