"""A dawn or a verdict that waits for the MJ."""

from itertools import takewhile

import pytest

from core.engine import commands, step
from core.engine.commands import Intervene
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.time.calendar import DAY, HOUR, MINUTE
from core.engine.views.board import board_of
from core.engine.views.review_view import review_of
from core.files import shelf
from tests.support.engine_game import Played
from tests.support.fuzzing import seeds
from tests.support.party import paris
from tests.support.random_game import RandomGame

BOOKS = shelf.books()
CITY = "maverick habitant habitant habitant habitant habitant habitant"
AFTERWARDS = ("reminder", "silence-warning", "room-entered", "testament-forbidden")
DAWN = paris(6, "20:45")


def act(game, line):
    name, *words = line.split()
    return game.do(Intervene(name, tuple(words)))


def run_to_review(game):
    while not board_of(game.game).under_review:
        game.run_until(game.deadline)


def murder(*before, **options):
    """Ana has killed Ben, and the dawn waits."""
    game = Played(CITY, book="city-wars", review=True, **options)
    game.run_to("night 1")
    for line in before:
        act(game, line)
    game.order("Ana target Ben")
    run_to_review(game)
    return game


def dead(game):
    return [player.name for player in game.game.dead]


def told(events):
    timeless = ({k: v for k, v in e.fact.items() if k != "until"} for e in events)
    return [(e.to, e.kind, fact) for e, fact in zip(events, timeless, strict=True)]


def results(book):
    """Each dawn and verdict of random games, and the same game as its review begins."""
    for seed in seeds(2):
        for moment in RandomGame(book, 10, seed).moments:
            kinds = [event.kind for event in moment.events]
            if kinds[:1] in (["dawn"], ["verdict"]):
                state = moment.before.model_copy(deep=True)
                state.settings.options["review"] = True
                yield moment, step.step(book, state, commands.Tick(), moment.at)[0]


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_in_every_book_the_mj_sees_the_true_result_and_can_spare_or_kill_anyone(book):
    deaths = 0
    for moment, state in results(book):
        view, later = review_of(Game(book, state, moment.at)), moment.at + 59 * MINUTE
        published = step.step(book, state, Intervene("publish"), later)[1]
        unreviewed = list(takewhile(lambda e: e.kind not in AFTERWARDS, moment.events))
        assert told(view.events) == told(unreviewed)
        assert told(view.events) == told(published[1 : len(view.events) + 1])
        deaths += len(view.dying)
        for name in (*view.dying, *view.survivors):
            state = step.step(book, state, Intervene("spare", (name,)), later)[0]
        assert review_of(Game(book, state, later)).dying == []
        victim = [*view.survivors, *view.dying][0]
        state = step.step(book, state, Intervene("doom", (victim,)), later)[0]
        assert review_of(Game(book, state, later)).dying == [victim]
    assert deaths > 3


@pytest.mark.parametrize(("pace", "wait"), [("forum", HOUR), ("express", 30 * MINUTE)])
@pytest.mark.parametrize("book", ["ankh-morpork", "city-wars"])
def test_results_publish_themselves_and_every_vote_keeps_its_hour(book, pace, wait):
    cards = CITY if book == "city-wars" else "cavalier citoyen citoyen citoyen citoyen"
    plain, reviewed = (Played(cards, book=book, pace=pace, review=on) for on in (False, True))
    for game in (plain, reviewed):
        game.run_to("night 4")
    assert reviewed.times_of("vote-closes") == plain.times_of("vote-closes")
    for kind in ("dawn", "verdict"):
        assert reviewed.times_of(kind) == [at + wait for at in plain.times_of(kind)]


def test_off_the_grid_the_next_phase_has_its_whole_length():
    game = murder(pace="soiree")
    game.run_until(game.now + 2 * MINUTE)
    assert (dead(game), game.deadline) == (["Ben"], game.now + 8 * MINUTE)


def test_no_order_counts_meanwhile_not_even_the_mjs():
    game = murder()
    for line in ("Ana target Dan", "Dan testament vote Ana", "Dan resign"):
        with pytest.raises(Refused, match="under-review"):
            game.order(line)
    with pytest.raises(Refused, match="under-review"):
        act(game, "order Dan testament vote Ana")
    with pytest.raises(Refused, match="no-ready"):
        game.do(commands.SetReady("Dan", True))


def test_sparing_is_secret_at_dawn_and_holds_for_one_result():
    game = murder()
    events = act(game, "spare Ben") + act(game, "publish")
    assert ["death-averted", "Ben", "pack"] in [event.words() for event in events]
    assert not [e for e in events if e.to != "chronicle" and "Ben" in e.words()]
    with pytest.raises(Refused, match="no-review"):
        act(game, "publish")
    game.order("Dan vote Ben")
    game.run_to("night 2")
    assert dead(game) == ["Ben"]


def test_a_hammer_waits_for_the_mj_who_pardons_openly():
    game = Played("goon " + "townie " * 4, book="mafia", review=True)
    game.run_to("day 1")
    for voter in ("Ana", "Cléo", "Dan"):
        game.order(f"{voter} vote Ben")
    closed = game.now
    run_to_review(game)
    assert (game.now, review_of(game.game).dying) == (closed + 15 * MINUTE, ["Ben"])
    act(game, "spare Ben")
    public = [event.kind for event in act(game, "publish") if event.to == "public"]
    assert (dead(game), "pardoned" in public, "spared" in public) == ([], True, False)
    assert game.state.schedule.ends == game.game.calendar.plan_whole_night(game.now)


def test_the_orcen_raises_nobody_who_was_pardoned():
    game = Played("orcen cra eniripsa sadida aventurier aventurier/enroles", book="almuroz")
    game.run_to("day 1")
    for voter in ("Ana", "Cléo", "Dan", "Eve"):
        game.order(f"{voter} vote Ben")
    act(game, "spare Ben")
    game.run_to("day 2")
    assert (len(game.times_of("pardoned")), game.times_of("zombie")) == (1, [])


def test_a_spared_lover_neither_grieves_nor_dies_instead():
    game = murder("couple Ben Dan", "order Dan sacrifice yes", tomodachi=True)
    assert review_of(game.game).dying == ["Dan"]
    act(game, "spare Dan")
    assert review_of(game.game).dying == ["Ben"]


def test_an_amendment_can_be_undone_but_not_what_came_before_orders_closed():
    game = murder()
    before = review_of(game.game)
    act(game, "doom Dan")
    game.run_until(game.now + MINUTE)
    assert [event.to for event in act(game, "undo")] == ["chronicle"]
    assert review_of(game.game).fingerprint == before.fingerprint
    act(game, "publish")
    game.run_until(game.deadline)
    act(game, "doom Dan")
    run_to_review(game)
    with pytest.raises(Refused, match="nothing-to-undo"):
        act(game, "undo")


def test_a_pause_keeps_what_was_left_of_the_review_and_the_next_vote_keeps_its_hour():
    game = murder()
    game.run_until(DAWN + 20 * MINUTE)
    game.do(commands.Pause(True))
    with pytest.raises(Refused, match="paused"):
        act(game, "publish")
    game.run_until(paris(20, "12:00"))
    assert "still-under-review" in [event.kind for event in game.do(commands.Resume())]
    game.run_to("day 1")
    assert (game.now, game.deadline) == (paris(20, "12:40"), paris(22, "20:45"))


def test_an_outage_gives_the_mj_a_waking_hour_again():
    game = murder()
    game.now = paris(7, "03:00")
    game.do(commands.Outage(DAWN + MINUTE, "deaf"))
    assert (dead(game), game.deadline) == ([], paris(7, "09:00"))


def test_an_afterword_loses_no_time_to_the_review():
    game = Played("loup-garou chasseur " + "villageois " * 4, book="loups-garous", review=True)
    game.run_to("night 1")
    game.run_until(DAWN - 11.5 * HOUR)
    act(game, "kill Ben")
    game.run_to("day 1")
    assert [call.until for call in game.state.calls] == [game.now + 30 * MINUTE]


def test_the_wait_makes_nobody_silent():
    game = murder(lightning=True, lightning_night=1)
    game.state.hears_talk = True
    for player in game.state.players:
        player.seen = game.now - 3 * DAY + MINUTE
    game.run_to("day 1")
    assert dead(game) == ["Ben"]


def test_the_mj_turns_the_review_off_and_on():
    game = murder()
    with pytest.raises(Refused, match="review-unchanged"):
        act(game, "review yes")
    act(game, "review no")
    game.run_to("night 2")
    act(game, "review yes")
    game.run_to("day 2")
    assert game.times_of("dawn") == [DAWN, DAWN + 3 * DAY + HOUR]
    assert game.times_of("verdict") == [paris(8, "21:00")]
