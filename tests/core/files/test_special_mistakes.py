"""A special game's file as hosts type it: the clean file's result, or each mistake and its line."""

import pytest

from core.books import BOOKS
from core.engine.state import LOVERS, Settings
from core.files import names
from core.files.decoding import decode
from core.files.mistakes import InvalidFile
from core.files.special_game import read_special
from locales.catalog import LANGUAGES, plain
from locales.translator import Translator

CLEAN = """title = "1984"
story = "Il pleut."

[options]
hour = "21:30"

[deck]
mort = 1
meme = 1
econome = 1
angua = 1
citoyen = 2

[[card]]
name = "Angua"
side = "citoyens"
text = "Tu flaires."
powers = ["probe", "save"]
order = "night"
uses = { probe = 2, order = 1 }
"""
STORY = 'story = "Il pleut."'
POWERS = '["probe", "save"]'


def read(text):
    return read_special(text.encode(), Settings(book="ankh-morpork"))


def mistakes(text, language="fr"):
    with pytest.raises(InvalidFile) as refused:
        read(text)
    translator = Translator(language, book="ankh-morpork")
    return [
        (each.line, plain(translator.refusal(each.cause)).replace("\N{NO-BREAK SPACE}", " "))
        for each in (refused.value, *refused.value.others)
    ]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("meme =", "Mémé ="),
        ("meme =", "Mémé Ciredutemps ="),
        ("meme =", "« Mémé » ="),
        ("econome =", "L'Économe ="),
        ("mort = 1", 'La Mort = "1"'),
        ("citoyen =", "Citoyens ="),
        ("[[card]]", "[Card]"),
        ("[[card]]\nname =", "[[Carte]]\nnom ="),
        ("[options]\nhour =", "[réglages]\nheure ="),
        ("[options]", "[[options]]"),
        ('"1984"', "1984"),
        ('= "1984"', '=\u202f\u200b"1984"'),
        ('"21:30"', '"21 h 30"'),
        ('"21:30"', '"9:30 PM"'),
        ('"citoyens"', '"The Citizens"'),
        (POWERS, '"probe, La Dame"'),
        ("{ probe = 2, order = 1 }", '{ Le Bibliothécaire = "2", ordre = 1 }'),
        (CLEAN, f"```toml\n{CLEAN}```"),
    ],
    ids=lambda text: text[:20],
)
def test_what_has_one_meaning_reads_like_the_clean_file(clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


def test_text_that_looks_like_keys_and_headers_stays_as_it_is():
    story = "La Mort = 1\n[card]\n```\n{ Mémé = 2 }\u202f! # 0x" + "F" * 200
    assert read(CLEAN.replace(STORY, f'story = """{story}"""')).story == story


@pytest.mark.parametrize(
    ("clean", "typed", "line", "said"),
    [
        (STORY, 'story = "Il\npleut."', 2, 'trois guillemets. Écris : story = """Il\npleut."""'),
        (STORY, 'story = "Il pleut.', 2, "n’est pas refermé"),
        (STORY, 'story = """Il\npleut.', 2, "trois guillemets qui ouvrent"),
        (
            STORY,
            "story = « Il pleut. »",
            2,
            f"typographiques, et il en faut des droits. Écris : {STORY}",
        ),
        (STORY, "story = Il pleut.", 2, f"Écris : {STORY}"),
        (STORY, "story: Il pleut.", 2, f"Écris : {STORY}"),
        (STORY, 'story = "Il "pleut"."', 2, r'Écris : story = "Il \"pleut\"."'),
        (STORY, r'story = "Il \o/"', 2, r'Écris : story = "Il \\o/"'),
        (STORY, "# Il\f pleut", 2, "caractère invisible"),
        (STORY, "story =", 2, "il manque une valeur"),
        (STORY, "// Il pleut.", 2, "Écris : # Il pleut."),
        (STORY, 'histiore = "Il pleut."', 2, 'Écris : histoire = "Il pleut."'),
        (STORY, 'Title = "Bis"', 2, "« Title » figure deux fois"),
        (STORY, 'title = "Bis"', 2, "« title » figure deux fois"),
        (STORY, 'pace = "forum"', 2, "sous l’en-tête [options]"),
        ("[options]", "[options", 4, "Écris : [options]"),
        ("[options]", "[option]", 4, "Écris : [options]"),
        ('hour = "21:30"', "hour = 21:30", 5, 'Écris : hour = "21:30"'),
        ('hour = "21:30"', 'hours = "21:30"', 5, "Au choix : hour."),
        ('hour = "21:30"', "lightning = True", 5, "Écris : lightning = true"),
        ('hour = "21:30"', "leader_weight = 1,5", 5, "Écris : leader_weight = 1.5"),
        ('hour = "21:30"', 'book = "almuroz"', 5, "en haut du fichier"),
        ("mort = 1", "mort = 1,", 8, "en trop. Écris : mort = 1"),
        ("mort = 1", "mort = 1.5", 8, "« 1.5 » ne convient pas"),
        ("mort = 1", "mort = 2", 8, "qu’une fois : la Mort"),
        ("mort = 1", f"mort = {'9' * 4000}", 8, "dépasse 100 caractères"),
        ("mort = 1", f"mort = 0x{'F' * 4000}", 8, "dépasse 100 caractères"),
        ("meme = 1", "Mort = 1", 9, "« Mort » figure deux fois"),
        ("meme = 1", "Damme = 1", 9, "Voulais-tu dire « la Dame » ?"),
        ("angua = 1", "dame = 1", 15, "« Angua » manque à la composition"),
        ("angua = 1", "angua = 0", 15, "« Angua » manque à la composition"),
        ("citoyen = 2", "citoyen = 0", 7, "de 5 à 30, et la composition en compte 4"),
        ('"Tu flaires."', '" "', 17, "texte de cette carte est vide"),
        ("name =", "nane =", 15, 'Écris : name = "Angua"'),
        ("text =", 'name = "Igor"\ntext =', 17, "chaque carte a son [[card]]"),
        (POWERS, '["probe" "save"]', 18, f"il manque une virgule. Écris : powers = {POWERS}"),
        (POWERS, '[\n"probe" # un\n"save"\n]', 19, 'il manque une virgule. Écris : "probe",'),
        (POWERS, "[probe, save]", 18, f"Écris : powers = {POWERS}"),
        (POWERS, "[“probe”, “save”]", 18, f"Écris : powers = {POWERS}"),
        (POWERS, '["probe", "save"', 18, f"Écris : powers = {POWERS}"),
        (POWERS, '"probe", "save"', 18, f"Écris : powers = {POWERS}"),
        (POWERS, '[\n"dame",\n"bibliotecaire"]', 20, "Voulais-tu dire « le Bibliothécaire » ?"),
        (POWERS, '["flair"]', 18, "leurs pouvoirs : Famine, Hrun le Barbare,"),
        (POWERS, '["La Mort"]', 18, "« La Mort » n’a aucun pouvoir à prêter"),
        (POWERS, '["La Dame"]', 20, "Au choix : La Dame et order."),
        ("order =", "oder =", 19, 'Écris : order = "night"'),
        ('"night"', '"soir"', 19, 'de "nuit" ou de "jour"'),
        ("2, order", "2,\norder", 20, "sur la même ligne"),
        ("1 }\n", '1 }\nbook = "almuroz"', 21, "en haut du fichier"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_a_mistake_gets_its_line_its_cause_and_nothing_else(clean, typed, line, said):
    text = CLEAN.replace(clean, typed, 1)
    [(found, french)] = mistakes(text)
    assert (found, said in french) == (line, True), french
    [(found, english)] = mistakes(text, "en")
    assert found == line and english != french


def test_a_question_needs_its_order():
    text = '[[card]]\nname = "A"\nside = "citoyens"\ntext = "t"\nask = "Qui ?"'
    [(line, said)] = mistakes(text)
    assert (line, 'order = "nuit"' in said) == (5, True)


@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        ({'"1984"': "“1984”", "mort = 1": "mort = un", POWERS: '["a" "b"]'}, [1, 8, 18]),
        ({"title": "tilte", "side": "sides", '"night"': "3"}, [1, 16, 19]),
        ({"21:30": "25:00", "meme": "papy", "citoyens": "loups", "= 2,": "= 99,"}, [5, 9, 16, 20]),
    ],
    ids=["syntax", "keys", "values"],
)
def test_mistakes_are_found_together(changes, lines):
    text = CLEAN
    for clean, typed in changes.items():
        text = text.replace(clean, typed)
    assert [line for line, _ in mistakes(text)] == lines


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_each_name_that_the_bot_shows_can_be_typed(book, language):
    translator = Translator(language, book=book.name)
    assert names.read_book(translator.plain("book")) is book
    for card in book.card_named:
        assert names.read_card(book, plain(translator.card(card))) == card
    for side in set(book.sides) - {LOVERS}:
        assert names.find_side(book, translator.plain(f"side-{side}")) == side


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ['title = "ÉÉÉ ça"', "€", "Zoë » ÉLÉ", "# coding: cp1252\nÉve"])
def test_short_or_odd_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("start", ["{\\rtf1\\ansi title", "PK\3\4\0\0"])
def test_a_word_processors_file_is_named_as_such(start):
    assert "texte brut" in mistakes(start)[0][1]
