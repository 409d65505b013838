import asyncio
import time

from tgbot.sender.pacing import Gate, Limits


def test_calls_that_were_held_up_count_from_their_arrival():
    """Or those that follow would reach Telegram in the same second as they did."""
    gate = Gate(Limits(per_second=1000, most_in_a_second=3))

    async def call(journey):
        async with gate.turn():
            left = time.monotonic()
            if journey:
                await asyncio.sleep(journey)
        return left

    async def rush():
        return await asyncio.gather(*map(call, (0, 0.5, 0.5, 0, 0)))

    left = asyncio.run(rush())
    assert left[4] - left[1] > 1.4
