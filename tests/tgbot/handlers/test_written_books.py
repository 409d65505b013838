"""Loups-Garous and Mafia, as hosts set them up and as players play them, by buttons."""

import pytest

from core.engine.state import Step
from core.engine.time.calendar import HOUR
from core.store.unit_of_work import UnitOfWork, transact
from core.table import outages
from tests.support.party import find_button, paris, spaced, texts

MAFIA = "goon roleblocker cop doctor townie townie townie"


def labels(message):
    return [spaced(button.text) for button in message.buttons]


def prompt(user, words):
    return next(m for m in reversed(user.private.messages) if m.buttons and words in m.text)


def others(game, *left_out):
    return [user for user in game.users if game.is_alive(user) and user not in left_out]


def test_the_book_and_its_options_are_chosen_by_buttons(party):
    game = party()
    game.say(game.host, "/nouvelle")
    for label in ("Livre", "Loups-Garous", "Options"):
        game.tap(game.host, label, game.group)
    assert "Jour 0 : élection" in game.last()
    for label in ("Poids de la voix", "Verdict", "Un mort montre", "Jour 0"):
        game.tap(game.host, label, game.group)
    chosen = {"leader_weight": 3, "verdict": "hammer", "reveal": "side", "opening": "talk"}
    assert game.table.settings.options == chosen
    assert not find_button(game.group.messages[-1], "Poids de la voix")  # there is no leader now

    for label in ("Retour", "Livre", "Ankh-Morpork"):
        game.tap(game.host, label, game.group)
    settings = game.table.settings
    assert (settings.written, settings.options) == ("", {"leader_weight": 3})


def test_a_command_takes_the_french_names_of_options(party):
    game = party()
    game.say(game.host, "/nouvelle mafia Ouverture=Élection rythme=express heure=21h")
    settings = game.table.settings
    assert (settings.options["opening"], settings.pace) == ("election", "express")
    assert settings.hour == "21:00"


def test_a_book_with_nothing_in_it_is_not_offered(party):
    game = party()
    game.say(game.host, "/nouvelle libre")
    assert "il s’écrit dans un fichier" in game.last()


def test_a_groups_defaults_name_the_book_and_not_one_release_of_it(party, harness):
    game = party()
    game.say(game.host, "/reglages mafia reveal=nothing")
    game.tap(game.host, "Options", game.group)
    game.tap(game.host, "Verdict", game.group)
    assert UnitOfWork(harness.redis, harness.now).group(game.group.id).defaults.written == ""
    game.say(game.host, "/nouvelle")
    assert "Mafia" in game.last()
    assert game.table.settings.options == {"reveal": "nothing", "verdict": "majority"}


def test_the_rules_open_either_book_and_any_of_its_cards(party):
    game = party()
    for label in (None, "Autres livres", "Mafia", "Parrain"):
        game.tap(game.host, label) if label else game.whisper(game.host, "/regles")
    assert "Pour gagner" in game.last(game.host)
    game.tap(game.host, "Retour")
    game.tap(game.host, "La nuit en détail")
    assert "les blocages" in game.last(game.host)
    game.say(game.host, "/regles salvateur")
    assert "à l’abri" in game.last()


def test_a_deck_that_is_won_at_the_deal_is_refused(party):
    game = party()
    game.say(game.host, "/nouvelle mafia deck=goon,goon,goon,townie,townie")
    assert "gagn" in game.last()
    game.say(game.host, "/nouvelle mafia")
    game.sign_up()
    game.host.tap(lobby := game.with_button(game.group, "Composition"), find_button(lobby, "Compo"))
    game.harness.wait_idle()
    for label in ("Citoyen", "Citoyen", "2", "Homme de main", "Homme de main", "Homme de main"):
        game.tap(game.host, label)
    assert "3 × Homme de main et 2 × Citoyen" in game.last(game.host)
    assert "⚠️" in game.last(game.host)
    game.say(game.host, "/lancer")
    assert game.table.stage == "signup"


def test_loups_garous_is_played_to_a_victory(party):
    deck = "loup-garou chien-loup voyante sorciere cupidon chasseur petite-fille soeur soeur"
    game = party(deck, book="loups-garous", options="lightning=non")
    wolf, dog, seer, witch, cupid, hunter, girl = map(game.__getitem__, deck.split()[:7])
    sister, twin = game.holders("soeur")

    for lover in (sister, hunter):
        game.tap(cupid, lover)
    game.tap(dog, "Hurler")
    assert "pour" in game.tap(seer, seer, message=game.board)
    game.tap(witch, seer, message=prompt(witch, "Testament"))
    game.whisper(sister, "Entre nous")
    assert "Entre nous" in game.last(twin)
    game.go_to("night 1")
    assert "son bulletin compte 2" in spaced(game.board.text)

    game.whisper(dog, "La voyante d’abord")
    assert "La voyante d’abord" in game.last(girl)
    assert game.label(dog) not in game.last(girl)
    game.tap(wolf, seer)
    game.tap(seer, wolf, message=prompt(seer, "tu apprends"))
    game.go_to("day 1")
    assert game.is_alive(seer)
    assert f"{game.label(wolf)} : Loup-Garou" in game.heard(seer)

    game.whisper(dog, "/moi")
    assert "tu joues désormais pour les Loups" in game.heard(dog)
    game.burn(wolf)
    game.tap(dog, sister)
    game.go_to("day 2")
    assert not game.is_alive(hunter)  # of grief
    game.tap(hunter, dog)
    game.tap(hunter, "Confirmer")
    assert game.state.outcome == "village"
    assert "Victoire pour le Village" in game.heard()


def test_mafia_is_played_to_a_victory(party):
    game = party("goon redirector cop roleblocker townie townie townie", book="mafia")
    goon, redirector, cop, blocker = map(
        game.__getitem__, ("goon", "redirector", "cop", "roleblocker")
    )
    first, second, _ = game.holders("townie")
    assert "4 voix contre un même nom" in spaced(game.board.text)
    game.vote(others(game, first)[:4], first)
    game.next_phase()
    assert not game.is_alive(first)

    game.tap(goon, second, message=prompt(goon, "La chasse"))
    game.tap(redirector, "Je m’en charge")
    assert f"{game.label(redirector)} se charge de mener la chasse" in game.heard(goon)
    redirect = prompt(redirector, "D’abord")
    game.tap(redirector, cop, message=redirect)
    game.tap(redirector, blocker, message=redirect)
    game.tap(blocker, goon)  # who stays at home
    game.tap(cop, goon)
    game.go_to("day 1")
    assert not game.is_alive(second)
    assert "selon toute apparence : la Ville" in game.heard(cop)

    assert "3 voix contre un même nom" in spaced(game.board.text)
    game.vote([goon, redirector, blocker], cop)
    game.next_phase()
    assert game.state.outcome == "mafia"
    assert "Victoire pour la Mafia" in game.heard()


def test_a_typed_vote_closes_the_day_and_nothing_of_that_day_lingers(party, harness):
    game = party(MAFIA, book="mafia", options="reveal=side")
    accused = game["cop"]
    *three, fourth, late, unsure = others(game, accused)
    game.vote(three, accused)
    game.say(unsure, f"Je vote peut-être {game.label(accused)}")
    question, button = game.group.messages[-1], find_button(game.board, game.label(accused))
    assert question.buttons
    game.say(fourth, f"Je vote #{game.label(accused)}#")
    assert "Un nom a réuni la majorité" in game.heard()
    assert question not in game.group.messages
    assert not [each for each in game.board.buttons if each.data]

    assert "Aucun vote public" in game.forge(late, game.board, button.data)
    game.say(three[0], "/devote")
    assert "Aucun vote public" in game.last()
    game.next_phase()
    assert f"☠️ {game.label(accused)} : la Ville" in spaced(game.board.text)
    assert "Policier" not in game.board.text

    assert max(game.state.schedule.ends.values()) == paris(5, "20:45")  # back on the grid
    said = len(game.group.messages)
    game.next_phase()
    assert not any("Le vote ferme" in text for text in texts(game.group, said))


def test_a_majority_reached_during_a_pause_waits_for_its_verdict(party, harness):
    game = party(MAFIA, book="mafia", options="reveal=nothing")
    accused = game["cop"]
    game.say(game.host, "/pause")
    assert "4 voix contre un même nom" in spaced(game.board.text)
    game.vote(others(game, accused)[:4], accused)
    harness.advance_to(harness.now + 30 * HOUR)
    assert game.is_alive(accused)
    game.say(game.host, "/reprendre")
    game.next_phase()
    assert f"☠️ {game.label(accused)}\n" in game.board.text


def test_the_board_says_that_a_testament_does_not_close_the_vote(party):
    game = party(MAFIA, book="mafia")
    accused = game["cop"]
    absent, *present = others(game, accused)
    game.whisper(absent, "/testament")
    game.tap(absent, "vote")
    game.tap(absent, accused)
    game.whisper(absent, "/absent 2j")
    game.vote(present[:3], accused)
    assert f"{game.label(accused)} (4)" in game.board.text
    assert f"par testament ({game.label(absent)}) n’y comptent pas" in game.board.text


def test_an_extension_that_was_asked_for_lapses_when_the_vote_closes(party):
    game = party(MAFIA, book="mafia")
    game.say(game.host, "/prolonger 24h")
    game.say(game.host, "/prolonger 24h")  # the second is for the living to grant
    motion = game.with_button(game.group, "Je suis pour")
    game.vote(game.users[:4], "Blanc")
    assert "La majorité a voté blanc" in game.heard()
    ends = game.state.schedule.ends
    for user in game.users[1:5]:
        game.tap(user, "Je suis pour", message=motion)
    assert game.state.schedule.ends == ends


def test_an_outage_does_not_reopen_a_vote_that_a_majority_has_closed(party, harness):
    game = party(MAFIA, book="mafia")
    accused, began = game["cop"], harness.now
    game.vote(others(game, accused)[:4], accused)

    def make_up(work):
        outages.make_up(work.latest_in(game.group.id), began, "deaf")

    transact(harness.redis, began + 2 * HOUR, make_up)
    harness.advance_to(began + 2 * HOUR)
    assert not find_button(game.board, "Blanc")
    game.go_to("night 1")
    assert not game.is_alive(accused)
    assert game.state.schedule.ends[Step.LATE] == paris(5, "20:45") + 24 * HOUR


@pytest.mark.parametrize("opening", ["talk", "election"])
def test_no_majority_closes_a_day_0_that_is_no_council(party, opening):
    game = party(MAFIA, book="mafia", options=f"opening={opening}")
    assert "closent" not in game.board.text
    assert "peut en différer" not in game.board.text
    assert ("⚪️ Blanc" in labels(game.board)) == (opening == "election")
    game.go_to("day 1")
    assert ("vote clos" in game.heard()) == (opening == "election")
    assert "closent" in game.board.text


def test_a_substitute_gets_the_card_its_past_and_its_prompts(party):
    game = party(MAFIA, book="mafia", options="lightning=non")
    cop, goon = game["cop"], game["goon"]
    game.go_to("night 1")
    game.tap(cop, goon)
    newcomer, lobby = game.newcomer("Zoé"), game.with_button(game.group, "remplaçant")
    newcomer.tap(lobby, find_button(lobby, "remplaçant"))
    game.whisper(cop, "/abandon")
    game.tap(cop, "J’abandonne")
    game.go_to("night 2")
    assert "selon toute apparence : la Mafia" in game.heard(newcomer)
    assert "noté" in game.tap(newcomer, goon).lower()
