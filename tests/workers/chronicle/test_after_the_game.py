"""The chronicle, `conseil export` and `/stats`, through the stand-in."""

from tests.support.conseil_process import conseil, environment

DECK = "mort dame citoyen citoyen citoyen"


def export(folder, redis_url, game_id):
    return conseil(folder, "export", game_id, env=environment(folder, REDIS_URL=redis_url))


def files(chat):
    return [message.attachment.file for message in chat.messages if message.attachment]


def play_to_the_end(game):
    """La Mort kills a citizen, and is burnt."""
    game.go_to("night 1")
    victim = game.holders("citoyen")[0]
    game.hunt(game["mort"], victim)
    game.go_to("day 1")
    game.whisper(victim, f"Vengez-moi, foi de {victim.first_name}")
    game.burn(game["mort"])
    assert game.state.outcome == "citoyens"
    return victim


def test_the_chronicle_comes_at_the_end_and_never_before(party, redis_url, tmp_path):
    game = party(DECK)
    game.say(game.host, "/chronique")
    game.whisper(game.host, "/chronique")
    assert "attend la fin" in game.last()
    assert "attend la fin" in game.last(game.host)
    victim = play_to_the_end(game)
    night = game.heard().rpartition("· nuit 1 ·")[2].splitlines()[1]
    assert f"{victim.first_name} (Citoyen)" in night
    assert any(word in night for word in ("Cavaliers", "Apocalypse", "chevauchée"))
    votes, page = files(game.group)
    assert votes.data.startswith(b"\x89PNG")
    html = page.data.decode().replace("\N{NO-BREAK SPACE}", " ")
    assert f"<b>{game.label(game['mort'])}</b> · La chasse : {victim.first_name}" in html
    assert "Vengez-moi" not in html

    game.say(game.users[1], "/nouvelle")
    game.say(game.newcomer("Zoé"), "/chronique")
    assert [file.data for file in files(game.group)[2:]] == [votes.data, page.data]
    game.whisper(victim, "/langue en")
    game.whisper(victim, "/chronicle")
    assert b"The cast" in files(victim.private)[-1].data
    stranger = game.telegram.user("Yann")
    game.whisper(stranger, "/chronique")
    assert "Aucune partie terminée" in game.last(stranger)

    game_id = page.name.removesuffix(".html").rpartition("-")[2]
    (case := tmp_path / "game.toml").write_text(export(tmp_path, redis_url, game_id).stdout)
    assert 'outcome = "citoyens"' in case.read_text()
    assert conseil(tmp_path, "judge", str(case)).returncode == 0
    missing = export(tmp_path, redis_url, "nothing")
    assert (missing.returncode, "there is no game nothing" in missing.stderr) == (78, True)


def test_statistics_count_finished_games_only(party, harness):
    names = [("Marie", "Durand"), ("Marie", "Petit"), ("Cléo",), ("Dan",), ("Eve",)]
    game = party(DECK, users=[harness.telegram.user(*name) for name in names])
    mort = game["mort"]
    game.say(mort, "/stats")
    assert "Pas encore" in game.last()
    play_to_the_end(game)
    game.say(game.host, f"/nouvelle ankh-morpork deck={DECK.replace(' ', ',')}")
    game.sign_up()
    game.say(game.host, "/lancer")
    game.say(mort, "/stats")
    assert "1 partie terminée" in game.last()
    assert "les Citoyens : 1 victoire" in game.last()
    assert f"{game.label(mort)} : 0 sur 1" in game.last()
    game.say(game.host, f"/stats {game.label(mort).upper()}")
    game.whisper(mort, "/stats")
    assert game.last() == game.last(mort)
    assert "avec l’Apocalypse : 0 victoire sur 1" in game.last()
    game.say(game.host, "/stats Marie D.")
    assert game.last().startswith("📊 Marie D.")
    game.say(game.host, "/stats Marie")
    assert "Plusieurs joueurs" in game.last()
    game.say(game.host, "/stats Personne")
    assert "Personne n’a fini" in game.last()
