"""A whole game on the real processes, in real time, under Telegram's flood limits."""

import json
import re
import time

from tests.support.conseil_process import conseil, environment, started
from tests.support.party import NAMES, find_button, spaced, texts
from tgbot.fake_telegram.control import FakeTelegram

SPEED = 7200  # a day in 24 s: any faster, and a group's 20 messages a minute fall behind
DECK = ",".join(["mort", "cavalier", "bibliothecaire", "veterini", *["citoyen"] * 6])  # two rounds
PATIENCE = 420


def tap_latest(user, chat, label):
    for message in reversed(chat.messages):
        if button := find_button(message, label):
            try:
                return user.tap(message, button).wait(30)
            except ValueError:  # the keyboard changed under the finger
                return None
    return None


def play_a_moment(group, users, villains, done):
    """The town, which has been tipped off, burns its enemies. The pack hunts."""
    board = next(m for m in reversed(group.messages) if m.text.startswith("📋"))
    living = [user for user in users if f"☠️ {user.first_name} " not in spaced(board.text)]
    suspect = next((user for user in living if user in villains), None)
    prey = next(user for user in living if user not in villains)
    for user in living:
        if suspect and (user, board.id) not in done and find_button(board, "Blanc"):
            done.add((user, board.id))
            if user is users[-1]:
                user.say(group, f"Je vote #{suspect.first_name}#")
            else:
                tap_latest(user, group, "Blanc" if user in villains else suspect.first_name)
        last = next((m for m in reversed(user.private.messages) if "La chasse\n" in m.text), None)
        for label in ("Confirmer", "Valider", prey.first_name) if last else ():
            if find_button(last, label) and (user, last.id, label) not in done:
                done.add((user, last.id, label))
                tap_latest(user, user.private, label)
                break


def test_ten_players_play_to_a_victory(tmp_path):
    with (
        FakeTelegram() as telegram,
        started(tmp_path, "run", env=(env := environment(tmp_path, telegram))) as run,
    ):
        users = [telegram.user(name) for name in NAMES[:10]]
        group = telegram.group("Le Tambour", users[0], users[1:])
        group.add_bot(by=users[0])
        users[0].say(group, f"/nouvelle ankh-morpork speed={SPEED} deck={DECK}")
        telegram.wait_for(lambda: any(find_button(m, "Rejoindre") for m in group.messages), 90)
        for user in users:
            tap_latest(user, group, "Rejoindre")
        users[0].say(group, "/lancer")
        telegram.wait_for(lambda: any(m.text.startswith("📋") for m in group.pinned), 90)
        telegram.wait_for(lambda: all(len(texts(u.private)) > 1 for u in users), 60)
        villains = [user for user in users if "les Citoyens." not in texts(user.private)[1]]

        listed = json.loads(conseil(tmp_path, "games", "--json", env=env).stdout)
        assert (listed["chat"], listed["book"]) == (group.id, "ankh-morpork")
        assert re.fullmatch(r"(day|night) \d", listed["phase"])

        done, give_up = set(), time.monotonic() + PATIENCE
        while "Fin de la partie" not in (story := "\n".join(texts(group))):
            assert time.monotonic() < give_up, story
            play_a_moment(group, users, villains, done)
            time.sleep(0.1)

        assert "Victoire pour" in story
        assert "monte sur le bûcher" in story
        assert re.search(r"Le jour se lève\.\n.+\n+.+\n☠️", story)  # each under its scene
        assert telegram.rejected == []
        assert conseil(tmp_path, "games", env=env).stdout == ""
    assert run.returncode == 0
    log = run.log.read_text()
    assert "listening as @conseil_bot" in log
    assert not any(word in log for word in ("ERROR", "WARNING", "Traceback", telegram.token))
