"""What a game's posts cost: to a vote, to a page of `/posts`, and in memory."""

import time
from collections.abc import Sequence
from random import Random
from statistics import median

from redis import Redis

from benchmarks.games import NAMES, Village
from benchmarks.report import Row
from benchmarks.talk import random_words
from benchmarks.testbed import Testbed, testbed
from benchmarks.voters import Voters, await_boards, open_councils
from benchmarks.workload import Workload
from core.engine.state import Phase
from core.store import keys
from core.store.connection import ask
from core.store.posts import SeatPosts
from core.store.unit_of_work import UnitOfWork
from core.table.lines import Content, Version
from core.table.posts import Post

LETTERS, FEW, DAYS = 200, 100, 21


def fill(redis: Redis, village: Village, count: int) -> None:
    """One commit a post, as in a game."""
    random = Random(1)
    for rank in range(count):
        work, place = UnitOfWork(redis, 0), random.randrange(len(NAMES))
        own, days = SeatPosts(work, village.game, place), DAYS * rank / count
        content = Content(text=random_words(random, LETTERS))
        at = round(1.8e9 + days * 86_400)
        post = Post(
            number=own.index.count,
            phase=Phase(number=int(days / 3)),
            user=village.users[place].id,
            chat=village.group.id,
            message=100_000 + 2 * rank,
            at=at,
            versions=[Version(at=at, content=content)],
        )
        own.add(post)
        work.commit()


def _with_posts(running: Testbed, games: int, count: int) -> list[Village]:
    first, *others = villages = open_councils(running, games)
    fill(running.redis, first, count)
    for village in others:
        ask(running.redis, "COPY", keys.talk(first.game), keys.talk(village.game))
    return villages


def _pages(running: Testbed, villages: Sequence[Village], askers: int, word: str) -> list[float]:
    """Players ask for their own page, and the villages take turns."""
    delays = []
    for user in (village.users[place] for place in range(askers) for village in villages):
        asked = time.time()
        delays.append(running.page(user, f"/posts {user.first_name} {word}", "💬"))
        time.sleep(max(0, asked + 1.1 / len(villages) - time.time()))
    return delays


def posts(workload: Workload) -> list[Row]:
    """Games with many posts and with few take turns, so that both meet the same machine."""
    with testbed() as running:
        games = max(1, workload.councils // 10)
        few, many = (_with_posts(running, games, count) for count in (FEW, workload.posts))
        memory = ask(running.redis, "MEMORY", "USAGE", keys.talk(many[0].game), "SAMPLES", 0)
        villages = [each for pair in zip(few, many, strict=True) for each in pair]
        with running.conseil():
            await_boards(running)
            pages, searches = (
                _pages(running, villages, workload.askers, word) for word in ("", "introuvable")
            )
            taps = Voters(running, villages).one_at_a_time(len(pages))

    def row(measure: str, delays: list[float], at_most: float | None = None) -> Row:
        return Row(
            measure, median(delays[1::2]), "ms", median(delays[0::2]), f"with {FEW}", at_most
        )

    kept = f"{workload.posts:,} posts of {LETTERS} letters"
    return [
        row(f"A vote's tap in a game with {kept}, with no delay: median", taps, at_most=1.2),
        row("A page of `/posts` in that game: median", pages, at_most=2),
        row("A search there for a word that no post has: median", searches, at_most=2),
        Row(f"Redis memory of {kept}", memory / 1e6, "MB", at_most=4),
    ]
