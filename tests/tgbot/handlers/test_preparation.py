"""A deal by hand, a charter, a second MJ and a start date."""

import pytest

from core.store.unit_of_work import history
from tests.support.party import find_button, paris
from tests.tgbot.handlers.test_journal import console, replays, resign


@pytest.fixture
def preparing(party, harness):
    def open_signup(arguments="mj=oui"):
        game = party(users=[harness.telegram.user(f"J{n}") for n in range(7)])
        game.say(game.host, f"/nouvelle ankh-morpork {arguments}")
        game.sign_up(game.users[1:])
        return game

    return open_signup


def prepare(game, *labels, user=None):
    user = user or game.host
    game.tap(user, "Préparer la table" if game.table.mj else "Date de début", game.group)
    return [game.tap(user, label) for label in labels]


def name_second(game):
    second = game.newcomer("Zoé")
    prepare(game, "Second MJ", "Lancer l’appel")
    game.tap(second, "Me proposer", game.group)
    game.tap(second, "J’accepte")
    game.tap(game.host, "Nommer Zoé")
    return second


def test_cards_dealt_by_hand_are_kept_secret_and_replay(preparing):
    game = preparing()
    assert "peut distribuer à la main" in game.heard()
    seen, (_, ana, ben, *_) = game.heard(), game.users
    prepare(game, "Distribuer à la main", ana, "Vétérini", ben)
    assert find_button(game.host.private.messages[-1], "Vétérini") is None
    game.tap(game.host, "La Mort")
    assert game.heard() == seen
    game.say(game.host, "/lancer")
    assert (game["veterini"], game["mort"], game.table.by_hand) == (ana, ben, {})
    assert "a choisi la carte de : J1 et J2" in console(game, "Le journal", "Jour 0")
    assert "a choisi" not in game.heard()
    assert replays(game)


def test_the_group_is_not_told_why_a_deal_by_hand_fails(preparing):
    game = preparing()
    prepare(game, "Distribuer à la main")
    for user in game.users[1:]:
        game.tap(game.host, user)
        game.tap(game.host, "Citoyen")
    assert "personne ne chasse" in game.last(game.host)
    game.say(game.host, "/lancer")
    assert "en verra la raison en privé" in game.last()


def test_a_host_who_plays_cannot_deal_by_hand(preparing):
    game = preparing("mj=non")
    prepare(game)
    page, table = game.host.private.messages[-1], game.table.id
    for data in (f"hand|{table}|{game.users[1].id}|mort", f"prepare|{table}|hands|"):
        assert "demande un MJ" in game.forge(game.host, page, data)


def test_an_mj_who_hands_over_to_a_player_leaves_no_choice_behind(preparing):
    game = preparing()
    second = name_second(game)
    prepare(game, "Distribuer à la main", game.users[1], "La Mort")
    game.say(game.host, "/hote J2")
    game.tap(game.host, "Confirmer", game.group)
    assert (game.table.by_hand, game.table.mjs) == ({}, [])
    game.sign_up([game.host, second])
    assert len(game.table.seats) == 6


def test_a_charter_is_shown_back_then_posted(preparing):
    game = preparing()
    prepare(game, "Ma charte")
    game.whisper(game.host, "x" * 1001)
    assert "1000 au plus" in game.last(game.host).replace("\u202f", "")
    game.whisper(game.host, "Un brouillon")
    game.whisper(game.host, "Pas de <capture>")
    assert "capture" not in game.heard()
    game.tap(game.host, "Afficher cette charte")
    assert "Pas de <capture>" in game.with_button(game.group, "Rejoindre").text
    assert "Le MJ change sa charte" in game.heard()


def test_a_second_mj_consents_gets_everything_and_never_plays(preparing):
    game = preparing("mj=oui deck=mort,cavalier,dame,citoyen,citoyen,citoyen")
    stranger, player = game.newcomer("Yves"), game.users[1]
    prepare(game)
    forged = f"prepare|{game.table.id}|name|{stranger.id}"
    assert "ne se propose plus" in game.forge(game.host, game.host.private.messages[-1], forged)
    second = name_second(game)
    game.tap(player, "Me proposer", game.group)
    assert "déjà un second MJ" in game.last(player)
    game.sign_up([second])
    assert "tu ne peux pas y jouer" in game.last(second)

    game.say(second, "/lancer")
    game.whisper(player, "/mj Une question")
    resign(game, player)
    for mj in (game.host, second):
        assert "Une question" in game.heard(mj)
        assert "J1 abandonne" in game.heard(mj)
    assert "la Mort" in console(game, mj=second)
    game.whisper(second, "Il pleut")
    game.tap(second, "tout le groupe")
    game.tap(second, "Envoyer")
    assert "Il pleut" in game.last()
    assert "Zoé vient d’agir" in game.last(game.host)
    assert "Il pleut" in game.last(game.host)
    assert "vient d’agir" not in game.heard(second)

    old = game.with_button(second.private, "Le journal")
    console(game, "Second MJ", "Quitter ce rôle", mj=second)
    assert "réservée au MJ" in game.tap(second, "Le journal", message=old)
    game.tap(second, "Devenir remplaçant", game.group)
    assert game.table.bench == []


def test_a_volunteer_who_has_joined_since_cannot_be_named(preparing):
    game = preparing()
    second = game.newcomer("Zoé")
    prepare(game, "Second MJ", "Lancer l’appel")
    game.tap(second, "Me proposer", game.group)
    game.tap(second, "J’accepte")
    game.sign_up([second])
    assert "sur la liste" in game.tap(game.host, "Nommer Zoé")
    assert "Te voilà" not in game.heard(second)


def test_a_second_mj_is_forgotten_with_what_the_charter_said_of_them(preparing):
    game = preparing()
    second = name_second(game)
    prepare(game, "Ma charte")
    game.whisper(game.host, "Écoutez Zoé")
    game.tap(game.host, "Afficher cette charte")
    for command in ("/lancer", "/arreter"):
        game.say(game.host, command)
    game.tap(game.host, game.group.messages[-1].buttons[0].text, game.group)
    game.whisper(second, "/oublier")
    game.tap(second, second.private.messages[-1].buttons[0].text)
    kept = repr(history(game.harness.redis, game.table.id))
    assert "Zoé" not in kept
    assert f"id={second.id}," not in kept
    assert game.table.charter == "Écoutez Anon"


def test_the_cards_are_dealt_on_the_start_date_even_weeks_ahead(preparing):
    game = preparing("mj=non")
    prepare(game, "Choisir la date", "16 janv.", "20h45")
    assert "samedi 16 janvier à 20h45" in game.last()
    game.harness.advance_to(paris(16, "20:44"))
    assert game.table.stage == "signup"
    game.harness.advance_to(paris(16, "20:45"))
    assert (game.table.stage, game.table.start) == ("running", None)
    assert replays(game)


def test_a_table_that_is_short_on_its_start_date_goes_on_gathering(preparing):
    game = preparing("mj=non")
    prepare(game, "Choisir la date", "5 janv.", "09h00")
    for user in game.users[1:3]:
        game.tap(user, "Me retirer", game.group)
    game.harness.advance_to(paris(5, "09:00"))
    assert "pas assez de joueurs (4)" in game.heard()
    assert (game.table.stage, game.table.start) == ("signup", None)
