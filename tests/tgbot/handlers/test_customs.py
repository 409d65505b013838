"""The table's customs, from the sign-up to the chronicle."""

from tests.support.party import find_button, spaced, texts

DECK = "mort cavalier dame bibliothecaire citoyen citoyen citoyen"
ALL = "silent_nights=oui players_only=oui last_words=oui open_rooms=oui"


def lobby(game):
    return spaced(next(m for m in game.group.messages if m.text.startswith("🎲")).text)


def chronicle(game):
    file = next(m for m in reversed(game.group.messages) if m.media == "document")
    return spaced(file.attachment.file.data.decode())


def test_customs_are_off_until_a_button_chooses_them_and_are_announced(setting_up):
    game = setting_up()
    assert "⚙️" not in lobby(game)
    game.tap(game.host, "Usages", game.group)
    assert "hôte" in game.tap(game.users[1], "Nuits silencieuses", game.group)
    for label in ("Nuits silencieuses", "Fil réservé", "Dernières paroles", "Salons publiés"):
        game.tap(game.host, f"{label}", game.group)
        assert f"⚙️ {label}" in lobby(game)
    game.tap(game.host, "Dernières paroles : oui", game.group)
    game.tap(game.host, "Retour", game.group)
    game.tap(game.host, "Ouvrir les inscriptions", game.group)
    game.sign_up()
    for told in (lobby(game), game.last(game.users[1])):
        assert "la chronique montrera tout" in told and "Dernières paroles" not in told
    assert "Sans le droit" not in lobby(game)
    game.group.add_bot(by=game.host, can_delete=False)
    game.harness.wait_idle()
    assert "Sans le droit de supprimer des messages" in lobby(game)


def test_a_silent_night_and_a_closed_thread_end_with_a_pause_and_with_the_game(party):
    game = party(DECK, "silent_nights=oui players_only=oui")
    player, host, public, admin = game.users[1], game.host, *map(game.newcomer, ("Paul", "Ada"))
    game.group.promote(admin)
    game.whisper(public, "/start")
    assert "réservé aux joueurs" in game.board.text
    by_day = game.say(player, "Bonjour")
    assert game.say(public, "Moi je sais <qui>").deleted and not by_day.deleted
    assert "réservé aux joueurs" in game.last(public) and "sais <qui>" in game.last(public)
    assert not game.say(admin, "Restez polis").deleted
    assert game.say(public, "Pub", anonymous=True).deleted
    assert not game.say(admin, "Restez polis", anonymous=True).deleted

    game.go_to("night 1")
    assert "Silence jusqu’à l’aube : je retire" in game.heard()
    assert "Nuit silencieuse" in game.board.text
    before = len(texts(game.group))
    assert game.say(player, "Je suis la Dame").deleted and game.say(host, "Chut").deleted
    assert "La parole revient à l’aube" in game.last(player)
    sticker = player.send_media(game.group, "sticker")
    assert game.say(admin, "!", anonymous=True).deleted and sticker.deleted
    assert game.say(player, "/regles je suis la Dame").deleted
    assert "je suis la Dame" in game.last(player) and len(texts(game.group)) == before
    assert not game.say(player, "/votes").deleted
    game.harness.advance_to(game.harness.now + 3600)
    host.react(by_day)
    game.harness.wait_idle()
    assert not by_day.deleted
    player.edit(by_day, "Je suis la Dame")
    game.harness.wait_idle()
    assert by_day.deleted

    game.say(host, "/pause")
    assert not game.say(player, "On reprend quand ?").deleted and "🤫" not in game.board.text
    game.say(host, "/reprendre")
    assert game.say(player, "Enfin").deleted
    game.stop()
    assert not game.say(player, "Bravo").deleted and not game.say(public, "Bravo").deleted


def test_nobody_stays_silenced_by_the_bots_removal_nor_after_dawn_by_a_crash(party, harness):
    game = party(DECK, "silent_nights=oui")
    game.go_to("night 1")
    game.expected_errors.append("bot was kicked")
    game.group.kick_bot(by=game.host)
    while_out = game.say(game.host, "Il est parti")
    game.group.add_bot(by=game.host)
    assert not game.say(game.host, "Il est revenu").deleted and not while_out.deleted
    game.say(game.host, "/reprendre")
    harness.stop_bot()
    harness.set_clock(max(game.state.schedule.ends.values()) - 60)
    at_night = game.host.say(game.group, "Il fait nuit")
    harness.set_clock(harness.now + 120)
    at_dawn = game.host.say(game.group, "Il fait jour")
    harness.start_bot()
    harness.wait_idle()
    assert at_night.deleted and not at_dawn.deleted


def test_other_topics_stay_open_and_a_bot_without_the_right_says_so(party):
    game = party(users=None, forum=True)
    game.say(game.host, f"/nouvelle lang=en deck=mort,dame,citoyen,citoyen,citoyen {ALL}")
    game.sign_up()
    game.say(game.host, "/lancer")
    game.go_to("night 1")
    assert game.say(game.host, "Hush").deleted
    assert not game.say(game.host, "Football?", thread=game.group.open_topic("Bar")).deleted
    game.group.add_bot(by=game.host, admin=False)
    game.harness.wait_idle()
    assert "I cannot silence anyone" in game.board.text and "I cannot silence" in lobby(game)
    told = len(game.host.private.messages)
    assert not game.say(game.host, "Hush", reply_to=game.board).deleted
    assert len(game.host.private.messages) == told


def test_last_words_are_read_once_with_the_news_of_the_death(party):
    game = party(DECK, "last_words=oui", admin=False)
    wolf, ally, survivor = game["cavalier"], game["mort"], game["dame"]
    for author, words in ((survivor, "Jamais lu"), (wolf, "Brouillon")):
        for label in ("Mes dernières paroles", "Les écrire"):
            game.tap(author, label)
        game.whisper(author, words)
        game.tap(author, "Garder")
    game.whisper(wolf, "/testament")
    for label in ("Mes dernières paroles", "Les récrire"):
        game.tap(wolf, label)
    game.whisper(wolf, "x" * 501)
    assert "501 caractères, pour 500 au plus" in game.last(wolf)
    wolf.send_media(wolf.private, "photo", "Adieu")
    draft = game.whisper(wolf, "Je vote Ana")
    assert "ni compté comme un ordre" in game.last(wolf)
    stale = wolf.private.messages[-1]
    wolf.edit(draft, "Vengez-moi,\n<b>vite</b>")
    game.harness.wait_idle()
    game.tap(wolf, "Garder", message=stale)
    assert game.table.seat_of(wolf.id).last_words == "Brouillon"
    game.tap(wolf, "Garder")
    assert not any(words in game.heard(ally) for words in ("Brouillon", "xxx", "Adieu", "Vengez"))
    game.whisper(wolf, "Bonsoir")
    assert "Bonsoir" in game.last(ally)

    game.go_to("day 1")
    game.vote([user for user in game.users if user not in (ally, wolf)], wolf)
    game.harness.advance_to(max(game.state.schedule.ends.values()) - 60)
    game.tap(wolf, "Les récrire")
    game.next_phase()
    news = next(text for text in texts(game.group) if "Vengez" in text)
    assert news.index("Cavalier") < news.index("« Vengez-moi, <b>vite</b> »") < news.index("tombe.")
    game.whisper(wolf, "C’était la Dame")
    assert "Trop tard" in game.last(wolf) and not find_button(wolf.private.messages[-1], "Garder")
    game.stop()
    assert game.heard().count("Vengez") == 1 and "Vengez" in chronicle(game)
    assert "Jamais lu" not in game.heard() + chronicle(game) + game.table.model_dump_json()
    assert "Dans les salons" not in chronicle(game)
    game.whisper(wolf, "/oublier")
    game.tap(wolf, "Effacer")
    game.say(game.host, "/chronique")
    assert "Vengez" not in chronicle(game)


def test_a_substitute_does_not_die_with_the_words_of_another(party):
    game = party(DECK, "last_words=oui")
    author, substitute = game.host, game.newcomer("Sam")
    for label in ("Mes dernières paroles", "Les écrire"):
        game.tap(author, label)
    game.whisper(author, "Signé Ana")
    game.tap(author, "Garder")
    page = author.private.messages[-1]
    game.tap(substitute, "Devenir remplaçant", game.group)
    game.say(author, "/remplacer Ana")
    assert game.table.seat_of(substitute.id).last_words == ""
    assert "Tu ne joues pas" in game.tap(author, "Les effacer", message=page)


def test_opened_rooms_say_so_and_leave_the_mjs_line_out(party, harness):
    game = party(users=[harness.telegram.user(f"J{n}") for n in range(8)])
    game.start_with_mj(f"open_rooms=oui deck={DECK.replace(' ', ',')}")
    wolf, notice = game["cavalier"], "la chronique publiera tout"
    assert notice in game.heard(wolf) and notice not in game.heard(game["dame"])
    line = game.whisper(wolf, "Un brouillon")
    game.tap(wolf, "Repaire")
    assert notice in game.last(wolf)
    wolf.edit(line, "Mangeons <la> Dame")
    game.whisper(wolf, "/mj Entre nous")
    assert notice not in game.last(wolf)
    since = len(wolf.private.messages)
    game.whisper(wolf, "/moi")
    assert notice in "".join(texts(wolf.private, since))
    game.stop()
    page = chronicle(game)
    assert f"<b>{game.label(wolf)}</b> : Mangeons &lt;la&gt; Dame <i>(modifié)</i>" in page
    assert "Entre nous" not in page and "Un brouillon" not in page
    game.whisper(wolf, "/oublier")
    game.tap(wolf, "Effacer")
    game.say(game.host, "/chronique")
    assert "Mangeons" not in chronicle(game) and "a été effacé" in chronicle(game)


def test_a_groups_defaults_may_hold_a_custom(party):
    game = party()
    game.say(game.host, "/reglages")
    for label in ("Usages", "Nuits silencieuses", "Salons publiés"):
        game.tap(game.host, label, game.group)
    game.say(game.host, "/nouvelle mafia open_rooms=non")
    assert "Nuits silencieuses" in lobby(game) and "Salons publiés" not in lobby(game)
