"""The bot claims to read a group only on proof, and punishes no talk that it cannot hear."""

import pytest

from tests.support.party import START, Party, paris
from tgbot.fake_telegram.harness import Harness

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


def test_a_player_who_talks_unheard_is_neither_threatened_nor_replaced_nor_struck(party, harness):
    game = party(PLAIN, "pace=soiree lightning_night=1", admin=False)
    talker = game.users[1]
    game.tap(game.newcomer("Zoé"), "remplaçant", game.group)
    for phase in ("day 1", "day 2"):
        game.go_to(phase)
        game.say(talker, "Je suis là, et je vous lis.")
        game.vote([user for user in game.users if user is not talker], "Blanc")
    assert game.is_alive(talker)
    assert "je n’entends pas" in game.heard(talker) and "foudre" not in game.last(talker)
    assert "un mot suffit" not in game.heard(talker)
    game.say(game.host, "/remplacer@conseil_bot Ben")
    assert "rien ne me prouve que Ben se tait" in game.last()


def test_what_a_deaf_bot_advises_reaches_it(party):
    game = party(PLAIN, admin=False)
    game.say(game.host, "/aide")
    for advice in (game.board.text, game.last()):
        assert "/vote@conseil_bot Nom" in advice and "Je vote" not in advice
    game.group.yield_to_other_bot()
    game.say(game.host, "/vote@conseil_bot Ben")
    game.say(game.host, "Et voilà.", reply_to=game.board)
    assert ([order.target for order in game.state.orders], game.table.rights.reads) == (
        ["Ben"],
        False,
    )


def test_a_bot_that_is_demoted_stops_claiming_to_read_and_tells_every_player(party, harness):
    game = party(PLAIN, "lightning_night=1")
    game.say(game.host, "Bonsoir.")
    game.group.add_bot(by=game.host, admin=False)
    game.expected_errors.append("manage pinned messages")
    harness.wait_idle()
    assert "Je vote" not in game.board.text
    assert all("Je ne peux pas lire ce groupe" in game.last(user) for user in game.users)
    harness.advance_to(paris(8, "21:00"))
    assert (str(game.state.phase), len(game.state.players)) == ("night 2", 5)
    assert all(game.is_alive(user) for user in game.users)


@pytest.mark.parametrize("talks_before", [False, True])
def test_with_privacy_off_only_plain_talk_is_proof(redis, errors, talks_before):
    with Harness(redis, START, privacy=False) as harness:
        game = Party(harness, admin=False)
        if talks_before:
            game.say(game.host, "On joue ?")
        game.say(game.host, "/nouvelle ankh-morpork")
        game.sign_up()
        game.say(game.host, "/lancer")
        assert ("Je vote" in game.board.text, game.state.hears_talk) == (talks_before,) * 2
        game.say(game.host, "Je vote #Ben#")
        assert ("Je vote" in game.board.text, game.state.hears_talk) == (True, True)
        assert [order.target for order in game.state.orders] == ["Ben"]
