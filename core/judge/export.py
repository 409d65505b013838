"""A real game as a case. The moves come from its record, and the results from its journal."""

from collections.abc import Iterator, Sequence

import tomli_w

from core.books import book_of
from core.books.written import library
from core.engine.events import Event
from core.engine.move_log import Move
from core.engine.state import State
from core.files.new_cards import as_section
from core.files.scene_texts import as_table
from core.files.written.tables import as_tables
from core.judge.accounts import Accounts
from core.judge.words import join_words, spell_time
from core.table import themes


def write_case(title: str, state: State, journal: Sequence[Event], moves: Sequence[Move]) -> str:
    settings, zone = state.settings, state.settings.timezone
    opening = next(event for event in journal if event.kind == "game-opens")
    start = spell_time(opening.at, zone)
    head = {"title": title, "book": settings.book, "seed": state.dice.seed, "start": start}
    calendar = settings.model_dump(
        exclude={"book", "options", "cards", "written", "theme"}, exclude_none=True
    )
    cards = [as_section(card).model_dump(exclude_defaults=True) for card in settings.cards]
    # A written book goes in whole, since another release may ship another file under its name.
    rules = as_tables(library.get(settings.written).data) if settings.written else {}
    tables = rules | {
        "options": rules.get("options", {}) | calendar | settings.options,
        "texts": as_table(themes.get(settings.theme)),
        "card": rules.get("card", cards),
        "players": _hands(state, journal),
        "phase": list(_phases(state, journal, moves)),
    }
    return tomli_w.dumps(head | {name: each for name, each in tables.items() if each}, indent=2)


def _hands(state: State, journal: Sequence[Event]) -> dict[str, str]:
    """As dealt: the MJ may have changed a card since."""
    cards, hands = book_of(state.settings).card_named, {}
    for player in state.players:
        dealt = next(e for e in journal if e.kind == "dealt" and e.is_told_to(player.name))
        card, side = str(dealt.detail["card"]), dealt.detail["side"]
        hands[player.name] = card if side == cards[card].side else f"{card} {side}"
    return hands


def _phases(state: State, journal: Sequence[Event], moves: Sequence[Move]) -> Iterator[object]:
    accounts = Accounts(book_of(state.settings))
    accounts.note(journal)
    zone = state.settings.timezone
    for phase, account in accounts.items():
        own = (move for move in moves if move.phase == phase)
        timeline = [join_words([spell_time(move.at, zone), *move.words]) for move in own]
        end = {"outcome": state.outcome or "running", "winners": state.winners}
        expect = {"died": account.died} | (end if phase == state.phase else {})
        yield {"name": str(phase), "timeline": timeline, "expect": expect}
