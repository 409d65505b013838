"""`python -m tests.core.store.games`: store games in the current format. Run it once for each format."""

import argparse
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from core.books import BOOKS
from core.engine import commands
from core.engine.state import Settings
from core.files.special_game import read_special
from core.store import backup, inbox, keys, outbox
from core.store.connection import connect
from core.store.formats import FORMAT
from core.store.unit_of_work import transact
from core.table import faults, motions, play, shown_prompts, signup, talk
from core.table.lines import Content, Written
from core.table.model import Draft, Fault, Table
from tests.conftest import WIPE
from tests.core.store.games import LIVE, SPECIAL, TABLES, folder_of, phones, shape, special
from tests.core.store.games.computer_table import Club, member, situations
from tests.core.store.games.live import open_until_the_first_night
from tests.support.party import START
from tgbot.cli.processes import child
from tgbot.fake_telegram.harness import Stage
from tgbot.runtime import backup_file
from tgbot.runtime.redis_server import OwnRedis
from tgbot.updates.timestamps import stamped

# Seeds and sizes. Large tables have the rarer cards, and small ones are soon played.
DEALS = [(str(seed), 12 if seed < 8 else 6) for seed in range(11)]
ORACLE = b"""
book = "ankh-morpork"
options = { lightning = false }
card = [{ name = "Oracle", side = "citoyens", text = "Elle voit." }]
"""

chats = count(-1000, -1)


def new_club(redis, name, settings, seed, size):
    table = Table(
        id=name,
        chat=next(chats),
        title=name,
        language="fr",
        created=START,
        stirred=START,
        host=member(0),
        settings=settings,
    )
    transact(redis, START, lambda work: work.create(table))
    return Club(redis, name, seed, size)


def drop_letters(redis):
    for chat in outbox.waiting_chats(redis):
        redis.delete(keys.outbox(chat))
    redis.delete(keys.OWED)


def store_a_book(redis, book):
    """One game for each step and each call: the one nearest its end, which keeps the test short."""
    best = {}
    for deal in DEALS:
        club = new_club(redis, "scout", Settings(book=book), *deal)
        seen = [situations(club.table) for _ in club.moments()]
        redis.eval(WIPE, 0)
        for moment, names in enumerate(seen[:-1]):
            for name in names:
                found = (len(seen) - moment, deal, moment)
                best[name] = min(best.get(name, found), found)
    for name, (_, deal, moment) in best.items():
        club = new_club(redis, name, Settings(book=book), *deal)
        next(islice(club.moments(), moment, None))
        assert name in situations(club.table)
    drop_letters(redis)


def store_the_tables(redis):
    def club(name, moments, settings=None):
        found = new_club(redis, name, settings or Settings(book="ankh-morpork"), "0", size=6)
        list(islice(found.moments(), moments))
        drop_letters(redis)
        return found

    def keep_busy(change):
        first, second = change.table.seats[:2]
        signup.join(change, member(20))
        motions.propose(change, first, "stop")
        play.command(change, commands.BeAway(second.label, change.now + 24 * 3600))
        shown_prompts.set_draft(change, first, "resign", Draft(verb="resign", confirming=True))

    club("setup", 0)
    (signing := club("signup", 0)).do(signing.gather)
    club("over", None)
    club("special", 2, read_special(ORACLE, Settings(book="ankh-morpork")).settings)
    club("paused", 2).do(lambda change: motions.carry_out(change, "pause"))
    club("fault", 2).do(lambda change: faults.hold(change, Fault(after=0, moves=[])))
    club("busy", 2).do(keep_busy)


@contextmanager
def a_stage(redis, url):
    worker = subprocess.Popen(child("worker"), env={**os.environ, "REDIS_URL": url})
    try:
        with Stage(redis, START) as stage:
            yield stage
    finally:
        worker.terminate()
        worker.wait()


def store_a_live_game(redis, stage):
    game = open_until_the_first_night(stage)
    stage.stop_bot()
    seat = game.label(game["cavalier"])

    def speak(work):
        change = work.table(game.table.id)
        written = Written(message=0, content=Content(text="Bien reçu."))
        talk.say(change, change.table.seat_named(seat), "pack", written)

    transact(redis, stage.now, speak)
    message = game.host.say(game.group, "/aide")
    update = {"update_id": 1, "message": message.as_json()}
    inbox.accept(redis, stamped([update], stage.now, stage.now))


parser = argparse.ArgumentParser(prog="python -m tests.core.store.games", description=__doc__)
parser.add_argument("--force", action="store_true", help="replace the games of this format")
folder = folder_of(FORMAT)
if not parser.parse_args().force and folder.exists():
    parser.error(
        f"{folder.name} exists, and stands for what is in people's Redis. If it no longer loads, "
        "raise FORMAT and add a migration. --force is for a format that was never released."
    )

with (
    TemporaryDirectory(prefix="conseil-games-") as data,
    OwnRedis(Path(data)) as server,
    connect(server.url) as redis,
):
    (drafts := Path(data) / "drafts").mkdir()
    for name in (LIVE, SPECIAL, TABLES, *BOOKS):
        if name == LIVE:
            with a_stage(redis, server.url) as stage:
                store_a_live_game(redis, stage)
        elif name == SPECIAL:
            with a_stage(redis, server.url) as stage:
                phones.save(special.open_a_special_game(stage), drafts / f"{name}.json")
        elif name == TABLES:
            store_the_tables(redis)
        else:
            store_a_book(redis, name)
        stored = backup_file.write(drafts / f"{name}.gz", backup.take(redis))
        print(f"{name}: {stored} stored", flush=True)
        redis.eval(WIPE, 0)
    (drafts / "shape.txt").write_text(shape.current())
    shutil.copytree(drafts, folder, dirs_exist_ok=True)
