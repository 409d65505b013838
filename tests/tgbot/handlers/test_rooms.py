import pytest

from core.store.unit_of_work import journal
from tests.support.party import texts

HAUNTED = "famine cavalier meme bibliothecaire citoyen citoyen citoyen citoyen"


def test_the_pack_talks_in_private_and_text_stays_text(party):
    game = party("mort cavalier citoyen citoyen citoyen")
    mort, rider, citizen = game["mort"], game["cavalier"], game["citoyen"]
    game.whisper(rider, "<b>Qui</b> & { $who } ?")
    assert game.last(mort).endswith(f"{rider.first_name}\n<b>Qui</b> & {{ $who }} ?")
    game.whisper(mort, "patience")
    assert game.last(rider).endswith("\nPATIENCE")
    game.whisper(rider, "&" * 4096)
    assert game.heard(mort).count("&") == 4097
    rider.send_media(rider.private, "photo", "regarde")
    game.harness.wait_idle()
    assert mort.private.messages[-1].media == "photo"

    game.whisper(citizen, "Il y a quelqu’un ?")
    assert "transmis à personne" in game.last(citizen)
    assert "quelqu’un" not in game.heard(mort)


def test_what_looks_like_an_order_is_held(party):
    game = party("cavalier cavalier citoyen citoyen citoyen")
    wolf, ally = game.holders("cavalier")
    heard = game.heard(ally)
    for text in ("je vote Ana", "cible plutôt Ben demain", "Je cible #Ana#"):
        game.whisper(wolf, text)
        assert "transmis à personne" in game.last(wolf)
    assert (game.heard(ally), game.state.orders) == (heard, [])
    game.tap(wolf, "Ne pas envoyer")
    game.tap(wolf, "Envoyer")
    assert game.last(ally).endswith("cible plutôt Ben demain")
    game.tap(wolf, "Voter publiquement")
    assert game.last() == f"🗳 {wolf.first_name} vote pour Ana."


@pytest.fixture
def haunted(party):
    """Night 2, with a citizen and a Cavalier dead."""
    game = party(HAUNTED)
    game.next_phase()
    game.hunt(game["cavalier"], game["citoyen"])
    game.next_phase()
    game.burn(game["cavalier"])
    return game


def test_the_dead_are_silenced_in_the_group_and_talk_in_the_graveyard(haunted):
    game, ghost, other = haunted, haunted["citoyen"], haunted["cavalier"]
    assert game.say(ghost, "C’était Famine !").deleted
    assert "Les morts ne parlent pas" in game.last(ghost)
    game.whisper(other, "Désolé.")
    game.tap(other, "Cimetière")
    line = ghost.private.messages[-1]
    assert line.text.endswith("Désolé.")
    assert "Désolé" not in game.heard(game["famine"]) + game.heard(game["meme"])

    game.whisper(ghost, "Sans rancune.", reply_to=line)
    assert game.last(other).endswith("Sans rancune.")
    game.whisper(ghost, "/moi")
    game.tap(ghost, "sourdine : Cimetière")
    game.whisper(other, "Tu m’entends ?")
    assert "entends" not in game.heard(ghost)
    game.harness.advance_to(game.harness.now + 601)
    game.whisper(other, "Et là ?")
    assert "Dans quel salon" in game.last(other)


def test_the_ruches_hide_authors_refuse_names_and_fade_at_dawn(haunted):
    game, ghost, meme = haunted, haunted["citoyen"], haunted["meme"]
    own = game.whisper(ghost, "Celle qui a faim est la même.")
    game.tap(ghost, "Ruches")
    line = meme.private.messages[-1]
    assert line.text.endswith("Les esprits\nCelle qui a faim est la même.")
    assert line.protected

    game.whisper(ghost, "C’est F.a.m.i.n.e")
    assert "« F.a.m.i.n.e »" in game.last(ghost)
    ghost.send_media(ghost.private, "voice")
    game.whisper(meme, "Qui donc ?", reply_to=line)
    assert "que du texte" in game.last(ghost)
    assert "rien n’a été transmis" in game.last(meme)
    assert [text for text in texts(meme.private) if "Les esprits" in text] == [line.text]

    game.next_phase()
    assert line.deleted
    assert own.deleted
    game.whisper(ghost, "Et de jour ?")
    assert "Et de jour" not in game.heard(game["cavalier"])
    game.tap(ghost, "Cimetière")
    assert "Et de jour" in game.heard(game["cavalier"])
    assert "Et de jour" not in game.heard(meme)


def test_a_starved_meme_hears_nothing_that_night(party):
    game = party(HAUNTED)
    game.next_phase()
    game.hunt(game["cavalier"], game["citoyen"])
    game.next_phase()
    game.tap(game["famine"], game["meme"])
    game.burn(game["cavalier"])
    game.whisper(game["citoyen"], "Écoute bien.")
    game.tap(game["citoyen"], "Ruches")
    assert "Écoute bien" in game.heard(game["cavalier"])
    assert "Écoute bien" not in game.heard(game["meme"])


def test_the_ruches_take_no_edit_no_link_and_no_players_other_name(haunted):
    game, ghost, meme = haunted, haunted["citoyen"], haunted["meme"]
    link = {"type": "text_link", "offset": 0, "length": 7, "url": "https://example.org/famine"}
    own = game.whisper(ghost, "Regarde là", entities=[link])
    game.tap(ghost, "Ruches")
    line = meme.private.messages[-1]
    assert line.text.endswith("Regarde là") and "example" not in line.html
    ghost.edit(own, "Regarde Famine")
    game.harness.wait_idle()
    assert line.text.endswith("Regarde là")
    assert "tu ne peux pas y modifier" in game.last(ghost)

    game["famine"].rename("Zigomar")
    game.whisper(game["famine"], "/moi")
    game.whisper(ghost, "zigomar ment")
    assert "« zigomar »" in game.last(ghost)
    assert "zigomar" not in game.heard(meme)


def test_lines_too_old_to_delete_are_blanked_and_keep_no_other(haunted):
    game, ghost, meme = haunted, haunted["citoyen"], haunted["meme"]
    game.expected_errors.append("can't be")
    game.whisper(ghost, "Un vieux murmure")
    game.tap(ghost, "Ruches")
    old = meme.private.messages[-1]
    game.say(game.host, "/pause")
    game.harness.advance_to(game.harness.now + 49 * 3600)
    game.say(game.host, "/reprendre")
    own = game.whisper(ghost, "Un murmure frais")
    game.tap(ghost, "Ruches")
    fresh = meme.private.messages[-1]
    assert fresh.text.endswith("frais")
    game.next_phase()
    assert (fresh.deleted, own.deleted, old.text) == (True, True, "🌫")
    assert "murmure" not in str([line.versions for line in game.lines])


def test_a_reply_to_a_closed_room_or_to_nothing_known_is_held(party):
    game = party("cavalier cavalier famine citoyen citoyen citoyen citoyen citoyen")
    (wolf, ally), ghost = game.holders("cavalier"), game["citoyen"]
    own = game.whisper(wolf, "Premier")
    game.whisper(ally, "Et toi ?")
    line = wolf.private.messages[-1]
    game.next_phase()
    game.hunt(ally, ghost)
    game.next_phase()
    game.burn(wolf)
    game.next_phase()
    for answered in (line, own, wolf.private.messages[1], None):
        game.whisper(wolf, "Secret de meute", reply_to=answered)
        assert "transmis à personne" in game.last(wolf)
    wolf.edit(own, "Secret de mort")
    game.harness.wait_idle()
    assert "tu ne peux pas y modifier" in game.last(wolf)
    assert "Secret" not in game.heard(ghost) + game.heard(ally)


def test_a_reply_finds_its_room_after_weeks_and_never_another_games(party):
    deck = "cavalier cavalier citoyen citoyen citoyen"
    first = party(deck, "lightning=non")
    wolf, ally = first.holders("cavalier")
    first.whisper(ally, "Patience")
    line = wolf.private.messages[-1]
    for _ in range(3):
        first.say(first.host, "/pause")
        first.harness.advance_to(first.harness.now + 6 * 24 * 3600)
        first.say(first.host, "/reprendre")
    first.whisper(wolf, "Toujours là", reply_to=line)
    assert first.last(ally).endswith("Toujours là")

    first.say(first.host, "/arreter")
    for user in first.users[1:3]:
        first.tap(user, "Je suis pour", first.group)
    assert first.table.stage == "over"
    party(deck, users=first.users)
    first.whisper(wolf, "Pour l’ancienne meute", reply_to=line)
    # Which of the two depends on the new deal.
    assert any(why in first.last(wolf) for why in ("ne mène à aucun salon", "Tu n’as aucun salon"))
    assert not any("ancienne meute" in first.heard(user) for user in first.users)


def test_whoever_has_too_many_lines_waiting_is_told_which_is_dropped(party):
    game = party("cavalier cavalier citoyen citoyen citoyen")
    wolf, ally = game.holders("cavalier")
    game.whisper(wolf, "cible zéro")
    oldest = wolf.private.messages[-1]
    for number in range(10):
        game.whisper(wolf, f"cible {number}")
    assert "« cible zéro », ne sera transmis à personne" in game.last(wolf)
    assert "transmis à personne" in game.tap(wolf, "Envoyer", message=oldest)
    latest = wolf.private.messages[-1]
    data = latest.buttons[0].data
    game.tap(wolf, "Envoyer")
    assert "déjà parti" in game.forge(wolf, latest, data)
    assert game.heard(ally).count("cible 9") == 1


def test_the_words_around_a_typed_target_reach_the_pack(party):
    game = party("cavalier cavalier citoyen citoyen citoyen")
    (wolf, ally), prey = game.holders("cavalier"), game.label(game["citoyen"])
    game.next_phase()
    game.whisper(wolf, f"Je cible #{prey}#.")
    assert "Je cible" not in game.heard(ally)
    game.whisper(wolf, f"Je cible #{prey}# parce que c’est la Dame. Suis-moi.")
    assert game.last(ally).endswith("c’est la Dame. Suis-moi.")
    assert [order.target for order in game.state.orders] == [prey]
    game.whisper(wolf, "Je cible #Personne# qui ment")
    assert "transmis à personne" in game.last(wolf)


def test_a_substitute_reads_what_the_seat_read_as_last_edited(party):
    game = party("cavalier cavalier citoyen citoyen citoyen")
    wolf, ally = sorted(game.holders("cavalier"), key=lambda user: user is game.host)
    ally.edit(game.whisper(ally, "Plan A"), "Plan B")
    game.tap(heir := game.newcomer("Zoé"), "remplaçant", game.group)
    game.whisper(wolf, "/abandon")
    for _ in range(2):
        game.tap(wolf, wolf.private.messages[-1].buttons[0].text)
    game.say(game.host, f"/remplacer {wolf.first_name}")
    assert f"{ally.first_name}\nPlan B" in game.heard(heir)
    assert [version.content.text for version in game.lines[0].versions] == ["Plan A", "Plan B"]
    assert "Plan" not in str(journal(game.harness.redis, game.table.id))
