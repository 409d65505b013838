"""What players read in a themed game."""

import re

import pytest

from core.books import book_of
from core.engine import commands, decks
from core.engine.powers import PASSIVE
from core.engine.spelling import fold
from core.engine.state import Settings
from core.files import shelf
from core.files.special_game import examples, read_special
from core.table import play
from core.table.outgoing import routing
from core.table.outgoing.cues import Cue
from locales import chronicle, host_scenes, scenes
from locales.catalog import Catalog, plain
from locales.folder import BUILT_IN
from locales.translator import Translator
from tests.support.memory_table import GROUP, MemoryTable, Recorder
from tgbot.cli.check import texts_of
from tgbot.render import rules


def read(text, book="loups-garous"):
    return read_special(text.encode(), Settings(book=book))


def told(text, *cues, book="loups-garous", language="fr"):
    texts = texts_of(read(text, book), language)
    return [plain(scenes.tell(texts, cue)) for cue in cues]


def death(**known):
    return Cue("death", **{"player": "Ana", "cause": "night"} | known)


@pytest.mark.parametrize(
    ("text", "name", "filled"),
    [
        ("près de {card}", "le Parasite", "près du Parasite"),
        ("près de {card}", "la Reine", "près de la Reine"),
        ("près du {card}", "l’Ogre", "près de l’Ogre"),
        ("près d'{card}", "les Rats", "près des Rats"),
        ("près de {card}", "Orion", "près d’Orion"),
        ("À {card} de voir", "le Parasite", "Au Parasite de voir"),
        ("gloire au {card}", "les Rats", "gloire aux Rats"),
        ("gloire aux {card}", "la Reine", "gloire à la Reine"),
        ("Le {card} dort", "la Reine", "La Reine dort"),
        ("c'était l'{card}", "le Parasite", "c'était le Parasite"),
        ("c'était un {card}", "la Reine", "c'était une Reine"),
        ("{card} dort. {card} ment, {card}", "l’Ogre", "L’Ogre dort. L’Ogre ment, l’Ogre"),
        ("il y a {card}", "le Parasite", "il y a le Parasite"),
        ("la fin de {player}", "Le Chat", "la fin de Le Chat"),
        ("la fin de {player}", "Élise", "la fin d’Élise"),
        ("{{{player}}} {player}", "{card}", "{{card}} {card}"),
    ],
)
def test_french_stays_grammatical_around_a_name(text, name, filled):
    assert host_scenes.fill(text, {"card": name, "player": name}, "fr") == filled


@pytest.mark.parametrize(
    ("language", "leader", "said"),
    [
        ("fr", "le Doyen", ["Élection du Doyen", "charge de Doyen", "Le Doyen sera"]),
        ("fr", "la Reine", ["Élection de la Reine", "charge de Reine", "La Reine sera"]),
        ("fr", "l’Hôte", ["Élection de l’Hôte", "charge d’Hôte", "L’Hôte sera"]),
        ("en", "the Admiral", ["Electing the Admiral", "office of Admiral", "An Admiral’s last"]),
        ("en", "la Reine", ["Electing the Reine", "office of Reine", "A Reine’s last"]),
    ],
)
def test_the_leader_takes_the_article_that_each_sentence_needs(language, leader, said):
    texts = Catalog(language, leader=leader)
    keys = ("power-elect", "announced-office-empty", "digest-election-opens", "power-successor.ask")
    whole = " ".join(texts(key, why="drawn", until="") for key in keys)
    assert [each for each in said if each not in whole] == []


def test_a_list_is_told_in_order_and_a_missing_scene_is_the_books():
    cues = [*(Cue("dawn", nth) for nth in range(3)), Cue("council")]
    assert told('[texts]\ndawn = ["A", "B"]', *cues) == [
        "A",
        "B",
        "A",
        *told('title = "A"', cues[3]),
    ]


def test_a_death_takes_the_nearest_text_that_the_rules_allow():
    file = """[texts]
    death = ["{player}, {card} pour {side}", "{player} seulement"]
    death-ancien = "Adieu à {card}"
    death-loups = "Un de moins chez {side}"
    """
    cues = [death(card=card) for card in ("voyante", "ancien", "infect-pere")]
    assert told(file, *cues, death(side="loups"), death(side="village"), death()) == [
        "Ana, la Voyante pour le Village",
        "Adieu à l’Ancien",
        "Un de moins chez les Loups",
        "Un de moins chez les Loups",
        "Ana seulement",
        "Ana seulement",
    ]
    assert told('[texts]\ndeath = "{card}"', death()) == told('title = "A"', death())


def test_a_card_shown_late_does_not_repeat_the_death():
    fall, shown = death(), death(card="sniper", cause="late", nth=1)
    file = '[texts]\ndeath = ["{player} tombe", "C’était {card}"]'
    assert told(file, fall, shown, book="city-wars") == ["Ana tombe", "C’était le Sniper"]
    assert "tombe" not in told('[texts]\ndeath = "{player} tombe"', shown, book="city-wars")[0]


def test_a_victory_is_told_for_its_side_then_for_each_winning_card():
    file = """[texts]
    victory = "{side} won: {player}."
    victory-town = "Peace."
    victory-jester = "{player} was {card}."
    victory-cop = "Never."
    """
    cast = {"winners": ("Ana", "Ben"), "winning_cards": ("goon", "jester")}
    cues = [Cue("victory", side=side, **cast) for side in ("mafia", "town")]
    assert told(file, *cues, book="mafia", language="en") == [
        "The Mafia won: Ana and Ben. Ben was the Jester.",
        "Peace. Ben was the Jester.",
    ]


def test_a_hosts_words_stay_text():
    file = """[names]
    voyante = "la <b>R&D</b>"
    leader = "le <i>{ $who }"
    [texts]
    death = "<a href='x'>{player}</a> &amp; {card} <-leader> {{ $x }}"
    """
    texts = texts_of(read(file), "fr")
    assert scenes.tell(texts, death(player="<s>", card="voyante")) == (
        "&lt;a href='x'&gt;&lt;s&gt;&lt;/a&gt; &amp;amp; la &lt;b&gt;R&amp;D&lt;/b&gt;"
        " &lt;-leader&gt; { $x }"
    )
    assert texts("power-elect") == "Élection du &lt;i&gt;{ $who }"
    assert texts.card("voyante") == "&lt;b&gt;R&amp;D&lt;/b&gt;"


class Reader(Recorder):
    """Keeps what a person would read: the texts and the buttons' labels."""

    def __getattr__(self, method):
        async def call(*arguments, **options):
            for screen in (
                each for each in (*arguments, *options.values()) if hasattr(each, "keyboard")
            ):
                self.calls += [
                    screen.html,
                    *(button.text for row in screen.keyboard for button in row),
                ]
            return [next(self._ids)]

        return call


class ReadTable(MemoryTable):
    chat_type = Reader


def renaming_everything(book):
    parts = [f"card-{card.id}" for card in book.cards] + [f"side-{side.id}" for side in book.sides]
    names = [f'{part} = "le Zz{number}"' for number, part in enumerate([*parts, "leader"])]
    return "\n".join(
        ["[names]", *names, *(f'{tag} = "zz{n}"' for n, (tag, _) in enumerate(book.tags))]
    )


def original_words(name, language):
    book = shelf.books()[name]
    texts = Translator(language, book=book)
    names = [texts.plain(f"card-{card}") for card in book.card_named]
    names += [texts.plain(f"shipped-side-{side}.name") for side in book.sides]
    names += [
        texts.plain("book"),
        *(texts.plain(f"shipped-tag-{tag}") for tag, _ in book.data.tags),
    ]
    own = {
        "loups-garous": "loups? meute wol(f|ves) maire mayor ours growls? potions? devor\\w* 🐺 🐻",
        "mafia": "arriere-salle",
    }
    # These are also the plain words of every written book.
    common = {"chasseur", "hunter", "survivants", "survivors"}
    return [*(re.escape(n) for n in map(fold, names) if n not in common), *own[name].split()]


DEALT = {
    "loups-garous": "infect-pere loup-blanc montreur-d-ours soeur soeur sorciere joueur-de-flute",
    "mafia": "godfather cop mason mason jailkeeper executioner serial-killer",
}


@pytest.mark.parametrize("language", BUILT_IN)
@pytest.mark.parametrize("name", shelf.SHIPPED)
def test_no_word_of_the_original_is_left(name, language):
    special = read(renaming_everything(shelf.shipped(name)), name)
    book = book_of(special.settings)
    cards, dealt = list(book.card_named), DEALT[name].split()
    hands = decks.deal(book, special.settings, [f"P{n}" for n in range(len(dealt))], dealt, "a")
    played = ReadTable(book, hands, {}, "a", language)
    while played.table.state.turn < 3:
        for seat in played.table.seats:
            played.take_turn(seat)
        played.finish_step()
    for seat in played.table.seats:
        played.do(routing.recap, seat)
    texts = Translator(language, played.loaded.heading)
    shown = [text for chat in played.chats.values() for text in chat.calls]
    pages = [rules.card(texts, book, page, True) for page in (*cards, *book.topics)]
    shown += [page.html for page in (*pages, rules.overview(texts, book, "bot", True))]
    asked = [name for name, held in book.card_powers.items() if held.power.when is not PASSIVE]
    keys = [f"power-{power}{part}" for power in asked for part in ("", ".ask")]
    shown += [*map(texts, keys), chronicle.tell(texts, played.journal)]
    shown += [scenes.tell(texts, Cue("victory", side=side)) for side in book.sides]
    whole = fold(" ".join(map(plain, shown)))
    assert special.warnings == []
    assert all(f"zz{number} " in whole for number in range(len(cards)))
    words = "|".join(original_words(name, language))
    assert [found[0] for found in re.finditer(rf".{{30}}(?<!\w)(?:{words})(?!\w)", whole)] == []


@pytest.mark.parametrize("language", BUILT_IN)
def test_the_example_tells_a_whole_game_in_its_own_words(language):
    special = read_special(examples()["station-borealis.toml"], Settings(book="mafia"))
    book = book_of(special.settings)
    hands = decks.deal(book, special.settings, list("ABCDEFGHI"), special.deck, "a")
    played = ReadTable(book, hands, {}, "a", language)
    played.table.settings.theme = special.settings.theme
    while played.loaded.is_running:
        for seat in played.table.seats:
            played.take_turn(seat)
        played.finish_step()
    group = plain(" ".join(played.chats[GROUP].calls))
    for words in ("Le générateur passe", "Six heures", "L’avion se pose", "Commandante"):
        assert words in group
    whole = " ".join(text for chat in played.chats.values() for text in chat.calls)
    assert not re.search(r"(?i)loup|village|wol[fv]|flûte|maire|mayor", whole)


def test_a_letter_does_not_grow_with_the_theme():
    def weight(variants):
        special = read(f"[texts]\nnightfall = {[f'{n} ' + 'a' * 500 for n in range(variants)]}")
        book = book_of(special.settings)
        played = MemoryTable(
            book, decks.deal(book, special.settings, list("ABCDE"), None, "a"), {}, "a"
        )
        played.table.settings.theme = special.settings.theme
        loaded = played.loaded
        while not any(event.kind == "night-opens" for event in loaded.events):
            loaded.now = loaded.wake()
            play.command(loaded, commands.Tick())
        return sum(len(letter.model_dump_json()) for _, letter in loaded.mail)

    assert weight(30) == weight(1)
