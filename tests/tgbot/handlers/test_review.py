"""An MJ amends a dawn and a verdict before anyone else reads them."""

import pytest

from tests.support.party import find_button, paris, texts
from tests.tgbot.handlers.test_journal import replays

DECK = "maverick,voyante,habitant,habitant,habitant,habitant,habitant"


@pytest.fixture
def murder(party, harness):
    """A game whose first dawn waits, with the Voyante dead."""
    game = party(users=[harness.telegram.user(f"J{n}") for n in range(8)])
    game.start_with_mj(f"city-wars review=oui lightning=non deck={DECK}")
    game.go_to("night 1")
    game.tap(game["maverick"], game["voyante"])
    game.next_phase()
    return game


def test_a_host_who_plays_cannot_review(party):
    game = party(5, "review=oui")
    assert game.state is None
    assert "La relecture demande un MJ" in game.last()


def test_two_mjs_amend_a_dawn_write_its_scene_and_publish_it(murder):
    game, mj = murder, murder.host
    seer, victim = game.label(game["voyante"]), game["habitant"]
    assert f"Le raid : assassiner {seer}" in game.last(mj)
    assert f"{seer} meurt : la chasse de la nuit" in game.last(mj)
    assert "Les ordres sont clos" in game.last()
    second = game.newcomer("Zoé")
    game.whisper(mj, "/mj")
    for label in ("Second MJ", "Lancer l’appel"):
        game.tap(mj, label)
    game.tap(second, "Me proposer", game.group)
    game.tap(second, "J’accepte")
    game.tap(mj, "Nommer Zoé")
    assert "L’aube à relire" in game.last(second)

    seen = [len(chat.history) for chat in (game.group, *(u.private for u in game.users[1:]))]
    for label in (f"Épargner {seer}", "Ajouter une mort", victim):
        game.tap(second, label)
    assert f"épargne {seer}, que devait emporter la chasse" in game.last(second)
    assert f"Le MJ met {seer} à l’abri" in game.heard(mj)
    game.whisper(mj, "/mj")
    for label in ("Le journal", "Nuit 1"):
        game.tap(mj, label)
    assert ("à l’abri" in game.last(mj), "meurt" in game.last(mj)) == (True, False)
    game.tap(second, "Écrire la scène")
    game.whisper(second, "La <brume> se lève")
    game.tap(second, "Garder")
    assert "n’est plus celui que tu as lu" in game.tap(mj, "✅ Publier")
    assert seen == [len(c.history) for c in (game.group, *(u.private for u in game.users[1:]))]
    review = game.with_button(mj.private, "✅ Publier")
    publish = find_button(review, "✅ Publier").data
    game.whisper(victim, "/moi")
    assert "MJ" in game.forge(victim, victim.private.messages[-1], publish)
    assert game.is_alive(victim)

    since = len(game.group.messages)
    game.tap(mj, "✅ Publier")
    scene, dawn, _ = texts(game.group, since)
    assert scene == "🎩 La <brume> se lève"
    assert dawn.startswith(f"🌅 Le jour se lève.\n\n☠️ Signal perdu : {game.label(victim)}.")
    assert (seer in dawn, game.is_alive(game["voyante"])) == (False, True)
    game.expected_errors.append("not modified")
    assert "déjà été publié" in game.forge(mj, review, publish)
    game.whisper(second, "Il pleut")
    assert "scène" not in game.last(second)
    assert replays(game)


def test_a_result_outlives_a_restart_publishes_itself_and_needs_its_mj(murder, harness):
    game, mj, voter = murder, murder.host, murder["habitant"]
    game.tap(mj, "Écrire la scène")
    game.whisper(mj, "Un cri")
    game.tap(mj, "Garder")
    game.whisper(mj, "Deux cris")
    harness.stop_bot()
    harness.start_bot()
    harness.advance_to(paris(6, "21:44"))
    assert game.is_alive(game["voyante"])
    harness.advance_to(paris(6, "21:45"))
    assert "🎩 Un cri\n\n🌅 Le jour se lève." in game.heard()
    assert "sans cette scène" in game.tap(mj, "Garder")
    assert "Deux cris" not in game.heard()

    game.vote([voter], game["maverick"])
    harness.advance_to(paris(8, "21:00"))
    assert "Ce résultat met fin à la partie" in game.last(mj)
    game.tap(mj, f"Épargner {game.label(game['maverick'])}")
    assert "fin à la partie" not in game.last(mj)
    game.say(mj, f"/hote {game.label(voter)}")
    game.tap(mj, "Confirmer", game.group)
    assert "paraissent sans relecture" in game.heard()
    assert f"laisse la vie sauve à {game.label(game['maverick'])}" in game.heard()
    assert str(game.state.phase) == "night 2"
    assert replays(game)
