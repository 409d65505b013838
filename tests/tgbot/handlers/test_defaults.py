"""`/reglages`, the likely length of a game, and the limits on one person's games."""

from tgbot.handlers import setup


def test_a_groups_defaults_are_set_by_its_admins_and_start_each_game(party):
    game = party(supergroup=False)
    admin, member = game.users[:2]
    game.say(member, "/reglages pace=express")
    assert "Seuls les administrateurs" in game.last()
    game.say(admin, "/reglages hour=21h30")
    assert "Seuls les administrateurs" in game.tap(member, "Livre", game.group)
    for label in ("Livre", "City Wars", "Options", "Foudre", "Retour", "L’hôte joue", "Terminé"):
        game.tap(admin, label, game.group)
    game.say(admin, "/reglages pace=express hour=25")
    assert "« 25 » ne convient pas" in game.last()
    game.group.upgrade()
    game.harness.wait_idle()
    game.say(member, "/nouvelle")
    settings = game.table.settings
    assert (settings.book, settings.hour, settings.pace) == ("city-wars", "21:30", "forum")
    assert (settings.options, game.table.host_is_mj) == ({"lightning": False}, True)

    game.tap(member, "Annuler", game.group)
    game.say(admin, "/reglages")
    game.tap(admin, "Réinitialiser", game.group)
    game.say(member, "/nouvelle")
    assert (game.table.settings.book, game.table.host_is_mj) == ("ankh-morpork", False)


def test_the_setup_shows_the_likely_length_at_its_pace(party):
    game = party()
    game.say(game.host, "/nouvelle")
    assert "Durée probable : 12 jours à 10 joueurs" in game.last()
    for label in ("Rythme", "Soirée"):
        game.tap(game.host, label, game.group)
    assert "Durée probable : 50 min à 10 joueurs" in game.last()


def test_one_person_hosts_and_joins_only_so_many_games(party, monkeypatch):
    monkeypatch.setattr(setup, "MOST_HOSTED", 2)
    monkeypatch.setattr(setup, "MOST_JOINED", 2)
    first = party()
    games = [first, *(party(users=first.users) for _ in range(2))]
    for game in games:
        game.say(game.host, "/nouvelle ankh-morpork")
    assert "déjà l’hôte de 2 parties" in games[2].last()
    games[2].say(first.users[1], "/nouvelle ankh-morpork")
    for game in games:
        game.sign_up([first.host])
    assert "déjà dans 2 parties" in first.last(first.host)
    assert [len(game.table.seats) for game in games] == [1, 1, 0]
