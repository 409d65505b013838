"""A confirmation says what the act then does."""

from random import Random

import pytest

from core.books import BOOKS
from core.engine import commands, decks
from core.engine.events import Refused
from core.engine.state import Settings
from core.table import mj_console, motions, play
from locales.catalog import LANGUAGES
from locales.translator import Translator
from tests.support import random_orders
from tests.support.party import NAMES, paris
from tests.support.tables import dealt, heard, read
from tgbot.render.console import consequences

ONE_WOLF = "mort dame citoyen citoyen citoyen"
TWO_WOLVES = "mort cavalier citoyen citoyen citoyen citoyen"
HOUR = 3600


def confirmation(loaded, act, *words):
    later = mj_console.foresee(loaded, "kill", words) if act == "doom" else None
    return read(
        consequences(
            Translator("fr", loaded.heading), mj_console.foresee(loaded, act, words), later
        )
    )


@pytest.mark.parametrize(
    "act", ["kill Ana", "card Ana citoyen", "side Ana citoyens", "doom Ana"], ids=str
)
def test_an_act_that_ends_the_game_says_so_and_changes_nothing_yet(act):
    assert "Plus personne ne chassera" in confirmation(dealt(ONE_WOLF), *act.split())  # AM32
    loaded = dealt(ONE_WOLF, "night 1")
    before = loaded.table.model_copy(deep=True)
    text = confirmation(loaded, *act.split())
    assert "fin à la partie" in text
    assert "Victoire pour : les Citoyens" in text
    assert ("Le groupe lira" in text) == (not act.startswith("doom"))
    assert (loaded.table, loaded.mail, loaded.moves) == (before, [], [])


def test_an_ending_that_waits_for_a_last_shot_is_named_too():
    loaded = dealt("maverick hunter habitant habitant habitant", "night 1", book="city-wars")
    mj_console.intervene(loaded, "kill", ["Ben"])
    assert "dès que les morts auront fait leurs derniers choix" in confirmation(
        loaded, "kill", "Ana"
    )


def test_closing_a_step_names_the_verdict_that_ends_the_game():
    loaded = dealt(ONE_WOLF, "day 1")
    for seat in loaded.table.seats[1:]:
        play.give(loaded, seat, "vote", ["Ana"])
    assert "La partie continue" in confirmation(loaded, "end")
    mj_console.intervene(loaded, "end", [])
    play.command(loaded, commands.Tick())
    assert "Cela met fin à la partie" in confirmation(loaded, "end")


def test_the_pack_is_told_who_joins_it_and_who_leaves_it():
    loaded = dealt(TWO_WOLVES)
    assert "À Ana et Ben : 🤝 Cléo rejoint" in confirmation(loaded, "card", "Cléo", "cavalier")
    mj_console.intervene(loaded, "side", ["Cléo", "apocalypse"])
    text = confirmation(loaded, "side", "Cléo", "citoyens")
    assert "À Ana et Ben : 🚪 Cléo n’est plus de votre camp" in text
    assert "Rien ne sera annoncé au groupe" in text
    mj_console.intervene(loaded, "side", ["Cléo", "citoyens"])
    assert "Cléo n’est plus de votre camp" in heard(loaded, "Ben")
    assert heard(loaded) == heard(loaded, "Dan") == ""


def test_a_swap_tells_the_leaver_nothing_of_the_newcomer():
    loaded = dealt(TWO_WOLVES)
    mj_console.intervene(loaded, "swap", ["Cléo", "Ben"])
    assert "Cléo" not in heard(loaded, "Ben")
    assert "Ben" not in heard(loaded, "Cléo")
    told = heard(loaded, "Ana")
    assert "Ben n’est plus" in told
    assert "Cléo rejoint" in told
    with pytest.raises(Refused):
        mj_console.intervene(loaded, "swap", ["Ben", "Ben"])


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_act_of_every_book_does_what_was_foreseen(book):
    random_order = Random(book.name)
    for seed in range(4):
        hands = decks.deal(book, Settings(book=book.name), NAMES, None, str(seed))
        loaded = dealt(" ".join(f"{h.card}/{h.side}" for h in hands), book=book.name)
        if seed >= 2:
            mj_console.intervene(loaded, "review", ["yes"])
        for _ in range(15):
            act = random_order.choice(
                [a for a in mj_console.open_acts(loaded) if not mj_console.takes_text(a)]
            )
            picks = []
            while options := mj_console.next_options(loaded, act, picks):
                picks.append(random_order.choice(options))
            if act == "order":
                prompt = random_order.choice(mj_console.open_choices(loaded, picks[0]))
                if (given := random_orders.random_order(prompt, random_order)) is None:
                    continue
                picks += [*given.verb.split(), *given.picks]
            foreseen, known = mj_console.foresee(loaded, act, picks), len(loaded.events)
            assert consequences(Translator(LANGUAGES[seed % 2], loaded.heading), foreseen, None)
            loaded.now += 1
            mj_console.intervene(loaded, act, picks)
            play.command(loaded, commands.Tick()) if act == "end" else None
            public = [event.kind for event in loaded.events[known:] if event.to == "public"]
            assert sorted(event.kind for event in foreseen.public) == sorted(public)
            assert foreseen.outcome == loaded.table.state.outcome
            if foreseen.outcome:
                break


def test_the_acts_that_have_a_screen_of_their_own_are_not_among_the_consoles():
    assert {"review", "publish"}.isdisjoint(mj_console.open_acts(dealt(ONE_WOLF)))


def test_a_motion_lapses_when_its_deadline_is_no_longer_true():
    loaded = dealt(ONE_WOLF)
    ana, ben = loaded.table.seats[:2]
    motions.propose(loaded, ana, "extend", 2 * HOUR)
    assert loaded.table.open_motions[0].deadline.until == paris(6, "20:45")
    loaded.now = paris(5, "20:45")
    play.command(loaded, commands.Tick())
    with pytest.raises(Refused, match="motion-closed"):
        motions.toggle_support(loaded, ben, 1)


@pytest.mark.parametrize(("pace", "left"), [("forum", "72 h"), ("soiree", "2 h 8 min")])
def test_during_a_pause_the_time_left_is_named_and_the_date_once_it_ends(pace, left):
    loaded = dealt(ONE_WOLF, "day 1", pace=pace)
    loaded.table.state.leader = "Cléo"
    motions.carry_out(loaded, "pause")
    heard(loaded)
    motions.carry_out(loaded, "extend", 2 * HOUR)
    assert f"Nouvelle échéance : {left} après la reprise" in heard(loaded)
    mj_console.intervene(loaded, "kill", ["Cléo"])
    assert "after the game resumes to name a successor" in heard(loaded, language="en")
    loaded.now += 72 * HOUR
    motions.carry_out(loaded, "resume")
    (call,) = loaded.table.state.calls
    date = read(Translator("fr", loaded.heading).time(call.until))
    assert call.until > loaded.now
    assert f"Cléo a jusqu’à {date}" in heard(loaded)


@pytest.mark.parametrize("act", ["card Eve repenti", "swap Eve Ben"], ids=str)
def test_a_repenti_made_by_the_console_has_a_code_word(act):
    loaded = dealt(
        "maverick repenti opportuniste habitant habitant habitant", "day 1", book="city-wars"
    )
    name, *words = act.split()
    assert "À Eve : 🔑" in confirmation(loaded, name, *words)
    mj_console.intervene(loaded, name, words)
    (code,) = loaded.game.marks("code-word", "Eve")
    assert code.about[0] in heard(loaded, "Eve")
    assert play.is_a_code_word(loaded, loaded.table.seat_named("Eve"), code.about[0])
    assert bool(loaded.game.marks("code-word", "Ben")) == (name == "card")


def test_a_zobal_who_changes_sides_changes_masks():
    loaded = dealt("zobal iop/enroles aventurier aventurier aventurier", book="almuroz")
    for side, mask in (("enroles", "fury"), ("bons", "ward")):
        mj_console.intervene(loaded, "side", ["Ana", side])
        assert [grant.power for grant in loaded.game["Ana"].grants] == [mask]
