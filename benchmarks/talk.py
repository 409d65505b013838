"""What players write."""

import re
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from random import Random

from benchmarks.workload import LINES_A_DAY
from core.engine.time.calendar import DAY
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.users import User

LETTERS = 100
_MOST_GAMES = 1000
_SENTENCE = (
    "la soirée a été bien longue, et personne ne sait encore que penser de toute cette histoire"
)


def line(number: int) -> str:
    """It reads as no order, and can be found again in a message."""
    return f"Ligne {number:03}, {_SENTENCE}"[:LETTERS]


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"ligne (\d+),", text, re.IGNORECASE)]


@cache
def _words() -> list[str]:
    book = (files("locales") / "fr/books/city-wars.ftl").read_text(encoding="utf-8")
    return re.findall(r"(?<= )[^\W\d_]+(?= )", book)


def random_words(random: Random, letters: int) -> str:
    """They compress less than sentences."""
    return " ".join(random.choices(_words(), k=letters))[:letters]


@contextmanager
def talking(packs: Sequence[tuple[Chat, Sequence[User]]]) -> Iterator[None]:
    """Meanwhile, each game's pack writes at its daily rate in its room, and in its group."""
    random, stop, packs = Random(0), threading.Event(), packs[:_MOST_GAMES]

    def talk() -> None:
        while not stop.wait(random.expovariate(2 * len(packs) * LINES_A_DAY / DAY)):
            group, hunters = random.choice(packs)
            user = random.choice(hunters)
            user.say(random.choice([group, user.private]), line(random.randrange(1000)))

    with ThreadPoolExecutor(1) as thread:
        talked = thread.submit(talk)
        try:
            yield
        finally:
            stop.set()
            talked.result()
