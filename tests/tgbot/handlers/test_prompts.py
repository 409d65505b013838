from tests.support.party import Party, find_button, spaced, texts


def labels(message):
    return [spaced(button.text) for button in message.buttons]


def test_a_night_prompt_is_one_message_edited_in_place(party):
    game = party("cavalier bibliothecaire citoyen citoyen citoyen")
    seer, wolf, other = game["bibliothecaire"], game["cavalier"], game["citoyen"]
    game.next_phase()
    prompt, count = seer.private.messages[-1], len(seer.private.messages)
    assert seer.first_name not in labels(prompt)
    assert game.tap(seer, other) == f"C’est noté : {other.first_name}."
    assert labels(prompt) == ["✏️ Modifier", "💤 Rien cette nuit"]
    game.tap(seer, "Rien cette nuit")
    assert "Ton choix : rien" in spaced(prompt.text)
    game.tap(seer, "Modifier")
    old = find_button(prompt, other.first_name).data
    game.tap(seer, wolf)
    assert len(seer.private.messages) == count

    game.next_phase()
    assert prompt.buttons == []
    assert "La nuit 1 dure" in prompt.text
    assert f"{wolf.first_name} : " in game.last(seer).split("Ook ! La carte")[1]
    game.go_to("night 2")
    assert "phase passée" in game.forge(seer, prompt, old)


def test_the_pack_sees_each_choice_and_validation_takes_two_taps(party):
    game = party("mort cavalier mort-aux-rats citoyen citoyen citoyen citoyen")
    mort, rider, rat, prey = (game[c] for c in ("mort", "cavalier", "mort-aux-rats", "citoyen"))
    game.next_phase()
    hers, his = mort.private.messages[-1], rider.private.messages[-1]
    assert all(label == label.upper() for label in labels(hers))
    assert mort.first_name not in labels(his)
    assert [button.data[:3] for button in rat.private.messages[-1].buttons] == ["me|"]

    game.tap(rider, prey)
    assert "sans validation, ta cible ne compte pas" in his.text
    assert f"{rider.first_name} : {prey.first_name}" in spaced(hers.text)
    assert game.last(mort) == game.last(rat) == f"🎯 {rider.first_name} cible {prey.first_name}."
    game.tap(rider, "Valider")
    assert not game.state.orders[0].sealed
    assert game.tap(rider, "Confirmer") == "C’est noté : ton choix est validé."
    assert (his.buttons, "(validé)" in hers.text) == ([], True)
    game.next_phase()
    assert not game.is_alive(prey)


def test_a_new_target_notifies_the_pack_and_a_prompt_validation_shares_its_message(party, harness):
    game = party("mort cavalier cavalier citoyen citoyen citoyen citoyen citoyen")
    mort, (quick, slow) = game["mort"], game.holders("cavalier")
    first, prey = game.holders("citoyen")[:2]
    game.next_phase()
    seen = len(mort.private.messages)
    game.tap(quick, first)
    game.tap(quick, "Modifier")
    game.hunt(quick, prey)
    game.tap(slow, prey)
    harness.advance_to(harness.now + 61)
    game.tap(slow, "Valider")
    game.tap(slow, "Confirmer")
    harness.advance_to(harness.now + 3600)
    game.hunt(mort, prey)
    icons = [[line[0] for line in text.splitlines()] for text in texts(mort.private, seen)]
    assert icons == [["🎯"], ["🎯", "🔒"], ["🎯"], ["🔒", "🐎"]]


def test_la_mort_types_only_in_capitals(party):
    game = party("mort citoyen citoyen citoyen citoyen")
    mort, prey = game["mort"], game["citoyen"]
    game.next_phase()
    game.whisper(mort, f"Je cible #{prey.first_name}#")
    assert "EN MAJUSCULES" in game.last(mort)
    game.whisper(mort, f"JE CIBLE #{prey.first_name.upper()}#")
    game.whisper(mort, "Je valide mon choix")
    assert not game.state.orders[0].sealed
    game.whisper(mort, "JE VALIDE MON CHOIX.")
    game.next_phase()
    assert not game.is_alive(prey)


def test_a_target_typed_in_the_group_gets_the_same_answer_whoever_types_it(party):
    game = party("cavalier citoyen citoyen citoyen citoyen")
    game.next_phase()
    before = texts(game.group)
    for user in (game["cavalier"], game["citoyen"]):
        game.say(user, "Je cible #Ana#")
    assert game.last(game["cavalier"]) == game.last(game["citoyen"])
    assert (texts(game.group), game.state.orders) == (before, [])


def test_a_first_bite_counts_before_the_second_is_chosen(party):
    game = party("cavalier vampire citoyen citoyen citoyen")
    vampire, (first, second, _) = game["vampire"], game.holders("citoyen")
    game.next_phase()
    game.tap(vampire, first)
    assert game.state.orders[0].picks == [first.first_name]
    game.tap(vampire, second)
    game.go_to("night 2")
    assert all("le Vampire est passé" in game.heard(user) for user in (first, second))
    assert not {first.first_name, second.first_name} & set(labels(vampire.private.messages[-1]))


def test_la_dame_is_offered_her_testament_at_once_and_it_saves(party):
    game = party("cavalier dame citoyen citoyen citoyen")
    dame, prey = game["dame"], game["citoyen"]
    assert "Testament de la Dame" in game.last(dame)
    game.tap(dame, prey)
    game.tap(dame, "Terminé")
    game.next_phase()
    game.hunt(game["cavalier"], prey)
    assert f"j’applique ton testament : {prey.first_name}" in game.last(dame)
    game.next_phase()
    assert ("ta faveur a écarté" in game.heard(dame)) == game.is_alive(prey)
    assert "ta faveur a écarté" in game.heard(dame) or "Un 1." in game.heard(dame)


def test_the_leader_is_offered_a_succession_testament(party):
    game = party("cavalier citoyen citoyen citoyen citoyen")
    leader, heir = game.holders("citoyen")[:2]
    game.vote([leader], leader)
    game.next_phase()
    game.tap(leader, heir)
    game.hunt(game["cavalier"], leader)
    game.next_phase()
    assert f"{heir.first_name} devient Patricien, par testament" in game.heard()
    assert "Testament de succession" in game.last(heir)


def test_a_blocked_hunter_holds_nobody_up_and_gets_his_prompt_back(party):
    game = party("cavalier bibliothecaire citoyen citoyen citoyen")
    game.expected_errors.append("blocked by the user")
    wolf = game["cavalier"]
    wolf.block()
    game.next_phase()
    assert "Les rayonnages" in game.last(game["bibliothecaire"])
    wolf.unblock()
    game.harness.wait_idle()
    game.hunt(wolf, game["citoyen"])
    game.next_phase()
    assert not game.is_alive(game["citoyen"])


def test_one_person_hunts_in_two_games(party, harness):
    deck = "cavalier cavalier cavalier cavalier citoyen"
    first = party(deck)
    second = Party(harness, deck, users=first.users, title="Le Seau")
    wolf = next(user for user in first.holders("cavalier") if user in second.holders("cavalier"))
    first.next_phase()
    assert [text.splitlines()[0] for text in sorted(texts(wolf.private)[-2:])] == [
        "« Le Seau »",
        "« Le Tambour »",
    ]
    first.whisper(wolf, f"Je cible #{first['citoyen'].first_name}#")
    assert first.state.orders == second.state.orders == []
    first.tap(wolf, "Le Seau")
    second.tap(wolf, second["citoyen"])
    assert (len(first.state.orders), len(second.state.orders)) == (0, 1)
    second.tap(wolf, "Valider")
    second.tap(wolf, "Confirmer")
    first.whisper(wolf, "/parties")
    assert first.last(wolf).count("nuit 1") == 2
    assert first.last(wolf).count("Un choix t’attend") == 1


def test_a_forbidden_vote_left_by_testament_takes_a_second_tap(party):
    game = party("mort cavalier citoyen citoyen citoyen")
    rider, mort = game["cavalier"], game["mort"]
    game.whisper(rider, "/testament")
    game.tap(rider, "Testament de vote")
    game.tap(rider, mort)
    assert "t’est interdit" in game.last(rider)
    assert game.state.orders == []
    game.tap(rider, "Confirmer")
    assert game.state.orders[0].picks == [mort.first_name]
