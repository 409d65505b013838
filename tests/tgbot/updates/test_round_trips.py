"""The updates of one poll share their round trips to Redis, and still count one by one."""

import asyncio

from redis.connection import AbstractConnection

from core.store.connection import connect
from core.store.unit_of_work import journal, transact
from tgbot.client import Client
from tgbot.handlers import router
from tgbot.updates import dispatcher
from tgbot.updates.timestamps import stamped

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


def handle_one_poll(harness, redis_url, taps, times=1):
    """Return the number of round trips, once every tap is answered."""
    trips = []

    async def handle(redis):
        class Counted(redis.connection_pool.connection_class):
            def send_packed_command(self, *arguments, **options):
                trips.append(arguments)
                AbstractConnection.send_packed_command(self, *arguments, **options)

        redis.connection_pool.connection_class = Counted
        redis.ping()
        trips.clear()
        async with Client(harness.telegram.token, harness.telegram.url) as bot:
            updates = await bot.raw_updates(None, 100, 0, router.UPDATE_KINDS)
            batch = stamped(updates, harness.now, harness.now)
            handling = dispatcher.Dispatcher(bot, redis, harness.clock, None)
            await handling.handle(batch * times)
            for tap in taps:
                await asyncio.to_thread(tap.wait)
            await bot.raw_updates(batch[-1].id + 1, 100, 0, router.UPDATE_KINDS)

    with connect(redis_url) as redis:
        asyncio.run(handle(redis))
    return len(trips)


def votes(game):
    events = journal(game.harness.redis, game.table.id)
    return [tuple(each.words()[1:]) for each in events if each.kind == "voted"]


def test_votes_in_different_games_share_one_read_and_one_write(
    party, harness, redis_url, monkeypatch
):
    games = [party(PLAIN) for _ in range(3)]
    harness.stop_bot()

    taps = [game.host.tap(game.board, "Ben") for game in games]
    assert handle_one_poll(harness, redis_url, taps) == 3  # with the look at the inbox
    assert [votes(game) for game in games] == [[("Ana", "Ben")]] * 3

    # Each vote sees the one before it in its game, and a poll that comes twice counts once.
    taps = [game.host.tap(game.board, name) for name in ("Dan", "Eve") for game in games]
    assert handle_one_poll(harness, redis_url, taps, times=2) <= 1 + 4 * 2
    assert [[pick for _, pick in votes(game)] for game in games] == [["Ben", "Dan", "Eve"]] * 3

    # A game that changes after the shared read is read again, and nobody else's is.
    commit = dispatcher.commit_together

    def rename(work):
        work.table(games[1].table.id).table.title = "Le Seau"

    def commit_after_a_rival(redis, transactions):
        transact(harness.redis, harness.now, rename)
        return commit(redis, transactions)

    monkeypatch.setattr(dispatcher, "commit_together", commit_after_a_rival)
    taps = [game.host.tap(game.board, "Cléo") for game in games]
    assert handle_one_poll(harness, redis_url, taps) == 3 + 2
    assert [votes(game)[3:] for game in games] == [[("Ana", "Cléo")]] * 3
    assert games[1].table.title == "Le Seau"
