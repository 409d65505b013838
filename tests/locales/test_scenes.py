"""The story told above the facts: it never repeats itself, and knows only what the group knows."""

import re
from collections import Counter
from functools import cache
from types import SimpleNamespace

import pytest

from core.engine.events import Event
from core.engine.state import Phase
from core.files import shelf
from core.simulation.games import play_game
from core.table import mj_console
from core.table.outgoing import cues
from core.table.outgoing.cues import Cue
from locales import narration, scenes
from locales.catalog import plain
from locales.folder import BUILT_IN, folder
from locales.translator import Translator
from tests.support.headings import heading_with
from tests.support.tables import dealt, heard
from tgbot.fake_telegram.html_mode import parse_html

BOOKS = shelf.books()
each_book = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
each_language = pytest.mark.parametrize("language", BUILT_IN)
RECURRING = ("nightfall", "dawn", "quiet_dawn", "council", "condemned", "no_execution")


def texts_of(book, language="fr", game="0badcafe"):
    heading = heading_with(
        game=game,
        book=book.name,
        written=book.written,
        language=language,
        roster=[],
    )
    return Translator(language, heading)


def stamped(events):
    public = [event for event in events if event.to == "public"]
    cues.stamp(SimpleNamespace(scenes_told={}, fallen=[]), public)
    return public


def public(kind, why="", **fact):
    return Event(kind=kind, to="public", fact=fact, detail={"why": why}, phase=Phase(), at=0)


@cache
def ten_rounds(book):
    """The first ten rounds of a game that lasts that long."""
    games = (play_game(book, 28, str(seed)) for seed in range(20))
    events = next(game.events for game in games if game.state.phase.number >= 10)
    return stamped([event for event in events if event.phase.number <= 10])


def repeats(told):
    """Sentences that come twice, whoever they name."""
    sentences = (each for scene in told for each in re.split(r"(?<=[.?!]) ", plain(scene)))
    counts = Counter(re.sub(r"P\d+", "", sentence) for sentence in sentences if sentence)
    return [sentence for sentence, count in counts.items() if count > 1]


@each_language
@each_book
def test_no_sentence_comes_twice_in_ten_rounds(book, language):
    called = [cue for event in ten_rounds(book) if (cue := cues.cue_of(event))]
    assert Counter(cue.scene for cue in called)["nightfall"] == 10
    for game in ("a", "b", "c"):
        told = [scenes.tell(texts_of(book, language, game), cue) for cue in called]
        assert len(list(filter(None, told))) >= 40
        assert repeats(told) == []


@each_language
@pytest.mark.parametrize("book", [*BOOKS, "libre"])
def test_a_scene_can_come_in_each_of_ten_rounds(book, language):
    texts = Translator(language, book=book)
    called = [Cue(scene, nth, "P1") for scene in RECURRING for nth in range(10)]
    for cause in ("night", "other"):
        called += [Cue("death", player="P1", cause=cause, nth_of_cause=nth) for nth in range(10)]
    told = [scenes.tell(texts, cue) for cue in called]
    assert all(told)
    assert repeats(told) == []


@each_language
@each_book
def test_each_card_has_an_epitaph_and_each_side_an_epilogue(book, language):
    texts, neutral = texts_of(book, language), Translator(language)
    for card in book.card_named:
        assert scenes.tell(texts, Cue("death", player="P1", card=card, cause="council")), card
    for side in set(book.sides) - {"survivor", "outsider"} - {"lovers"}:
        cue = Cue("victory", side=side)
        assert scenes.tell(texts, cue) != scenes.tell(neutral, cue), side


@each_language
def test_every_variant_is_sound_and_belongs_to_a_scene(language):
    own, killer = folder(language), {"killer": "P2", "killer_card": "Y"}
    for file in (file for file in own.files if file.startswith("scenes/")):
        book = BOOKS.get(file.removeprefix("scenes/").removesuffix(".ftl"))
        texts = texts_of(book, language) if book else Translator(language)
        cards, sides = (book.card_named, book.sides) if book else ((), ())
        for name in (m.id.name for m in own.resource(file).body if hasattr(m, "attributes")):
            kind, _, subject = name.removeprefix("scene-").partition("-")
            if kind in ("card", "won"):
                assert subject in cards
            elif kind == "victory" and book:
                assert subject.startswith((*sides, *cards, "lovers"))
            for key in texts.catalog.attributes(name):
                html = texts.catalog(key, player="P1", card="X", count=9, **killer)
                text, _ = parse_html(f"<i>{html}</i>", lambda user: None)
                assert len(text) < 300
                assert not re.search(r"(?i)\b(s?he|his|her|him)\b", text), text


def test_games_differ_and_a_message_sent_again_does_not():
    book = BOOKS["mafia"]
    events = ten_rounds(book)
    again = [Event.model_validate_json(event.model_dump_json()) for event in events]
    first = narration.narrate(texts_of(book), events)
    assert narration.narrate(texts_of(book), again) == first
    assert narration.narrate(texts_of(book, game="other"), events) != first


def test_a_death_is_told_for_what_the_group_saw():
    events = [
        public("dawn"),
        public("card", "death", who="Ana", card="habitant"),
        public("card", "death", who="Ben", card="habitant"),
        public("condemned", who="Cléo"),
        public("fallen", who="Cléo"),
        public("dawn"),
        public("card", "death", who="Cléo", card="hunter"),
        public("card", "reveal", who="Dan", card="bouc"),
        public("card", "death", who="Eve", card="bouc"),
        public("condemned", who="Dan"),
        public("spared", who="Dan"),
        public("card", "death", who="Dan", card="bouc"),
    ]
    told = [cue for cue in map(cues.cue_of, stamped(events)) if cue and cue.scene == "death"]
    causes = ["night", "other", "council", "late", "night", "other"]
    assert [cue.cause for cue in told] == causes
    assert (told[2].card, told[3].card) == ("", "hunter")


def test_a_win_apart_from_the_sides_has_its_epilogue():
    ending = [public("victory", side="town")]
    for card, side, fate in (("jester", "outsider", "won"), ("survivor", "survivor", "lost")):
        ending.append(public("revealed", who=card))
        ending[-1].detail.update(card=card, side=side, fate=fate)
    told = scenes.tell(texts_of(BOOKS["mafia"], "en"), cues.cue_of(stamped(ending)[0]))
    assert "The last file is closed" in told and "Jester" in told and "cellar" not in told


def test_the_group_reads_the_facts_under_the_scene_and_a_digest_has_only_facts():
    loaded = dealt("mort dame citoyen citoyen citoyen")
    mj_console.intervene(loaded, "kill", ["Ben"])
    digest = next(letter.digest for _, letter in loaded.mail if getattr(letter, "digest", None))
    *_, scene, fact = heard(loaded).splitlines()
    assert "Ben" in scene and "Deux dés roulent" in scene
    assert fact.startswith("☠️ Ben n’est plus. Sa carte : la Dame.")
    assert "dés" not in narration.narrate(Translator("fr", loaded.heading), digest, digest=True)
