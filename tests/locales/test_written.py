"""All that happens in a written book is put into words, whatever its host has written."""

import re
from random import Random

import pytest

from core.books.written.events import EVENTS
from core.books.written.model import Effect
from core.engine.views.choices import prompts_for
from core.table.outgoing.types import PromptMessage
from locales import chronicle, narration
from locales.translator import Translator
from tests.locales.vocabulary import ODD, book_of, card_with, power, random_book
from tests.support import random_orders
from tests.support.engine_game import Played
from tests.support.headings import heading_with
from tests.support.party import NAMES
from tests.support.tables import read
from tgbot.fake_telegram.html_mode import parse_html
from tgbot.render import prompts, rules
from workers.chronicle.story import Story

in_both_languages = pytest.mark.parametrize("language", ["fr", "en"])
SIZE, GAMES, ROUNDS = 12, 12, 4


def texts_of(game, language="fr"):
    settings = game.state.settings
    heading = heading_with(
        game="0" * 8,
        book=settings.book,
        written=settings.written,
        language=language,
        roster=NAMES,
        numbers=settings.options,
    )
    return Translator(language, heading)


def check(html):
    """A host's words come out as they went in, and nothing else looks like markup or an id."""
    text = parse_html(html, lambda user: None)[0].replace(ODD, "x")
    assert text.strip()
    assert not re.search(r"[{}$<>&]|None|card\d|side\d|carte-\d|tour-\d| [,.]|\(\)", text), text


def play(seed):
    """The first rounds of a game, with one prompt of each kind."""
    book, random = random_book(seed, SIZE - 1), Random(seed)
    options = random_orders.random_options(book, random) | {"lightning": False}
    game = Played(" ".join(list(book.card_named)[1:]), book=book, **options)
    game.prompts = {}
    while not game.state.outcome and game.state.phase.number < ROUNDS:
        for name in game.game.names:
            for choice in [prompt.choice for prompt in prompts_for(game.game, game.game[name])]:
                now = game.game
                for prompt in (p for p in prompts_for(now, now[name]) if p.choice == choice):
                    game.prompts[choice, bool(prompt.answer)] = prompt
                    if order := random_orders.random_order(prompt, random):
                        game.do(order)
        if not game.state.outcome:
            game.run_until(game.deadline)
    return game


def in_which_nothing_works():
    """What random games seldom bring: no hunt, two immunities, and a verdict that spares."""
    meddling = (Effect(verb="block"), Effect(verb="join", word="ogres"))
    meddler = card_with(
        power("night", "block", pick=1, do=meddling), power("victim", "reveal", name="y")
    )
    powers = power("condemned", "survive"), power("night", "win")
    rock = card_with(*powers, id="roc", immune=("block", "join"))
    game = Played("ogre x roc manant manant", book=book_of(meddler, rock))
    game.prompts = {}
    for phase, order in (
        ("night 1", "Ben x Cléo"),
        ("night 1", "Cléo x"),
        ("day 1", "Ana vote Cléo"),
    ):
        game.run_to(phase)
        game.order(order)
    game.run_to("night 2")
    return game


@pytest.fixture(scope="module")
def games():
    return [in_which_nothing_works(), *map(play, range(GAMES))]


def shade(event):
    given = event.fact | event.detail
    return event.kind, event.to == "public", *map(given.get, ("why", "power", "verb", "defence"))


def test_the_random_games_have_every_event(games):
    assert set(EVENTS) - {event.kind for game in games for event in game.events} == set()


@in_both_languages
def test_every_event_has_its_words_for_its_readers_and_in_the_chronicle(games, language):
    for game in games:
        texts = texts_of(game, language)
        story = Story(texts, game.book, game.events, "")
        for event in {shade(event): event for event in game.events}.values():
            if event.to != "chronicle" and event.kind != "reminder":
                check(narration.history(texts, [event]))
        told = (event for chapter in story.chapters.values() for event in chapter)
        for event in {shade(event): event for event in told}.values():
            check(chronicle.line(story.texts, event))


@in_both_languages
def test_every_prompt_and_page_of_rules_has_its_words(games, language):
    for game in games:
        texts, book = texts_of(game, language), game.book
        for prompt in game.prompts.values():
            panel = PromptMessage(turn=1, at_night=True, prompt=prompt)
            check(prompts.draw(texts, texts.heading, panel).html)
        check(rules.overview(texts, book, "bot", in_private=True).html)
        for name in (*book.card_named, *book.topics):
            check(rules.card(texts, book, name, in_private=True).html)


@pytest.mark.parametrize(
    ("option", "true", "false"),
    [
        ({"opening": "election"}, "on élit le Maire", "Il n’y a pas de Maire"),
        ({"opening": "talk"}, "sans voter", "on élit"),
        ({"opening": "council"}, "le conseil siège déjà", "on élit"),
        ({"verdict": "most"}, "Le plus désigné est condamné.", "se clôt"),
        ({"verdict": "hammer"}, "plus de voix qu’il n’y a de votes blancs", "Pour condamner"),
        ({"verdict": "majority"}, "il faut plus de voix que la moitié", "plus désigné"),
        ({"reveal": "card"}, "montre sa carte", "son vrai camp"),
        ({"reveal": "side"}, "son vrai camp", "montre sa carte"),
        ({"reveal": "nothing"}, "ni sa carte ni son camp", "montre sa carte"),
        ({"leader_weight": 3}, "compte pour 3 voix", "compte pour 2 voix"),
    ],
)
def test_the_rules_tell_the_tables_options(option, true, false):
    game = Played("loup-garou" + " villageois" * 4, book="loups-garous", **option)
    page = read(texts_of(game)("book.rules"))
    assert true in page
    assert false not in page


def heard(game, name=None):
    events = (e for e in game.events if (e.is_told_to(name) if name else e.to == "public"))
    return read(narration.history(texts_of(game), [e for e in events if e.kind != "reminder"]))


def test_a_count_keeps_silence_apart_from_the_blanks_that_a_name_must_beat():
    game = Played("goon" + " townie" * 6, book="mafia")
    for order in ("Ana vote Gus", "Ben vote Gus", "Cléo vote blank"):
        game.order(order)
    game.run_to("night 1")
    said = read(narration.narrate(texts_of(game), [e for e in game.events if e.to == "public"]))
    assert "Blanc (1) ← Cléo\nSans vote : Dan, Eve, Finn et Gus" in said
    assert "Le conseil condamne Gus." in said


def test_the_charmed_read_who_they_are_in_one_sentence():
    game = Played("loup-garou joueur-de-flute" + " villageois" * 4, book="loups-garous")
    game.run_to("night 1")
    game.order("Ben charm Cléo Dan")
    game.run_to("day 1")
    said = heard(game, "Cléo")
    assert said.count("🔖") == 1
    assert "Tu portes la marque « charme ». Ses porteurs : Cléo et Dan." in said


def test_the_chronicle_explains_a_swap_a_block_and_a_defence():
    game = Played("goon bus-driver roleblocker doctor cop townie townie", book="mafia")
    game.run_to("night 1")
    orders = "Ana target Finn, Ben swap Finn Gus, Cléo block Eve, Dan protect Finn"
    for order in (*orders.split(", "), "Eve investigate Ana"):
        game.order(order)
    game.run_to("day 1")
    story = Story(texts_of(game), game.book, game.events, "")
    told = [
        read(chronicle.line(story.texts, event)) for event in game.events if event.to == "chronicle"
    ]
    assert {
        "🔀 L’échange de Ben déplace l’action d’Ana (La chasse), qui vise désormais Gus.",
        "🚧 Cléo bloque Eve, dont l’action (Enquêter) reste sans effet.",
        "🛡 Gus échappe à l’attaque d’Ana (La chasse) grâce à la protection de Dan.",
    } <= set(told)
