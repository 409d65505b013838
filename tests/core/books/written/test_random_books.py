"""What holds in every game of every book that the vocabulary can compose."""

from random import Random
from typing import get_args

import pytest

from core.books.written import allies, model, terms
from core.engine import orders, pack
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.time import phases
from core.engine.views.choices import prompts_for
from tests.core.books import test_invariants as invariants
from tests.support.fuzzing import seeds
from tests.support.random_books import RandomBook
from tests.support.random_game import RandomGame, copy_of

SEEDS = seeds(30)
PROBES = 8  # in a game


def check_it_ends(played):
    book, state = played.book, played.state
    assert state.outcome in (*book.sides, *book.card_named, "lovers", "nobody")
    assert sum(event.kind in ("victory", "no-victory") for event in played.events) == 1
    died = [event.fact["who"] for event in played.events if event.kind == "died"]
    assert sorted(died) == sorted(player.name for player in played.game.dead)


def with_other_secrets(game, spy, random):
    """Strangers to the spy have traded their cards, and have ordered and tagged nothing."""
    other = copy_of(game)
    strangers = [
        other[player.name]
        for player in game.living
        if player is not spy and not allies.bond(game, spy, player)
    ]
    hands = [(player.card, player.side, player.grants) for player in strangers]
    for player, hand in zip(strangers, random.sample(hands, len(hands)), strict=True):
        player.card, player.side, player.grants = hand
    names = [player.name for player in strangers]
    public = ("vote", "elect", *[pack.CHOICE] * game.state.hunt_closed)  # or told at the cut-off
    other.drop([o for o in other.state.orders if o.player in names and o.choice not in public])
    other.unmark(
        [mark for mark in other.state.marks if mark.kind == terms.TAG and mark.by in names]
    )
    return other


def refusals(game, spy, verbs, names):
    for verb in verbs:
        for count in range(len(names) + 1):
            try:
                power = orders.open_power(game, spy, verb)
                trial = copy_of(game)
                orders.give(trial, trial[spy.name], power.verb, names[:count])
            except Refused as refused:
                yield verb, count, refused.reason, refused.detail


def check_secrets_change_no_refusal_prompt_or_time(played):
    random, verbs = Random(0), sorted({power.verb for power in played.book.powers.values()})
    for moment in random.sample(played.moments, min(PROBES, len(played.moments))):
        game = Game(played.book, moment.before, moment.at)
        if not game.living:
            continue
        spy, names = random.choice(game.living), random.sample(game.names, 3)
        ours, theirs = (
            (
                list(refusals(each, each[spy.name], verbs, names)),
                prompts_for(each, each[spy.name]),
                phases.next_wake(each),
            )
            for each in (game, with_other_secrets(game, spy, random))
        )
        assert ours == theirs


def play(seed):
    composed, size = RandomBook(Random(seed)), 5 + seed % 5
    pace = ("forum", "express", "soiree")[seed % 3]
    return RandomGame(composed.book, size, seed, composed.hands(size), pace=pace)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_game_of_a_random_book(seed):
    played = play(seed)
    check_it_ends(played)
    check_secrets_change_no_refusal_prompt_or_time(played)
    invariants.check_saving_changes_nothing(played)


def test_a_refusal_that_depends_on_a_secret_is_found(monkeypatch):
    honest = orders.give

    def give(game, player, verb, picks):
        if any(game[name].side == game.book.pack for name in picks):
            raise Refused("target-in-pack")
        honest(game, player, verb, picks)

    games = [play(seed) for seed in range(3)]
    monkeypatch.setattr(orders, "give", give)
    with pytest.raises(AssertionError):
        for played in games:
            check_secrets_change_no_refusal_prompt_or_time(played)


def test_the_books_use_the_whole_vocabulary():
    books = [RandomBook(Random(seed)).book.data for seed in SEEDS]
    cards = [card for book in books for card in book.cards]
    powers = [power for card in cards for power in card.powers]

    def words(record, key):
        return set(get_args(record.model_fields[key].annotation))

    assert {effect.verb for power in powers for effect in power.do} == set(get_args(model.Verb))
    moments = {*get_args(model.Chosen), *get_args(model.Trigger), "death"}
    assert {power.when for power in powers} == moments
    assert {power.on for power in powers} == words(model.WrittenPower, "on")
    assert {side.wins for book in books for side in book.sides} == words(model.WrittenSide, "wins")
    for records, without_rules in (
        (powers, {"ask"}),
        (cards, {"text", "shipped", "order", "order_uses", "ask"}),
    ):
        given = {key for record in records for key in record.model_dump(exclude_defaults=True)}
        assert set(type(records[0]).model_fields) - given == without_rules
