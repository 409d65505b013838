"""Each time of the forum calendar, as the messages that players get from RQ workers."""

from tests.support.party import paris, spaced


def times(chat, words):
    return [m.date for m in chat.history if m.from_bot and words in spaced(m.text)]


def test_day_zero_the_night_and_the_day(party):
    game = party("cavalier cavalier dame bibliothecaire citoyen citoyen citoyen")
    willing, silent = game.holders("cavalier")
    dame, seer, victim = game["dame"], game["bibliothecaire"], game["citoyen"]
    game.vote([user for user in game.users if user is not dame], victim)
    game.whisper(willing, "/testament")
    game.tap(willing, "Testament de cible")
    game.tap(willing, victim)

    game.harness.advance_to(paris(8, "21:00"))

    group = game.group
    assert times(group, "Le vote du jour 0 est clos") == [paris(5, "20:45")]
    assert times(group, "La nuit 1 tombe") == [paris(5, "21:00")]
    assert times(silent.private, "Le testament d") == [paris(6, "16:15")]
    assert times(dame.private, "Les Cavaliers viennent pour") == [paris(6, "17:15")]
    assert times(group, "Le jour se lève") == [paris(6, "20:45")]
    assert times(group, "Le vote du jour 1 est clos") == [paris(8, "20:45")]
    assert times(group, "Le verdict du jour 1") == [paris(8, "21:00")]
    assert times(group, "Le vote ferme") == [paris(5, "17:45"), paris(8, "17:45")]

    def reminders(user):
        sent = [call for call in game.telegram.calls if call.method == "sendMessage"]
        mine = [call for call in sent if int(call.params["chat_id"]) == user.id]
        return [
            (call.time, "last" if "Dernier appel" in call.params["text"] else "early")
            for call in mine
            if any(sign in call.params["text"] for sign in "⏰🚨") and call.params["reply_markup"]
        ]

    day_one = [
        (paris(7, "20:45"), "early"),
        (paris(8, "17:45"), "early"),
        (paris(8, "20:30"), "last"),
    ]
    evening = [(paris(6, "17:45"), "early"), (paris(6, "20:30"), "last")]
    assert reminders(silent) == [
        (paris(6, "14:15"), "early"),
        (paris(6, "17:00"), "last"),
        *day_one,
    ]
    assert reminders(willing) == [(paris(6, "14:15"), "early"), *day_one]
    assert reminders(seer) == [*evening, *day_one]
    assert reminders(dame) == [
        (paris(5, "17:45"), "early"),
        (paris(5, "20:30"), "last"),
        *evening,
        *day_one,
    ]

    assert times(group, "Il manque la voix d") == [paris(5, "17:45")]
    assert any(dame.first_name in line for line in game.heard().splitlines() if "⚪️ Blanc" in line)
    assert "Plus de la moitié des bulletins sont blancs" in game.last()


def test_a_succession_lasts_twelve_hours(party):
    game = party("cavalier citoyen citoyen citoyen citoyen")
    leader = game["citoyen"]
    game.vote([leader], leader)
    game.next_phase()
    game.hunt(game["cavalier"], leader)
    game.harness.advance_to(paris(7, "08:44"))
    assert game.with_button(leader.private, "Renoncer")
    assert "cimetière" not in game.heard(leader)
    game.harness.advance_to(paris(7, "09:00"))
    assert times(game.group, "reste vacante") == [paris(7, "08:45")]
    assert times(leader.private, "Le cimetière") == [paris(7, "08:45")]
    assert not any(message.buttons for message in leader.private.messages[-3:])


def test_lightning_follows_two_warnings_and_72_hours_of_silence(party):
    game = party("cavalier citoyen citoyen citoyen citoyen citoyen")
    silent, almost, away = game.holders("citoyen")[:3]
    talkers = [user for user in game.users if user not in (silent, almost, away)]
    dawn_of_night_three = paris(12, "20:45")

    def talk(moment, users):
        game.harness.advance_to(moment)
        for user in users:
            game.say(user, "Toujours là.")

    for day in (6, 8):
        talk(paris(day, "12:00"), game.users)
    game.whisper(away, "/absent 5j")
    talk(paris(9, "20:40"), [silent, *talkers])
    talk(paris(9, "20:50"), [almost])
    talk(paris(11, "12:00"), talkers)
    game.harness.advance_to(dawn_of_night_three)

    warnings = [at for at in times(silent.private, "plus de nouvelles") if at > paris(9, "20:40")]
    assert warnings == [paris(11, "20:40"), paris(12, "14:40")]
    assert times(game.group, f"{silent.first_name} n’est plus") == [dawn_of_night_three]
    assert [user for user in game.users if not game.is_alive(user)] == [silent]
    assert all(at <= paris(8, "12:00") for at in times(away.private, "plus de nouvelles"))


def test_before_night_three_a_substitute_takes_a_silent_seat(party):
    game = party("cavalier bibliothecaire citoyen citoyen citoyen")
    seer, wolf = game["bibliothecaire"], game["cavalier"]
    substitute = game.newcomer("Zoé")
    game.tap(substitute, "remplaçant", game.group)
    game.next_phase()
    game.tap(seer, wolf)
    game.harness.advance_to(paris(7, "12:00"))
    for user in game.users:
        if user is not seer:
            game.say(user, "Présent.")
    game.harness.advance_to(paris(9, "20:45"))

    assert "Zoé reprend le siège" in game.heard()
    assert "Quelqu’un a repris ton siège" in game.last(seer)
    assert "ta carte : le Bibliothécaire" in game.heard(substitute)
    assert f"{wolf.first_name} : " in game.heard(substitute).split("Ook ! La carte")[1]
    assert "Tu ne joues pas" in game.tap(seer, "Blanc", game.group)
    assert "Vote blanc" in game.tap(substitute, "Blanc", game.group)
