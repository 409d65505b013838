"""What each verb of the rules is for: whom to aim it at, and how readily to use it."""

from collections.abc import Callable
from dataclasses import dataclass

from core.engine.views.choices import Offer
from core.simulation.players.ranking import Ranking

Aim = Callable[[Ranking, Offer, list[str]], list[str]]


@dataclass(frozen=True)
class Tactic:
    aim: Aim
    readiness: float = 1  # the chance of acting on a mere hunch
    names: int = 1  # how many to give, where the order leaves that open
    first: Aim | None = None  # for an order of two names, of which the first has another part

    @property
    def helps(self) -> bool:
        return self.aim in (Ranking.trusted, Ranking.dear, Ranking.accused)

    @property
    def harms(self) -> bool:
        return self.aim in (Ranking.foes, Ranking.suspects, Ranking.prey) and not self.first


HINDER = Tactic(Ranking.foes)
STRIKE = Tactic(Ranking.foes, readiness=0.25)
LAST_SHOT = Tactic(Ranking.foes, readiness=0.7)
PROTECT = Tactic(Ranking.trusted)
RESCUE = Tactic(Ranking.trusted, readiness=0.5)
SPREAD = Tactic(Ranking.untouched, names=2)
AT_RANDOM = Tactic(Ranking.anyone)

TACTICS: dict[str, Tactic] = {
    **dict.fromkeys(("vote", "extra", "decide"), Tactic(Ranking.suspects)),
    **dict.fromkeys(("target", "infect"), Tactic(Ranking.prey)),
    **dict.fromkeys(("poison", "stab", "smash", "accuse", "decree"), STRIKE),
    **dict.fromkeys(("successor", "shield", "ward", "doll bloqueuse"), PROTECT),
    **dict.fromkeys(("save", "heal", "revive", "guard"), RESCUE),
    **dict.fromkeys(("bite", "bomb", "hypnotise", "scorch"), SPREAD),
    **dict.fromkeys(("couple", "friends", "pledge", "raise", "flee"), AT_RANDOM),
    **dict.fromkeys(("double", "fury", "defect"), Tactic(Ranking.foes, 0.3)),
    **dict.fromkeys(("sacrifice", "die-instead"), Tactic(Ranking.foes, 0.3)),
    "elect": Tactic(Ranking.candidates),
    "probe": Tactic(Ranking.strangers),
    "shoot": LAST_SHOT,
    "defend": Tactic(Ranking.dear, names=3),
    "hack": Tactic(Ranking.hostile_voters),
    "deflect": Tactic(Ranking.suspects, readiness=0.6, first=Ranking.foes),
    "inquire": Tactic(Ranking.foes, first=Ranking.trusted),
}


def find_tactic(verb: str) -> Tactic | None:
    return TACTICS.get(verb) or TACTICS.get(verb.partition(" ")[0])
