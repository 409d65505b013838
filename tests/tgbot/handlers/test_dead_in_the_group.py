"""The dead do not speak in the council, by any path."""

import pytest

from tgbot.updates.rate_limit import RateLimit


@pytest.fixture
def wake(party):
    """Day 1. The victim wrote a post on day 0, and another just before dawn."""

    def begin(**group):
        game = party("cavalier citoyen citoyen citoyen citoyen citoyen", **group)
        victim = next(user for user in game.holders("citoyen") if user is not game.host)
        posts = [game.say(victim, "Bonjour")]
        game.next_phase()
        game.hunt(game["cavalier"], victim)
        posts.append(game.say(victim, "Bonne nuit"))
        game.next_phase()
        return game, victim, posts

    return begin


@pytest.mark.parametrize("admin", [True, False])
def test_a_command_of_the_dead_is_removed_and_never_echoed(wake, admin):
    game, victim, _ = wake(admin=admin)
    heard = game.heard()
    for command in ("vote", "regles", "stats", "votes", "nouvelle", "moi", "mj", "inconnue"):
        message = game.say(victim, f"/{command}@conseil_bot Malo est la Mort")
        assert (message.deleted, message.reactions) == (admin, [])
    assert game.say(victim, "/regles@conseil_bot cavalier").deleted == admin
    assert "Cavalier" in game.last(victim)
    assert game.heard() == heard


def test_an_edit_of_the_dead_is_removed_and_a_reaction_is_no_edit(wake):
    game, victim, (old, recent) = wake()
    game.harness.advance_to(game.harness.now + 3600)
    game.host.react(recent)
    game.harness.wait_idle()
    assert not recent.deleted
    for post in (recent, old):
        victim.edit(post, "Je vote #Ana#, c’est la Mort")
    game.harness.wait_idle()
    assert recent.deleted
    assert "supprime-le" in game.last(victim)
    assert "modifié" not in game.heard()


def test_a_dead_host_still_runs_the_game(party):
    game = party("cavalier cavalier citoyen citoyen citoyen citoyen citoyen")
    game.go_to("day 1")
    game.burn(game.host)
    assert game.say(game.host, "/pause Ben est coupable").deleted
    assert "en pause" in game.heard()
    game.say(game.host, "/prolonger")
    assert "De combien" in game.last()


def test_a_flood_of_commands_does_not_get_a_dead_players_word_through(wake, harness):
    game, victim, _ = wake()
    harness.stop_bot()
    harness.start_bot(RateLimit())
    heard = game.heard()
    messages = [victim.say(game.group, "/vote Ana est la Mort") for _ in range(33)]
    harness.wait_idle()
    assert all(message.deleted for message in messages)
    assert game.heard() == heard
