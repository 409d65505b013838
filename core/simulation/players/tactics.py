"""What each verb of the rules is for: whom to aim it at, and how readily to use it."""

from collections.abc import Callable
from dataclasses import dataclass

from core.engine.views.choices import Offer
from core.simulation.players.ranking import Outlook

Aim = Callable[[Outlook, Offer, list[str]], list[str]]


@dataclass(frozen=True)
class Tactic:
    aim: Aim
    readiness: float = 1  # the chance of acting on a mere hunch
    names: int = 1  # how many to give, where the order leaves that open
    first: Aim | None = None  # for an order of two names, of which the first has another part

    @property
    def helps(self) -> bool:
        return self.aim in (Outlook.trusted, Outlook.dear)

    @property
    def harms(self) -> bool:
        return self.aim in (Outlook.foes, Outlook.suspects, Outlook.prey) and not self.first


HINDER = Tactic(Outlook.foes)
STRIKE = Tactic(Outlook.foes, readiness=0.25)
PROTECT = Tactic(Outlook.trusted)
RESCUE = Tactic(Outlook.trusted, readiness=0.5)
SPREAD = Tactic(Outlook.untouched, names=2)
WHIM = Tactic(Outlook.anyone)

TACTICS: dict[str, Tactic] = {
    **dict.fromkeys(("vote", "extra", "decide"), Tactic(Outlook.suspects)),
    **dict.fromkeys(("target", "infect"), Tactic(Outlook.prey)),
    **dict.fromkeys(("poison", "stab", "smash", "accuse", "decree"), STRIKE),
    **dict.fromkeys(("successor", "shield", "ward", "doll bloqueuse"), PROTECT),
    **dict.fromkeys(("save", "heal", "revive", "guard"), RESCUE),
    **dict.fromkeys(("bite", "bomb", "hypnotise", "scorch"), SPREAD),
    **dict.fromkeys(("couple", "friends", "pledge", "raise"), WHIM),
    **dict.fromkeys(("double", "fury", "defect", "sacrifice"), Tactic(Outlook.foes, 0.3)),
    "elect": Tactic(Outlook.candidates),
    "probe": Tactic(Outlook.strangers),
    "shoot": Tactic(Outlook.foes, readiness=0.7),
    "defend": Tactic(Outlook.dear, names=3),
    "hack": Tactic(Outlook.hostile_voters),
    "deflect": Tactic(Outlook.suspects, readiness=0.6, first=Outlook.foes),
    "inquire": Tactic(Outlook.foes, first=Outlook.trusted),
    "flee": WHIM,
}


def find_tactic(verb: str) -> Tactic | None:
    return TACTICS.get(verb) or TACTICS.get(verb.partition(" ")[0])
