import pytest

from core.store import missed_events
from core.store.unit_of_work import transact
from core.table.model import Visit
from tests.support.formatting import entities
from tests.support.party import find_button, spaced, texts

HOUR = 3600
DECK = "cavalier bibliothecaire citoyen citoyen citoyen citoyen citoyen"


def ask(game, user):
    """The one message that answers, as it reads before its fold is opened, and the fold."""
    before = len(user.private.messages)
    game.whisper(user, "/moi")
    (message,) = (each for each in user.private.messages[before:] if each.from_bot)
    ((_, fold),) = entities(message, "expandable_blockquote")
    return spaced(message.text).removesuffix(fold), fold


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


WORDS = {
    "fr": (
        "À faire",
        "dernière visite",
        "verdict du conseil",
        "Dans la nuit",
        "En vie (5)",
        "jour 1",
    ),
    "en": ("To do", "your last visit", "Cause: the council", "In the night", "Alive (5)", "day 1 "),
}


@pytest.mark.parametrize(("language", "admin"), [("fr", True), ("en", False)])
def test_one_message_tells_someone_who_comes_back_what_to_do(party, language, admin):
    game = party(DECK, admin=admin)
    wolf, seer = game["cavalier"], game["bibliothecaire"]
    burnt, eaten, suspect, *others = game.holders("citoyen")
    game.next_phase()
    game.tap(seer, wolf)
    game.go_to("day 1")
    game.whisper(seer, f"/langue {language}")
    game.vote([wolf, eaten, *others], burnt)
    game.vote([burnt], wolf)
    game.next_phase()
    game.hunt(wolf, eaten)
    game.go_to("day 2")
    game.vote([wolf], suspect)
    game.whisper(seer, "/parties")  # the same visit as what follows
    shown, fold = ask(game, seer)

    to_do, visit, council, night, alive, day = WORDS[language]
    count = f"{game.label(burnt)} 4 · {game.label(wolf)} 1"
    today = f"📊 {game.label(suspect)} 1"
    assert in_order(shown, to_do, "⏳", visit, day, count, council, night, alive, today)
    lines = shown.splitlines()
    assert game.label(burnt) in next(line for line in lines if council in line)
    assert game.label(eaten) in next(line for line in lines if night in line)
    assert "Ook" in fold and "Ook" not in shown  # she had read it before she left
    assert "🃏" in fold and "🃏" not in shown
    message = seer.private.messages[-1]
    times = {(e["unix_time"], e["date_time_format"]) for e, _ in entities(message, "date_time")}
    closes = game.state.schedule.ends[game.state.step]
    assert times == {(closes, "wDt"), (closes, "r")}
    assert ask(game, seer) == (shown, fold)

    assert find_button(message, "🔎")
    game.tap(seer, "👉")
    game.tap(seer, wolf)
    assert f"{game.label(wolf)} (1) ← {game.label(seer)}" in spaced(game.board.text)
    game.harness.advance_to(game.harness.now + 2 * HOUR)
    shown, _ = ask(game, seer)
    assert to_do not in shown and council not in shown
    assert in_order(shown, "👌", "✅", visit, alive)
    game.tap(seer, "📖")
    assert in_order(game.last(seer), "🃏", "Ook", count, council, night)

    for other in (eaten, suspect):
        assert "Ook" not in "".join(ask(game, other))
    assert "Tu n’es plus en vie" in ask(game, eaten)[0]


def test_the_buttons_hold_when_used_late_twice_in_a_pause_or_by_a_stranger(party):
    game = party(DECK)
    wolf, citizen = game["cavalier"], game["citoyen"]
    game.next_phase()
    game.tap(citizen, "Où en suis-je")  # under the digest
    assert "Aucun choix ne t’attend" in game.last(citizen) and "Aube" in game.last(citizen)
    game.tap(wolf, citizen)
    assert in_order(ask(game, wolf)[0], "À faire", game.label(citizen), "Pas encore validé")
    old = wolf.private.messages[-1]
    game.say(game.host, "/pause")
    assert "à la reprise, il te restera" in ask(game, wolf)[0]
    assert entities(wolf.private.messages[-1], "date_time") == []
    game.say(game.host, "/reprendre")
    game.go_to("day 1")
    assert "plus ouvert" in game.tap(wolf, "👉", message=old)

    stranger = game.newcomer("Zoé")
    game.whisper(stranger, "/start")
    theirs = stranger.private.messages[-1]
    for action in ("me", "recap", "back"):
        assert game.forge(stranger, theirs, f"{action}|{game.table.id}")
    assert stranger.private.messages[-1] is theirs and "🧭" not in theirs.text

    game.group.promote(admin := game.newcomer("Yann"))
    game.tap(stranger, "🪑", game.group)
    game.say(admin, f"/remplacer {game.label(game['bibliothecaire'])}")
    dealt = game.with_button(stranger.private, "Où en suis-je")
    assert "Bibliothécaire" in entities(dealt, "spoiler")[0][1]
    assert in_order(ask(game, stranger)[0], "À faire", "jour 0", "nuit 1", "reprend le siège")

    game.users.append(stranger)
    game.burn(wolf)
    assert game.state.outcome and not find_button(citizen.private.messages[-1], "Où en suis-je")
    assert "terminée" in game.tap(wolf, "📖", message=old)


@pytest.mark.parametrize("admin", [True, False])
def test_a_declared_absence_leaves_no_prompt_that_closes_before_the_return(party, admin):
    game = party(DECK, admin=admin)
    wolf, seer, prey = game["cavalier"], game["bibliothecaire"], game["citoyen"]
    game.whisper(seer, "/absent 105h")  # until the small hours of night 2
    game.whisper(wolf, "/absent 6j")
    left = len(seer.private.messages)
    game.next_phase()
    assert not any(find_button(each, game.label(prey)) for each in wolf.private.messages)
    assert in_order(ask(game, wolf)[0], "À faire : La chasse", "Absence déclarée")
    game.whisper(wolf, f"Je cible {game.label(prey)}")  # which still counts, and must be validated
    assert find_button(wolf.private.messages[-1], "Valider")

    game.go_to("day 1")
    trail = seer.private.messages[left:]
    assert len(trail) == 2 and "Les rayonnages" not in "".join(texts(seer.private, left))
    assert {spaced(b.text) for each in trail for b in each.buttons} == {"🃏 Où en suis-je ?"}

    left = len(wolf.private.messages)
    game.go_to("night 2")
    assert "Les rayonnages" in game.last(seer)  # she will be back in time
    assert "La chasse" not in "".join(texts(wolf.private, left))
    game.tap(wolf, "Où en suis-je")
    asked = wolf.private.messages[-1]
    assert "Bon retour" in game.tap(wolf, "Je suis de retour")
    assert "À faire" in asked.text and not find_button(asked, "de retour")
    assert find_button(wolf.private.messages[-1], game.label(prey))
    assert game.forge(wolf, asked, f"back|{game.table.id}") and "À faire" in asked.text


def test_it_reads_only_what_it_shows_and_a_game_without_bookmarks_gets_them(party, monkeypatch):
    game = party(DECK, "lightning=non")
    wolf, seer = game["cavalier"], game["bibliothecaire"]
    game.next_phase()
    game.tap(seer, wolf)
    game.go_to("day 1")
    game.burn(game["citoyen"])
    kept = game.table

    def drop_bookmarks(work):
        table = work.latest_in(game.group.id).table
        table.journal_length, table.headlines = None, {}
        for seat in table.seats:
            seat.told, seat.visit = [], Visit()

    transact(game.harness.redis, game.harness.now, drop_bookmarks)
    assert in_order(ask(game, seer)[0], "verdict du conseil", "Ook")
    assert game.table.headlines == kept.headlines
    assert game.table.journal_length == kept.journal_length
    assert [seat.told for seat in game.table.seats] == [seat.told for seat in kept.seats]

    game.harness.advance_to(game.harness.now + 2 * HOUR)
    read, codec = [], type(missed_events.EVENTS)
    load = codec.load

    def noting(self, stored):
        found = load(self, stored)
        read.extend([found.kind] if self is missed_events.EVENTS else [])
        return found

    monkeypatch.setattr(codec, "load", noting)
    shown, fold = ask(game, seer)
    assert "Rien de nouveau" in shown and "Ook" in fold
    assert read == ["card"]
