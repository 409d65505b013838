"""A written power as the engine's: when it is open (W5), whom it names (W7), its testament."""

from collections.abc import Callable
from dataclasses import dataclass

from core.books.written import allies, hunt, terms
from core.books.written.model import WrittenPower
from core.books.written.terms import CardPower
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, Players
from core.engine.powers import AFTERWORD, COUNCIL, NIGHT, Power, Window, testament
from core.engine.state import Order, Player, Step

_WINDOWS = {
    "start": Window("start", (Step.ELECTION, Step.COUNCIL)),
    "night": NIGHT,
    "victim": Window("victim", (Step.LATE,)),
    "day": COUNCIL,
    "death": AFTERWORD,
}
_NEEDING_BOTH = ("link", "swap", "redirect")


@dataclass(frozen=True, kw_only=True)
class _Among(Players):
    rule: WrittenPower

    def objection(self, game: Game, owner: Player, power: str, value: str) -> Reason:
        if reason := super().objection(game, owner, power, value):
            return reason
        among = self.rule.among
        if "not twice" in among and value in _named_last_round(game, owner, power):
            return "twice-running"
        if "victim" in among and value != hunt.prey(game):
            return "not-the-victim"
        is_oneself = value == owner.name and "me too" in among
        if "allies" in among and not (is_oneself or allies.bond(game, owner, game[value])):
            return "not-an-ally"
        if "not allies" in among and allies.bond(game, owner, game[value]):
            return "is-an-ally"
        if any(terms.bears(game, value, tag, owner.name) for tag in self.rule.not_tagged):
            return "already-tagged"
        return None


def _named_last_round(game: Game, owner: Player, power: str) -> list[str]:
    orders = game.state.previous.get(game.state.phase.kind, [])
    return [name for o in orders if (o.player, o.power) == (owner.name, power) for name in o.picks]


def build(name: str, rule: WrittenPower, answer: Callable[[Game, Order], None]) -> list[Power]:
    """The power, then its testament if it takes one. `answer` plays an afterword."""
    is_afterword = rule.when == "death"
    if rule.when not in _WINDOWS or (is_afterword and not rule.pick):
        return [Power(name, verb=rule.name)]  # without `uses`: its holder is not told that it fired

    def is_closed(game: Game, holder: Player) -> Reason:
        number = game.state.phase.number
        if rule.when == "start" and number:
            return "wrong-time"
        return None if is_afterword or rule.allows_round(number) else "wrong-round"

    def fewest(game: Game, holder: Player) -> int:
        if rule.pick == 1 or any(effect.verb in _NEEDING_BOTH for effect in rule.do):
            return rule.pick
        return max(1, pick.room(game, holder, name))

    oneself = "me too" in rule.among or "victim" in rule.among
    pick: _Among = _Among(least=fewest, most=rule.pick, oneself=oneself, rule=rule)
    power = Power(
        name,
        _WINDOWS[rule.when],
        [pick] if rule.pick else [],
        verb=rule.name,
        uses=rule.uses,
        final=is_afterword,
        delays_victory=is_afterword and any(effect.verb == "kill" for effect in rule.do),
        unless=is_closed,
        at_once=answer if is_afterword else None,
    )
    if rule.pick == 1 and rule.when in ("victim", "death"):
        return [power, testament(power, Players(most=ANY_NUMBER, oneself=oneself))]
    return [power]


def standing_order(game: Game, holder: Player, held: CardPower) -> Order | None:
    """The holder's live order or, if they have said nothing at all, the one that they left."""
    if order := game.answer(holder, held.power.choice):
        return None if order.passed else order
    if name := take_will(game, holder, held):
        order = game.place(holder, held.power, [name])
        order.by_testament = True
    return order


def take_will(game: Game, holder: Player, held: CardPower) -> str | None:
    """The first allowed name of a testament, which has then served."""
    if will := game.testament_of(holder, held.power):
        for name in will.picks:
            if not held.power.picks[0].objection(game, holder, held.power.name, name):
                game.drop([will])
                game.report(will, "served", [name])
                return name
    return None
