"""Reading `[texts]` and `[names]`, and writing them back in an export."""

import pytest

from core.books import book_of
from core.engine.state import Settings
from core.files.mistakes import InvalidFile
from core.files.special_game import examples, read_special
from core.judge.case import read_case
from core.judge.export import write_case
from core.simulation.games import play_game
from core.table import themes
from locales.catalog import plain
from locales.translator import Translator

EXAMPLE = examples()["station-borealis.toml"].decode()


def read(text, book="loups-garous"):
    return read_special(text.encode(), Settings(book=book))


def scenes(text, book="loups-garous"):
    found = themes.get(read(f"[texts]\n{text}", book).settings.theme).scenes
    return [(scene.name, scene.card, scene.side) for scene in found]


def test_french_keys_read_as_the_english_ones():
    english, french = zip(
        ("[names]", "[Noms]"),
        ('leader = "la Reine"', 'Maire = "La Reine"'),
        ('werewolf = "l\'Ogre"', 'Le Loup-Garou = "L’Ogre"'),
        ("[texts]", "[Textes]"),
        ('nightfall = ["A"]', 'Tombée de la nuit = "A"'),
        ('quiet_dawn = "B"', 'aube calme = "B"'),
        ('death-loup-garou = "{player} {card}"', 'mort de l\'Ogre = "{Joueur} { carte }"'),
        ('victory.loups = "{side}"', 'victoire des Loups = "{camp}"'),
        strict=True,
    )
    assert read("\n".join(french)).settings == read("\n".join(english)).settings


@pytest.mark.parametrize(
    ("book", "key", "meant"),
    [
        ("city-wars", "death-maverick", [("death", "maverick", "")]),
        ("city-wars", "death-mavericks", [("death", "", "mavericks")]),
        ("city-wars", "victory-maverick", [("victory", "", "mavericks")]),
        ("ankh-morpork", "mort de la Mort", [("death", "mort", "")]),
        ("ankh-morpork", "victoire du Dragon", [("victory", "", "dragon")]),
        ("almuroz", "victoire des amoureux", [("victory", "", "lovers")]),
        ("mafia", "victory-jester", [("victory", "jester", "")]),
        ("mafia", "death-side-survivor", [("death", "", "survivor")]),
        ("mafia", "death-survivor", [("death", "survivor", ""), ("death", "", "survivor")]),
    ],
)
def test_a_scene_is_for_the_card_or_the_side_that_it_names(book, key, meant):
    assert scenes(f'{key} = "A"', book) == meant


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('[texts]\ndawn = "A"\nnightfal = "A"', 3, "Did you mean “nightfall”?"),
        ('[texts]\nlunch = "A"', 2, "Choose among: nightfall, dawn"),
        ('[texts]\ndawn-voyante = "A"', 2, "only a death and a victory"),
        ('[texts]\ndeath-voyant = "A"', 2, "Did you mean “Voyante”?"),
        ('[texts]\ndeath = [\n"A",\n"{playr}",\n]', 4, "Did you mean {player}?"),
        ('[texts]\ndeath = "{player.__class__}"', 2, "cannot fill in {player.__class__}"),
        ('[texts]\ndeath = "{player est là"', 2, "lacks a brace"),
        ('[texts]\ncondemned = "{card}"', 2, "This scene takes {player}."),
        ('[texts]\ndawn = "{player}"', 2, "nothing to fill in"),
        ('[texts]\ndawn = "A"\naube = "B"', 3, "twice"),
        ('[text]\ndawn = "A"', 1, "[texts]"),
        ('dawn = "A"', 1, "[texts]"),
        ('[texts]\ndeath = "A"\ndeath.voyante = "B"', 3, "death-voyante"),
        ("[texts]\ndawn = []", 2, "is empty"),
        ("[texts]\ndawn = true", 2, "a list of texts"),
        (f'[texts]\ndawn = "{"a" * 601}"', 2, "600"),
        ('[texts]\ndawn = "A"\nstory = "B"', 3, "top of the file"),
        ('[names]\nloup-garu = "le X"', 2, "Did you mean “Loup-Garou”?"),
        ('[names]\nvoyante = "le Chasseur"', 2, "another card"),
        ('[names]\nvoyante = "le X"\nidiot = "la X"', 3, "another card"),
        ('[names]\nvoyante = "le X"\nseer = "le Y"', 3, "twice"),
        ('[names]\nvoyante = "une Astrologue"', 2, "le, la"),
        ('[names]\nleader = "Amiral"', 2, "with its article"),
        ('[names]\nvoyante = ["le X"]', 2, "quotes"),
        ('book = "city-wars"\n[names]\nvoyante = "le X"', 2, "only for written books"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_gets_its_line_and_its_cause(text, line, cause):
    with pytest.raises(InvalidFile) as raised:
        read(text)
    assert (raised.value.line, raised.value.others) == (line, [])
    assert cause in plain(Translator("en").refusal(raised.value.cause))
    assert Translator("fr").refusal(raised.value.cause)


def test_the_rest_of_the_file_takes_either_name():
    special = read(
        'deck = ["Ogre", "Loup-Garou", "Espion", "Ange", "Ange", "Idiot", "Idiot"]\n'
        '[names]\nloup-garou = "l\'Ogre"\nloups = "les Géants"\n'
        '[[card]]\nname = "Espion"\nside = "les Géants"'
    )
    assert special.deck[:3] == ["loup-garou", "loup-garou", "espion"]
    assert special.written.cards[-1].side == "loups"


def test_cards_that_are_not_renamed_leave_only_in_lots():
    def kept(deck):
        special = read(f'{deck}\n[names]\nloup-garou = "le Rat"\nvillageois = "le Marin"')
        [warning] = special.warnings
        return {card.id for card in special.written.cards}, warning.cause.detail["names"]

    assert kept("deck = { Rat = 1, Marin = 5 }") == (
        {"loup-garou", "villageois"},
        ["Village", "Loups"],
    )
    with_a_seer = kept("deck = { Rat = 1, Marin = 5, Voyante = 1 }")
    assert with_a_seer == kept("deck = { Rat = 1, Marin = 5, Idiot = 1 }")
    assert "chien-loup" not in with_a_seer[0]
    assert len(kept("deck = { Rat = 1, Marin = 5, Chien-Loup = 1 }")[0]) == len(kept("")[0]) == 23


def test_a_second_file_drops_the_theme_of_the_first():
    first = read(EXAMPLE)
    second = read_special(b'title = "A"', first.settings)
    assert first.warnings == []
    assert (second.settings.theme, second.written.names) == ("", ())


def test_a_theme_does_not_change_the_game():
    themed = read(EXAMPLE)
    games = [
        play_game(book_of(each.settings), 9, "a", themed.deck, each.settings)
        for each in (themed, read('title = "A"'))
    ]
    one, two = ([e.words() for e in game.events if e.to == "public"] for game in games)
    assert one == two


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        'deck = { Loup-Garou = 2, Villageois = 6, Idiot = 1 }\n[names]\nloups = "les Rats"'
        '\nloup-garou = "le Rat"\nlovers = "les Fiancés"\n[texts]\nvictory-lovers = "{{{side}}}"',
        '[names]\nloup-blanc = "le Mutant"\ncharme = "hypnose"\n[texts]\ndeath-mutant = "A"',
        'book = "almuroz"\n[texts]\ndeath-roublard = "{card}"\ndawn = ["A", "B"]',
    ],
    ids=["example", "some-cards", "shared-name", "almuroz"],
)
def test_an_export_keeps_the_theme(text):
    special = read(text)
    played = play_game(book_of(special.settings), 9, "a", special.deck, special.settings)
    case = read_case(write_case("A", played.state, played.events, []).encode())
    assert case.settings.theme == special.settings.theme != ""
    assert not special.written or case.book.data.names == special.written.names
