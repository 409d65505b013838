"""Each prompt, open or closed, says what will happen or did, and holds what is needed to choose."""

import pytest

from core.engine import commands
from core.engine.time.calendar import HOUR
from core.table import play
from tests.support.party import paris
from tests.support.private_chats import Readers, labels_of, text_of

RIDERS = "mort cavalier dame carotte citoyen citoyen citoyen citoyen"
TURNCOATS = "maverick repenti opportuniste voyante habitant habitant habitant"


def riders(script, **options):
    return Readers("ankh-morpork", RIDERS, **options).play(script)


def away(game, name, hours):
    game.do(play.command, commands.BeAway(name, game.now + hours * HOUR))


def test_a_testament_is_promised_only_while_it_will_serve():
    game = riders("Cléo testament save Eve; night 1:; Ana target Eve; Ana validate; late:")
    assert "j’applique ton testament : Eve" in game.read("Cléo", "La faveur")
    game.play("Cléo save none")
    assert "j’applique" not in game.read("Cléo", "La faveur")
    assert "passe avant ton testament" in game.read("Cléo", "La faveur")
    game.play("night 2:; Ana target Finn; Ana validate; late:")
    assert "ne s’applique pas ici" in game.read("Cléo", "La faveur")
    assert "tu gardes ta faveur" in game.read("Cléo", "La faveur")


def test_a_closed_prompt_says_that_the_testament_answered():
    game = riders("Cléo testament save Eve; night 1:; Ana target Eve; Ana validate; day 1:")
    assert "a tenu lieu d’ordre : Eve" in game.read("Cléo", "✦ La faveur")
    assert "rien choisi" not in game.read("Cléo", "✦ La faveur")


@pytest.mark.parametrize(
    ("script", "ending"),
    [
        ("night 1:; Ben target Finn", "ton ordre de chasse l’a remplacé"),
        ("night 1:; late:", "a servi : Eve"),
        ("@mj kill Eve; night 1:; late:", "aucun de ses noms"),
        ("@mj kill Ben", "Ta mort y met fin"),
        ("@mj side Ben citoyens", "plus ce pouvoir"),
    ],
)
def test_a_closed_testament_says_what_became_of_it(script, ending):
    closed = riders(f"Ben testament target Eve; {script}").read("Ben", "✦ Testament de cible")
    assert ending in closed
    assert ("✅" in closed) == ("a servi" in ending)


def test_a_testament_says_when_its_names_are_dead():
    game = riders("Eve testament vote Finn Gus; @mj kill Finn")
    assert "ne peux plus choisir Finn." in game.read("Eve", "Testament de vote")
    game.play("@mj kill Gus")
    assert "ne servira pas" in game.read("Eve", "Testament de vote")
    game.play("day 1:")
    assert "n’a pas servi" in game.read("Eve", "Testament de vote")


def test_a_target_that_a_later_testament_replaces_is_not_ticked():
    game = riders("night 1:; Ben target Finn; Ben testament target Eve")
    assert "j’applique ton testament : Eve" in game.read("Ben", "✦ La chasse")
    assert "✅" not in game.read("Ben", "✦ La chasse")
    assert "Ben : Eve (par testament" in game.read("Ana", "✦ La chasse")
    assert "personne ne meurt" not in game.read("Ana", "✦ La chasse")


@pytest.mark.parametrize("automatic", [False, True])
def test_an_unvalidated_target_closes_as_what_it_was_worth(automatic):
    game = riders("night 1:; Ben target Finn; day 1:", auto_validate=automatic)
    closed = game.read("Ben", "✦ La chasse")
    assert ("n’a pas compté" in closed, "✅" in closed) == (not automatic, automatic)
    assert game.loaded.game["Finn"].alive != automatic


@pytest.mark.parametrize(("more", "victim"), [("", "Finn"), ("Ana validate; ", "Eve")])
def test_a_target_validated_at_the_deadline_loses_a_tie_to_one_validated_sooner(more, victim):
    cards = "cavalier cavalier citoyen citoyen citoyen citoyen citoyen citoyen"
    game = Readers("ankh-morpork", cards, auto_validate=True)  # AM8
    game.play(f"night 1:; Ben target Finn; Ana target Eve; {more}day 1:")
    assert [player.name for player in game.loaded.game.dead] == [victim]


def test_an_order_that_its_authors_death_cancels_is_not_ticked():
    game = riders("night 1:; Ben target Finn; @mj kill Ben")
    assert "Ta mort y met fin" in game.read("Ben", "✦ La chasse")
    assert "✅" not in game.read("Ben", "✦ La chasse")


def test_a_blocked_order_closes_like_any_other():
    cards = "cra xelor iop/enroles feca sram"
    games = [Readers("almuroz", cards).play("night 2:; Ana probe Cléo") for _ in range(2)]
    games[0].play("Ben freeze Ana")
    for game in games:
        game.play("late:").me("Ana")
    assert games[0].heard("Ana") == games[1].heard("Ana")


def test_a_ghost_whose_testament_names_nobody_fallen_is_told_what_silence_does():
    game = Readers("city-wars", "maverick cupidon" + " habitant" * 6, ghost_trick=True)
    game.play("Ben couple Ben Cléo; Cléo testament ghost yes; Cléo testament revive Hugo")
    game.play("night 1:; Ana target Ben; day 1:; Ana vote Dan; night 2:")
    prompt = game.read("Cléo", "Changer un destin")
    assert "j’applique" not in prompt
    assert "tu ne ramènes personne" in prompt


def test_whoever_must_defect_is_told_that_silence_changes_nothing():
    game = Readers("city-wars", TURNCOATS).play("day 1:; Ben defect; day 2:")
    assert "Quoi que tu répondes" in game.read("Cléo", "La trahison")
    game.play("Cléo defect none")
    assert "Quoi que tu répondes" in game.read("Cléo", "La trahison")


def test_a_code_word_cannot_be_withdrawn_and_leads_to_the_choice_of_a_card():
    game = Readers("city-wars", TURNCOATS).play("Cléo codeword igloo")
    assert labels_of(game.screen("Cléo", "✦ Ton mot code")) == ["✏️ Modifier"]
    game.play("day 1:").do(play.speak, game.table.seat_named("Cléo"), "Un igloo !")
    prompt = game.screens("Cléo")[-1]
    assert "De qui leur apportes-tu la carte" in text_of(prompt)
    assert labels_of(prompt) == ["Ana", "Ben", "Dan", "Eve", "Finn", "Gus"]


def test_a_testament_is_flagged_as_soon_as_its_vote_becomes_forbidden():
    game = riders("Eve testament vote Finn; Dan couple Eve Finn; night 1:")
    assert "désormais interdit" in game.heard("Eve")
    assert "Voter contre Finn t’est interdit" in text_of(game.screens("Eve")[-1])
    game.play("late:; Ben testament vote Ana; day 1:")
    assert game.heard("Eve").count("désormais interdit") == 1
    assert "désormais interdit" not in game.heard("Ben")


def test_a_void_ballot_says_so():
    game = riders("day 1:; Ben vote Ana; Ben vote Eve")
    assert "compte blanc aujourd’hui" in text_of(game.open("Ben", "vote"))
    assert "a compté blanc" in game.play("late:").read("Ben", "✦ Vote du conseil")


@pytest.mark.parametrize("first", ["absence", "testament"])
def test_an_absence_is_covered_from_the_running_council(first):
    game = riders("day 1:")
    steps = [lambda: away(game, "Eve", 48), lambda: game.play("Eve testament vote Ben")]
    for each in steps if first == "absence" else reversed(steps):
        each()
    assert game.loaded.board().ballots == {"Eve": "Ben"}
    game.play("day 2:")
    assert game.loaded.board().ballots == {}


def test_a_long_absence_is_covered_at_each_council_and_brings_no_reminder():
    game = riders("day 1:")
    away(game, "Eve", 140)
    away(game, "Finn", 48)
    game.play("Eve testament vote Ben; late:")
    assert "Vote du conseil" in game.heard("Gus")
    assert "Vote du conseil" not in game.heard("Finn")
    assert "Finn" not in game.read(None, "Il manque")
    assert game.play("day 2:").loaded.board().ballots == {"Eve": "Ben"}
    assert game.play("day 3:").loaded.board().ballots == {}


def test_a_testament_left_name_by_name_is_one_message_to_each_ally():
    game = riders("night 1:")
    before = len(game.screens("Ana"))
    for names in ("Eve", "Eve Finn", "Eve Finn Gus"):
        game.now += 90
        game.play(f"Ben testament target {names}")
    (told,) = game.screens("Ana")[before:]
    assert text_of(told).endswith("Eve, Finn et Gus.")
    game.play("Ben testament target Hugo")
    assert len(game.screens("Ana")) == before + 2


def test_a_prompt_keeps_no_old_date_and_shows_none_during_a_pause():
    game = riders("night 1:")
    game.now += HOUR
    game.do(play.command, commands.Pause())
    paused = game.screen("Ben", "✦ La chasse")
    assert "tg-time" not in paused.html
    assert "au moins 19 h 15 min" in text_of(paused)
    game.do(play.command, commands.Resume())
    game.do(play.command, commands.Extend(24 * HOUR))
    assert game.screen("Ben", "✦ La chasse").html.count("<tg-time") == 1
    assert "jeudi 7 janvier à 17h15" in game.read("Ben", "✦ La chasse")


def test_a_ward_given_by_day_adds_no_message_and_shows_in_the_nights_prompt():
    game = Readers("almuroz", "zobal cra/enroles iop feca sram").play("day 1:")
    assert game.heard("Ana").count("Le masque de garde") == 1
    assert "de la nuit prochaine" in text_of(game.open("Ana", "ward"))
    game.play("Ana ward Dan; night 2:")
    assert "ton ordre pour cette nuit" in game.heard("Ana")
    assert "Ton choix : Dan" in text_of(game.screens("Ana")[-1])


def test_a_prompt_says_how_many_names_and_marks_those_already_reached():
    names = ["Zoé", "Wanda", "Émile", "Fred", "Anne", "Dora"]
    cards = "speakerine maverick" + " habitant" * 4
    game = Readers("city-wars", cards, names=names, speakerine_targets=2)
    game.play("night 1:; Zoé hypnotise Fred; night 2:")
    prompt = game.screen("Zoé", "L’émission de nuit")
    assert labels_of(prompt)[:5] == ["Anne", "Dora", "Émile", "Fred ✓", "Wanda"]
    assert "jusqu’à 2" in text_of(prompt)
    assert "Déjà sous hypnose : Fred" in text_of(prompt)


def test_a_lightning_warning_spares_the_night_and_keeps_its_button():
    game = riders("night 1:", lightning=True)
    game.wait_until(paris(6, "01:14"))
    game.do(play.command, commands.ShowLife("Eve"))
    game.wait_until(paris(9, "00:00"))
    for name in ("Eve", "Finn"):
        chat = game.chats[game.table.seat_named(name).member.id]
        sent = zip(chat.times, chat.screens, strict=True)
        warnings = {at: screen for at, screen in sent if "plus de nouvelles" in text_of(screen)}
        assert all(labels_of(screen)[-1] == "👋 Je suis là" for screen in warnings.values())
        # Finn's first comes with a dawn, and Eve's would have come at 01:14.
        assert min(warnings) == (paris(7, "22:00") if name == "Eve" else paris(6, "20:45"))


def test_a_lightning_warning_does_not_share_the_message_of_a_prompt():
    game = Readers("almuroz", "enutrof cra/enroles iop feca sram", lightning=True).play("day 1:")
    assert "👋 Je suis là" in labels_of(game.screen("Ana", "plus de nouvelles"))
    assert "La mise de l’Enutrof" in text_of(game.screens("Ana")[-1])
