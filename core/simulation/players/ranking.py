"""How one seat ranks the others at one moment. Each ranking starts with its first choice."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from core.engine.views.board import Board
from core.engine.views.choices import Offer, Prompt
from core.simulation.players.knowledge import Knowledge

CERTAINTY = 100  # outweighs any hunch and any crowd
HUNCH = 2.0
PULL_OF_A_VOTE = 0.9


class Ranking:
    def __init__(self, known: Knowledge, board: Board, prompt: Prompt, random: Random) -> None:
        self.known = known
        self.board = board
        self.prompt = prompt
        self.random = random
        self.friends = known.friends
        self._votes = Counter(board.ballots.values())

    def foes(self, offer: Offer, names: list[str]) -> list[str]:
        return self._ranked(self._others(names), self._distrust)

    def suspects(self, offer: Offer, names: list[str]) -> list[str]:
        """Foes, with a leaning towards those whom the council already accuses."""
        if self.known.wants_to_be_condemned and self.known.name in names:
            return [self.known.name]
        allowed = (name for name in self._others(names) if name not in offer.forbidden)
        return self._ranked(allowed, lambda name: self._distrust(name) + self._crowd(name))

    def candidates(self, offer: Offer, names: list[str]) -> list[str]:
        def merit(name: str) -> float:
            is_ally = name in self.friends and name != self.known.name
            return is_ally - self._distrust(name) + self._crowd(name) / 2

        return self._ranked(names, merit)

    def prey(self, offer: Offer, names: list[str]) -> list[str]:
        """The other hunters' choice; failing that, whoever leads the town against the pack."""
        answers = filter(None, self.prompt.allies.values())
        chosen = Counter(pick for answer in answers for pick in answer.picks)
        accusers = Counter(v for friend in self.friends for v in self.known.accusers[friend])

        def threat(name: str) -> float:
            standing = (name == self.board.leader) / 2 + self.known.worth(name)
            return CERTAINTY * chosen[name] + accusers[name] + standing

        return self._ranked(self._others(names), threat)

    def strangers(self, offer: Offer, names: list[str]) -> list[str]:
        return self.foes(offer, [name for name in names if name not in self.known.sides])

    def least_known(self, offer: Offer, names: list[str]) -> list[str]:
        seen = {*self.known.sides, *self.known.named[offer.power]}
        return self._ranked(names, lambda n: self.known.distrust(n) - CERTAINTY * (n in seen))

    def unmarked(self, offer: Offer, names: list[str]) -> list[str]:
        """Those that this power has yet to name, and friends last."""
        spared = self.friends | self.known.named[offer.power]
        return self._ranked(names, lambda name: -CERTAINTY * (name in spared))

    def rivals(self, offer: Offer, names: list[str]) -> list[str]:
        """Allies will do, for one who must outlive them."""
        spared = {self.known.name, *self.known.beloved}
        return self.anyone(offer, [name for name in names if name not in spared])

    def accused(self, offer: Offer, names: list[str]) -> list[str]:
        """Whoever leads the vote, unless they are an enemy."""
        first = [name for name, _ in self._votes.most_common(1) if name in names]
        return [name for name in first if not self.known.is_enemy(name)]

    def untouched(self, offer: Offer, names: list[str]) -> list[str]:
        named = self.known.named[offer.power]
        return self._ranked(names, lambda name: -CERTAINTY * (name in named))

    def trusted(self, offer: Offer, names: list[str]) -> list[str]:
        harmless = (name for name in names if not self.known.is_enemy(name))
        return self._ranked(harmless, lambda n: HUNCH * (n in self.friends) - self._distrust(n))

    def dear(self, offer: Offer, names: list[str]) -> list[str]:
        return self.anyone(offer, [name for name in names if name in self.friends])

    def hostile_voters(self, offer: Offer, names: list[str]) -> list[str]:
        ballots = self.board.ballots
        return self.foes(offer, [name for name in names if ballots.get(name) in self.friends])

    def anyone(self, offer: Offer, names: list[str]) -> list[str]:
        return self.random.sample(names, len(names))

    def words(self, words: list[str]) -> list[str]:
        """Among options that are not players: yes before no, and its own card before others."""
        return self._ranked(words, lambda word: CERTAINTY * (word in ("yes", self.known.card)))

    def _others(self, names: list[str]) -> list[str]:
        return [name for name in names if name not in self.friends]

    def _distrust(self, name: str) -> float:
        return CERTAINTY if self.known.is_enemy(name) else self.known.distrust(name)

    def _crowd(self, name: str) -> float:
        return PULL_OF_A_VOTE * self._votes[name]

    def _ranked(self, names: Iterable[str], score: Callable[[str], float]) -> list[str]:
        return sorted(names, key=lambda name: -score(name) - HUNCH * self.random.random())
