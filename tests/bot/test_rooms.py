import pytest

from core.table.letters import Heading
from tests.party import texts
from tgbot.handlers.spirits import forbidden_word

HAUNTED = "famine cavalier meme bibliothecaire citoyen citoyen citoyen citoyen"


def test_the_pack_talks_in_private_and_text_stays_text(party):
    game = party("mort cavalier citoyen citoyen citoyen")
    mort, rider, citizen = game["mort"], game["cavalier"], game["citoyen"]
    game.whisper(rider, "<b>Qui</b> & { $who } ?")
    assert game.last(mort).endswith(f"{rider.first_name}\n<b>Qui</b> & {{ $who }} ?")
    game.whisper(mort, "patience")
    assert game.last(rider).endswith("\nPATIENCE")
    game.whisper(rider, "&" * 4096)
    assert game.heard(mort).count("&") == 4097
    rider.send_media(rider.private, "photo", "regarde")
    game.stage.settle()
    assert mort.private.messages[-1].media == "photo"

    game.whisper(citizen, "Il y a quelqu’un ?")
    assert "transmis à personne" in game.last(citizen)
    assert "quelqu’un" not in game.heard(mort)


def test_what_looks_like_an_order_is_held(party):
    game = party("cavalier cavalier citoyen citoyen citoyen")
    wolf, ally = game.holders("cavalier")
    heard = game.heard(ally)
    for text in ("je vote Ana", "cible plutôt Ben demain", "Je cible #Ana#"):
        game.whisper(wolf, text)
        assert "transmis à personne" in game.last(wolf)
    assert (game.heard(ally), game.state.orders) == (heard, [])
    game.tap(wolf, "Ne pas envoyer")
    game.tap(wolf, "Envoyer")
    assert game.last(ally).endswith("cible plutôt Ben demain")
    game.tap(wolf, "Voter publiquement")
    assert game.last() == f"🗳 {wolf.first_name} vote pour Ana."


@pytest.fixture
def haunted(party):
    """Night 2, with a citizen and a Cavalier dead."""
    game = party(HAUNTED)
    game.next_phase()
    game.hunt(game["cavalier"], game["citoyen"])
    game.next_phase()
    game.burn(game["cavalier"])
    return game


def test_the_dead_are_silenced_in_the_group_and_talk_in_the_graveyard(haunted):
    game, ghost, other = haunted, haunted["citoyen"], haunted["cavalier"]
    assert game.say(ghost, "C’était Famine !").deleted
    assert "Les morts ne parlent pas" in game.last(ghost)
    game.whisper(other, "Désolé.")
    game.tap(other, "Cimetière")
    line = ghost.private.messages[-1]
    assert line.text.endswith("Désolé.")
    assert "Désolé" not in game.heard(game["famine"]) + game.heard(game["meme"])

    game.whisper(ghost, "Sans rancune.", reply_to=line)
    assert game.last(other).endswith("Sans rancune.")
    game.whisper(ghost, "/moi")
    game.tap(ghost, "sourdine : Cimetière")
    game.whisper(other, "Tu m’entends ?")
    assert "entends" not in game.heard(ghost)
    game.stage.advance_to(game.stage.now + 601)
    game.whisper(other, "Et là ?")
    assert "Dans quel salon" in game.last(other)


def test_the_ruches_hide_authors_refuse_names_and_fade_at_dawn(haunted):
    game, ghost, meme = haunted, haunted["citoyen"], haunted["meme"]
    own = game.whisper(ghost, "Celle qui a faim est la même.")
    game.tap(ghost, "Ruches")
    line = meme.private.messages[-1]
    assert line.text.endswith("Les esprits\nCelle qui a faim est la même.")
    assert line.protected

    game.whisper(ghost, "C’est F.a.m.i.n.e")
    assert "« F.a.m.i.n.e »" in game.last(ghost)
    ghost.send_media(ghost.private, "voice")
    game.whisper(meme, "Qui donc ?", reply_to=line)
    assert "que du texte" in game.last(ghost)
    assert "rien n’a été transmis" in game.last(meme)
    assert [text for text in texts(meme.private) if "Les esprits" in text] == [line.text]

    game.next_phase()
    assert line.deleted
    assert own.deleted
    game.whisper(ghost, "Et de jour ?")
    assert "Et de jour" in game.heard(game["cavalier"])
    assert "Et de jour" not in game.heard(meme)


def test_a_starved_meme_hears_nothing_that_night(party):
    game = party(HAUNTED)
    game.next_phase()
    game.hunt(game["cavalier"], game["citoyen"])
    game.next_phase()
    game.tap(game["famine"], game["meme"])
    game.burn(game["cavalier"])
    game.whisper(game["citoyen"], "Écoute bien.")
    game.tap(game["citoyen"], "Ruches")
    assert "Écoute bien" in game.heard(game["cavalier"])
    assert "Écoute bien" not in game.heard(game["meme"])


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("méfie-toi de LEA", "LEA"),
        ("l é a ment", "l é a"),
        ("le vampire rôde", "vampire"),
        ("dis à mémé", "mémé"),
        ("la Mort-aux-rats", "Mort-aux-rats"),
        ("la MORT", "MORT"),
        ("le jour 0", "jour 0"),
        ("Nuit deux", "Nuit deux"),
        ("see day 3", "day 3"),
        ("il est mort le même jour que l’élection", None),
        ("le fléau des drames", None),
    ],
)
def test_words_of_the_ruches(text, word):
    heading = Heading(
        game="0",
        book="ankh-morpork",
        title="",
        language="fr",
        timezone="UTC",
        to_the_second=False,
        thread=None,
        roster=["Léa", "Ben"],
    )
    assert forbidden_word(text, heading) == word
