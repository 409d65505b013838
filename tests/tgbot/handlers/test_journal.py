"""The MJ's journal, the explanation of a death, and the alerts."""

from core.judge import replay
from core.store.unit_of_work import history
from tests.support.party import find_button


def console(game, *labels, mj=None):
    game.whisper(mj or game.host, "/mj")
    for label in labels:
        game.tap(mj or game.host, label)
    return game.last(mj or game.host)


def replays(game):
    table, events, moves = history(game.harness.redis, game.table.id)
    return replay.holds(table.state, events, moves)


def resign(game, user):
    game.whisper(user, "/abandon")
    game.tap(user, "J’abandonne")


def test_the_mj_reads_a_past_night_and_explains_its_death(with_mj):
    game = with_mj()
    mj, mort, dame = game.host, game["mort"], game["dame"]
    killer, victim = game.label(mort), game.label(dame)
    game.go_to("night 1")
    game.hunt(mort, dame)
    game.go_to("day 1")
    night = console(game, "Le journal", "Nuit 1")
    assert f"{killer} · La chasse : {victim}" in night
    assert f"{victim} meurt : la chasse de la nuit" in night

    seen = len(game.group.history)
    game.tap(mj, "Expliquer la mort")
    assert "Aucun joueur en vie n’y est nommé" in game.last(mj)
    risky = next(line for line in game.last(mj).splitlines() if f"{killer} · La chasse" in line)
    number = risky.split()[1].rstrip(".")
    game.tap(mj, f"▫️ {number}")
    assert f"un secret de joueurs en vie : {killer}" in game.last(mj)
    game.tap(mj, f"✅ {number}")
    assert len(game.group.history) == seen

    preview = game.with_button(mj.private, "Publier")
    data = find_button(preview, "Publier").data
    game.forge(mj, preview, data)
    assert f"{victim} meurt : la chasse de la nuit" in game.last()
    assert killer not in game.last()
    assert "déjà été publiée" in game.forge(mj, preview, data)
    assert "réservée au MJ" in game.forge(mort, mort.private.messages[-1], data)
    console(game, "Annuler le dernier", "Confirmer")
    assert game.forge(mj, game.with_button(mj.private, "Le journal"), data) == ""
    assert replays(game)


def test_a_sheet_has_the_code_word_the_uses_and_the_last_sign_of_life(with_mj):
    game = with_mj("city-wars", "maverick,opportuniste,repenti,infirmiere,habitant,habitant")
    turncoat, nurse = game["opportuniste"], game["infirmiere"]
    marks = [mark for mark in game.state.marks if mark.on == game.label(turncoat)]
    word = next(mark.about[0] for mark in marks if mark.kind == "code-word")
    sheet = console(game, "Les joueurs", turncoat)
    assert f"Mot de code · {word}" in sheet
    assert "aucun signe de vie" in sheet
    game.say(nurse, "Bonjour")
    sheet = console(game, "Les joueurs", nurse)
    assert "Usages restants" in sheet
    assert "Dernier signe de vie" in sheet


def test_a_resignation_is_excused_from_its_alert(with_mj):
    game = with_mj()
    dame, seen = game["dame"], len(game.group.history)
    resign(game, dame)
    assert f"{game.label(dame)} abandonne" in game.last(game.host)
    game.tap(game.host, "Excuser")
    game.tap(game.host, "Confirmer")
    assert "met ton abandon de côté" in game.heard(dame)
    assert len(game.group.history) == seen
    game.go_to("night 1")
    assert game.is_alive(dame)
    resign(game, dame)
    game.go_to("day 1")
    assert f"La foudre a frappé {game.label(dame)}, qui avait abandonné" in game.heard(game.host)
    assert game.label(dame) in game.tap(game.host, "Excuser")  # a refusal
    assert replays(game)


def test_the_mj_calls_for_a_substitute_and_chooses_one(with_mj):
    game = with_mj()
    mj, dame = game.host, game["dame"]
    label, first, second = game.label(dame), game.newcomer("Yves"), game.newcomer("Zoé")
    resign(game, dame)
    alert = game.with_button(mj.private, "Appeler")
    game.tap(mj, "Appeler")
    assert label not in game.last()
    for volunteer in (first, second):
        game.tap(volunteer, "Devenir remplaçant", game.group)
    assert "Zoé arrive sur le banc" in game.last(mj)
    for step in ("Choisir sur le banc", "Zoé", "Confirmer"):
        game.tap(mj, step)
    assert (game["dame"], [member.id for member in game.table.bench]) == (second, [first.id])
    assert "a changé de mains" in game.tap(mj, "Choisir sur le banc", message=alert)
    assert replays(game)


def test_silent_players_come_in_one_alert_and_an_excuse_restarts_the_count(with_mj):
    game = with_mj()
    mj, dame = game.host, game["dame"]
    game.say(mj, "Bonjour")
    game.harness.advance_to(game.harness.now + 49 * 3600)
    alert = next(m for m in mj.private.messages if "Plus de nouvelles" in m.text)
    assert alert.text.count("Plus de nouvelles") == 7
    game.tap(mj, dame, message=alert)
    game.tap(mj, "Excuser")
    game.tap(mj, "Confirmer")
    seen = {player.name: player.seen for player in game.state.players}
    assert seen.pop(game.label(dame)) > max(seen.values()) + 48 * 3600
    assert "aucun signe de vie" in console(game, "Les joueurs", dame)
