"""What a player is told is true for them, at their table."""

import pytest

from core.books import BOOKS, book_of
from core.engine import cards, decks
from core.engine.state import NewCard, Settings
from tests.support.party import NAMES
from tests.support.private_chats import Readers

PLAIN = " citoyen" * 4
CITY = " habitant" * 4


def test_moi_opens_with_what_holds_now():
    game = Readers("city-wars", "pandemoniaque ingenieur voyante sniper" + CITY)
    game.table.state.dice.forced = {"sniper": [1]}
    assert "tu sondes" in game.me("Cléo")
    game.play("night 1:; Ana infect Dan; night 2:; @mj kill Ben")
    for name, lost in (("Cléo", "tu sondes"), ("Dan", "deux balles")):
        assert "plus le pouvoir" in game.me(name)
        assert lost not in game.me(name)
    assert "Ton camp : les Mavericks" in game.me("Dan")
    assert "changé de camp" in game.me("Dan")
    assert "changé de camp" not in game.me("Cléo")


def test_moi_follows_a_turncoat_a_recruit_and_a_lover():
    game = Readers("city-wars", "maverick repenti opportuniste" + CITY)
    assert "Tu chasses" not in game.play("day 1:; Ben defect; night 2:").me("Ben")
    game = Readers("ankh-morpork", "cavalier hrun carotte" + PLAIN)
    game.play("Cléo couple Dan Eve; night 1:; Ana target Ben; Ana validate; day 1:")
    assert "Citoyen, tant que" not in game.me("Ben")
    assert "Ton amour : Eve" in game.me("Dan")


@pytest.mark.parametrize(
    ("book", "deck", "script", "dead", "words"),
    [
        ("ankh-morpork", "dragon mort" + PLAIN, "@mj kill Ana", "Ana", "Il ne reste personne pour"),
        (
            "ankh-morpork",
            "mort vampire" + PLAIN,
            "@mj kill Ana",
            "Ana",
            "Il ne reste personne pour",
        ),
        (
            "almuroz",
            "roublard cra/enroles iop feca",
            "@mj kill Ana",
            "Ana",
            "Il ne reste personne pour",
        ),
        ("ankh-morpork", "mort cavalier" + PLAIN, "@mj kill Ana", "Ana", "tu gagnes avec lui"),
        ("ankh-morpork", "citoyen mort" + PLAIN, "Ana resign; night 1:", "Ana", "tu as abandonné"),
    ],
)
def test_the_dead_are_told_what_hope_is_left(book, deck, script, dead, words):
    assert words in Readers(book, deck).play(script).heard(dead)


def test_a_lover_learns_that_it_was_grief_and_the_group_does_not():
    game = Readers("ankh-morpork", "carotte mort cavalier" + PLAIN)
    game.play("Ana couple Ben Dan; night 1:; Cléo target Dan; Cléo validate; day 1:")
    assert "Tu meurs de chagrin" in game.heard("Ben")
    assert "que si ton amour en était aussi" in game.heard("Ben")
    assert "chagrin" not in game.heard("Dan") + game.heard()


def test_lightning_names_itself_to_whoever_it_strikes():
    game = Readers("ankh-morpork", "mort cavalier" + PLAIN, lightning=True, lightning_night=1)
    game.play("day 1:; Ana vote blank; Ben vote blank; Cléo vote blank; night 2:")
    assert "faute de signe de vie" in game.heard("Dan")


@pytest.mark.parametrize(
    ("script", "words", "is_spent"),
    [
        ("Ben target Dan", "a arrêté une attaque", True),
        ("Ben target Dan; Cléo smash Dan", "a arrêté une attaque", True),
        ("Ben target Dan; Eve shield Dan pack", "tu le gardes", False),
    ],
)
def test_the_eniripsa_learns_what_his_heal_did(script, words, is_spent):
    game = Readers("almuroz", "eniripsa cra/enroles iop sram feca")
    game.play(f"night 1:; {script}; late:; Ana heal sram; day 1:")
    assert words in game.heard("Ana")
    assert "sauve une vie" not in game.heard("Ana")
    game.me("Ana")
    assert ("Déjà dépensé : Le soin" in game.heard("Ana")) == is_spent


@pytest.mark.parametrize(
    ("book", "deck", "script", "words"),
    [
        ("city-wars", "speakerine maverick" + CITY, "night 1:; Ana hypnotise Dan", "tiens Dan"),
        ("city-wars", "cupidon maverick" + CITY, "Ana couple Dan Eve", "Dan et Eve s’aiment"),
        ("ankh-morpork", "vampire mort" + PLAIN, "night 1:; Ana bite Ben", "as mordu Ben"),
        ("ankh-morpork", "dragon mort" + PLAIN, "day 1:; Ana scorch Ben", "as soufflé sur Ben"),
        ("almuroz", "zobal cra/enroles iop feca", "Ana ward Dan", "posée sur Dan"),
        ("almuroz", "sacrieur cra/enroles iop feca", "Ana guard Dan", "noué avec Dan"),
    ],
)
def test_a_player_is_told_what_their_own_act_did(book, deck, script, words):
    assert words in Readers(book, deck).play(f"{script}; night 2:").heard("Ana")


@pytest.mark.parametrize(
    ("book", "deck"),
    [
        ("ankh-morpork", "mort" + PLAIN),
        ("city-wars", "maverick" + CITY),
        ("almuroz", "cra/enroles iop feca sram"),
    ],
)
@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_lone_hunter_hears_of_no_accomplice(book, deck, language):
    game = Readers(book, deck, language).play("night 1:; Ana testament target Ben")
    assert "complice" not in game.heard("Ana")


@pytest.mark.parametrize("tomodachi", [False, True])
def test_a_lover_is_sure_to_follow_only_without_tomodachi(tomodachi):
    game = Readers("city-wars", "cupidon maverick" + CITY, tomodachi=tomodachi)
    heard = game.play("Ana couple Ana Dan; night 1:").heard("Ana")
    assert {words in heard for words in ("l’autre le suit", "ne survit pas")} == {not tomodachi}


def test_an_ankh_morpork_death_shows_the_side_at_the_deal():
    game = Readers("ankh-morpork", "cavalier hrun" + PLAIN)
    game.play("night 1:; Ana target Ben; Ana validate; day 1:; @mj kill Ben")
    assert "Hrun le Barbare. Son camp d’origine : les Citoyens" in game.heard()


@pytest.mark.parametrize(
    ("book", "deck", "script", "cause"),
    [
        ("almuroz", "roublard cra/enroles iop", "night 1:; Ana bomb Ben Cléo", "ses bombes"),
        ("ankh-morpork", "vampire mort citoyen", "night 1:; Ana bite Cléo", "sa morsure"),
        ("ankh-morpork", "mort dame citoyen", "night 1:; @mj kill Ben", "tête-à-tête"),
        (
            "city-wars",
            "speakerine maverick habitant",
            "night 1:; Ana hypnotise Ben; night 2:; Ana hypnotise Cléo",
            "son hypnose",
        ),
    ],
)
def test_a_victory_that_leaves_foes_alive_gives_its_cause(book, deck, script, cause):
    assert cause in Readers(book, deck).play(f"{script}; night 3:").read(None, "Victoire")


@pytest.mark.parametrize(
    ("book", "deck"), [("ankh-morpork", "mort" + PLAIN), ("city-wars", "maverick" + CITY)]
)
def test_votes_lost_to_a_death_at_dusk_are_not_called_blanks(book, deck):
    game = Readers(book, deck).play("day 1:; Ana vote Eve; Ben vote Eve; Cléo vote Eve; late:")
    verdict = game.play("@mj kill Eve; night 2:").read(None, "Le verdict")
    assert "a péri depuis la clôture" in verdict


def test_the_deal_gives_the_name_of_the_seat():
    game = Readers("ankh-morpork", "mort" + PLAIN, names=["Léa 1", "Lea 2", *NAMES])
    assert "sous le nom de Lea 2" in game.read("Lea 2", "ta carte")


def test_a_new_card_keeps_its_written_side_and_counts_among_the_enrolled():
    sides = {"a": "enroles", "b": "enroles", "c": "enroles", "d": "bons"}
    new = [NewCard(id=name, name=name, side=side, text="") for name, side in sides.items()]
    for wanted, enrolled in ((0, 3), (4, 4)):
        settings = Settings(book="almuroz", cards=new, options={"enroles": wanted})
        for seed in map(str, range(20)):
            hands = decks.deal(book_of(settings), settings, NAMES[:12], None, seed)
            assert {hand.card: hand.side for hand in hands if hand.card in sides} == sides
            assert sum(hand.side == "enroles" for hand in hands) == enrolled


def test_a_card_given_in_mid_game_works_as_if_dealt():
    game = Readers("city-wars", "maverick maverick" + CITY).play("night 1:; @mj card Ben repenti")
    assert "Ton mot code" in game.heard("Ben")
    game = Readers("ankh-morpork", "cavalier cavalier" + PLAIN).play("@mj card Ben mort")
    assert "Ben est la Mort" in game.heard("Ana")


def test_a_zobal_who_changes_sides_changes_masks():
    game = Readers("almuroz", "zobal cra/enroles iop feca").loaded.game
    game["Ana"].side = BOOKS["almuroz"].pack
    cards.fit_to_side(game, game["Ana"])
    assert [grant.power for grant in game["Ana"].grants] == ["fury"]


def test_no_ghost_is_credited_with_what_the_mj_did():
    game = Readers("city-wars", "maverick" + CITY).play("@mj kill Ben; @mj revive Ben")
    assert "de nouveau en vie" in game.heard("Ben")
    assert "👻" not in game.heard() + game.heard("Ben")
