"""A themed game on Telegram, and how its theme is stored."""

from core.books.written import library
from core.files.special_game import examples
from core.store import backup, keys, unused_books
from core.table import themes
from core.table.themes import Theme
from tests.core.store.test_erasure import keys_holding
from tests.tgbot.handlers.test_special_games import send


def test_a_theme_is_stored_once_and_told_after_a_restart(setting_up, harness, redis, monkeypatch):
    game = setting_up(9)
    send(game, '[texts]\ndawn = "Un brouillon"\ncouncil = "{playr}"')
    assert "Ligne 3" in game.last(game.host)
    send(game, '[texts]\ndawn = "Un brouillon"')
    send(game, examples()["station-borealis.toml"])
    assert "Fichier adopté" in game.last(game.host)
    harness.stop_bot()
    monkeypatch.setattr(library, "_BOOKS", {})
    monkeypatch.setattr(themes, "_THEMES", {"": Theme(scenes=())})
    harness.start_bot()
    game.tap(game.host, "Ouvrir les inscriptions", game.group)
    game.sign_up()
    game.say(game.host, "/lancer")
    game.say(game.host, "/regles le Parasite")
    assert "Tu connais les membres de ton camp" in game.last()
    game.go_to("night 1")
    heard = game.heard()
    assert "Le générateur passe" in heard and "votre Commandante" in heard
    assert "loup" not in heard.partition("Station Borealis")[2].lower()
    unused_books.delete(redis)
    assert keys_holding(redis, "brouillon") == []
    assert keys_holding(redis, "Moins cinquante") == [keys.book(game.table.settings.theme)]
    assert len(list(backup.names(redis, keys.book("")))) == 2
