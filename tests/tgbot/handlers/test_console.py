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
    act(game, "Vie et mort", "☠️ Tuer", dame)
    assert game.is_alive(dame)
    game.tap(game.host, "Confirmer")
    assert "Le MJ en a décidé" in game.heard()
    assert not game.is_alive(dame)
    act(game, "Vie et mort", "Ressusciter", dame, "Confirmer")
    assert game.is_alive(dame)

    public = len(game.group.history)
    act(game, "Cartes et rôles", "Changer une carte", first, "Vétérini", "Confirmer")
    act(game, "Cartes et rôles", "Changer un camp", second, "Apocalypse", "Confirmer")
    act(game, "Vie et mort", "Tuer en secret", third, "Confirmer")
    act(
        game,
        "Vie et mort",
        "Tuer en secret",
        dame,
        "Confirmer",
        "Vie et mort",
        "Faire grâce",
        dame,
        "Confirmer",
    )
    assert len(game.group.history) == public
    assert "La marque de Vétérini" in game.heard(first)
    assert "rejoint ton camp" in game.heard(game["mort"])
    game.go_to("day 1")
    assert (game.is_alive(third), game.is_alive(dame)) == (False, True)


def test_ending_a_step_twice_ends_only_one(with_mj):
    game = with_mj()
    act(game, "Conclure", "Clore l’étape")
    screen = game.with_button(game.host.private, "Confirmer")
    data = find_button(screen, "Confirmer").data
    game.forge(game.host, screen, data)
    assert game.state.step == "eve"
    assert "rien n’a été fait" in game.forge(game.host, screen, data)
    assert game.state.step == "eve"


def test_only_a_book_with_a_dictateur_offers_the_crown(with_mj):
    act(game := with_mj(), "Cartes et rôles")
    assert find_button(game.with_button(game.host.private, "Échanger"), "Couronner") is None
    game = with_mj("city-wars", "maverick,voyante,habitant,habitant,habitant")
    act(game, "Cartes et rôles", "Couronner", game["voyante"], "Confirmer")
    assert f"{game.label(game['voyante'])}" in game.last()
    assert "Dictateur" in game.last()


def test_a_player_a_playing_host_and_a_stranger_are_refused(with_mj, party):
    game = with_mj()
    act(game, "Vie et mort", "☠️ Tuer", game["dame"])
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
    act(game, "Vie et mort", "☠️ Tuer", mort)
    assert "La partie continue" in game.last(game.host)
    earlier = game.with_button(game.host.private, "Confirmer")
    act(game, "Vie et mort", "☠️ Tuer", cavalier, "Confirmer")
    assert "rien n’a été fait" in game.tap(game.host, "Confirmer", message=earlier)
    assert game.is_alive(mort)
    assert "met fin à la partie" in earlier.text
    game.tap(game.host, "finir la partie", message=earlier)
    assert game.state.outcome == "citoyens"


def test_two_cards_are_swapped_once_however_often_the_mj_taps(with_mj):
    game = with_mj(deck="mort,dame,citoyen,citoyen,citoyen")
    mort, dame, seen = game["mort"], game["dame"], len(game.group.history)
    act(game, "Cartes et rôles", "Échanger", mort, dame)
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


def twice(game):
    """Confirm, and return the answer to a second tap on the same button."""
    screen = game.with_button(game.host.private, "Confirmer")
    data = find_button(screen, "Confirmer").data
    game.forge(game.host, screen, data)
    return game.forge(game.host, screen, data)


def test_the_mj_gives_orders_for_a_player_who_is_told_and_still_silent(with_mj):
    game = with_mj("city-wars", "maverick,cupidon,repenti,opportuniste,habitant,habitant,habitant")
    cupidon, repenti, (first, second, _) = (
        game["cupidon"],
        game["repenti"],
        game.holders("habitant"),
    )
    seen = [player.seen for player in game.state.players]
    game.harness.advance_to(game.harness.now + 60)
    act(game, "Arbitrer", "Donner un ordre", cupidon, "amoureux", first, second)
    assert "Le MJ a donné un ordre à ta place" in game.last(game.host)
    assert "déjà fait" in twice(game)
    assert f"{game.label(first)}" in game.last(cupidon)
    act(game, "Arbitrer", "Donner un ordre", repenti, "mot code", "L’écrire")
    game.whisper(game.host, "bergamote")
    game.tap(game.host, "Donner cet ordre pour")
    assert "bergamote" in game.heard(repenti)
    act(game, "Arbitrer", "Donner un ordre", first, "Testament de vote", second, cupidon)
    game.tap(game.host, "Donner cet ordre")
    game.tap(game.host, "Confirmer")
    assert [player.seen for player in game.state.players] == seen

    game.go_to("day 1")
    assert set(game.state.couple) == {game.label(first), game.label(second)}
    assert f"{game.label(first)}" in game.board.text
    act(game, "Arbitrer", "Donner un ordre", first, "Vote du conseil", "retirer", "Confirmer")
    assert "C’est le MJ qui" in game.last()
    act(game, "Arbitrer", "Donner un ordre", first, "Vote du conseil", second)
    screen = game.with_button(game.host.private, "Confirmer")
    data = find_button(screen, "Confirmer").data
    assert "réservée au MJ" in game.forge(first, first.private.messages[-1], data)
    game.go_to("day 2")
    assert "rien n’a été fait" in game.forge(game.host, screen, data)
    assert not [order for order in game.state.orders if order.power == "vote"]


def test_votes_a_leader_a_die_and_a_winner_each_count_once(with_mj):
    game = with_mj()
    dame, mort = game["dame"], game["mort"]
    game.go_to("day 1")
    game.say(game.host, "/pause")
    public = game.heard()
    act(game, "Arbitrer", "des voix", dame, "+2")
    assert "déjà fait" in twice(game)
    act(game, "Arbitrer", "Lancer un dé", "20", "En secret", "Confirmer")
    assert f"+2 contre {game.label(dame)}" in game.last(game.host)
    assert "Le dé à 20 faces donne" in game.last(game.host)
    assert game.heard() == public
    act(game, "Arbitrer", "Lancer un dé", "6", "Devant le groupe")
    assert "Le groupe lira" not in game.last(game.host)
    twice(game)
    assert game.heard().count("un dé à 6 faces") == 1
    act(game, "Cartes et rôles", "Nommer Patricien", mort, "Confirmer")
    assert game.state.leader == game.label(mort)
    act(game, "Conclure", "vainqueur", "Apocalypse", "finir la partie")
    assert "Victoire pour l’Apocalypse" in game.heard()
    game.whisper(mort, "/stats")
    assert "1 victoire sur 1" in game.last(mort)


def test_an_undone_kill_gives_back_the_prompt_the_room_and_the_order(with_mj):
    game = with_mj()
    mort, cavalier, dame = game["mort"], game["cavalier"], game["dame"]
    game.go_to("night 1")
    game.tap(cavalier, dame)
    act(game, "Cartes et rôles", "Nommer", cavalier, "Confirmer")
    act(game, "Vie et mort", "☠️ Tuer", cavalier, "Confirmer", "Annuler le dernier")
    assert f"Le MJ tue {game.label(cavalier)}" in game.last(game.host)
    assert "rien n’a été fait" in twice(game)
    assert game.state.leader == game.label(cavalier)
    assert "Cet ordre compte de nouveau" in game.heard(cavalier)
    game.whisper(mort, "Te revoilà")
    game.tap(mort, "Repaire")
    assert "TE REVOILÀ" in game.heard(cavalier)
    for label in ("Valider", "Confirmer"):
        game.tap(cavalier, label)
    game.go_to("day 1")
    assert (game.is_alive(cavalier), game.is_alive(dame)) == (True, False)
    act(game)
    assert find_button(game.host.private.messages[-1], "Annuler") is None
