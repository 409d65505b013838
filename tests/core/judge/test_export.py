"""An exported game replays to the same end, and its chronicle tells all of it."""

from html import escape
from html.parser import HTMLParser

import pytest

from core.files import shelf
from core.files.mistakes import InvalidFile
from core.judge import expectations
from core.judge.accounts import Accounts
from core.judge.case import read_case
from core.judge.export import write_case
from core.judge.runner import play
from locales.catalog import LANGUAGES
from locales.translator import Translator
from tests.support.fuzzing import seeds
from tests.support.random_tables import RandomTable
from workers.chronicle import account, page, picture
from workers.chronicle.story import Story

BOOKS = shelf.books()
OUR_TAGS = {
    *("html", "head", "meta", "title", "style", "body", "h1", "h2", "p", "ul", "li", "small", "a"),
    *("nav", "section", "details", "summary", "time", "tg-time", "s", "b", "i", "code", "footer"),
    *("blockquote", "figure", "img"),
}


def facts(accounts):
    return [(a.phase, a.died, a.tally, a.told, a.announced) for a in accounts]


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_random_games_replay_exactly(book):
    kinds = set()
    for seed in map(str, seeds(8)):
        played = RandomTable(book, seed)
        kinds |= {event.kind for event in played.events}
        case = read_case(write_case("T", played.state, played.events, played.loaded.moves).encode())
        replayed, lived = play(case), Accounts(case.book)
        lived.note(played.events)
        assert expectations.failures(case, replayed) == [], seed
        assert facts(replayed) == facts(lived.values()), seed
        assert replayed[-1].winners == played.state.winners
    assert {"mj", "paused", "condemned", "victory"} <= kinds


def test_a_replay_with_other_dice_is_seen_to_differ():
    def holds_with_another_seed(seed):
        played = RandomTable(BOOKS["city-wars"], seed)
        text = write_case("T", played.state, played.events, played.loaded.moves)
        case = read_case(text.replace(f'seed = "{seed}"', 'seed = "other"').encode())
        try:
            return expectations.failures(case, play(case)) == []
        except InvalidFile:  # a phase that no longer takes place
            return False

    assert not all(map(holds_with_another_seed, map(str, range(20))))


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.addresses = set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.names.add(tag)
        self.addresses |= {value[:5] for key, value in attributes if key in ("src", "href")}


def story_of(played, language):
    return Story(Translator(language, played.loaded.heading), played.book, played.events, "")


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_the_chronicle_has_every_order_die_death_and_act(book):
    for seed in seeds(4):
        played = RandomTable(book, str(seed))
        story = story_of(played, LANGUAGES[seed % 2])
        html, short = page.write(story, []), account.write(story)
        kinds = [event.kind for event in played.events]
        orders = [e for e in story.of_kind("ordered") if e.fact["power"] not in ("vote", "elect")]
        assert html.count("✦") >= len(orders) > 0
        assert html.count("🎲") >= kinds.count("die")
        assert html.count('class="death"') == kinds.count("died")
        for death in story.of_kind("died"):  # a killer is named with their card too
            assert f"<b>{escape(death.fact['who'], quote=False)}</b> (" in short
        assert html.count("🎩") >= kinds.count("mj")
        assert all(escape(name, quote=False) in html for name in played.game.names)
        assert "<i>Cléo" not in html + short
        assert Tags(html).names <= OUR_TAGS


def test_the_page_holds_its_picture_and_fetches_nothing(recwarn):
    story = story_of(RandomTable(BOOKS["ankh-morpork"], "3"), "fr")
    votes = picture.draw(story)
    assert {png[:4] for png in votes} == {b"\x89PNG"}
    assert Tags(page.write(story, votes)).addresses == {"data:", "#day-", "#nigh"}
    assert [str(warning.message) for warning in recwarn] == []  # no letter is missing from the font
