"""Standing for election, and playing under a chosen name."""

import pytest

from tests.support.party import find_button, spaced, texts

DECK = "mort dame citoyen citoyen citoyen"


def labels(message):
    return [button.text for button in message.buttons]


def stand(game, user, words):
    game.tap(user, "Me présenter", game.group)
    game.tap(user, "✍️")
    game.whisper(user, words)
    game.tap(user, "Afficher")


def rename(game, user, name):
    game.tap(user, "Choisir mon nom de jeu")
    game.tap(user, "Choisir un autre nom")
    game.whisper(user, name)
    if find_button(user.private.messages[-1], "Prendre ce nom"):
        game.tap(user, "Prendre ce nom")


@pytest.mark.parametrize("admin", [True, False])
def test_candidates_come_first_on_the_board_and_anyone_can_be_elected(party, admin):
    game = party(DECK, admin=admin)
    ana, ben, _, dan, eve = game.users
    before = len(texts(game.group))
    stand(game, eve, "Du pain\net <des> jeux")
    game.tap(dan, "Me présenter", game.group)
    game.tap(dan, "sans discours")
    stand(game, eve, "Du pain\net <des> jeux !")
    assert "• Eve : « Du pain et <des> jeux ! »\n• Dan" in spaced(game.board.text)
    assert labels(game.board)[:5] == ["Eve", "Dan", "Ana", "Ben", "Cléo"]
    assert len(texts(game.group)) == before and not game.state.orders
    game.tap(dan, "Retirer ma candidature")
    assert labels(game.board)[:2] == ["Eve", "Ana"]
    game.tap(game.newcomer("Paul"), "Me présenter", game.group)
    assert "Tu ne joues pas" in game.last(game.telegram.users[-1])

    game.vote([ana, dan], ben)
    game.tap(ben, "Me présenter", game.group)
    game.tap(ben, "✍️")
    game.whisper(ben, "Moi aussi")
    game.next_phase()
    assert game.state.leader == "Ben" and not game.table.candidacies
    assert "élection du jour 0" in game.tap(ben, "Afficher")
    assert "Du pain" not in game.board.text and not find_button(game.board, "Me présenter")


def test_a_secret_election_has_candidates_and_a_day_without_one_has_none(party):
    game = party(8, "lang=en", book="almuroz")
    game.tap(game.host, "Stand for election", game.group)
    game.tap(game.host, "with no speech")
    assert "Candidates (anyone can be elected):\n• Ana" in game.board.text
    game.tap(game.newcomer("Sam"), "substitute", game.group)
    game.say(game.host, "/replace Ana")
    assert "Candidates" not in game.board.text
    assert not find_button(party(5, book="mafia").board, "Me présenter")


def test_a_seat_name_is_voted_for_shows_whose_it_is_and_is_kept_for_the_group(party):
    game = party(admin=False, supergroup=False)
    ana, _, cleo, dan, _ = game.users
    game.say(ana, f"/nouvelle deck={DECK.replace(' ', ',')}")
    game.sign_up()
    rename(game, dan, " Gandalf ")
    assert "sous le nom de Gandalf" in game.last(dan)
    assert "Cléo, Gandalf (Dan) et Eve" in game.with_button(game.group, "✋").text
    refusals = {"gandalf": "déjà", "DAN": "déjà", "Blanc": "vote", "###": "vote", "x" * 21: "20"}
    for name, why in refusals.items():
        rename(game, cleo, name)
        assert why in game.last(cleo) and game.label(cleo) == "Cléo"
    game.whisper(cleo, "Sam")
    game.say(ana, "/lancer")
    assert "ne changent plus" in game.tap(cleo, "Prendre ce nom")
    assert "Gandalf (Dan)" in game.board.text and "Gandalf" in labels(game.board)
    game.say(ana, f"/vote@{game.telegram.bot_username} Gandalf")
    game.say(cleo, f"/vote@{game.telegram.bot_username} Dan")
    assert "Gandalf (2)" in spaced(game.board.text)

    game.group.upgrade()
    game.harness.wait_idle()
    game.stop()
    game.tap(ana, "Rejouer", game.group)
    game.sign_up([dan])
    assert game.label(dan) == "Gandalf" and "tu t’appelles Gandalf" in game.last(dan)
    game.sign_up([game.newcomer("Gandalf")])
    assert game.label(dan) == "Dan" and "tu t’appelles Dan" in game.last(dan)
    elsewhere = party(users=[dan, ana], title="Ailleurs")
    elsewhere.say(dan, "/nouvelle mafia")
    elsewhere.sign_up([dan])
    assert elsewhere.label(dan) == "Dan"

    for each in (game, elsewhere):
        each.stop()
    game.whisper(dan, "/oublier")
    game.tap(dan, "Effacer")
    redis = game.harness.redis
    first = next(key for key in redis.scan_iter("conseil:game:*") if b"Anon 4" in redis.get(key))
    assert b"Gandalf" not in redis.get(first) and not redis.exists(f"conseil:person:{dan.id}")
