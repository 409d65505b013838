"""A real game as a case. The moves come from its record, and the results from its journal."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from core.books import book_of
from core.engine.events import Event
from core.engine.move_log import Move
from core.engine.state import State
from core.files.new_cards import as_section
from core.judge.accounts import Accounts
from core.judge.words import join_words, spell_time

_WIDTH = 100


def write_case(title: str, state: State, journal: Sequence[Event], moves: Sequence[Move]) -> str:
    settings, zone = state.settings, state.settings.timezone
    opening = next(event for event in journal if event.kind == "game-opens")
    start = spell_time(opening.at, zone)
    head = {"title": title, "book": settings.book, "seed": state.dice.seed, "start": start}
    calendar = settings.model_dump(exclude={"book", "options", "cards"}, exclude_none=True)
    cards = (as_section(card).model_dump(exclude_defaults=True) for card in settings.cards)
    tables = [
        _table("", head),
        _table("[options]", calendar | settings.options),
        *(_table("[[card]]", card) for card in cards),
        _table("[players]", _hands(state, journal)),
        *_phases(state, journal, moves),
    ]
    return "\n".join(tables)


def _hands(state: State, journal: Sequence[Event]) -> dict[str, str]:
    """As dealt: the MJ may have changed a card since."""
    cards, hands = book_of(state.settings).card_named, {}
    for player in state.players:
        dealt = next(e for e in journal if e.kind == "dealt" and e.is_told_to(player.name))
        card, side = str(dealt.detail["card"]), dealt.detail["side"]
        hands[player.name] = card if side == cards[card].side else f"{card} {side}"
    return hands


def _phases(state: State, journal: Sequence[Event], moves: Sequence[Move]) -> Iterator[str]:
    accounts = Accounts(book_of(state.settings))
    accounts.note(journal)
    zone = state.settings.timezone
    for phase, account in accounts.items():
        own = (move for move in moves if move.phase == phase)
        timeline = [join_words([spell_time(move.at, zone), *move.words]) for move in own]
        yield _table("[[phase]]", {"name": str(phase), "timeline": timeline})
        end = {"outcome": state.outcome or "running", "winners": state.winners}
        yield _table(
            "[phase.expect]", {"died": account.died} | (end if phase == state.phase else {})
        )


def _table(header: str, values: Mapping[str, object]) -> str:
    lines = [header, *(f"{_key(key)} = {_value(value)}" for key, value in values.items())]
    return "".join(f"{line}\n" for line in lines if line)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(k)} = {_value(v)}" for k, v in value.items()) + " }"
    if isinstance(value, list) and len(str(value)) > _WIDTH:
        return "[\n" + "".join(f"  {_value(each)},\n" for each in value) + "]"
    # TOML spells strings, numbers and lists as JSON does, but for one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
