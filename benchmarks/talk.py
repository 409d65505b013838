"""`python -m benchmarks.talk`: the Redis memory that three weeks of talk take."""

import re
from importlib.resources import files
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from redis import Redis

from core.engine.state import Phase
from core.store import keys, line_messages, lines
from core.store.connection import Transaction, ask, connect
from core.table.lines import Content, Line, Version
from tgbot.runtime.redis_server import OwnRedis

DAYS, LINES_A_DAY, LETTERS, ROOM = 21, 200, 100, 18
GAME = "0a1b2c3d"


def some_words() -> list[str]:
    book = (files("locales") / "fr/books/city-wars.ftl").read_text(encoding="utf-8")
    return re.findall(r"(?<= )[^\W\d_]+(?= )", book)


def fill(redis: Redis) -> None:
    """Words drawn at random compress less than sentences, and a busy bot's ids are far apart."""
    random = Random(1)
    words = some_words()
    seats = {f"{random.choice(words).title()}{n}": 5_000_000_000 + n for n in range(ROOM)}
    ask(redis, "SET", keys.game(GAME), "")
    message = 0
    for number in range(DAYS * LINES_A_DAY):
        author, at = random.choice(list(seats)), 1.8e9 + number * 432 + random.random()
        content = Content(text=" ".join(random.choices(words, k=LETTERS))[:LETTERS])
        line = Line(
            number=number,
            phase=Phase(number=number // (3 * LINES_A_DAY)),
            room="graveyard",
            author=author,
            user=seats[author],
            message=message,
            versions=[Version(at=at, content=content)],
            readers=[name for name in seats if name != author],
        )
        lines.save(redis, transaction := Transaction(), GAME, {number: line})
        transaction.commit(redis)
        with redis.pipeline() as pipeline:
            for name in line.readers:
                message += random.randrange(1, 500)
                line_messages.save(
                    pipeline, seats[name], line_messages.Route(GAME, [message], number)
                )
            pipeline.execute()


def main() -> None:
    with TemporaryDirectory() as folder, OwnRedis(Path(folder)) as server:
        redis = connect(server.url)
        fill(redis)
        for key in (keys.talk, keys.routes):
            size = ask(redis, "MEMORY", "USAGE", key(GAME), "SAMPLES", 0)
            print(f"{key.__name__}: {size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
