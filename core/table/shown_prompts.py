"""Keeping each player's prompts on screen in step with the game."""

import hashlib
from collections.abc import Callable, Sequence

from core.engine import council, orders
from core.engine.events import Event, Refused
from core.engine.powers import Power
from core.engine.state import Record
from core.engine.views.choices import Answer, Prompt, prompts_for
from core.table import prompt_outcomes
from core.table.loaded_game import LoadedGame
from core.table.model import Draft, Seat, Shown
from core.table.outgoing.types import News, PromptClosed, PromptEdit, PromptMessage

_SENT = ("asked", "offered")  # the manners of prompts that come by themselves


def fingerprint(record: Record) -> str:
    return hashlib.blake2s(record.model_dump_json().encode(), digest_size=6).hexdigest()


def open_prompts(
    loaded: LoadedGame, seat: Seat, wanted: Callable[[Power], bool] = lambda _: True
) -> dict[str, Prompt]:
    game = loaded.game
    return {prompt.choice: prompt for prompt in prompts_for(game, game[seat.label], wanted)}


def open_prompt(loaded: LoadedGame, seat: Seat, choice: str) -> Prompt | None:
    return open_prompts(loaded, seat, lambda power: power.choice == choice).get(choice)


def prompts_to_show(loaded: LoadedGame, seat: Seat, again: set[str]) -> dict[str, Prompt]:
    """All that `refresh` looks at."""
    choices = again | seat.shown.keys()
    return open_prompts(
        loaded, seat, lambda power: power.manner in _SENT or power.choice in choices
    )


def open_ballot(loaded: LoadedGame, seat: Seat) -> str | None:
    game = loaded.game
    power = council.ballot_power(game)
    is_open = power.manner == "ballot" and not orders.obstacle(game, game[seat.label], power)
    return power.choice if is_open else None


def is_away_until(loaded: LoadedGame, seat: Seat, deadline: float | None) -> bool:
    """Whether a declared absence will outlast this deadline."""
    player = loaded.game[seat.label]
    is_away = player.alive and loaded.game.is_away(player)
    return is_away and deadline is not None and deadline <= player.seen


def _message(loaded: LoadedGame, seat: Seat, prompt: Prompt) -> tuple[PromptMessage, bool]:
    """A prompt's message, noted as shown, and whether it differs from the one on screen."""
    turn = loaded.game.state.turn if prompt.until and not prompt.is_afterword else -1
    power = prompt.offers[0].power if prompt.offers else prompt.answer and prompt.answer.power
    shown = seat.shown.setdefault(prompt.choice, Shown(turn=turn, power=power or prompt.choice))
    if shown.draft and not _still_fits(shown.draft, prompt):
        shown.draft = None
    at_night = turn >= 0 and loaded.game.state.phase.kind == "night"
    shown.rescheduled |= shown.until not in (None, prompt.until) or prompt.time_left is not None
    shown.until, shown.testament = prompt.until, prompt.testament
    shown.ending = prompt_outcomes.due(prompt)
    message = PromptMessage(
        turn=turn,
        at_night=at_night,
        prompt=prompt,
        draft=shown.draft,
        rescheduled=shown.rescheduled,
    )
    # A lasting prompt is reopened by every phase, which is no news.
    timeless = prompt.model_copy(update={"opened": 0})
    now = fingerprint(message.model_copy(update={"prompt": timeless}))
    differs, shown.fingerprint, shown.answer = now != shown.fingerprint, now, prompt.answer
    return message, differs


def _still_fits(draft: Draft, prompt: Prompt) -> bool:
    offers = [offer for offer in prompt.offers if draft.verb in ("", offer.verb)]
    options = {"none", *(o for offer in offers for slot in offer.slots for o in slot.options)}
    return bool(offers) and options.issuperset(draft.picks)


def _is_outdated(shown: Shown, prompt: Prompt, turn: int) -> bool:
    """Its phase is over, its night has come, or it shows a testament that has just served."""
    was_left = prompt.is_testament and shown.answer is not None and not shown.answer.passed
    is_due = shown.turn == -1 and prompt.until is not None and not prompt.is_afterword
    return shown.turn not in (-1, turn) or is_due or (was_left and prompt.answer is None)


def refresh(
    loaded: LoadedGame,
    seat: Seat,
    prompts: dict[str, Prompt],
    again: set[str],
    told: Sequence[Event] = (),
) -> list[PromptMessage]:
    """Close and edit what is on screen. Return the prompts that need a new message."""
    turn = loaded.game.state.turn
    for choice, shown in list(seat.shown.items()):
        if choice not in prompts or _is_outdated(shown, prompts[choice], turn):
            ending, picks = prompt_outcomes.of(loaded.game, seat.label, choice, shown, told)
            _close(loaded, seat, choice, ending, picks)
    fresh = []
    for choice, prompt in prompts.items():
        is_new = choice not in seat.shown and prompt.manner in _SENT
        if is_new and not prompt.answer and is_away_until(loaded, seat, prompt.until):
            is_new = False  # it would be closed before it is read, and `/moi` still offers it
        if is_new or choice in again:
            fresh.append(_message(loaded, seat, prompt)[0])
        elif choice in seat.shown:
            message, differs = _message(loaded, seat, prompt)
            if differs:
                loaded.to_seat(seat, PromptEdit(heading=loaded.heading, panel=message))
    return sorted(fresh, key=lambda message: not message.prompt.owed)


def _close(loaded: LoadedGame, seat: Seat, choice: str, ending: str, picks: list[str]) -> None:
    shown = seat.shown.pop(choice)
    closed = PromptClosed(
        heading=loaded.heading,
        choice=choice,
        power=shown.power,
        answer=shown.answer,
        ending=ending,
        picks=picks,
    )
    loaded.to_seat(seat, closed)


def close_all(loaded: LoadedGame, seat: Seat) -> None:
    """The seat passes to someone else."""
    for choice in list(seat.shown):
        _close(loaded, seat, choice, "replaced", [])


def show_order(loaded: LoadedGame, seat: Seat, events: list[Event], then: Draft | None) -> None:
    """An order can close its own prompt, whose last words must still show it."""
    ordered = next(event for event in events if event.kind == "ordered")
    power = loaded.book.powers[str(ordered.fact["power"])]
    if shown := seat.shown.get(power.choice):
        shown.draft = then
        shown.answer = Answer.model_validate(
            {**ordered.fact, "passed": ordered.detail["passed"], "sealed": power.final}
        )


def reopen(loaded: LoadedGame, seat: Seat, choice: str) -> None:
    """Bring one prompt to the bottom of the chat."""
    _send(loaded, seat, _open_with(loaded, seat, choice), {choice})


def reopen_all(loaded: LoadedGame, seat: Seat) -> None:
    prompts = open_prompts(loaded, seat)
    _send(loaded, seat, prompts, {choice for choice, prompt in prompts.items() if prompt.until})


def set_draft(loaded: LoadedGame, seat: Seat, choice: str, draft: Draft | None) -> None:
    prompts = _open_with(loaded, seat, choice)
    again = set() if choice in seat.shown else {choice}
    if again:
        _message(loaded, seat, prompts[choice])
    seat.shown[choice].draft = draft
    _send(loaded, seat, prompts, again)


def _open_with(loaded: LoadedGame, seat: Seat, choice: str) -> dict[str, Prompt]:
    if choice not in (prompts := open_prompts(loaded, seat)):
        raise Refused("prompt-closed")
    return prompts


def _send(loaded: LoadedGame, seat: Seat, prompts: dict[str, Prompt], again: set[str]) -> None:
    for message in refresh(loaded, seat, prompts, again):
        loaded.to_seat(seat, News(heading=loaded.heading, panel=message))
