"""`conseil doctor`. Like the logs, it tells an operator who plays nothing about a game."""

import asyncio
import random
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Annotated

import typer
from redis import Redis, RedisError
from telegram import Bot, User

from core.judge import replay
from core.store import (
    dead_letters,
    deadlines,
    errors,
    health,
    lost_games,
    newest_format,
    outbox,
    owner,
    requirements,
    stalled_chats,
    unit_of_work,
    update_gaps,
)
from core.store.formats import FORMAT, NewerDataError, StoredDataError
from locales import check
from locales.catalog import LANGUAGES
from tgbot import ownership
from tgbot.cli.config import Config, read_config
from tgbot.cli.findings import Finding
from tgbot.cli.telegram_call import ask_telegram
from tgbot.runtime import append_only, disk
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.redis_socket import redis_folder

TOO_LONG = 60
MOST_REPLAYED = 200  # beside those whose journal has a line twice
_COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red"}


def doctor(
    chat: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            help="Also try each kind of message in this test group of yours, then delete them.",
        ),
    ] = None,
) -> None:
    """Check Telegram, Redis, processes, games and languages. Exit status: 1 if one has a fault."""
    config, grades = read_config(), set[str]()

    def report(subject: str, finding: Finding) -> None:
        grade = typer.style(f"{finding.grade:<5}", fg=_COLOURS[finding.grade])
        typer.echo(f"{grade}  {subject:<11}  {config.without_secrets(finding.text)}")
        grades.add(finding.grade)

    if chat is not None:
        _require_a_test_group(config, chat)
    for subject, finding in examine(config, time.time()):
        report(subject, finding)
    if chat is not None:
        from tgbot.cli.chat_check.trial import check_chat
        from tgbot.sender.pacing import Limits

        asyncio.run(check_chat(config.token(), config.api_url(), chat, Limits(), report))
    raise typer.Exit(int("FAULT" in grades))


def _require_a_test_group(config: Config, chat: int) -> None:
    """On the first day there may be no Redis yet, and so no game."""
    if chat >= 0:
        raise OperatorError("--chat takes a group's id, with its minus sign: -1001234567890.")
    with suppress(RedisError), closing(config.connect()) as redis:
        if unit_of_work.UnitOfWork(redis, time.time()).open_in(chat):
            raise OperatorError(
                "That group has a game, whose messages the test would hold up: "
                "use a group of your own, with no game."
            )


def examine(config: Config, now: float) -> Iterator[tuple[str, Finding]]:
    """It writes nothing, and fetches no update, so it is safe beside a running bot."""
    faults = (f"locales/{code}: {fault}." for code in LANGUAGES for fault in check.faults(code))
    yield from (("languages", Finding("note", fault)) for fault in faults)
    bot = None
    try:
        bot = ask_telegram(config, _identity)
        yield "token", Finding("ok", f"Telegram knows it as @{bot.username}.")
        yield "privacy", _privacy(bool(bot.can_join_groups), bool(bot.can_read_all_group_messages))
    except OperatorError as error:
        yield "token", Finding("FAULT", str(error))
    try:
        with closing(config.connect()) as redis:
            server = health.describe(redis)
            yield "redis", _server(redis, server)
            yield "persistence", _persistence(config, redis, server)
            yield "eviction", _eviction(config, redis, server)
            yield "bot", _stranger(config, redis, bot) or _bot(redis)
            yield "workers", _workers(redis)
            yield "deadlines", _deadlines(redis, now)
            yield "outbox", _outbox(redis)
            yield from (("data", finding) for finding in _data(redis, now))
    except OperatorError as error:
        yield "redis", Finding("FAULT", str(error))
    except RedisError as error:
        yield "redis", Finding("FAULT", _damage(config, error) or str(config.explain(error)))


async def _identity(bot: Bot) -> User:
    return bot.bot


def _damage(config: Config, error: RedisError) -> str:
    """It may be why Conseil's own Redis is not running."""
    try:
        if config.has_own_redis and errors.cause_of(error) == errors.AWAY:
            append_only.require_sound(redis_folder(config.data_dir))
    except (OperatorError, OSError) as damage:
        return str(damage)
    return ""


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


def _server(redis: Redis, server: health.RedisInfo) -> Finding:
    if fault := requirements.wrong_kind(server):
        return Finding("FAULT", fault)
    try:
        health.require_writable(redis)
    except RedisError as error:
        return Finding("FAULT", errors.cause_of(error))
    return Finding("ok", f"Version {'.'.join(map(str, server.version)) or 'unknown'} answers.")


def _risk(config: Config, text: str) -> Finding:
    if config.conseil_accept_data_loss:
        return Finding("note", f"{requirements.ACCEPTING} accepts this: {text}")
    return Finding("FAULT", text)


def _persistence(config: Config, redis: Redis, server: health.RedisInfo) -> Finding:
    if config.has_own_redis and (trouble := disk.trouble(config.data_dir)):
        return Finding("FAULT", trouble)
    if server.last_write_failed:
        return Finding("FAULT", "Redis could not write to its disk: free some space there.")
    if risk := requirements.risk(redis, server, requirements.PERSISTENCE):
        return _risk(config, risk)
    if "appendfsync" not in server.settings:
        return Finding("note", "Redis hides its settings: ask its host for `appendfsync always`.")
    return Finding("ok", "Every order is on disk before it is acknowledged.")


def _eviction(config: Config, redis: Redis, server: health.RedisInfo) -> Finding:
    if risk := requirements.risk(redis, server, requirements.EVICTION):
        return _risk(config, risk)
    if server.crowding:
        return Finding("FAULT", server.crowding)
    return Finding("ok", "Redis deletes nothing by itself.")


def _stranger(config: Config, redis: Redis, bot: User | None) -> Finding | None:
    if bot is None:
        return None
    try:
        ownership.refuse_another(present := owner.read(redis), bot.id)
        if present is None and owner.some_groups(redis, 1):
            ask_telegram(
                config, lambda client: ownership.require_known_to_the_groups(client, redis)
            )
    except (OperatorError, NewerDataError, errors.Unusable) as error:
        return Finding("FAULT", str(error))
    return None


def _bot(redis: Redis) -> Finding:
    watermark = deadlines.watermark(redis)
    if cause := update_gaps.cause(redis):
        return Finding("FAULT", f"Every game waits. {cause}")
    if watermark and time.time() - watermark.real < TOO_LONG:
        return Finding("ok", "It has heard from Telegram in the last minute.")
    since = f"for {_span(time.time() - watermark.real)}" if watermark else "yet"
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
    if stalled := [at for at in stalled_chats.every(redis).values() if time.time() - at > TOO_LONG]:
        return Finding(
            "FAULT",
            f"Messages have not been leaving for {_span(time.time() - min(stalled))}. They are "
            "kept, and their games wait: the bot's log gives the cause.",
        )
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
    try:
        health.require_whole(redis)
    except errors.Unusable as error:
        return [Finding("FAULT", str(error))]
    games, (gone, set_back) = unit_of_work.open_game_ids(redis), lost_games.recent(redis)
    replayed = set(random.sample(games, min(len(games), MOST_REPLAYED)))
    texts = (_fault_of(redis, game, now, game in replayed) for game in sorted({*games, *gone}))
    faults = [Finding("FAULT", text) for text in texts if text]
    for game in set_back:
        text = f"Game {game} went back to an earlier state in the last day. Its group was told."
        faults.append(Finding("note", text))
    if count := dead_letters.count_set_aside(redis):
        text = (
            f"{count} unreadable updates or messages were skipped, and are kept in Redis "
            "until they can be read. Players get theirs again with /moi."
        )
        faults.append(Finding("note", text))
    return faults or [Finding("ok", f"Format {FORMAT}. Open games, all readable: {len(games)}.")]


def _fault_of(redis: Redis, game: str, now: float, must_replay: bool) -> str:
    try:
        loaded = unit_of_work.UnitOfWork(redis, now).table(game)
        is_sound = not (
            must_replay or unit_of_work.has_a_doubtful_journal(redis, game)
        ) or _replays(redis, game)
    except StoredDataError as error:
        return f"Game {game} is left as it is: {error}. `conseil restore` can bring back a backup."
    except NewerDataError as error:
        return f"In game {game}, {error}."
    if loaded is None:
        return f"Game {game} has gone from Redis. `conseil restore` can bring back a backup."
    if loaded.table.fault and loaded.table.fault.holds:
        return (
            f"Game {game} is paused by an error: report it with the log's trace and "
            f"`conseil export {game} --fault`. Once it is fixed, the host types /reprendre."
        )
    if loaded.table.language not in LANGUAGES:
        return f"Game {game} goes on in English: put locales/{loaded.table.language} back."
    if not is_sound:
        return (
            f"The journal of game {game} does not replay: Redis has doubled or lost part of it. "
            "The game can go on, but /moi and its chronicle may repeat or miss lines. "
            "`conseil restore` can bring back a backup."
        )
    return ""


def _replays(redis: Redis, game: str) -> bool:
    table, journal, moves = unit_of_work.history(redis, game)
    return not (table and table.state) or replay.holds(table.state, journal, moves)


def _span(seconds: float) -> str:
    return f"{seconds / 60:.0f} min" if seconds < 2 * 3600 else f"{seconds / 3600:.0f} h"
