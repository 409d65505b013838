import pytest
from telegram import Update

from core.store.inbox import Received
from tests.support.party import NAMES, find_button, paris, texts
from tgbot.updates import redaction

PLAIN = "cavalier citoyen citoyen citoyen citoyen"
DAY = 24 * 3600


def deadline(game):
    return game.state.schedule.ends[game.state.step]


def is_paused(game):
    return game.state.schedule.paused_at is not None


def agree(game, users):
    for user in users:
        game.tap(user, "Je suis pour", game.group)


def with_substitute(game):
    substitute = game.newcomer("Zoé")
    game.tap(substitute, "🪑", game.group)
    return substitute


def impartial_admin(game):
    admin = game.newcomer("Yann")
    game.group.promote(admin)
    return admin


@pytest.mark.parametrize("command", ["/pause", "/prolonger 12h", "/remplacer Dan", "/hote Ben"])
def test_a_player_and_a_stranger_cannot_run_the_game(party, command):
    game = party(PLAIN)
    with_substitute(game)
    before = deadline(game), game.table.host, game.table.bench
    for user in (game.users[1], game.newcomer("Yann")):
        game.say(user, command)
        assert "Seuls l’hôte" in game.last()
    assert (deadline(game), game.table.host, game.table.bench) == before
    assert not is_paused(game)


def test_a_pause_stops_every_clock(party):
    game = party(PLAIN)
    game.say(game.host, "/pause")
    assert "en pause" in game.board.text
    heard = [len(user.private.messages) for user in game.users]
    game.harness.advance_to(paris(6, "10:00"))
    assert [len(user.private.messages) for user in game.users] == heard
    game.say(game.newcomer("Yann"), "/reprendre")
    assert is_paused(game)
    game.say(game.host, "/reprendre")
    assert "La partie reprend" in game.last()
    assert deadline(game) == paris(7, "20:45")


def test_the_living_end_a_pause_and_a_playing_host_then_needs_their_vote(party):
    game = party(PLAIN)
    game.say(game.host, "/pause")
    game.say(game.users[1], "/reprendre")
    game.say(game.host, "/arreter")  # another motion does not sweep theirs away
    motion = next(m for m in game.group.messages if "reprendre la partie" in m.text)
    for user in game.users[2:4]:
        assert is_paused(game)
        game.tap(user, "Je suis pour", message=motion)
    assert not is_paused(game)
    game.say(game.host, "/pause")
    assert not is_paused(game)
    agree(game, game.users[1:3])
    assert is_paused(game)


def test_a_pause_ends_by_itself_after_a_month(party):
    game = party(PLAIN)
    game.say(game.host, "/pause")
    game.harness.advance_to(game.harness.now + 31 * DAY - 1)
    assert is_paused(game)
    game.harness.advance_to(game.harness.now + 1)
    assert deadline(game) == paris(5, "20:45", month=2)
    game.say(game.host, "/pause")
    assert not is_paused(game)


def test_a_playing_host_extends_a_phase_once_and_then_asks_the_living(party):
    game = party(PLAIN)
    for wrong in ("demain", "30j", "0h"):
        game.say(game.host, f"/prolonger {wrong}")
        assert "7 jours au plus" in game.last()
    game.say(game.host, "/prolonger")
    assert "Seuls l’hôte" in game.tap(game.users[1], "24 h", game.group)
    assert "24 h · Nouvelle échéance : mercredi 6 janvier à 20h45" in game.last()
    game.tap(game.host, "24 h", game.group)
    assert deadline(game) == paris(6, "20:45")
    game.say(game.host, "/extend 24h", anonymous=True)
    game.say(game.host, "/prolonger 2h")
    assert "Nouvelle échéance : jeudi 7 janvier à 20h45" in game.last()
    assert deadline(game) == paris(6, "20:45")
    agree(game, game.users[1:3])
    assert deadline(game) == paris(7, "20:45")
    game.say(impartial_admin(game), "/prolonger 1j")
    assert deadline(game) == paris(8, "20:45")


def test_a_motion_to_extend_lapses_with_its_phase(party):
    game = party(PLAIN)
    for _ in range(2):
        game.say(game.host, "/prolonger 24h")
    game.next_phase()
    assert "plus aux voix" in game.tap(game.users[1], "Je suis pour", game.group)


def test_a_playing_host_replaces_only_who_has_resigned_or_is_silent(party):
    game = party(PLAIN, "lightning=false")
    ben, cleo = game.users[1:3]
    game.say(game.host, "/remplacer Ben")
    assert "banc des remplaçants est vide" in game.last()
    substitute = with_substitute(game)
    game.say(game.host, "/remplacer")
    menu = game.group.messages[-1]
    assert [button.text for button in menu.buttons] == NAMES[:5]
    assert "pas le cas de Ben" in game.tap(game.host, "Ben", message=menu)
    game.whisper(ben, "/abandon")
    game.tap(ben, "J’abandonne")
    game.tap(game.host, "Ben", message=menu)
    assert "Zoé reprend le siège de Ben" in game.heard()
    assert "tu joues désormais sous le nom de Ben" in game.heard(substitute)
    assert "Tu ne joues pas" in game.tap(ben, "Ana", message=game.board)

    second = game.newcomer("Xavier")
    game.tap(second, "🪑", game.group)
    game.harness.advance_to(game.harness.now + 3 * DAY + 1)
    game.say(game.host, "/replace cleo")
    assert game.table.seat_named("Cléo").member.id == second.id
    assert "Quelqu’un a repris ton siège" in game.heard(cleo)


def test_an_admin_who_does_not_play_replaces_anyone(party):
    game = party(PLAIN)
    substitute = with_substitute(game)
    game.say(impartial_admin(game), "/remplacer Dan")
    assert game.label(substitute) == "Dan"


def test_the_hosts_role_is_handed_over_without_making_an_mj(party):
    game = party(PLAIN)
    ana, ben = game.users[:2]
    game.group.promote(ana)
    game.say(ana, "/hote")
    game.tap(ana, "Ben", game.group)
    game.say(ben, "/pause")
    assert is_paused(game)
    friend = game.newcomer("Yann")
    game.say(ben, "/hote", reply_to=game.say(friend, "Moi !"))
    assert (game.table.host.id, game.table.host_is_mj) == (friend.id, False)
    game.say(ben, "/prolonger 1h")
    assert "Seuls l’hôte" in game.last()


@pytest.mark.parametrize(("admin", "notify"), [(True, True), (True, False), (False, True)])
def test_a_player_who_leaves_the_group_is_warned_once_and_plays_on(party, admin, notify):
    game = party(PLAIN, admin=admin)
    ben, before = game.users[1], texts(game.group)
    game.group.remove(ben, notify=notify)
    game.harness.wait_idle()
    assert game.heard(ben).count("ta place t’attend") == 1
    assert texts(game.group) == before
    game.whisper(ben, "/vote Ana")
    assert "Ben vote pour Ana" in game.last()


def test_a_sign_up_expires_a_week_after_the_last_player_joined(party):
    game = party()
    game.say(game.host, "/nouvelle ankh-morpork")
    game.harness.advance_to(game.harness.now + 5 * DAY)
    game.sign_up(game.users[:2])
    game.whisper(game.users[1], "/abandon")
    game.tap(game.users[1], "Me retirer")
    assert [seat.label for seat in game.table.seats] == ["Ana"]
    game.harness.advance_to(game.harness.now + 7 * DAY - 1)
    assert game.table.stage == "signup"
    game.harness.advance_to(game.harness.now + 1)
    assert "je range les cartes" in game.last()
    game.say(game.users[1], "/nouvelle")
    assert game.table.stage == "setup"


def test_an_extension_that_is_rounded_up_is_shown_first_and_counts_once(party):
    game = party(PLAIN)
    admin, before = impartial_admin(game), deadline(game)
    game.say(admin, "/prolonger 2h")
    assert "prolonger de 24 h" in game.last()
    assert "mercredi 6 janvier à 20h45" in game.last()
    game.tap(admin, "Ne rien changer", game.group)
    assert deadline(game) == before
    game.say(admin, "/prolonger 2h")
    question = game.with_button(game.group, "Confirmer")
    data = find_button(question, "Confirmer").data
    assert "Seuls l’hôte" in game.tap(game.users[1], "Confirmer", game.group)
    game.tap(admin, "Confirmer", game.group)
    assert "rien n’a été fait" in game.forge(admin, question, data)
    assert deadline(game) == before + DAY


def test_whoever_has_held_a_card_or_waits_for_one_keeps_a_players_limits(party):
    game = party(PLAIN)
    with_substitute(game)
    game.say(game.host, "/remplacer Ana")
    assert game.table.seat_of(game.host.id) is None
    benched = impartial_admin(game)
    game.tap(benched, "🪑", game.group)
    for user in (game.host, benched):
        game.say(user, "/remplacer Dan")
        assert "pas le cas de Dan" in game.last()
        game.say(user, "/arreter")
        assert "Aux vivants d’en décider" in game.last()
    game.say(game.host, "/exclure Yann")
    assert "ne choisit pas les remplaçants" in game.last()
    for _ in range(2):
        game.say(game.host, "/prolonger 24h")
    assert deadline(game) == paris(6, "20:45")


def test_word_of_a_departure_is_stored_without_a_name(redis):
    user = {"id": 7, "is_bot": False, "first_name": "Zoltan"}
    loaded = {
        "chat": {"id": -1, "type": "supergroup"},
        "from": user,
        "date": 1,
        "old_chat_member": {"status": "member", "user": user},
        "new_chat_member": {"status": "left", "user": user},
    }
    received = Received(id=1, at=1, update={"update_id": 1, "chat_member": loaded})
    stored = redaction.to_store(redis, received).update
    assert "Zoltan" not in str(stored)
    assert Update.de_json(stored).chat_member.new_chat_member.user.id == 7
