"""Playing a case on the engine, phase by phase."""

from dataclasses import dataclass, field

from core.cases.case import Case, Script, WrittenOrder, join_words
from core.cases.files import InvalidFile
from core.engine import commands, flow, step
from core.engine.dice import LoadedDieError
from core.engine.events import Event, Refused
from core.engine.game import Game
from core.engine.state import NONE, DiceState, Phase, Step

# The MJ's patter, which is no fact of the rules.
_NARRATION = {
    *("game-opens", "election-opens", "council-opens", "night-opens", "vote-closes", "voted"),
    *("vote-closing", "secret-vote-closing", "verdict-awaited", "eve", "verdict", "dawn"),
    *("quiet-dawn", "heir-awaited", "reveal", "revealed", "revealed-couple", "total"),
    *("dealt", "ordered", "reminder", "room-entered", "you-died", "silence-warning"),
    *("pack-chose", "pack-withdrew", "pack-validated", "pack-victim", "pack-no-victim"),
    *("unmasked", "overhears", "order-dropped"),
}


@dataclass
class Account:
    """What happened in one phase."""

    phase: Phase
    died: list[str] = field(default_factory=list)
    leader: str | None = None
    tally: dict[str, float] = field(default_factory=dict)
    told: list[str] = field(default_factory=list)
    announced: list[str] = field(default_factory=list)
    refusals: list[tuple[str, Refused]] = field(default_factory=list)
    outcome: str = "running"
    winners: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, object]:
        return {
            "name": str(self.phase),
            "died": self.died,
            "leader": self.leader,
            "tally": {name: int(n) if n % 1 == 0 else n for name, n in self.tally.items()},
            "told": self.told,
            "announced": self.announced,
            "refused": [text for text, _ in self.refusals],
            "outcome": self.outcome,
            "winners": self.winners,
        }


def play(case: Case) -> list[Account]:
    return _Judge(case).run()


class _Judge:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._now = 0.0
        self._accounts: dict[Phase, Account] = {}
        self._state, events = step.start(
            case.book, case.settings, case.hands, DiceState(seed=case.seed), self._now
        )
        self._note(events)

    def run(self) -> list[Account]:
        waiting = list(self._case.scripts)
        played: list[Account] = []
        held = False
        while waiting:
            phase, listed = self._state.phase, waiting[0].phase
            if self._state.outcome:
                ended = played[-1].phase
                raise InvalidFile(str(listed), f"never takes place: the game ends in {ended}")
            if phase.number > listed.number:
                raise InvalidFile(str(listed), "never takes place")
            script = waiting.pop(0) if phase == listed else None
            try:
                played.append(self._play(phase, script, held))
            except LoadedDieError as error:
                raise InvalidFile(f"{phase}, dice", str(error)) from None
            held = bool(script and script.hold)
        return played

    def _play(self, phase: Phase, script: Script | None, held: bool) -> Account:
        account = self._account(phase)
        self._state.dice.forced = {d: list(f) for d, f in script.dice.items()} if script else {}
        self._give(account, script.orders if script else [])
        if held:
            self._decline_afterwords(account)
        self._finish_step()
        self._give(account, script.late if script else [])
        self._finish_step()
        if self._state.step is Step.REST:
            self._finish_step()
        self._give(account, script.after if script else [])
        if not (script and script.hold):
            self._decline_afterwords(account)
        dead = {player.name for player in self._state.players if not player.alive}
        account.died = [name for name in dict.fromkeys(account.died) if name in dead]
        account.leader = None if self._state.leader in dead else self._state.leader
        account.outcome = self._state.outcome or "running"
        account.winners = self._state.winners
        return account

    def _give(self, account: Account, orders: list[WrittenOrder]) -> None:
        for order in orders:
            try:
                self._do(commands.ShowLife(order.command.player))
                self._do(order.command, account)
            except Refused as refusal:
                account.refusals.append((order.text, refusal))

    def _decline_afterwords(self, account: Account) -> None:
        while call := next((call for call in self._state.calls if call.until), None):
            verb = self._case.book.powers[call.powers[0]].verb
            self._do(commands.Give(call.player, verb, (NONE,)), account)

    def _finish_step(self) -> None:
        running = (self._state.turn, self._state.step)
        while not self._state.outcome and (self._state.turn, self._state.step) == running:
            self._now = flow.next_wake(Game(self._case.book, self._state, self._now)) or self._now
            self._do(commands.Tick())

    def _do(self, command: commands.Command, account: Account | None = None) -> None:
        self._state, events = step.step(self._case.book, self._state, command, self._now)
        self._note(events, account)

    def _account(self, phase: Phase) -> Account:
        return self._accounts.setdefault(phase, Account(phase))

    def _note(self, events: list[Event], into: Account | None = None) -> None:
        for event in events:
            account = into or self._account(event.phase)
            if event.kind == "died":
                account.died.append(str(event.fact["who"]))
            elif event.kind == "tally":
                account.tally[str(event.fact["who"])] = float(str(event.fact["votes"]))
            elif event.kind in _NARRATION:
                continue
            elif event.to == "public":
                account.announced.append(join_words(event.words()))
            elif isinstance(event.to, list):
                account.told += [join_words([name, *event.words()]) for name in event.to]
