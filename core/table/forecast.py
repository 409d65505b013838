"""What an act would lead to, found by doing it to a copy of the table that is never saved."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from core.engine import pack, undo
from core.engine.events import Event
from core.table.loaded_game import LoadedGame
from core.table.model import Deadline, Table
from core.table.outgoing.types import News, VoteLine


@dataclass(frozen=True)
class Forecast:
    table: Table  # as it would be
    public: list[Event]
    private: list[tuple[list[str], Event]]  # each with the seats that would be told it
    spectators: list[str]  # the seats that would read those secrets too
    changes_board: bool
    has_no_pack: bool
    pending_outcome: str | None  # who wins, unless the last choices of the dead change that

    @property
    def outcome(self) -> str | None:
        return self.table.state.outcome if self.table.state else None

    @property
    def acts_to_undo(self) -> list[list[str]]:
        return undo.acts(self.table.state) if self.table.state else []

    @property
    def fingerprint(self) -> str:
        """Of who would be told what, times aside. It changes with each act, and with each step."""
        told = [
            (names, event.kind, [v for k, v in (event.fact | event.detail).items() if k != "until"])
            for names, event in [([], each) for each in self.public] + self.private
        ]
        state = self.table.state
        place = state and (state.turn, state.step, self.acts_to_undo)
        known = repr((told, self.pending_outcome, self.has_no_pack, place))
        return hashlib.blake2s(known.encode(), digest_size=3).hexdigest()

    @property
    def deadline(self) -> Deadline | None:
        for event in (each for each in self.public if each.kind == "new-deadline"):
            if "left" in event.detail:
                return Deadline.model_validate({"left": event.detail["left"]})
            return Deadline.model_validate({"until": event.fact["until"]})
        return None


def of(loaded: LoadedGame, act: Callable[[LoadedGame], object]) -> Forecast:
    """Raises `Refused` if the act would be."""
    trial = LoadedGame(loaded.table.model_copy(deep=True), loaded.now)
    act(trial)
    public: list[Event] = []
    private: dict[str, tuple[list[str], Event]] = {}
    spectators: dict[str, None] = {}
    for chat, letter in trial.mail:
        seat = trial.table.seat_of(chat)
        if isinstance(letter, VoteLine):
            public.append(letter.event)
        for event in letter.events if isinstance(letter, News) else []:
            if chat == trial.table.chat:
                public.append(event)
            elif seat and "read_in" in event.detail:
                spectators[seat.label] = None
            elif seat:
                words = event.model_dump_json(exclude={"to"})
                private.setdefault(words, ([], event))[0].append(seat.label)
    is_running = trial.is_running and loaded.is_running
    is_unchecked = is_running and trial.game.state.unchecked is not None
    return Forecast(
        table=trial.table,
        public=public,
        private=list(private.values()),
        spectators=list(spectators),
        changes_board=is_running and trial.board() != loaded.board(),
        has_no_pack=is_running and not pack.members(trial.game),
        pending_outcome=trial.book.outcome(trial.game, None) if is_unchecked else None,
    )
