import pytest

from tests.support.party import find_button, paris, texts

PLAIN = "cavalier citoyen citoyen citoyen citoyen citoyen"


def reacted(game, message):
    return game.telegram.wait_for(lambda: message.reactions)


def test_taps_get_a_toast_a_shared_silent_line_and_a_place_on_the_board(party):
    game = party(PLAIN)
    ana, ben, cleo = game.users[:3]
    assert game.group.pinned == [game.board]
    assert game.tap(ana, "Ben", game.group) == "Vote enregistré pour Ben."
    game.harness.advance_to(game.harness.now + 59)
    game.tap(ben, "Blanc", game.group)
    game.harness.advance_to(game.harness.now + 2)
    game.tap(cleo, "Ben", game.group)

    assert texts(game.group)[-2:] == [
        "🗳 Ana vote pour Ben.\n⚪️ Ben vote blanc.",
        "🗳 Cléo vote pour Ben.",
    ]
    assert game.group.messages[-1].silent
    assert "Ben (2) ← Ana et Cléo" in game.board.text
    first_board = game.board
    game.go_to("day 1")
    assert game.group.pinned == [game.board] != [first_board]
    assert first_board.buttons == []


def test_typed_votes_get_a_reaction_and_no_line(party):
    game = party(PLAIN)
    ana, ben, cleo, dan = game.users[:4]
    mention = [{"type": "text_mention", "offset": 8, "length": 3, "user": dan.as_json()}]
    votes = [
        game.say(ana, "Hmm. Je vote #ben#, non : je change mon vote et vote #CLEO# !"),
        game.say(ben, "/vote contre Cléo"),
        game.say(cleo, "Je vote lui", entities=mention),
        game.say(dan, "I vote blank"),
    ]
    assert all(reacted(game, message) for message in votes)
    assert game.last() == texts(game.group)[3]
    assert "Cléo (2) ← Ana et Ben\n🗳 Dan (1) ← Cléo\n⚪️ Blanc (1) ← Dan" in game.board.text


def test_a_vote_is_acknowledged_where_reactions_are_forbidden(party):
    game = party(PLAIN)
    game.expected_errors.append("REACTION_INVALID")
    game.telegram.fail("setMessageReaction", 400, "Bad Request: REACTION_INVALID")
    game.say(game.host, "Je vote #Ben#")
    assert game.telegram.wait_for(lambda: game.last() == "Vote enregistré pour Ben.")


def test_quoted_forwarded_edited_and_anonymous_messages_never_vote(party):
    game = party(PLAIN)
    ana = game.host
    game.say(ana, "Je vote #Ben#", forwarded=True)
    game.say(
        ana,
        "Je vote #Ben#\nQuelle idée.",
        entities=[{"type": "blockquote", "offset": 0, "length": 13}],
    )
    chat = game.say(ana, "si je vote Ben, on perd")
    assert game.last().startswith("📋")
    ana.edit(chat, "Je vote #Ben#")
    game.harness.wait_idle()
    assert "modifié ne compte pas" in game.last()
    game.say(ana, "Je vote #Ben#", anonymous=True)
    assert "anonyme" in game.last()
    assert game.state.orders == []


def test_an_unknown_name_is_offered_its_nearest(party):
    game = party(PLAIN)
    game.say(game.host, "Je vote #Cléa#")
    assert game.state.orders == []
    assert (
        game.tap(game.host, "Cléo", message=game.group.messages[-1]) == "Vote enregistré pour Cléo."
    )


def test_a_forbidden_vote_takes_a_second_tap_and_shows_as_cast(party):
    game = party("mort cavalier citoyen citoyen citoyen")
    mort, rider = game["mort"], game["cavalier"]
    game.go_to("day 1")
    before = texts(game.group)
    assert "t’est interdit" in game.tap(rider, mort, message=game.board)
    assert texts(game.group) == before
    game.tap(rider, mort, message=game.board)
    assert game.last() == f"🗳 {rider.first_name} vote contre {mort.first_name}."
    assert "comptera blanc" in game.last(rider)
    game.next_step()
    assert "Blanc (5)" in game.last() and "Blanc (5)" in game.board.text


def test_stale_foreign_and_made_up_taps_change_nothing(party):
    game = party(PLAIN)
    ana, board = game.host, game.board
    old = find_button(board, "Ben").data
    assert (
        game.tap(game.newcomer("Zoé"), "Ben", message=board) == "Tu ne joues pas dans cette partie."
    )
    game_id = game.table.id
    for data in (
        "",
        "vote",
        f"vote|{game_id}|x|A",
        f"vote|{game_id}|0|Z",
        "vote|0000|0|A",
        "é|" * 9,
    ):
        assert game.forge(ana, board, data) == "Ce bouton ou ce lien ne mène plus nulle part."
    game.go_to("day 1")
    assert "phase passée" in game.forge(ana, board, old)
    assert game.state.orders == []
    assert game.state.leader is None


def test_a_tap_after_the_deadline_is_refused_even_if_no_worker_has_closed_it(party):
    game = party(PLAIN)
    game.harness.advance_to(paris(5, "20:44"))
    game.harness.redis.hset("conseil:claims", game.table.id, 2**40)  # a job has it, and is late
    game.harness.set_clock(paris(5, "20:45") + 1)
    game.telegram.wait_for(lambda: game.telegram.pending_updates == 0)
    tap = game.host.tap(game.board, "Ben").wait()
    assert (tap.text.startswith("Trop tard"), game.state.orders) == (True, [])


def test_a_vote_waiting_at_telegram_is_counted(party):
    game = party(PLAIN)
    game.harness.advance_to(paris(5, "20:45") - 5)
    game.harness.stop_bot()
    game.host.tap(game.board, "Ben")
    game.users[2].say(game.group, "Je vote #Ben#")
    game.harness.set_clock(paris(5, "20:45") + 5)
    game.users[3].say(game.group, "Je vote #Dan#")
    game.harness.start_bot()
    game.harness.wait_idle()
    assert "Ben (2) ← Ana et Cléo\n⚪️ Blanc (4) ← Ben, Dan, Eve et Finn" in game.last()


def test_ready_is_never_shown_until_all_are(party):
    game = party(PLAIN, "pace=soiree")
    before = (texts(game.group), game.board.edits)
    for user in game.users[1:]:
        assert "Personne ne voit" in game.tap(user, "Prêt", game.group)
    assert (texts(game.group), game.board.edits) == before
    game.tap(game.host, "Prêt", game.group)
    assert "Le vote du jour 0 est clos" in game.last()


def test_status_and_the_history_of_votes(party):
    game = party(PLAIN)
    ana, ben = game.users[:2]
    game.whisper(ben, "/testament")
    game.tap(ben, "Testament de vote")
    game.tap(ben, "Dan")
    game.go_to("day 1")
    game.vote([ana, ben], "Eve")
    game.say(ana, "/votes")
    assert game.last().splitlines()[1:] == [
        "🗳 Eve (2) ← Ana et Ben",
        "Chaque vote, dans l’ordre",
        "mer. 20h45 📜 Par testament, Ben vote contre Dan.",
        "mer. 20h45 🗳 Ana vote contre Eve.",
        "mer. 20h45 🗳 Ben vote contre Eve.",
    ]
    game.say(ana, "/votes 0")
    assert game.last() == "Aucun vote public le jour 0."
    game.say(ana, "/votes 7")
    assert "entre 0 et 1" in game.last()
    game.say(ana, "/état")
    assert "Eve (2) ← Ana et Ben" in game.last()


@pytest.mark.parametrize("notify", [True, False])
def test_a_group_that_becomes_a_supergroup_keeps_its_game(party, notify):
    game = party(PLAIN, supergroup=False)
    game.expected_errors.append("upgraded to a supergroup")
    game.vote([game.host], "Ben")
    game.harness.advance_to(paris(5, "20:59"))
    game.group.upgrade(notify=notify)
    game.harness.advance_to(paris(5, "21:00"))
    assert sum("Ben devient Patricien" in text for text in texts(game.group)) == 1
    game.go_to("day 1")
    assert game.tap(game.host, "Dan", game.group) == "Vote enregistré contre Dan."


def test_a_game_stays_in_its_forum_topic(party):
    game = party(forum=True)
    topic = game.group.open_topic("Loup-garou")
    game.say(game.host, "/nouvelle ankh-morpork", thread=topic)
    game.sign_up()
    game.say(game.host, "/lancer", thread=topic)
    game.vote([game.host], "Ben")
    game.next_phase()
    from_bot = [m for m in game.group.messages if m.from_bot and not m.service]
    assert {message.thread for message in from_bot[1:]} == {topic}
