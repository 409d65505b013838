"""The index from a reader's messages to the lines that they show."""

from random import Random

from core.store import keys, line_messages
from core.store.line_messages import Route

GAME, CHAT, LINES = "0a1b2c3d", 5_000_000_000, 600


def save(redis, *routes):
    redis.set(keys.game(GAME), "")
    with redis.pipeline() as pipeline:
        line_messages.save(pipeline, CHAT, *routes)
        pipeline.execute()


def test_messages_are_found_however_far_apart_and_in_whatever_order(redis):
    messages = [1, 1, 65_535, 131_070, 131_071, 7, 2**31 - 1, 2**31 - 1, 300_000]
    routes = [Route(GAME, [message], line) for line, message in enumerate(messages, 250)]
    save(redis, *routes[:4])
    for route in routes[4:]:
        save(redis, route)
    for route in routes:
        assert line_messages.messages_of(redis, GAME, CHAT, route.subject) == route.messages
    assert line_messages.lines_in(redis, GAME, LINES, CHAT, 2**31 - 1) == [256, 257]

    save(redis, Route(GAME, [400_000, 400_001], 250, replaces=True), Route(GAME, [9], "pack"))
    assert line_messages.messages_of(redis, GAME, CHAT, 250) == [400_000, 400_001]
    assert line_messages.lines_in(redis, GAME, LINES, CHAT, 1) == [251]
    assert line_messages.room_of(redis, GAME, CHAT, 9) == "pack"


def test_a_line_takes_three_bytes_for_each_reader_of_a_busy_bot(redis):
    random, message = Random(1), 90_000_000
    for line in range(LINES):
        message += random.randrange(1, 20_000)
        save(redis, Route(GAME, [message], line))
    assert sum(map(len, redis.hvals(keys.routes(GAME)))) < 3.1 * LINES
