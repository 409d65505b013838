"""`conseil doctor`. Like the logs, it tells an operator who plays nothing about a game."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

import typer
from redis import Redis, RedisError

from core.store import deadlines, health, newest_format, outbox, unreadable, work
from core.store.formats import FORMAT, NewerDataError, StoredDataError
from tgbot.cli.config import WRONG_TOKEN, Config, read_config
from tgbot.host.errors import HostError

TOO_LONG = 60
NEARLY_FULL = 0.8
_COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red"}


@dataclass(frozen=True)
class Finding:
    grade: Literal["ok", "note", "FAULT"]
    text: str  # unless all is well, it says what to do


def doctor() -> None:
    """Check Telegram, Redis, the processes and the games. Exit status: 1 if one has a fault."""
    config, has_fault = read_config(), False
    for subject, finding in examine(config, time.time()):
        text = finding.text
        for secret in config.secrets:
            text = text.replace(secret, "[secret]")
        grade = typer.style(f"{finding.grade:<5}", fg=_COLOURS[finding.grade])
        typer.echo(f"{grade}  {subject:<11}  {text}")
        has_fault |= finding.grade == "FAULT"
    raise typer.Exit(int(has_fault))


def examine(config: Config, now: float) -> Iterator[tuple[str, Finding]]:
    """It writes nothing, and fetches no update, so it is safe beside a running bot."""
    yield from _telegram(config)
    try:
        with closing(config.redis()) as redis:
            server = health.describe(redis)
            yield "redis", _server(server)
            yield "persistence", _persistence(server)
            yield "eviction", _eviction(server)
            yield "bot", _bot(redis)
            yield "workers", _workers(redis)
            yield "deadlines", _deadlines(redis, now)
            yield "outbox", _outbox(redis)
            yield from (("data", finding) for finding in _data(redis, now))
    except HostError as error:
        yield "redis", Finding("FAULT", str(error))
    except RedisError as error:
        yield "redis", Finding("FAULT", f"Redis failed ({error}): check it, and its user's rights.")


def _telegram(config: Config) -> Iterator[tuple[str, Finding]]:
    from telegram import User
    from telegram.error import InvalidToken, TelegramError

    from tgbot.service import make_bot

    async def ask() -> User:
        async with make_bot(config.token(), config.api_url()) as bot:
            return bot.bot

    try:
        bot = asyncio.run(ask())
    except HostError as error:
        yield "token", Finding("FAULT", str(error))
    except InvalidToken:
        yield "token", Finding("FAULT", WRONG_TOKEN)
    except TelegramError as error:
        text = f"Telegram cannot be reached ({error}): check the network and TELEGRAM_API_URL."
        yield "token", Finding("FAULT", text)
    else:
        yield "token", Finding("ok", f"Telegram knows it as @{bot.username}.")
        yield "privacy", _privacy(bool(bot.can_join_groups), bool(bot.can_read_all_group_messages))


def _privacy(joins: bool, reads: bool) -> Finding:
    if not joins:
        return Finding("FAULT", "The bot cannot join groups: send /setjoingroups to @BotFather.")
    if not reads:
        return Finding(
            "note",
            "Privacy mode is on, so typed votes reach the bot only where it is an admin: make it "
            "one, or disable /setprivacy at @BotFather and add the bot to its groups again.",
        )
    return Finding("ok", "The bot reads its groups.")


def _server(server: health.Server) -> Finding:
    version, oldest = (".".join(map(str, each)) for each in (server.version, health.OLDEST_VERSION))
    if server.version < health.OLDEST_VERSION:
        return Finding("FAULT", f"Version {version} is too old: upgrade to {oldest} or later.")
    if server.is_replica:
        return Finding("FAULT", "This is a replica: set REDIS_URL to its primary.")
    return Finding("ok", f"Version {version} answers.")


def _persistence(server: health.Server) -> Finding:
    if not server.keeps_a_log:
        return Finding(
            "FAULT", "A crash would lose orders: set `appendonly yes` and `appendfsync always`."
        )
    if server.last_write_failed:
        return Finding("FAULT", "Redis cannot write to its disk: free some space there.")
    if server.sync is None:
        return Finding("note", "Redis hides its settings: ask its host for `appendfsync always`.")
    if server.sync != "always":
        return Finding("note", "A power cut could lose the last orders: set `appendfsync always`.")
    return Finding("ok", "Every order is on disk before it is acknowledged.")


def _eviction(server: health.Server) -> Finding:
    remedy = "set `maxmemory-policy noeviction`."
    if server.eviction != "noeviction":
        if server.most_memory:
            return Finding("FAULT", f"Once full, Redis will delete Conseil's data: {remedy}")
        return Finding("note", f"If it is given a memory limit, Redis will delete data: {remedy}")
    if server.memory > NEARLY_FULL * server.most_memory > 0:
        share = server.memory / server.most_memory
        return Finding("FAULT", f"Redis is {share:.0%} full: raise `maxmemory`.")
    return Finding("ok", "Redis deletes nothing by itself.")


def _bot(redis: Redis) -> Finding:
    pulse = deadlines.pulse(redis)
    if pulse and time.time() - pulse.real < TOO_LONG:
        return Finding("ok", "It has heard from Telegram in the last minute.")
    since = f"for {_span(time.time() - pulse.real)}" if pulse else "yet"
    return Finding(
        "FAULT",
        f"No bot has heard from Telegram {since}, so every game waits: start `conseil run` or "
        "`conseil bot`. If one runs, its log says what stops it.",
    )


def _workers(redis: Redis) -> Finding:
    if count := health.count_workers(redis):
        return Finding("ok", f"{count} running.")
    return Finding(
        "FAULT", "None runs, so no step closes: start `conseil run` or `conseil worker`."
    )


def _deadlines(redis: Redis, now: float) -> Finding:
    first = deadlines.earliest(redis)
    if first is None or now - first < TOO_LONG:
        return Finding("ok", "None is overdue.")
    return Finding(
        "FAULT",
        f"One is {_span(now - first)} overdue: put right any other fault here, then read the "
        "workers' log.",
    )


def _outbox(redis: Redis) -> Finding:
    if (wait := outbox.longest_wait(redis)) < TOO_LONG:
        return Finding("ok", "No message has waited a minute.")
    # A thousand games that end together take Telegram ten minutes.
    return Finding(
        "note" if wait < 15 * TOO_LONG else "FAULT",
        f"A chat has been owed messages for {_span(wait)}. They are kept. If this is no busy "
        "deadline, read the bot's log.",
    )


def _data(redis: Redis, now: float) -> list[Finding]:
    if (newest := newest_format.read(redis)) > FORMAT:
        return [Finding("FAULT", f"It has format {newest}, and not {FORMAT}: upgrade Conseil.")]
    games = work.open_game_ids(redis)
    faults = [Finding("FAULT", text) for game in games if (text := _fault_of(redis, game, now))]
    if count := unreadable.count_set_aside(redis):
        text = (
            f"{count} unreadable updates or messages were skipped, and are kept in Redis "
            "until they can be read. Players get theirs again with /moi."
        )
        faults.append(Finding("note", text))
    return faults or [Finding("ok", f"Format {FORMAT}. Open games, all readable: {len(games)}.")]


def _fault_of(redis: Redis, game: str, now: float) -> str:
    try:
        change = work.Work(redis, now).table(game)
    except StoredDataError as error:
        return f"Game {game} is left as it is: {error}. `conseil restore` can bring back a backup."
    except NewerDataError as error:
        return f"In game {game}, {error}."
    if change is None:
        return f"Game {game} has gone from Redis. `conseil restore` can bring back a backup."
    if change.table.fault and change.table.fault.holds:
        return (
            f"Game {game} is paused by an error: report it with the log's trace and "
            f"`conseil export {game} --fault`. Once it is fixed, the host types /reprendre."
        )
    return ""


def _span(seconds: float) -> str:
    return f"{seconds / 60:.0f} min" if seconds < 2 * 3600 else f"{seconds / 3600:.0f} h"
