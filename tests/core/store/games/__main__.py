"""Store games in the current format: `python -m tests.core.store.games`, once for each format."""

import argparse
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from core.engine import commands
from core.engine.options import read_settings
from core.engine.state import Settings
from core.files import shelf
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
from tests.core.store.games.computer_table import ComputerTable, member, situations
from tests.core.store.games.live import open_until_the_first_night
from tests.support.party import START
from tgbot.cli.processes import child
from tgbot.fake_telegram.harness import Harness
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
CULT = b"""
book = "mafia"
side = [{ name = "La Secte", meets = true, wins = "parity" }]
proposal = [{ from = 5, cards = ["Gourou", "Goon", "Cop"], rest = "Townie" }]

[[card]]
name = "Gourou"
side = "La Secte"
power = [{ name = "convertit", when = "night", pick = 1, do = "join La Secte", uses = 2 }]
"""

chats = count(-1000, -1)


def new_table(redis, name, settings, seed, size):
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
    return ComputerTable(redis, name, seed, size)


def drop_letters(redis):
    for chat in outbox.waiting_chats(redis):
        redis.delete(keys.outbox(chat))
    redis.delete(keys.OWED)


def store_a_book(redis, settings):
    """One game for each step and each call: the one nearest its end, which keeps the test short."""
    best = {}
    for deal in DEALS:
        computers = new_table(redis, "scout", settings.model_copy(deep=True), *deal)
        seen = [situations(computers.table) for _ in computers.moments()]
        redis.eval(WIPE, 0)
        for moment, names in enumerate(seen[:-1]):
            for name in names:
                found = (len(seen) - moment, deal, moment)
                best[name] = min(best.get(name, found), found)
    for name, (_, deal, moment) in best.items():
        computers = new_table(redis, name, settings.model_copy(deep=True), *deal)
        next(islice(computers.moments(), moment, None))
        assert name in situations(computers.table)
    drop_letters(redis)


def store_the_tables(redis):
    def computers(name, moments, settings=None):
        found = new_table(redis, name, settings or Settings(book="ankh-morpork"), "0", size=6)
        list(islice(found.moments(), moments))
        drop_letters(redis)
        return found

    def keep_busy(loaded):
        first, second = loaded.table.seats[:2]
        signup.join(loaded, member(20))
        motions.propose(loaded, first, "stop")
        play.command(loaded, commands.BeAway(second.label, loaded.now + 24 * 3600))
        shown_prompts.set_draft(loaded, first, "resign", Draft(verb="resign", confirming=True))

    computers("setup", 0)
    (signing := computers("signup", 0)).do(signing.gather)
    computers("over", None)
    computers("special", 2, read_special(ORACLE, Settings(book="ankh-morpork")).settings)
    computers("written", 2, read_special(CULT, Settings(book="mafia")).settings)
    computers("paused", 2).do(lambda loaded: motions.carry_out(loaded, "pause"))
    computers("fault", 2).do(lambda loaded: faults.hold(loaded, Fault(after=0, moves=[])))
    computers("busy", 2).do(keep_busy)


@contextmanager
def a_harness(redis, url):
    worker = subprocess.Popen(child("worker"), env={**os.environ, "REDIS_URL": url})
    try:
        with Harness(redis, START) as harness:
            yield harness
    finally:
        worker.terminate()
        worker.wait()


def store_a_live_game(redis, harness):
    game = open_until_the_first_night(harness)
    harness.stop_bot()
    seat = game.label(game["cavalier"])

    def speak(work):
        loaded = work.table(game.table.id)
        written = Written(message=0, content=Content(text="Bien reçu."))
        talk.say(loaded, loaded.table.seat_named(seat), "pack", written)

    transact(redis, harness.now, speak)
    message = game.host.say(game.group, "/aide")
    update = {"update_id": 1, "message": message.as_json()}
    inbox.accept(redis, stamped([update], harness.now, harness.now))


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
    for name in (LIVE, SPECIAL, TABLES, *shelf.books()):
        if name == LIVE:
            with a_harness(redis, server.url) as harness:
                store_a_live_game(redis, harness)
        elif name == SPECIAL:
            with a_harness(redis, server.url) as harness:
                phones.save(special.open_a_special_game(harness), drafts / f"{name}.json")
        elif name == TABLES:
            store_the_tables(redis)
        else:
            store_a_book(redis, read_settings(shelf.books()[name], {}))
        stored = backup_file.write(drafts / f"{name}.gz", backup.take(redis))
        print(f"{name}: {stored} stored", flush=True)
        redis.eval(WIPE, 0)
    (drafts / "shape.txt").write_text(shape.current())
    shutil.copytree(drafts, folder, dirs_exist_ok=True)
