"""What a written book costs: the CPU time of a dawn, and the size of its letters."""

import time
from random import Random
from statistics import mean, median

from redis import Redis

from benchmarks import games
from benchmarks.report import Row
from benchmarks.testbed import testbed
from benchmarks.workload import Workload
from core.books.written import library
from core.engine import pack
from core.engine.commands import Give
from core.engine.state import Settings, Step
from core.files.special_game import read_special
from core.store import books, outbox, prefetch
from core.store.unit_of_work import UnitOfWork
from core.table import shown_prompts
from core.table.deadlines import meet_deadline
from core.table.loaded_game import LoadedGame
from core.table.model import Seat

DECK = [  # Mafia's, each with a night power
    *["cop", "doctor", "bodyguard", "roleblocker", "jailkeeper", "tracker", "watcher"] * 2,
    *["bus-driver", "vigilante"] * 3,
    *["mafia-roleblocker", "rolecop", "framer", "redirector"] * 2,
    *["serial-killer"] * 2,
]
DEALS = 10
START = 1_800_000_000
_EXTRA_CARD = """
[[card]]
name = "Extra {number}"
side = "town"
text = "{text}"
power = [{{ when = "night", pick = 1, do = "protect" }}]
"""


def _mafia(extra_cards: int) -> Settings:
    text = "Chaque nuit, tu veilles sur quelqu'un. " * 15
    cards = "".join(_EXTRA_CARD.format(number=n, text=text) for n in range(extra_cards))
    return read_special(f'book = "mafia"\n{cards}'.encode(), Settings(book="mafia")).settings


def _eager(loaded: LoadedGame, seat: Seat) -> list[Give]:
    """Use every power that the night asks for, on anyone."""
    if loaded.board().phase.kind == "day":
        return games.peaceful(loaded, seat)
    random, orders = Random(f"{loaded.table.id}/{seat.label}"), []
    for prompt in shown_prompts.open_prompts(loaded, seat).values():
        if prompt.owed and prompt.offers:
            offer = prompt.offers[0]
            picks = (p for slot in offer.slots for p in random.sample(slot.options, slot.least))
            orders.append(Give(seat.label, offer.verb, tuple(picks)))
    return orders


def _before_dawn(seed: str, rules: Settings, deck: list[str] | None) -> LoadedGame:
    loaded = games.dealt(seed, START, deck, rules, games.MANY_NAMES)
    return games.play_until(
        loaded, _eager, lambda: loaded.wake() == loaded.game.state.schedule.ends.get(Step.LATE)
    )


def _powers(loaded: LoadedGame) -> int:
    return sum(order.choice != pack.CHOICE for order in loaded.game.state.orders)


def _store(redis: Redis, loaded: LoadedGame) -> None:
    work = UnitOfWork(redis, loaded.now)
    work.create(loaded.table)
    work.commit()


def _dawn_milliseconds(redis: Redis, stored: LoadedGame) -> float:
    """All that a worker computes, from the stored game to the commit, which is not sent."""
    game = stored.table.id
    work = UnitOfWork(redis, stored.wake() or 0, prefetch.for_games(redis, [game]))
    began = time.process_time()
    if loaded := work.table(game):
        meet_deadline(loaded)
    work.seal()
    spent = time.process_time() - began
    if not (loaded and any(event.kind == "dawn" for event in loaded.events)):
        raise RuntimeError("no dawn was measured")
    return 1000 * spent


def _letter_bytes(rules: Settings) -> float:
    loaded = _before_dawn("letters", rules, DECK)
    loaded.now = loaded.wake() or 0
    meet_deadline(loaded)
    return mean(len(outbox.LETTERS.dump(letter)) for _, letter in loaded.mail)


def _kilobytes(rules: Settings) -> int:
    return len(books.WRITTEN_BOOKS.dump(library.get(rules.written).data)) // 1000


def written(workload: Workload) -> list[Row]:
    small, large, city_wars = _mafia(0), _mafia(29), Settings(book="city-wars")
    pairs = [
        (_before_dawn(f"written{n}", small, DECK), _before_dawn(f"python{n}", city_wars, None))
        for n in range(min(DEALS, workload.games))
    ]
    with testbed() as running:
        for loaded in (each for pair in pairs for each in pair):
            _store(running.redis, loaded)
        runs = [[_dawn_milliseconds(running.redis, each) for each in pair] for pair in pairs * 5]
    ours, baseline = map(median, zip(*runs, strict=True))
    used, theirs = (mean(map(_powers, each)) for each in zip(*pairs, strict=True))
    return [
        Row(
            f"A written book's dawn, 30 players who use {used:.0f} powers: CPU time",
            *(ours, "ms", baseline, f"City Wars, 30 players who use {theirs:.0f}"),
            at_most=2,
        ),
        Row(
            f"A letter in the outbox, with a written book of 60 cards and {_kilobytes(large)} kB",
            *(_letter_bytes(large), "bytes", _letter_bytes(small)),
            against=f"with Mafia's 31 cards and {_kilobytes(small)} kB",
            at_most=1,
        ),
    ]
