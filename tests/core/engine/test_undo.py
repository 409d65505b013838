"""An undone act leaves the game as it would have been, and nobody misled."""

from contextlib import suppress
from copy import copy
from random import Random

import pytest

from core.engine import arbitration, mj_actions, undo
from core.engine.commands import (
    CountSubstitutes,
    Intervene,
    Pause,
    Replace,
    Resume,
    SetReady,
    ShowLife,
)
from core.engine.events import Refused
from core.engine.state import State
from core.engine.views.choices import prompts_for
from core.files import shelf
from locales import narration
from locales.catalog import LANGUAGES
from locales.translator import Translator
from tests.support import random_orders
from tests.support.engine_game import Played
from tests.support.fuzzing import seeds
from tests.support.tables import dealt

BOOKS = shelf.books()
TOWN = "maverick hunter habitant habitant habitant habitant maverick"
HOUR = 3600


def act(game, line):
    name, *words = line.split()
    return game.do(Intervene(name, tuple(words)))


def city(phase="day 1", **options):
    game = Played(TOWN, book="city-wars", **options)
    game.run_to(phase)
    return game


def random_act(game, random):
    name = random.choice(sorted(mj_actions.ACTS.keys() - {"end", "undo", "win"}))
    chosen = mj_actions.ACTS[name]
    words = [random.choice(pick(game.game) or [""]) for pick in chosen.picks]
    if name == "order":
        given = next(random_moves(game, random), None)
        words = [given.player, *given.verb.split(), *given.picks] if given else []
    elif name == "refund" and words[0]:
        words.append(arbitration.spent_powers(game.game, game.game[words[0]])[0].verb)
    return Intervene(name, (*words, *["Bonsoir"] * chosen.has_text))


def random_moves(game, random):
    for name in random.sample(game.game.names, len(game.game.names)):
        for prompt in prompts_for(game.game, game.game[name]):
            if order := random_orders.random_order(prompt, random):
                yield order


def essence(game):
    ignored = {"rewind": True, "players": {"__all__": {"seen"}}, "dice": {"rolled": {"@mj"}}}
    return game.state.model_dump(exclude=ignored)


def standing(game):
    return {(o.player, o.choice, o.power, *o.picks) for o in game.state.orders}


def undo_and_compare(game, random, texts):
    """Against a twin that the act never touched, and that is given the same orders."""
    twin, game.events = copy(game), []
    twin.events = []
    game.do(random_act(game, random))
    for order in [each for each in random_moves(game, random) if random.random() < 0.3]:
        with suppress(Refused):
            power = next(e for e in game.do(order) if e.kind == "ordered").fact["power"]
            trial = copy(twin)
            if next(e for e in trial.do(order) if e.kind == "ordered").fact["power"] == power:
                twin = trial
    before, was_told = standing(game), {name for e in game.events for name in readers(e)}
    events = act(game, "undo")
    if (twin.state.turn, twin.state.step) == (game.state.turn, game.state.step):
        assert essence(game) == essence(twin)
    warned = {(e.to[0], e.detail["choice"]) for e in events if e.kind.startswith("order-")}
    assert {order[:2] for order in before ^ standing(game)} <= warned
    assert {name for e in events if e.kind == "undone" for name in readers(e)} <= was_told
    for event in (each for each in events if each.to != "chronicle" and each.kind != "said"):
        assert narration.sentence(texts, event)


def readers(event):
    return event.to if isinstance(event.to, list) else [event.to]


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_any_act_undone_leaves_the_game_that_would_have_been(book):
    undone = 0
    for seed in seeds(4):
        random = Random(seed)
        hands = random_orders.random_hands(book, 10, random)
        cards = " ".join(f"{hand.card}/{hand.side}" for hand in hands)
        loaded = dealt(cards, book=book.name, **random_orders.random_options(book, random))
        texts = Translator(LANGUAGES[seed % 2], loaded.heading)
        game = Played(cards, book=book.name)
        game.state = loaded.table.state
        while not game.state.outcome:
            for order in list(random_moves(game, random)):
                with suppress(Refused):
                    game.do(order)
            for _ in range(2):
                with suppress(Refused):
                    undo_and_compare(game, random, texts)
                    undone += 1
            game.run_until(game.deadline)
    assert undone > 20


def test_a_pause_and_a_substitute_stand():
    game = city()
    act(game, "kill Cléo")
    for command in (CountSubstitutes(2), Replace("Dan"), Pause()):
        game.do(command)
    game.now += 30 * HOUR
    game.do(Resume())
    game.do(Pause())
    schedule = game.state.schedule
    kinds = {event.kind for event in act(game, "undo")}
    assert (game.state.schedule, game.state.substitutes, game.game.dead) == (schedule, 1, [])
    assert kinds.isdisjoint({"replaced", "paused", "new-deadline"})


def test_time_spent_dead_is_no_silence_and_other_signs_of_life_stand():
    game = city()
    act(game, "kill Cléo")
    game.now += HOUR
    game.do(ShowLife("Dan"))
    game.now += HOUR
    act(game, "undo")
    assert (game.game["Cléo"].seen, game.game["Dan"].seen) == (game.now, game.now - HOUR)


def test_a_day_hurried_without_the_victim_gets_its_deadline_back():
    game = city()
    deadline = game.deadline
    act(game, "kill Cléo")
    for player in game.game.living:
        game.do(SetReady(player.name, True))
    assert game.deadline < deadline
    (told,) = (event for event in act(game, "undo") if event.kind == "new-deadline")
    assert told.fact["until"] == game.deadline == deadline


def test_an_undo_never_shortens_a_step():
    game = city("night 1")
    act(game, "kill Cléo")
    game.run_to("day 1")
    deadline = game.deadline
    act(game, "revive Cléo")
    for name in set(game.game.names) - {"Cléo"}:
        game.do(SetReady(name, True))
    act(game, "undo")
    assert game.deadline == deadline


def test_an_afterword_that_the_mj_used_up_is_open_again_for_the_time_that_was_left():
    game = city()
    act(game, "kill Ben")
    left = game.state.calls[0].until - game.now
    act(game, "order Ben shoot Dan")
    game.run_until(game.now + left + HOUR)
    act(game, "undo")
    assert [call.until - game.now for call in game.state.calls] == [left]
    game.order("Ben shoot Eve")
    act(game, "roll 6 private")
    act(game, "undo")
    assert [player.name for player in game.game.dead] == ["Ben", "Eve"]


def test_the_mjs_die_moves_no_other_and_is_not_thrown_alike_after_an_undo():
    game, faces = city(), set()
    rolled = game.state.dice.rolled
    for _ in range(40):
        faces |= {e.fact["number"] for e in act(game, "roll 4 public") if e.kind == "mj-die"}
        act(game, "undo")
    assert faces == {1, 2, 3, 4}
    assert game.state.dice.rolled == rolled | {arbitration.DIE: 40}


def test_what_is_kept_outlasts_a_restart_is_bounded_and_goes_with_the_step():
    game = city()
    bare = len(game.state.model_dump_json())
    game.do(Intervene("narrate", ("Long " * 800,)))
    act(game, "kill Cléo")
    stored = game.state.model_dump_json()
    assert len(stored) < 2.5 * bare
    game.state = State.model_validate_json(stored)
    act(game, "undo")
    assert game.game.dead == []
    for _ in range(undo.MOST_MOVES):
        game.order("Ana vote Ben")
    with pytest.raises(Refused, match="nothing-to-undo"):
        act(game, "undo")
    act(game, "doom Cléo")
    game.run_until(game.deadline)
    assert game.state.rewind is None
