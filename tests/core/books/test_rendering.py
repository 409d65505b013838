"""Every event of every book is put into words, in both languages, with the values it needs."""

import re
from unittest.mock import patch

import pytest

from core.books import BOOKS
from core.engine.commands import Give
from core.engine.game import Game
from core.engine.powers import PASSIVE
from core.engine.views.choices import prompts_for
from core.judge.case import read_case
from core.judge.runner import play
from core.table.model import Draft
from core.table.outgoing.types import PromptMessage
from locales import narration
from locales.catalog import LANGUAGES
from locales.translator import Translator
from tests.locales.test_texts import keys_in, package_of, trees
from tests.support import ROOT, random_orders
from tests.support.headings import heading_with
from tests.support.party import NAMES
from tests.support.random_game import RandomGame
from tgbot.fake_telegram.html_mode import parse_html
from tgbot.render import prompts, rules

CASES = ROOT / "tests/cases"
ALL_OPTIONS = {"tomodachi": True, "ghost_trick": True, "dictator_at": 10, "dictator_decree": True}


def heading(book):
    return heading_with(
        game="0" * 8,
        book=book.name,
        written=book.written,
        language="fr",
        roster=NAMES,
    )


def check(html):
    text, _ = parse_html(html, lambda user: None)
    assert text.strip()
    assert not re.search(r"[{}$]|None|\[\]", text), text


@pytest.fixture(scope="module")
def random_games():
    return [
        RandomGame(
            book, 16, seed, **{k: v for k, v in ALL_OPTIONS.items() if k in book.house_rules}
        )
        for book in BOOKS.values()
        for seed in range(2)
    ]


@pytest.fixture(scope="module")
def events(random_games):
    """Those of random games and of the cases: one for each book, kind and shade of wording."""
    seen, emit = (
        [(played.book, event) for played in random_games for event in played.events],
        Game._emit,
    )

    def overhear(game, *arguments):
        seen.append((game.book, event := emit(game, *arguments)))
        return event

    with patch.object(Game, "_emit", overhear):
        for path in sorted(CASES.glob("*/*.toml")):
            play(read_case(path.read_bytes()))
    return {
        (book.name, key, event.detail.get("why"), event.fact.get("power")): (book, event)
        for book, event in seen
        for key in [f"{'announced' if event.to == 'public' else 'told'}-{event.kind}"]
        # A panel shows a reminder, and only a table knows who the substitute is.
        if event.to != "chronicle" and event.kind not in ("reminder", "replaced")
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_its_words(events, language):
    for book, event in events.values():
        translator = Translator(language, heading(book if book.written else BOOKS[book.name]))
        check(narration.history(translator, [event]))
        if event.to == "public" and (digest := narration.narrate(translator, [event], digest=True)):
            check(digest)


@pytest.mark.parametrize("book", [book for book in BOOKS.values() if not book.edition_of])
def test_no_event_of_a_book_was_left_out(events, book):
    editions = [each.name for each in BOOKS.values() if book.name in (each.name, each.edition_of)]
    seen = {key for name, key, *_ in events if name in editions}
    written = {k for k in keys_in(trees(package_of(book))) if k.startswith(("announced", "told"))}
    assert written - seen == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_prompt_is_drawn_at_each_stage_and_as_a_reminder(random_games, language):
    offered = {}
    for played in random_games:
        for moment in played.moments:
            order = moment.command
            if isinstance(order, Give) and (played.book, order.verb) not in offered:
                game = Game(played.book, moment.before, moment.at)
                offered[played.book, order.verb] = prompts_for(game, game[order.player])
    for (book, verb), asked in offered.items():
        prompt, offer = next((p, o) for p in asked for o in p.offers if o.verb == verb)
        picks = list(random_orders.random_picks(offer, random_games[0].random))
        drafts = [Draft(verb=verb, picks=picks[:count]) for count in range(len(picks) + 1)]
        drafts = drafts if offer.slots else []
        for draft in (None, *drafts, Draft(verb=verb, picks=picks, confirming=True)):
            if not (offer.is_typed and draft and draft.picks):
                panel = PromptMessage(
                    turn=1, at_night=True, prompt=prompt, draft=draft, urgency="early"
                )
                screen = prompts.draw(Translator(language, heading(book)), heading(book), panel)
                check(screen.html)
                assert all(len(b.data.encode()) <= 64 for row in screen.keyboard for b in row)
                assert any(screen.keyboard)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_card_and_topic_has_its_page(book, language):
    for name in (*book.card_named, *book.topics):
        check(rules.card(Translator(language, book=book.name), book, name, in_private=True).html)


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_answer_to_an_event_can_be_left_in_advance(book):
    # The nurse's testament lists those she would save (CW11); an appeal binds nobody (CW33).
    # A lover's standing answer is `sacrifice` (CW23).
    answers = {p.name for p in book.powers.values() if p.when is not PASSIVE and not p.when.steps}
    assert answers - set(book.testament_for) <= {"poison", "appeal", "die-instead"}
