"""Playing a case on the engine: phase by phase, or move by move if it has timelines."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from core.engine import commands, step
from core.engine.dice import LoadedDieError
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.state import NONE, DiceState, Phase, Step
from core.engine.time import phases
from core.files.mistakes import InvalidFile
from core.judge.accounts import Account, Accounts
from core.judge.case import Case
from core.judge.script import Script, ScriptLine


def play(case: Case) -> list[Account]:
    judge = _Judge(case)
    return judge.follow_phases() if case.start is None else judge.follow_timelines()


def _faces_of(script: Script | None) -> dict[str, list[int | str]]:
    return {die: list(faces) for die, faces in script.dice.items()} if script else {}


class _Judge:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._now = case.start or 0.0
        self._accounts = Accounts(case.book)
        first = next((script for script in case.scripts if script.phase == Phase()), None)
        dice = DiceState(seed=case.seed, forced=_faces_of(first))
        with self._blaming_the_dice_of(first):
            self._state, events = step.start(case.book, case.settings, case.hands, dice, self._now)
        self._accounts.note(events)

    def follow_timelines(self) -> list[Account]:
        for script in self._case.scripts:
            if script.phase not in self._accounts:
                raise self._never(script)
            with self._loaded_dice(script):
                for line in script.timeline:
                    self._now, running = line.at, self._accounts[self._state.phase]
                    try:
                        self._do(line.command)
                    except Refused as refusal:
                        self._accounts[script.phase].refusals.append((line.text, refusal))
                    running.close(self._state)
                    self._accounts[self._state.phase].close(self._state)
        return list(self._accounts.values())

    def follow_phases(self) -> list[Account]:
        waiting = list(self._case.scripts)
        played: list[Account] = []
        held = False
        while waiting:
            phase, listed = self._state.phase, waiting[0].phase
            if self._state.outcome:
                raise self._never(waiting[0], f": the game ends in {played[-1].phase}")
            if phase.number > listed.number:
                raise self._never(waiting[0])
            script = waiting.pop(0) if phase == listed else None
            with self._loaded_dice(script):
                played.append(self._play(phase, script, held))
            held = bool(script and script.hold)
        return played

    def _never(self, script: Script, why: str = "") -> InvalidFile:
        path = ("phase", script.index, "name")
        return self._case.source.error(path, f"never takes place{why}", place=str(script.phase))

    def _loaded_dice(self, script: Script | None) -> AbstractContextManager[None]:
        if script is None or script.phase != Phase():  # day 0 goes on from the deal's rolls
            self._state.dice.forced = _faces_of(script)
        return self._blaming_the_dice_of(script)

    @contextmanager
    def _blaming_the_dice_of(self, script: Script | None) -> Iterator[None]:
        try:
            yield
        except LoadedDieError as error:
            assert script is not None
            path, place = ("phase", script.index, "dice"), f"{script.phase}, dice"
            raise self._case.source.error(path, str(error), place=place) from None

    def _play(self, phase: Phase, script: Script | None, held: bool) -> Account:
        account = self._accounts[phase]
        self._give(account, script.orders if script else [])
        if held:
            self._decline_afterwords(account)
        if self._state.step is not Step.DUSK:  # unless the votes have closed the council
            self._finish_step()
        self._give(account, script.late if script else [])
        self._finish_step()
        if self._state.step is Step.REST:
            self._finish_step()
        self._give(account, script.after if script else [])
        if not (script and script.hold):
            self._decline_afterwords(account)
        account.close(self._state)
        return account

    def _give(self, account: Account, lines: list[ScriptLine]) -> None:
        for line in lines:
            try:
                if isinstance(line.command, commands.Give):
                    self._do(commands.ShowLife(line.command.player))
                self._do(line.command, account)
            except Refused as refusal:
                account.refusals.append((line.text, refusal))

    def _decline_afterwords(self, account: Account) -> None:
        while call := next((call for call in self._state.calls if call.until), None):
            verb = self._case.book.powers[call.powers[0]].verb
            self._do(commands.Give(call.player, verb, (NONE,)), account)

    def _finish_step(self) -> None:
        running = (self._state.turn, self._state.step)
        while not self._state.outcome and (self._state.turn, self._state.step) == running:
            self._now = phases.next_wake(Game(self._case.book, self._state, self._now)) or self._now
            self._do(commands.Tick())

    def _do(self, command: commands.Command, account: Account | None = None) -> None:
        self._state, events = step.step(self._case.book, self._state, command, self._now)
        self._accounts.note(events, account)
