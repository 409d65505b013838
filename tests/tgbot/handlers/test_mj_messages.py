"""What an MJ writes, and each seat's private line to them."""

from core.files.special_game import examples
from tests.support.party import find_button

SPOILER = [{"type": "spoiler", "offset": 0, "length": 4}]


def readers_of(game, words):
    return [user for user in (None, *game.users[1:]) if words in game.heard(user)]


def write_to(game, user):
    game.whisper(game.host, "/mj")
    game.tap(game.host, "Écrire à")
    game.tap(game.host, user)


def test_narration_is_shown_back_and_sent_as_last_seen(with_mj):
    game = with_mj()
    mj = game.host
    typed = game.whisper(mj, "Le <b>vent</b> tombe.")
    first = mj.private.messages[-1]
    mj.edit(typed, "Dame : le <b>vent</b> se lève.", SPOILER)
    game.harness.wait_idle()
    assert "rien n’est parti" in game.tap(mj, "Envoyer à tout le groupe", message=first)
    assert "<b>vent" not in game.heard()
    game.tap(mj, "Envoyer à tout le groupe")
    assert game.last() == "🎩 Dame : le <b>vent</b> se lève."
    assert [each["type"] for each in game.group.messages[-1].entities] == ["spoiler"]
    assert "déjà parti" in game.tap(mj, "Envoyer à tout le groupe", message=first)
    mj.edit(typed, "Trop tard")
    game.harness.wait_idle()
    assert "Personne ne verra cette modification" in game.last(mj)


def test_a_secret_typed_late_or_in_several_lines_is_for_the_same_player(with_mj):
    game = with_mj()
    mj, dame = game.host, game["dame"]
    write_to(game, dame)
    game.harness.advance_to(game.harness.now + 31 * 60)
    game.whisper(mj, "Méfie-toi.")
    game.whisper(mj, "Vraiment.")
    game.tap(mj, "📤 Envoyer")
    game.tap(mj, "📤 Envoyer")
    game.whisper(mj, "Encore ceci.")
    game.tap(mj, f"📤 Envoyer à {dame.first_name}")
    assert [readers_of(game, words) for words in ("Méfie", "Vraiment", "Encore")] == [[dame]] * 3

    game.whisper(mj, "Il pleut.")
    for label in ("Autre destinataire", "Tout le groupe", "Envoyer à tout le groupe"):
        game.tap(mj, label)
    assert readers_of(game, "Il pleut") == [None]
    mj.send_media(mj.private, "voice")
    game.harness.wait_idle()
    assert "que du texte" in game.last(mj)


def test_an_answer_to_the_mj_reaches_the_mj_alone(with_mj):
    game = with_mj()
    mj, wolf, citizen = game.host, game["cavalier"], game["citoyen"]
    game.whisper(wolf, "Bonsoir la meute")
    game.tap(wolf, "Repaire")
    for user in (wolf, citizen):
        write_to(game, user)
        game.whisper(mj, "Tout va bien ?")
        game.tap(mj, "📤 Envoyer")
        whispered = user.private.messages[-1]
        if user is wolf:  # with no quotation, it could be for either
            game.whisper(wolf, "Sans citer")
            assert "Dans quel salon" in game.last(wolf)
        game.whisper(user, "Je doute", reply_to=whispered)
        assert game.last(mj).endswith(f"{user.first_name}\nJe doute")
        assert "Ligne privée du MJ" in game.last(user)
    assert readers_of(game, "Je doute") == readers_of(game, "Sans citer") == []


def test_a_seat_asks_and_the_mj_answers_whoever_wrote(with_mj):
    game = with_mj("city-wars", "maverick,maverick,voyante,habitant,habitant,habitant,habitant")
    mj, wolf, ghost = game.host, game["maverick"], game["habitant"]
    for label in ("Vie et mort", "☠️ Tuer", ghost, "Confirmer"):
        game.tap(mj, label)
    game.whisper(wolf, "/mj Puis-je me cibler ?")
    question = mj.private.messages[-1]
    assert question.text.endswith("Puis-je me cibler ?")
    game.whisper(ghost, "/moi")
    game.tap(ghost, "Écrire au MJ")
    game.whisper(ghost, "Pourquoi moi ?")
    assert game.last(mj).endswith("Pourquoi moi ?")
    game.whisper(wolf, "À l’attaque")
    game.whisper(wolf, "Pour la meute", reply_to=wolf.private.messages[1])
    game.tap(wolf, "Canal")
    line = mj.private.messages[-1]

    game.whisper(mj, "À qui ?")
    assert "Pour qui est ce message" in game.last(mj)
    for answered, words in ((question, "Jamais."), (line, "Du calme.")):
        game.whisper(mj, words, reply_to=answered)
        assert find_button(mj.private.messages[-1], "groupe") is None
        game.tap(mj, "📤 Envoyer")
        assert readers_of(game, words) == [wolf]
    for words in ("me cibler", "Pourquoi moi", "l’attaque"):
        assert readers_of(game, words) == []


def test_the_mj_answers_a_free_form_order_to_its_author(party, harness):
    game = party(users=[harness.telegram.user(f"J{n}") for n in range(10)])
    mj = game.host
    game.say(mj, "/nouvelle")
    mj.send_document(mj.private, "sp.toml", examples()["blackout.toml"])
    harness.wait_idle()
    game.tap(mj, "Ouvrir les inscriptions", game.group)
    game.sign_up(game.users[1:])
    game.say(mj, "/lancer")
    game.go_to("night 1")
    game.whisper(courier := game["courier"], "Chez J3")
    game.tap(courier, "Courier")
    game.whisper(mj, "Porte close.", reply_to=mj.private.messages[-1])
    game.tap(mj, "📤 Envoyer")
    assert readers_of(game, "Porte close") == [courier]
    game.whisper(mj, "/mj")
    assert f"à trancher avant la fin de la phase : {game.label(courier)}" in game.last(mj)
    game.next_step()
    assert "Chez J3\n\nSi tu ne l’as pas encore tranché" in game.last(mj)
    game.go_to("night 2")
    assert game.heard(mj).count("pas encore tranché") == 1


def test_an_mj_who_plays_elsewhere_is_asked_once_the_draft_is_stale(with_mj, party):
    game = with_mj()
    mj = game.host
    other = party("cavalier cavalier citoyen citoyen citoyen", users=game.users[:5])
    write_to(game, game["dame"])
    game.harness.advance_to(game.harness.now + 31 * 60)
    game.whisper(mj, "Ta carte est fausse")
    assert readers_of(game, "est fausse") == readers_of(other, "est fausse") == []
    for label in ("Comme MJ", game["dame"], "📤 Envoyer"):
        game.tap(mj, label)
    assert readers_of(game, "est fausse") == [game["dame"]]


def test_with_no_mj_the_bot_says_so_and_offers_the_rules(party):
    game = party("cavalier cavalier citoyen citoyen citoyen")
    wolf, ally = game.holders("cavalier")
    game.whisper(wolf, "/mj Une question")
    game.whisper(game["citoyen"], "Une question")
    for user in (wolf, game["citoyen"]):
        assert "/regles" in game.last(user) and "MJ" in game.last(user)
    assert "question" not in game.heard(ally)


def test_a_picture_goes_with_the_question_in_its_caption(with_mj):
    game = with_mj()
    player = game.users[1]
    player.send_media(player.private, "photo", "/mj Est-ce permis ?")
    game.harness.wait_idle()
    received = game.host.private.messages[-1]
    assert received.media == "photo" and received.text.endswith("\nEst-ce permis ?")
