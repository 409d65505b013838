"""What the chronicle and `/stats` say of a game."""

import re
from io import BytesIO

from matplotlib.image import imread

from core.engine import commands, victory
from core.table import mj_console, play
from core.table.results import Result, Showing, names_in, result_of
from locales.translator import Translator
from tests.support.tables import dealt, read
from tgbot.render import stats
from workers.chronicle import account, page, picture
from workers.chronicle.story import Story

CARDS = "mort dame citoyen citoyen citoyen"


def stopped(loaded):
    play.command(loaded, commands.Stop())
    return Story(Translator("fr", loaded.heading), loaded.book, loaded.events, "")


def test_a_death_is_told_with_the_card_held_at_the_time():
    loaded = dealt(CARDS)
    for act in ("kill Ben", "revive Ben", "card Ben bibliothecaire", "kill Ben"):
        mj_console.intervene(loaded, act.split()[0], act.split()[1:])
    cards = re.findall(r"Ben \((.*?)\)", read(account.write(stopped(loaded))))
    assert cards == ["la Dame", "le Bibliothécaire"]


def test_warnings_are_folded_away_from_the_story():
    html = page.write(stopped(dealt(CARDS, "night 2", lightning=True)), [])
    assert "plus de nouvelles" in html
    assert "plus de nouvelles" not in re.sub(r"(?s)<details>.*?</details>", "", html)


def test_the_votes_are_drawn_a_few_days_at_a_time_with_letters_that_a_phone_can_show():
    story = stopped(dealt(CARDS, "night 5"))
    pictures = [imread(BytesIO(png)) for png in picture.draw(story)]
    assert (len(story.ballots), len(pictures)) == (5, 2)
    assert {each.shape[1] for each in pictures} == {3 * picture.WIDTH}
    assert 390 * picture.LETTERS / picture.WIDTH >= 12


def test_a_mixed_couple_wins_and_loses_as_lovers():
    for outcome, won in (("lovers", True), ("apocalypse", False)):
        loaded = dealt(CARDS)
        loaded.table.state.couple = ["Ana", "Ben"]
        victory.end(loaded.game, outcome)
        text = read(stats.player(Translator("fr"), [result_of(loaded)], 1))
        assert f"avec les Amoureux : {int(won)} victoire sur 1" in text
        assert "Apocalypse" not in text


def test_the_ranking_has_everyone_and_tells_namesakes_apart():
    players = [
        Showing(user=user, name="Marie", initial=initial, side="citoyens", won=True, survived=True)
        for user, initial in enumerate("ABCDEFGHIJKLMNOP", 1)
    ]
    results = [Result(book="ankh-morpork", ended=0, rounds=3, outcome="citoyens", players=players)]
    assert read(stats.group(Translator("fr"), results)).count(" : 1 sur 1") == 16
    assert names_in(results)[4] == "Marie D."
