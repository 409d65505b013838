"""The chaos run: some tables, refilled until the kills are done, then the audit."""

import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from redis import RedisError

from benchmarks.delays import Delays
from core.store import lines, outbox
from core.store.connection import connect
from core.store.unit_of_work import journal
from locales.translator import Translator
from tests.chaos import audit, talk
from tests.chaos.game import ChaosGame
from tests.chaos.processes import Processes
from tests.chaos.telegram_failures import TelegramFailures
from tgbot.fake_telegram.control import FakeTelegram

MOMENT = 0.25
PATIENCE = 900  # for the last games to end, once the kills have


@dataclass
class Outcome:
    games: list[audit.Evidence]
    kills: Counter
    faults: Counter
    own_deaths: list[str]
    log: str

    @property
    def findings(self):
        errors = [line for line in self.log.splitlines() if " ERROR " in line]
        audits = (audit.findings(game) + audit.leaks(self.log, game) for game in self.games)
        return [*self.own_deaths, *errors, *(finding for each in audits for finding in each)]

    @property
    def figures(self):
        games = self.games
        repeats = Counter(was_answered for game in games for was_answered in audit.repeats(game))
        return {
            **Counter(f"games of {game.translator.heading.book}" for game in games),
            **{f"kills of {part}": count for part, count in sorted(self.kills.items())},
            **dict(sorted(self.faults.items())),
            "acknowledged orders": sum(len(game.acknowledged) for game in games),
            "phases resolved": sum(e.kind in audit.RESOLUTIONS for g in games for e in g.journal),
            "lines and prompts owed": sum(game.owed.total() + len(game.awaited) for game in games),
            "acknowledged room lines": sum(r.is_acknowledged for g in games for r in g.remarks),
            "room lines owed to a reader": sum(len(talk.owed_lines(game)) for game in games),
            "results reviewed": sum(e.kind == "under-review" for g in games for e in g.journal),
            "acknowledged acts of an MJ": sum(
                d.is_acknowledged for g in games for d in g.decisions
            ),
            "messages delivered": sum(len(calls) for g in games for calls in g.received.values()),
            "repeated after a lost reply": repeats[False],
            "repeated otherwise": repeats[True],
        }


def run(folder, seed, kills, books, sizes, flair, flood_limits):
    """`books` says of each whether its first game has an MJ. Every second game there has one.

    `flair` is the chance that a council turns on one of the pack: 1 makes games short.
    """
    failures, random = TelegramFailures(Random(f"{seed} faults")), Random(f"{seed} players")
    stopping, disorder = threading.Event(), Counter()
    with (
        FakeTelegram(flood_limits=flood_limits) as telegram,
        Processes(folder, telegram, Delays(), Random(f"{seed} kills")) as processes,
        connect(processes.url) as redis,
        ThreadPoolExecutor(1) as thread,
    ):
        telegram.set_fault_picker(failures)
        killer = thread.submit(processes.kill_at_random, kills, stopping)

        def seat(book, has_mj):
            return ChaosGame(telegram, book, has_mj, random.choice(sizes), flair, random, disorder)

        try:
            tables = _play(telegram, redis, books, seat, killer)
        finally:
            stopping.set()
        if not flood_limits:  # a new bot does not wait for a busy group's minute to end
            processes.restart_the_bot()
        telegram.wait_for(lambda: not outbox.waiting_chats(redis), PATIENCE)
        games = _gather(telegram, redis, tables)
        log = processes.log.read_text()
    return Outcome(games, processes.kills, failures.counts + disorder, processes.own_deaths, log)


def _play(telegram, redis, books, seat, killer):
    tables, give_up = [seat(book, has_mj) for book, has_mj in books.items()], None
    while playing := [played for played in tables if not played.is_over]:
        telegram.release_updates()
        for played in playing:
            with suppress(RedisError):
                played.play_a_moment(redis)
            if played.is_over and not killer.done():
                tables.append(seat(played.book, not played.mj))
        if killer.done():
            killer.result()
            give_up = give_up or time.monotonic() + PATIENCE
            assert time.monotonic() < give_up, f"stuck: {[played.book for played in playing]}"
        time.sleep(MOMENT)
    return tables


def _gather(telegram, redis, tables):
    sent, edited = defaultdict(list), defaultdict(dict)
    for call in telegram.calls:
        if call.method == "sendMessage" and call.applied:
            sent[int(call.params["chat_id"])].append(call)
        elif call.method == "editMessageText" and call.applied:
            edited[int(call.params["chat_id"])][call.params["message_id"]] = call.params["text"]

    def chats(played):
        readers = {"public": played.group, talk.MJ: played.mj, **played.users}
        return {name: reader.id for name, reader in readers.items() if reader}

    return [
        audit.Evidence(
            translator=Translator(played.loaded.table.language, played.loaded.heading),
            journal=journal(redis, played.loaded.table.id),
            attempts=played.attempts,
            awaited=played.awaited,
            received={reader: sent[chat] for reader, chat in chats(played).items()},
            edited={reader: list(edited[chat].values()) for reader, chat in chats(played).items()},
            remarks=played.talkers.remarks,
            lines=lines.read(redis, played.loaded),
            decisions=played.reviewer.decisions,
        )
        for played in tables
    ]
