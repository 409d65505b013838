import pytest

from tests.support.party import NAMES, Party, find_button, texts


def test_the_bot_says_which_rights_it_lacks_and_still_plays(party):
    game = party(5, admin=False)
    assert all(word in texts(game.group)[0] for word in ("Je vote #Nom#", "épingler", "supprimer"))
    assert "ne compte pas ici" in game.board.text
    assert game.group.pinned == []
    assert "Vote enregistré pour Ben" in game.tap(game.host, "Ben", game.group)

    game.group.add_bot(by=game.host, admin=True)
    game.harness.wait_idle()
    assert game.last() == "J’ai tous les droits qu’il me faut."
    assert game.group.pinned == [game.board]
    assert "ne compte pas ici" not in game.board.text


def test_set_up_by_buttons(party):
    game = party()
    host, other = game.users[:2]
    game.say(host, "/nouvelle")
    assert "Seul l’hôte" in game.tap(other, "Rythme", game.group)
    for label in ("Rythme", "Express", "Fuseau", "Montreal", "Options", "Cibles", "Retour"):
        game.tap(host, label, game.group)
    for label in ("Être MJ", "Langue", "English", "Open the sign-up"):
        game.tap(host, label, game.group)

    assert len(texts(game.group)) == 2
    for words in (
        "Express pace",
        "America/Montreal",
        "validate themselves: yes",
        "MJ, not playing",
    ):
        assert words in game.last()
    game.sign_up()
    assert "you cannot play" in game.last(host)
    assert "Players (4)" in game.last()


def test_the_host_edits_the_deck_in_private(party):
    game = party()
    game.say(game.host, "/nouvelle")
    game.tap(game.users[1], "Composition", game.group)
    assert "Seul l’hôte" in game.last(game.users[1])
    game.tap(game.host, "Composition", game.group)
    for label in ("Famine", "Dragon", "Vampire", "Vampire", *["× Citoyen"] * 2):
        game.tap(game.host, label)
    editor = game.last(game.host)
    assert all(words in editor for words in ("🔴 l’Apocalypse : 1", "en compte 4", "🃏 Citoyen"))
    assert "en compte 4" in game.tap(game.host, "Ouvrir", game.group)
    game.tap(game.host, "× Citoyen")
    game.tap(game.host, "Ouvrir", game.group)
    game.sign_up([*game.users, game.newcomer("Zoé")])
    assert "6 joueurs pour 5 cartes" in game.last(game.host)
    assert "6 joueurs pour 5 cartes" in game.last()
    assert "3 × Citoyen, le Dragon et Famine" in game.heard()  # since the host plays
    game.say(game.host, "/lancer")
    assert "5 cartes pour 6 joueurs" in game.last()
    game.tap(game.host, "Composition", game.group)
    game.tap(game.host, "× Citoyen")
    game.tap(game.host, "Lancer", game.group)
    assert sorted(p.card for p in game.state.players) == [*["citoyen"] * 4, "dragon", "famine"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("discworld", "« discworld »"),
        ("ankh-morpork pace=lent", "forum, express, soiree"),
        ("ankh-morpork speed=0", "speed"),
        ("ankh-morpork speed=nan", "speed"),
        ("ankh-morpork timezone=../etc", "timezone"),
        ("ankh-morpork <b>=1", "« <b> »"),
        ("ankh-morpork deck=mort,loup", "« loup »"),
        ("ankh-morpork deck=mort,dame,citoyen", "en compte 3"),
        ("ankh-morpork deck=dame,citoyen,citoyen,citoyen,citoyen", "personne ne chasse"),
        ("ankh-morpork hour=21:00 council_minutes=1440", "pas d’heure fixe"),
    ],
)
def test_a_wrong_option_is_named_and_opens_nothing(party, arguments, named):
    game = party()
    game.say(game.host, f"/nouvelle {arguments}")
    assert named in game.last()
    game.say(game.host, "/lancer")
    assert "Aucune partie" in game.last()


def test_the_sign_up_is_one_message_and_only_the_host_begins(party):
    game = party()
    game.say(game.host, "/nouvelle Ankh Morpork pace = Soirée")
    game.sign_up([*game.users, game.host])
    assert "déjà sur la liste" in game.last(game.host)
    game.tap(game.users[4], "Me retirer", game.group)
    assert len(texts(game.group)) == 2
    assert "Joueurs (4) : Ana, Ben, Cléo et Dan" in game.last()
    assert "de 5 à 30 joueurs" in game.tap(game.host, "Lancer", game.group)
    game.sign_up(game.users[4:])
    assert "Seul l’hôte" in game.tap(game.users[1], "Lancer", game.group)
    game.say(game.users[1], "/nouvelle")
    assert "déjà ouverte" in game.last()

    lobby = game.with_button(game.group, "Lancer")
    begin = find_button(lobby, "Lancer").data
    game.tap(game.host, "Lancer", game.group)
    assert all("ta carte" in game.heard(user) for user in game.users)
    before = texts(game.group)
    assert {game.forge(game.host, lobby, begin) for _ in range(30)} == {
        "La partie a déjà commencé."
    }
    assert texts(game.group) == before


def test_odd_names_get_distinct_visible_labels(harness):
    names = ["\u3164", "<b>&_*", "\u200fשרה", "🐺" * 64, "Blanc", "Léa", "Lea", "none", "dame"]
    users = [harness.telegram.user(name) for name in names]
    game = Party(harness, len(users), users=users)
    labels = [button.text for button in game.board.buttons[: len(users)]]
    assert set(labels) == {
        "N° 1",
        "<b>&_*",
        "שרה",
        "🐺" * 20,
        "Blanc 1",
        "Léa 1",
        "Lea 2",
        "None 1",
        "Dame",
    }

    users[5].rename("Blanc")
    game.say(users[5], "Je vote #<b>&_*#")
    game.say(users[0], "Je vote #Léa#")
    assert [button.text for button in game.group.messages[-1].buttons[:-1]] == ["Léa 1", "Lea 2"]
    game.next_phase()
    assert "<b>&_* (1) ← Léa 1" in game.heard()
    assert harness.telegram.rejected == []


def test_thirty_players_fit_and_the_next_is_a_substitute(party):
    game = party(users=None, deck=None)
    crowd = [game.newcomer(f"{name} {'&' * 19}") for name in NAMES[5:]]
    late = game.newcomer("Zoé")
    game.say(game.host, "/nouvelle ankh-morpork")
    game.sign_up([*game.users, *crowd, late])
    assert "banc des remplaçants" in game.last(late)
    game.say(game.host, "/lancer")
    assert len([each for each in game.board.buttons if each.data]) == 33
    game.next_phase()
    game.say(late, "/arreter")
    game.tap(late, "Me retirer", game.group)
    game.group.promote(late)
    game.say(late, "/arreter")
    game.tap(late, "Arrêter", game.group)
    assert game.heard().count("▫️") == 30


def test_menus_are_set_in_both_languages_despite_a_passing_fault(harness):
    telegram = harness.telegram
    harness.stop_bot()
    telegram.fail("setMyCommands", 502, "Bad Gateway")
    harness.start_bot()

    def answers():
        return [call.status for call in telegram.calls if call.method == "setMyCommands"]

    telegram.wait_for(lambda: 502 in answers() and answers()[-4:] == [200] * 4, 60)
    names = {key: [name for name, _ in menu] for key, menu in telegram.commands.items()}
    assert {"nouvelle", "etat", "arreter"} <= set(names["all_group_chats", ""])
    assert {"me", "testament", "away"} <= set(names["all_private_chats", "en"])
    assert "moi" not in names["all_group_chats", ""]


def test_the_sign_up_is_pinned_and_comes_back_when_asked_for(party):
    game = party()
    game.say(game.host, "/nouvelle ankh-morpork")
    lobbies = [game.with_button(game.group, "✋")]
    for command in ("/etat", "/nouvelle"):
        game.say(game.users[1], command)
        lobbies.append(game.with_button(game.group, "✋"))
        assert game.group.pinned == lobbies[-1:]
    assert [bool(lobby.buttons) for lobby in lobbies] == [False, False, True]
    game.say(game.host, "/arreter")
    assert game.group.pinned == []


def test_seats_and_the_bench_are_for_members_of_the_group(party):
    game = party()
    game.say(game.host, "/nouvelle ankh-morpork")
    link = find_button(game.with_button(game.group, "✋"), "✋").url
    banned, late, stranger = game.newcomer("Bob"), game.newcomer("Zoé"), game.telegram.user("Yann")
    game.group.remove(banned, banned=True)
    for user in (banned, stranger, late, *game.users):
        user.open_link(link)
    game.harness.wait_idle()
    assert all("réservée aux membres" in game.last(user) for user in (banned, stranger))
    game.group.remove(late, banned=True)
    game.harness.wait_idle()
    assert game.heard(late).count("je te retire de la liste") == 1
    assert [seat.label for seat in game.table.seats] == NAMES[:5]
    game.say(game.host, "/lancer")
    banned.open_link(link)
    game.harness.wait_idle()
    assert game.table.bench == []

    game.expected_errors.append("user not found")  # where Telegram does not say, nobody is refused
    game.telegram.fail("getChatMember", 400, "Bad Request: user not found")
    stranger.open_link(link)
    game.harness.wait_idle()
    assert [member.id for member in game.table.bench] == [stranger.id]


def test_the_host_takes_someone_off_the_list(party):
    game = party()
    ana, ben, cleo = game.users[:3]
    game.say(ana, "/nouvelle ankh-morpork")
    game.sign_up()
    game.say(ben, "/exclure Ana")
    assert "Seuls l’hôte" in game.last()
    game.say(ana, "/kick ben")
    assert "a retiré ton nom" in game.last(ben)
    game.say(ana, "/exclure")
    menu = game.group.messages[-1]
    data = find_button(menu, "Cléo").data
    assert "Seuls l’hôte" in game.tap(cleo, "Dan", message=menu)
    game.tap(ana, "Cléo", message=menu)
    assert "plus sur la liste" in game.forge(ana, menu, data)
    assert [seat.label for seat in game.table.seats] == ["Ana", "Dan", "Eve"]
    game.sign_up([ben, cleo])
    game.say(ana, "/lancer")
    assert "tient déjà une carte" in game.forge(ana, menu, data)


def test_telegram_makes_no_link_of_a_name_and_votes_still_find_it(party, harness):
    names = ["Ana @durov", "Léa /stop", "Max.io", "👩‍💻", "Léa", "Lea", "Tom $TON"]
    game = party(len(names), users=[harness.telegram.user(name) for name in names], title="t.me/x")
    for form, voters in (("/vote {}", game.users), ("Je vote {}", game.users[::-1])):
        for voter, name in zip(voters, names[:4], strict=False):
            game.say(voter, form.format(name))
        assert [order.target.replace("\u2060", "") for order in game.state.orders[-4:]] == names[:4]
        assert game.state.orders[-1].player == game.label(voters[3])
    assert "tu t’appelles Léa 1" in game.heard(game.users[4])
    assert "tu t’appelles Lea 2" in game.heard(game.users[5])
    assert "tu t’appelles" not in game.heard(game.users[0])
    game.next_phase()
    for chat in (game.group, game.users[0].private):
        for message in (each for each in chat.messages if each.from_bot):
            kinds = {entity["type"] for entity in message.entities}
            assert not kinds & {"mention", "url", "email", "cashtag"}, message.text
            assert "/stop" not in message.text


@pytest.mark.parametrize("arrival_first", [True, False])
@pytest.mark.parametrize("admin", [True, False])
def test_a_group_that_becomes_a_supergroup_gets_nothing_but_the_board(party, admin, arrival_first):
    game = party(5, "lang=en", supergroup=False, admin=admin)
    before = len(game.group.messages), [len(user.private.messages) for user in game.users]
    game.group.upgrade(arrival_first=arrival_first)
    game.harness.wait_idle()
    game.say(game.host, "Hello?", reply_to=game.board)
    assert [text[0] for text in texts(game.group, before[0])] == ["📋"]
    assert [len(user.private.messages) for user in game.users] == before[1]


@pytest.mark.parametrize("arrival_first", [True, False])
def test_the_bot_does_not_introduce_itself_again_between_two_games(party, arrival_first):
    game = party(supergroup=False)
    game.group.upgrade(arrival_first=arrival_first)
    game.say(game.host, "Bonjour")
    assert len(texts(game.group)) == 1
    game.group.kick_bot(by=game.host)
    game.group.add_bot(by=game.host)
    game.harness.wait_idle()
    assert game.heard().count("Je suis Conseil") == 2
