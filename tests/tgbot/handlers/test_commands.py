from tests.support.party import paris, texts

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


def test_a_secret_command_in_the_group_is_answered_in_private(party):
    game = party(PLAIN)
    wolf, before = game["cavalier"], texts(game.group)
    game.say(wolf, "/moi")
    assert texts(game.group) == before
    assert sum("ta carte" in text for text in texts(wolf.private)) == 2
    game.say(game.newcomer("Zoé"), "/moi")
    assert game.last() == "Cela se demande en privé."


def test_moi_recalls_what_was_told_and_offers_the_open_prompts(party):
    game = party("cavalier bibliothecaire citoyen citoyen citoyen")
    seer = game["bibliothecaire"]
    game.next_phase()
    game.tap(seer, game["cavalier"])
    game.go_to("night 2")
    game.whisper(seer, "/me")
    game.tap(seer, "👉 Les rayonnages")
    recap, prompt = seer.private.messages[-2:]
    assert "Ook" in recap.text.split("nuit 1")[-1]
    assert "Les rayonnages" in prompt.text
    assert sum(any("Rien" in b.text for b in m.buttons) for m in seer.private.messages) == 1


def test_digests_can_be_turned_off(party):
    game = party(PLAIN)
    quiet, other = game.holders("citoyen")[:2]
    game.whisper(quiet, "/moi")
    game.tap(quiet, "Couper")
    game.next_phase()
    assert "La nuit 1 dure" in game.heard(other)
    assert "La nuit 1 dure" not in game.heard(quiet)


def test_each_player_may_choose_a_language(party):
    game = party(PLAIN)
    wolf = game["cavalier"]
    game.whisper(wolf, "/langue")
    game.tap(wolf, "English")
    assert game.tap(wolf, "Ana", game.group) == "Vote recorded for Ana."
    game.next_phase()
    assert "Who must die tonight?" in game.heard(wolf)
    assert "La nuit 1 tombe" in game.last()

    game.say(game.users[1], "/langue en")
    assert "Seuls l’hôte" in game.last()
    game.say(game.host, "/language en")
    assert game.board.text.count("📋 Night 1") == 1


def test_an_absence_is_announced_bounded_and_offers_testaments(party):
    game = party(PLAIN)
    ben = game.users[1]
    game.whisper(ben, "/absent 7j")
    assert "dimanche 10 janvier à 20h45, pas plus loin" in game.last(ben)
    game.whisper(ben, "/absent bientôt")
    assert "pas compris" in game.last(ben)
    game.whisper(ben, "/absent 7/1")
    assert game.last() == "🧳 Ben s’absente jusqu’à jeudi 7 janvier à 23h59."
    assert game.with_button(ben.private, "Testament de vote")
    game.whisper(ben, "/absent")
    game.tap(ben, "de retour")
    assert game.last() == "👋 Ben est de retour."


def test_a_player_who_resigns_with_no_substitute_is_struck(party):
    game = party(PLAIN)
    leaver = game["citoyen"]
    game.whisper(leaver, "/abandon")
    game.tap(leaver, "J’abandonne")
    game.harness.advance_to(paris(5, "21:00"))
    assert f"{leaver.first_name} n’est plus" in game.last()


def test_rules_and_help(party):
    game = party(PLAIN)
    ana = game.host
    game.say(ana, "/regles veterini")
    assert "deux voix" in game.last()
    game.say(ana, "/rules Mémé")
    assert "Ruches" in game.last()
    game.say(ana, "/regles licorne")
    assert "« licorne »" in game.last()
    game.say(ana, "/regles")
    game.tap(ana, "Lire les cartes", game.group)
    game.tap(ana, "Dragon")
    assert "roussir" in game.last(ana)
    game.say(ana, "/aide")
    assert "/nouvelle" in game.last()
    before = texts(game.group)
    game.say(ana, "/aide@other_bot")
    game.say(ana, "/meteo")
    assert texts(game.group) == before


def test_a_host_who_plays_needs_most_of_the_living_to_stop(party):
    game = party(PLAIN)
    ana, ben, cleo = game.users[:3]
    stranger = game.newcomer("Zoé")
    game.say(stranger, "/arreter")
    assert "Seuls l’hôte" in game.last()
    game.say(ana, "/arreter")
    assert "Tu ne joues pas" in game.tap(stranger, "Je suis pour", game.group)
    game.tap(ben, "Je suis pour", game.group)
    assert game.table.stage == "running"
    game.tap(cleo, "Je suis pour", game.group)
    assert "La partie est arrêtée" in game.heard()
    assert f"{game['cavalier'].first_name} : " in game.heard().split("Bas les masques")[1]
    assert game.group.pinned == []


def test_a_stopped_game_leaves_nothing_to_the_next(party):
    game = party(PLAIN)
    admin = game.newcomer("Zoé")
    game.group.promote(admin)
    game.say(admin, "/arreter")
    assert "Seuls l’hôte" in game.tap(game.users[1], "Arrêter", game.group)
    game.tap(admin, "Arrêter", game.group)
    game.say(game.host, "/nouvelle ankh-morpork")
    counts = [len(user.private.messages) for user in game.users]
    game.harness.advance_to(paris(7, "12:00"))
    assert [len(user.private.messages) for user in game.users] == counts
    assert "inscriptions ouvertes" in game.last()
    game.say(game.host, "/arreter")
    assert "annulée" in game.last()
