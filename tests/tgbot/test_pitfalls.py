"""Faults that other game bots shipped."""

import threading
import time

import pytest

from core.engine.commands import Tick
from core.store import deadlines, keys, outbox
from core.store.unit_of_work import journal, transact
from core.table import play
from tests.support.engine_game import Played
from tests.support.party import find_button, paris, spaced, texts
from workers import jobs

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


def events(game, kind):
    return [event for event in journal(game.harness.redis, game.table.id) if event.kind == kind]


def hold_back_the_worker(game):
    game.harness.redis.hset(keys.CLAIMS, game.table.id, 2**40)  # as if a job had it, and were late


def test_lightning_on_the_player_who_leads_the_vote_is_one_death():
    game = Played(f"{PLAIN} citoyen citoyen")
    game.run_to("day 3")
    for line in ("Ana vote Ben", "Cléo vote Ben", "Dan vote Ben", "Eve vote Ben", "Gus vote Dan"):
        game.order(line)
    game.order("Finn vote Dan")
    game.order("Ben resign")
    game.run_to("night 4")
    deaths = [(p.name, p.death.cause) for p in game.state.players if p.death]
    assert (deaths, len(game.times_of("died"))) == ([("Ben", "lightning")], 1)


def test_an_impossible_set_up_is_refused_before_any_card_is_sent(party):
    game = party(deck=None)
    game.say(game.host, "/nouvelle ankh-morpork deck=mort,cavalier,cavalier,famine,cavalier")
    assert "que des chasseurs" in game.last()
    game.say(game.host, "/lancer")
    assert "Aucune partie" in game.last()
    assert not any("ta carte :" in game.heard(user) for user in game.users)


def test_the_status_during_dawn_shows_the_night_or_the_day_and_no_order(party, harness):
    game = party(PLAIN)
    victim, asker = game.holders("citoyen")[:2]
    game.next_phase()
    game.say(asker, "/etat")
    night = game.last()
    game.hunt(game["cavalier"], victim)
    harness.advance_to(paris(6, "20:44"))
    hold_back_the_worker(game)
    harness.set_clock(paris(6, "20:45"))
    asked = []

    def ask():
        seen = len(game.group.messages)
        asked.append(asker.say(game.group, "/etat"))
        return game.telegram.wait_for(
            lambda: next((m for m in game.group.messages[seen:] if "📋" in m.text), None),
            30,
        )

    def resolve_dawn(work):
        play.command(work.table(game.table.id), Tick())
        if not asked:  # the victim is dead in this worker's memory, and nowhere else yet
            assert spaced(ask().text) == night

    transact(harness.redis, harness.now, resolve_dawn)
    day = spaced(ask().text)
    assert "Jour 1" in day
    assert f"☠️ {victim.first_name}" in day
    assert len(events(game, "dawn")) == 1


def test_a_button_of_an_earlier_night_or_game_says_why_and_changes_nothing(party):
    game = party(PLAIN, "lightning=non")
    wolf, prey = game["cavalier"], game["citoyen"].first_name
    game.next_phase()
    prompt = game.with_button(wolf.private, prey)
    old = find_button(prompt, prey).data
    game.go_to("night 2")
    assert "phase passée" in game.forge(wolf, prompt, old)
    assert game.state.orders == []
    for user in game.users[:3]:
        game.say(user, "/arreter")
    game.say(game.host, "/nouvelle ankh-morpork")
    game.sign_up()
    game.say(game.host, "/lancer")
    game.next_phase()
    assert "terminée" in game.forge(wolf, prompt, old)
    assert game.state.orders == []


def test_an_old_join_or_start_button_tapped_thirty_times_writes_nothing_in_the_group(party):
    game = party(deck=None)
    new = find_button(welcome := game.group.messages[-1], "Nouvelle")
    game.say(game.host, "/nouvelle ankh-morpork")
    lobby = game.with_button(game.group, "✋")
    join, start = find_button(lobby, "✋"), find_button(lobby, "Lancer")
    game.sign_up()
    game.say(game.host, "/lancer")
    before = [(message.id, message.edits) for message in game.group.messages]
    taps = [game.host.forge_tap(lobby, start.data) for _ in range(30)]
    taps.append(game.host.tap(welcome, new))
    for _ in range(30):
        game.users[1].open_link(join.url)
    game.harness.wait_idle()
    assert all(tap.wait(30).alert and tap.text for tap in taps)
    assert [(message.id, message.edits) for message in game.group.messages] == before
    assert len(events(game, "game-opens")) == 1


def test_a_phase_closes_on_time_and_once_after_rq_has_lost_everything(party, harness, redis):
    game = party(PLAIN)
    harness.advance_to(paris(5, "19:45"))
    harness.stop_bot()
    redis.delete(*redis.keys("rq:*"), keys.CLAIMS)
    harness.start_bot()
    harness.advance_to(paris(5, "22:00"))
    assert [event.at for event in events(game, "vote-closes")] == [paris(5, "20:45")]
    assert [event.at for event in events(game, "night-opens")] == [paris(5, "21:00")]


def test_a_job_lost_after_it_was_enqueued_is_enqueued_again(party, harness, redis):
    game = party(PLAIN)
    harness.advance_to(paris(5, "20:44"))
    redis.hset(keys.CLAIMS, game.table.id, time.time() + 0.5)
    harness.advance_to(paris(5, "20:45"))
    assert len(events(game, "vote-closes")) == 1


def test_an_evening_of_outage_moves_the_deadline_and_strikes_nobody(party, harness, redis):
    game = party(PLAIN, "lightning_night=1")
    game.go_to("day 1")
    for user in game.users:
        game.say(user, "À jeudi soir.")
    harness.advance_to(paris(8, "16:00"))
    harness.stop_bot()
    redis.hset(keys.WATERMARK, "real", time.time() - 7 * 3600)
    harness.set_clock(paris(8, "23:00"))
    told = len(game.group.messages)
    harness.start_bot()
    harness.wait_idle()
    assert any("samedi 9 janvier à 12h45" in text for text in texts(game.group, told))
    harness.advance_to(paris(9, "12:44"))
    assert game.state.step == "council"
    harness.advance_to(paris(9, "22:00"))
    assert [event.at for event in events(game, "verdict")] == [paris(9, "13:00")]
    assert str(game.state.phase) == "night 2"
    assert events(game, "died") == []


def test_two_workers_on_one_deadline_give_one_result_that_outlives_them(party, harness, redis):
    game = party(PLAIN)
    game.vote([game.host], "Ben")
    harness.advance_to(paris(5, "20:59"))
    hold_back_the_worker(game)
    harness.stop_bot()  # so nothing can be sent until both workers are gone
    harness.now = paris(5, "21:00")
    deadlines.advance(redis, harness.now)
    both_have_read, raced = threading.Barrier(2, timeout=30), set()

    def tick(loaded, command, play_it=play.command):
        if threading.get_ident() not in raced:
            raced.add(threading.get_ident())
            both_have_read.wait()
        play_it(loaded, command)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(play, "command", tick)
        workers = [threading.Thread(target=jobs.advance, args=(redis, game.table.id)) for _ in "ab"]
        for step in (threading.Thread.start, threading.Thread.join):
            list(map(step, workers))
    assert (len(raced), game.group.id in outbox.waiting_chats(redis)) == (2, True)
    harness.start_bot()
    harness.wait_idle()
    assert [len(events(game, kind)) for kind in ("eve", "night-opens")] == [1, 1]
    assert game.heard().count("Ben devient Patricien") == 1


def test_the_old_job_closes_nothing_after_a_last_second_extension(party, harness, redis):
    game = party(PLAIN)
    harness.advance_to(paris(5, "20:45") - 1)
    game.say(game.host, "/prolonger 24h")
    told = len(game.host.private.messages)
    harness.advance_to(paris(5, "20:45") + 1)
    deadlines.advance(redis, harness.now)
    jobs.advance(redis, game.table.id)
    assert events(game, "vote-closes") == []
    harness.advance_to(paris(6, "20:45"))
    assert [event.at for event in events(game, "vote-closes")] == [paris(6, "20:45")]
    reminders = [message.date for message in game.host.private.messages[told:]]
    assert reminders[-2:] == [paris(6, "17:45"), paris(6, "20:30")]


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
@pytest.mark.parametrize(("month", "day", "hours"), [(3, 26, 47), (10, 29, 49)])
def test_a_clock_change_ignores_the_zone_of_the_server(zone, month, day, hours):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            game = Played(now=paris(day - 2, "20:45", month))
            game.run_to("day 1")
    finally:
        time.tzset()
    assert game.deadline == paris(day + 2, "20:45", month) == game.now + hours * 3600
