"""A confirmation says what the act then does."""

from random import Random

import pytest

from core.books import BOOKS
from core.engine import commands, decks
from core.engine.events import Refused
from core.engine.state import Settings
from core.table import mj_console, motions, play
from locales.catalog import LANGUAGES
from locales.translator import Voice
from tests.support.party import NAMES, paris
from tests.support.tables import dealt, heard, read
from tgbot.render.console import consequences

ONE_WOLF = "mort dame citoyen citoyen citoyen"
TWO_WOLVES = "mort cavalier citoyen citoyen citoyen citoyen"
HOUR = 3600


def confirmation(change, act, *words):
    later = mj_console.foresee(change, "kill", words) if act == "doom" else None
    return read(
        consequences(Voice("fr", change.heading), mj_console.foresee(change, act, words), later)
    )


@pytest.mark.parametrize(
    "act", ["kill Ana", "card Ana citoyen", "side Ana citoyens", "doom Ana"], ids=str
)
def test_an_act_that_ends_the_game_says_so_and_changes_nothing_yet(act):
    assert "Plus personne ne chassera" in confirmation(dealt(ONE_WOLF), *act.split())  # AM32
    change = dealt(ONE_WOLF, "night 1")
    before = change.table.model_copy(deep=True)
    text = confirmation(change, *act.split())
    assert "fin à la partie" in text
    assert "Victoire pour : les Citoyens" in text
    assert ("Le groupe lira" in text) == (not act.startswith("doom"))
    assert (change.table, change.mail, change.moves) == (before, [], [])


def test_an_ending_that_waits_for_a_last_shot_is_named_too():
    change = dealt("maverick hunter habitant habitant habitant", "night 1", book="city-wars")
    mj_console.intervene(change, "kill", ["Ben"])
    assert "dès que les morts auront fait leurs derniers choix" in confirmation(
        change, "kill", "Ana"
    )


def test_closing_a_step_names_the_verdict_that_ends_the_game():
    change = dealt(ONE_WOLF, "day 1")
    for seat in change.table.seats[1:]:
        play.give(change, seat, "vote", ["Ana"])
    assert "La partie continue" in confirmation(change, "end")
    mj_console.intervene(change, "end", [])
    play.command(change, commands.Tick())
    assert "Cela met fin à la partie" in confirmation(change, "end")


def test_the_pack_is_told_who_joins_it_and_who_leaves_it():
    change = dealt(TWO_WOLVES)
    assert "À Ana et Ben : 🤝 Cléo rejoint" in confirmation(change, "card", "Cléo", "cavalier")
    mj_console.intervene(change, "side", ["Cléo", "apocalypse"])
    text = confirmation(change, "side", "Cléo", "citoyens")
    assert "À Ana et Ben : 🚪 Cléo n’est plus de votre camp" in text
    assert "Rien ne sera annoncé au groupe" in text
    mj_console.intervene(change, "side", ["Cléo", "citoyens"])
    assert "Cléo n’est plus de votre camp" in heard(change, "Ben")
    assert heard(change) == heard(change, "Dan") == ""


def test_a_swap_tells_the_leaver_nothing_of_the_newcomer():
    change = dealt(TWO_WOLVES)
    mj_console.intervene(change, "swap", ["Cléo", "Ben"])
    assert "Cléo" not in heard(change, "Ben")
    assert "Ben" not in heard(change, "Cléo")
    told = heard(change, "Ana")
    assert "Ben n’est plus" in told
    assert "Cléo rejoint" in told
    with pytest.raises(Refused):
        mj_console.intervene(change, "swap", ["Ben", "Ben"])


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_act_of_every_book_does_what_was_foreseen(book):
    whim = Random(book.name)
    for seed in range(4):
        hands = decks.deal(book, Settings(book=book.name), NAMES, None, str(seed))
        change = dealt(" ".join(f"{h.card}/{h.side}" for h in hands), book=book.name)
        for _ in range(15):
            act = whim.choice(
                [a for a in mj_console.open_acts(change) if not mj_console.takes_text(a)]
            )
            picks = []
            while options := mj_console.next_options(change, act, picks):
                picks.append(whim.choice(options))
            foreseen, known = mj_console.foresee(change, act, picks), len(change.events)
            assert consequences(Voice(LANGUAGES[seed % 2], change.heading), foreseen, None)
            change.now += 1
            mj_console.intervene(change, act, picks)
            play.command(change, commands.Tick()) if act == "end" else None
            public = [event.kind for event in change.events[known:] if event.to == "public"]
            assert [event.kind for event in foreseen.public] == public
            assert foreseen.outcome == change.table.state.outcome
            if foreseen.outcome:
                break


def test_a_motion_lapses_when_its_deadline_is_no_longer_true():
    change = dealt(ONE_WOLF)
    ana, ben = change.table.seats[:2]
    motions.propose(change, ana, "extend", 2 * HOUR)
    assert change.table.open_motions[0].deadline.until == paris(6, "20:45")
    change.now = paris(5, "20:45")
    play.command(change, commands.Tick())
    with pytest.raises(Refused, match="motion-closed"):
        motions.toggle_support(change, ben, 1)


@pytest.mark.parametrize(("pace", "left"), [("forum", "72 h"), ("soiree", "2 h 8 min")])
def test_during_a_pause_the_time_left_is_named_and_the_date_once_it_ends(pace, left):
    change = dealt(ONE_WOLF, "day 1", pace=pace)
    change.table.state.leader = "Cléo"
    motions.carry_out(change, "pause")
    heard(change)
    motions.carry_out(change, "extend", 2 * HOUR)
    assert f"Nouvelle échéance : {left} après la reprise" in heard(change)
    mj_console.intervene(change, "kill", ["Cléo"])
    assert "after the game resumes to name a successor" in heard(change, language="en")
    change.now += 72 * HOUR
    motions.carry_out(change, "resume")
    (call,) = change.table.state.calls
    date = read(Voice("fr", change.heading).time(call.until))
    assert call.until > change.now
    assert f"Cléo a jusqu’à {date}" in heard(change)


@pytest.mark.parametrize("act", ["card Eve repenti", "swap Eve Ben"], ids=str)
def test_a_repenti_made_by_the_console_has_a_code_word(act):
    change = dealt(
        "maverick repenti opportuniste habitant habitant habitant", "day 1", book="city-wars"
    )
    name, *words = act.split()
    assert "À Eve : 🔑" in confirmation(change, name, *words)
    mj_console.intervene(change, name, words)
    (code,) = change.game.marks("code-word", "Eve")
    assert code.about[0] in heard(change, "Eve")
    assert play.is_a_code_word(change, change.table.seat_named("Eve"), code.about[0])
    assert bool(change.game.marks("code-word", "Ben")) == (name == "card")


def test_a_zobal_who_changes_sides_changes_masks():
    change = dealt("zobal iop/enroles aventurier aventurier aventurier", book="almuroz")
    for side, mask in (("enroles", "fury"), ("bons", "ward")):
        mj_console.intervene(change, "side", ["Ana", side])
        assert [grant.power for grant in change.game["Ana"].grants] == [mask]
