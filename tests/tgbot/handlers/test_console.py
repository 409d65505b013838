"""`/mj`: what an MJ who does not play sees and does, and that nobody else can."""

import json

import pytest

from core.store import keys
from tests.support.party import find_button, texts


def act(game, *labels):
    game.whisper(game.host, "/mj")
    for label in labels:
        game.tap(game.host, label)


def test_the_mj_sees_every_card_order_and_room(with_mj):
    game = with_mj()
    mj, mort = game.host, game["mort"]
    assert f"{game.label(mort)} : la Mort · l’Apocalypse" in game.last(mj)
    game.go_to("night 1")
    game.hunt(mort, game["dame"])
    game.whisper(game["cavalier"], "Bien <vu>")
    game.tap(game["cavalier"], "Repaire")
    assert "Bien <vu>" in game.last(mj)
    act(game, "Les ordres")
    assert f"La chasse : {game.label(game['dame'])} 🔒" in game.last(mj)
    assert "Les rayonnages : pas encore de réponse" in game.last(mj)
    act(game, "Les salons", "Couper le direct")
    game.whisper(game["cavalier"], "Chut")
    assert "Chut" not in game.heard(mj)
    act(game, "Les salons", "Repaire")
    assert "Bien <vu>" in game.last(mj)
    assert "Chut" in game.last(mj)


def test_the_mj_kills_revives_and_changes_cards_and_sides(with_mj):
    game = with_mj()
    dame, (first, second, third) = game["dame"], game.holders("citoyen")
    game.go_to("night 1")
    act(game, "☠️ Tuer", dame)
    assert game.is_alive(dame)
    game.tap(game.host, "Confirmer")
    assert "Le MJ en a décidé" in game.heard()
    assert not game.is_alive(dame)
    act(game, "Ressusciter", dame, "Confirmer")
    assert game.is_alive(dame)

    public = len(game.group.history)
    act(game, "Changer une carte", first, "Vétérini", "Confirmer")
    act(game, "Changer un camp", second, "Apocalypse", "Confirmer")
    act(game, "Tuer en secret", third, "Confirmer")
    act(game, "Tuer en secret", dame, "Confirmer", "Faire grâce", dame, "Confirmer")
    assert len(game.group.history) == public
    assert "La marque de Vétérini" in game.heard(first)
    assert "rejoint votre camp" in game.heard(game["mort"])
    game.go_to("day 1")
    assert (game.is_alive(third), game.is_alive(dame)) == (False, True)


def test_ending_a_step_twice_ends_only_one(with_mj):
    game = with_mj()
    act(game, "Clore l’étape")
    screen = game.with_button(game.host.private, "Confirmer")
    data = find_button(screen, "Confirmer").data
    game.forge(game.host, screen, data)
    assert game.state.step == "eve"
    assert "rien n’a été fait" in game.forge(game.host, screen, data)
    assert game.state.step == "eve"


def test_only_a_book_with_a_dictateur_offers_the_crown(with_mj):
    assert find_button((game := with_mj()).host.private.messages[-1], "Couronner") is None
    game = with_mj("city-wars", "maverick,voyante,habitant,habitant,habitant")
    act(game, "Couronner", game["voyante"], "Confirmer")
    assert f"{game.label(game['voyante'])}" in game.last()
    assert "Dictateur" in game.last()


def test_a_player_a_playing_host_and_a_stranger_are_refused(with_mj, party):
    game = with_mj()
    act(game, "☠️ Tuer", game["dame"])
    screen = game.with_button(game.host.private, "Confirmer")
    forged = [find_button(screen, "Confirmer").data, f"mj|{game.table.id}|orders"]
    playing = party(5)
    stranger = game.newcomer("Zoé")
    for user in (game["mort"], playing.host, stranger):
        game.whisper(user, "/mj")
        assert "réservée au MJ" in game.last(user)
        own = f"mj|{playing.table.id}|"
        for data in (*forged, own):
            assert "réservée au MJ" in game.forge(user, user.private.messages[-1], data)
    assert game.is_alive(game["dame"])
    # Not even the MJ can draw it in the group.
    seen = texts(game.group)
    game.forge(game.host, game.board, forged[1])
    assert texts(game.group) == seen


@pytest.mark.parametrize("caption", ["/nouvelle mj=oui", "/new MJ = yes"])
def test_a_host_on_the_list_cannot_become_the_mj(party, caption):
    game = party()
    game.say(game.host, "/nouvelle ankh-morpork")
    game.sign_up()
    game.host.send_document(game.group, "any.toml", b'title = "Any"', caption=caption)
    game.harness.wait_idle()
    assert "Retire-toi d’abord" in game.last()
    game.say(game.host, "/lancer")
    game.whisper(game.host, "/mj")
    assert "réservée au MJ" in game.last(game.host)


def test_a_seated_mj_of_the_first_format_loses_the_console(party, redis):
    game = party(5)
    stored = json.loads(redis.get(keys.game(game.table.id)))
    stored["format"], stored["data"]["host_is_mj"] = 1, True
    redis.set(keys.game(game.table.id), json.dumps(stored))
    data = f"mj|{game.table.id}|orders"
    assert "réservée au MJ" in game.forge(game.host, game.host.private.messages[-1], data)


def test_a_confirmation_that_is_no_longer_true_is_shown_again(with_mj):
    game = with_mj()
    game.go_to("night 1")
    mort, cavalier = game["mort"], game["cavalier"]
    act(game, "☠️ Tuer", mort)
    assert "La partie continue" in game.last(game.host)
    earlier = game.with_button(game.host.private, "Confirmer")
    act(game, "☠️ Tuer", cavalier, "Confirmer")
    assert "rien n’a été fait" in game.tap(game.host, "Confirmer", message=earlier)
    assert game.is_alive(mort)
    assert "met fin à la partie" in earlier.text
    game.tap(game.host, "finir la partie", message=earlier)
    assert game.state.outcome == "citoyens"


def test_two_cards_are_swapped_once_however_often_the_mj_taps(with_mj):
    game = with_mj(deck="mort,dame,citoyen,citoyen,citoyen")
    mort, dame, seen = game["mort"], game["dame"], len(game.group.history)
    act(game, "Échanger", mort, dame)
    screen = game.with_button(game.host.private, "Confirmer")
    data = find_button(screen, "Confirmer").data
    for _ in range(2):
        game.forge(game.host, screen, data)
    assert (game["mort"], game["dame"], game.state.outcome) == (dame, mort, None)
    assert len(game.group.history) == seen


def test_an_mj_is_asked_before_the_console_is_handed_over_or_closed(with_mj):
    game = with_mj()
    mj, player, friend = game.host, game.users[1], game.newcomer("Zoé")
    game.say(mj, "/hote")
    game.tap(mj, game.label(player), game.group)
    assert "la partie n’aura plus de MJ" in game.last()
    assert "Seuls l’hôte" in game.tap(player, "Confirmer", game.group)
    game.tap(mj, "Ne rien changer", game.group)
    game.say(mj, "/hote", reply_to=game.say(friend, "Moi !"))
    assert "Zoé deviendra MJ, et verra toutes les cartes" in game.last()
    assert game.table.mj.id == mj.id
    game.tap(mj, "Confirmer", game.group)
    assert game.table.mj.id == friend.id
