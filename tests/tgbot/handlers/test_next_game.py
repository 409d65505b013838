"""From one game of a group to the next."""

import pytest

from core.files.special_game import examples
from core.store.unit_of_work import UnitOfWork
from tests.support.party import find_button, texts

DECK = "mort dame citoyen citoyen citoyen"


def files(chat):
    return [m.attachment.file.name for m in chat.messages if m.media == "document"]


@pytest.mark.parametrize("admin", [True, False])
def test_whoever_asks_is_told_once_and_one_button_opens_the_same_set_up(party, admin):
    game = party(DECK, "pace=express last_words=oui", admin=admin, supergroup=False)
    first, bot = game.table, game.telegram.bot_username
    keen, fickle, forgotten = map(game.newcomer, ("Paul", "Rose", "Yann"))
    game.say(keen, f"/nouvelle@{bot}")
    assert find_button(game.group.messages[-1], "Me prévenir")
    for user in (keen, keen, fickle, forgotten):
        game.tap(user, "Me prévenir", game.group)
    game.group.upgrade()
    game.harness.wait_idle()
    game.tap(fickle, "Ne plus me prévenir")
    game.whisper(forgotten, "/oublier")
    game.tap(forgotten, "Effacer")
    assert UnitOfWork(game.harness.redis, 0).group(game.group.id).waiting == [keen.id]

    game.stop()
    ending = game.with_button(game.group, "Rejouer")
    game.tap(game.users[1], "Rejouer", message=ending)
    second = game.table
    assert (second.stage, second.host.id, second.seats) == ("signup", game.users[1].id, [])
    assert (second.settings, second.deck) == (first.settings, first.deck)
    assert "déjà ouverte" in game.tap(game.host, "Rejouer", message=ending)
    assert "inscriptions sont ouvertes" in game.last(keen)
    game.tap(keen, "Rejoindre")
    assert game.label(keen) == "Paul"
    game.stop()
    game.say(game.host, f"/nouvelle@{bot} mafia")
    told = [
        game.heard(each).count("inscriptions sont ouvertes") for each in (keen, fickle, forgotten)
    ]
    assert told == [1, 0, 0]


def test_a_player_who_opens_the_next_game_does_not_become_its_mj(with_mj):
    game = with_mj("ankh-morpork review=oui")
    mj, waiting = game.host, game.newcomer("Paul")
    game.whisper(waiting, "/langue")
    game.tap(waiting, "English")
    game.tap(waiting, "Me prévenir", game.group)
    game.stop()
    ending = game.with_button(game.group, "Rejouer")
    game.say(mj, "/nouvelle")
    assert "sign-up is open" not in game.heard(waiting)
    game.tap(mj, "Ouvrir les inscriptions", game.group)
    assert "sign-up is open" in game.last(waiting)
    game.stop()
    game.tap(game.users[1], "Rejouer", message=ending)
    assert not game.table.host_is_mj and game.table.deck_is_public
    assert "review" not in game.table.settings.options
    game.stop()
    game.tap(mj, "Rejouer", message=ending)
    assert game.table.host_is_mj and not game.table.deck_is_public


def test_earlier_chronicles_are_offered_while_another_game_runs(party):
    game = party(5, book="mafia")
    assert "Aucune partie terminée" in game.tap(game.host, "Parties passées", game.group)
    first = game.table.id
    game.stop()
    game.tap(game.host, "Rejouer", game.group)
    game.sign_up()
    game.say(game.host, "/lancer")
    second, sent = game.table.id, len(files(game.group))
    game.say(game.host, "/chronique")
    offer = game.group.messages[-1]
    assert "attend sa fin" in offer.text and len(offer.buttons) == 1
    assert len(files(game.group)) == sent
    assert "plus dans mes archives" in game.forge(game.host, offer, f"chronicle|{second}")
    assert "en privé" in game.tap(game.users[1], "Mafia", message=offer)
    assert files(game.users[1].private) == [f"chronique-{first}.html"]
    game.tap(game.newcomer("Paul"), "Mafia", message=offer)
    assert "partie terminée le 4 janvier 2027" in game.heard()
    assert files(game.group)[sent:] == [f"chronique-{first}.html"]
    stranger = game.telegram.user("Max")
    game.whisper(stranger, "/start")
    greeting = stranger.private.messages[-1]
    assert "plus dans mes archives" in game.forge(stranger, greeting, f"chronicle|{first}")
    stranger.open_link(f"https://t.me/{game.telegram.bot_username}?start=next_{second}")
    game.harness.wait_idle()
    assert "réservée aux membres" in game.last(stranger)

    game.harness.advance_to(game.harness.now + 3600)
    game.stop()
    since = len(game.host.private.messages)
    game.whisper(game.host, "/chronique")
    assert files(game.host.private) == [f"chronique-{second}.html"]
    offer = game.host.private.messages[since + 1]
    assert "Je ressors" in texts(game.host.private, since)[0] and len(offer.buttons) == 2
    game.tap(game.host, "20h45", message=offer)
    assert files(game.host.private)[-1] == f"chronique-{first}.html"


def test_a_special_game_is_played_again_with_its_cards_its_story_and_the_mj_that_it_needs(
    setting_up,
):
    game = setting_up(12)
    game.host.send_document(
        game.group, "a.toml", examples()["blackout.toml"], "/nouvelle silent_nights=oui"
    )
    game.harness.wait_idle()
    game.sign_up(game.users[1 : len(game.table.deck) + 1])
    game.whisper(game.host, "/start")
    game.say(game.host, "/lancer")
    first = game.table
    game.stop()
    game.tap(game.users[1], "Rejouer", game.group)
    second = game.table
    assert first.host_is_mj and first.special and first.story and second.stage == "signup"
    for kept in ("special", "story", "settings", "deck", "host_is_mj"):
        assert getattr(second, kept) == getattr(first, kept)
