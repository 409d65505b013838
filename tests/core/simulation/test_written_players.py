"""Computers on cards that no book has, under names that say the opposite of what they do."""

from random import Random

import pytest

from core.books import book_of
from core.engine.state import Settings
from core.files.special_game import read_special
from core.simulation.games import Simulation, play_game
from core.simulation.statistics import Scenario, summarise
from tests.core.simulation.test_players import answers, computer_of
from tests.support.engine_game import Played
from tests.support.fuzzing import seeds
from tests.support.random_books import RandomBook

SIDES = """
book = "libre"
side = [
  { name = "Folk" },
  { name = "Ghouls", hunts = true },
  { name = "Choir", wins = "all hymn" },
  { name = "Drifters", wins = "alive" },
]
[[card]]
name = "Peasant"
side = "folk"
[[card]]
name = "Ghoul"
side = "ghouls"
"""


def special(*powers, side="folk", keys=""):
    card = f'[[card]]\nname = "Hero"\nside = "{side}"\n{keys}\npower = [{", ".join(powers)}]'
    return read_special((SIDES + card).encode(), Settings(book="ankh-morpork"))


def nightly(do, more="pick = 1", name="probe"):
    return f'{{ name = "{name}", when = "night", do = {do!r}, {more} }}'


def table(*powers, cards="hero ghoul peasant peasant peasant peasant", options=None, **card):
    """Ana holds the hero, and Ben is a ghoul."""
    return Played(cards, book=book_of(special(*powers, **card).settings), **options or {})


def choices(played, place=1, name="Ana"):
    return answers(played, name, played.book.powers_of_card["hero"][place - 1].power.choice)


def having_seen(name, *powers, **card):
    played = table(*powers, nightly("see card", name="stab"), **card)
    played.run_to("night 1")
    played.order(f"Ana stab {name}")
    played.run_to("night 2")
    return played


@pytest.mark.parametrize("do", ["kill", "block", "strip", "ban", "votes 2", "see visits"])
def test_harm_goes_to_the_enemy_that_it_has_seen(do):
    assert choices(having_seen("Ben", nightly(do))) == {"probe Ben"}


@pytest.mark.parametrize("do", ["protect", "guard", "see side", "see visitors"])
def test_help_and_inquiries_are_not_wasted_on_a_known_enemy(do):
    picked = choices(having_seen("Ben", nightly(do)))
    assert len(picked) > 1
    assert not picked & {"probe Ben", "probe none"}


def test_a_swap_sends_what_is_meant_for_another_to_the_enemy():
    swaps = choices(having_seen("Ben", nightly("swap", "pick = 2")))
    assert {order.split()[2] for order in swaps} == {"Ben"}


@pytest.mark.parametrize("do", ["kill", "block", "frame ghouls", "join ghouls"])
def test_the_pack_aims_outside_the_pack(do):
    played = table(nightly(do), side="ghouls")
    played.run_to("night 1")
    assert choices(played) == {f"probe {name}" for name in played.game.names[2:]}


def test_it_tags_those_who_lack_the_tag_and_votes_against_the_last():
    played = table(nightly("tag hymn", "pick = 2"), side="choir")
    played.run_to("night 1")
    played.order("Ana probe Ben Cléo")
    played.run_to("night 2")
    assert not any({"Ben", "Cléo"} & set(order.split()) for order in choices(played))
    played.order("Ana probe Dan Eve")
    played.run_to("day 2")
    assert answers(played, "Ana", "vote") == {f"vote {played.game.names[5]}"}


def test_it_suspects_whom_it_saw_visit_the_dead():
    played = table(nightly("see visitors"))
    played.run_to("night 1")
    played.order("Ana probe Dan")
    played.order("Ben target Dan")
    played.run_to("day 1")
    assert answers(played, "Ana", "vote") == {"vote Ben"}


def test_a_scent_clears_or_accuses_those_around_the_pick():
    played = table(nightly("see any ghouls", 'pick = 1, on = "around"'))
    computer = computer_of(played, "Ana")
    played.run_to("night 1")
    computer.known.living = played.game.names
    played.events.clear()
    played.order("Ana probe Eve")
    played.run_to("night 2")
    played.order("Ana probe Cléo")
    played.run_to("day 2")
    computer.hear(played.events)
    assert {name for name, doubt in computer.known.suspicion.items() if doubt > 0} == {
        "Ben",
        "Cléo",
    }


def test_a_recruit_changes_friends():
    played = table(nightly("join ghouls"), side="ghouls")
    played.run_to("night 1")
    played.order("Ana probe Dan")
    played.run_to("day 1")
    assert not answers(played, "Dan", "vote") & {"vote Ana", "vote Ben"}


def test_it_seeks_the_verdict_that_makes_it_win():
    fool = table('{ when = "condemned", do = "win" }')
    fool.run_to("day 1")
    assert answers(fool, "Ana", "vote") == {"vote Ana"}
    hangman = table(
        '{ when = "deal", on = "random folk", do = "tag prey" }',
        '{ when = "prey dies", if = "by council", do = "win" }',
    )
    hangman.run_to("day 1")
    [prey] = [event.fact["who"] for event in hangman.events if event.kind == "tagged"]
    assert answers(hangman, "Ana", "vote") == {f"vote {prey}"}


def test_a_pardon_follows_the_vote():
    played = table('{ name = "stab", when = "day", pick = 1, do = "protect" }', side="ghouls")
    played.run_to("day 1")
    assert choices(played) == {"stab none"}
    played.order("Ana stab none")
    played.order("Cléo vote Ben")
    assert choices(played) == {"stab Ben"}


@pytest.mark.parametrize(("verdict", "change"), [("most", ""), ("majority", "vote Eve")])
def test_a_stray_vote_joins_the_crowd_where_a_majority_is_needed(verdict, change):
    played = table(options={"verdict": verdict})
    played.run_to("day 1")
    for order in ("Ana vote Dan", "Ben vote Eve", "Cléo vote Eve"):
        played.order(order)
    assert answers(played, "Ana", "vote") == {change}


def test_the_hunter_who_pierces_offers_to_carry():
    played = table(side="ghouls", keys="pierces = true")
    played.run_to("night 1")
    assert (answers(played, "Ana", "carry"), answers(played, "Ben", "carry")) == ({"carry"}, {""})


def test_it_knows_no_card_that_the_table_does_not_show():
    played = table(options={"reveal": "nothing"})
    played.run_to("night 1")
    played.order("Ben target Dan")
    played.run_to("day 1")
    assert computer_of(played, "Ana").known.sides == {"Ana": "folk"}


@pytest.mark.parametrize("verdict", ["most", "hammer", "majority"])
def test_a_card_of_six_powers_is_played_to_the_end(verdict):
    settings = special(
        '{ name = "a", when = "start", pick = 2, do = "link" }',
        '{ name = "b", when = "day", pick = 1, do = "ban" }',
        nightly("tag hymn", 'pick = 3, among = "not hymn"', name="c"),
        nightly("see any ghouls", 'on = "neighbours"', name="d"),
        '{ name = "e", when = "death", pick = 1, do = "reveal" }',
        '{ name = "f", when = "death", pick = 1, do = "votes 9" }',
    ).settings
    settings.options |= {"verdict": verdict, "opening": "council"}
    deck = ["hero"] * 6 + ["ghoul"] * 2
    played = play_game(book_of(settings), 8, verdict, deck, settings)
    given = [order for _, order in played.commands if getattr(order, "picks", 0) != ("none",)]
    assert {getattr(order, "verb", "") for order in given} >= set("abcdef")


@pytest.mark.parametrize("seed", seeds(20))
def test_computers_finish_any_book_with_no_order_refused(seed):
    composed = RandomBook(Random(seed))
    settings = Settings(book="libre", written=composed.book.written)
    played = Simulation(composed.book, settings, composed.hands(5 + seed % 4), str(seed))
    played.play()
    assert "lightning" not in {player.death.cause for player in played.game.dead}


def test_a_solo_win_is_counted_beside_the_sides():
    read = special(side="drifters")
    scenario = Scenario(read.settings, 6, ["hero", "ghoul", *["peasant"] * 4])
    summary = summarise(scenario, [scenario.play(number) for number in range(10)])
    games = (play_game(scenario.book, 6, f"0/{n}", scenario.deck, read.settings) for n in range(10))
    wins = sum(
        p.name in g.state.winners for g in games for p in g.state.players if p.card == "hero"
    )
    assert 0 < summary.solo["hero"].wins == wins < 10
    assert list(summary.sides) == ["folk", "ghouls"]
