"""What holds in every game of every book, whatever its players do."""

from collections import Counter
from random import Random

import pytest

from core.books import BOOKS
from core.engine import commands, step
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.state import State
from core.engine.views.choices import prompts_for
from tests.support import random_orders
from tests.support.fuzzing import seeds
from tests.support.random_game import RandomGame

# From the rules, not from the code: how often each effect may come from one dealt card.
LIMITS = {
    "die dame": 1,
    "double-day": 1,
    "die sniper_target": 2,
    "die procureur": 1,
    "armour-broken": 1,
    "contaminated self": 1,
    "cure": 1,
    "died poison": 1,
    "plea-won": 1,
    "condemned decree": 1,
    "dictator": 1,
    "powers-lost": 1,
    "dragonnet-died": 1,
    "dagger": 1,
    "blow": 1,
    "died fury": 1,
    "died guard": 1,
    "stopped ward": 1,
    "stopped cure": 2,  # one heal stops both the pack and the dagger
    "stopped patch": 1,
}
PROBES_OF_THE_CRA = 4


def effects(event):
    fact, detail = event.fact, event.detail
    yield event.kind.removesuffix("-given").removesuffix("-taken")
    for word in (fact.get("die"), fact.get("cause"), fact.get("defence"), detail.get("why")):
        yield f"{event.kind} {word}"
    yield fact.get("attack") or fact.get("cause")


def check_it_ends(played):
    assert played.state.outcome in (*played.book.sides, "nobody")
    assert sum(event.kind in ("victory", "no-victory") for event in played.events) == 1


def check_nobody_dies_twice(played):
    dead = set()
    for event in played.events:
        if event.kind == "died":
            assert event.fact["who"] not in dead
            dead.add(event.fact["who"])
        elif event.kind == "revived":
            dead.remove(event.fact["who"])
    assert dead == {player.name for player in played.game.dead}
    shown = Counter(e.fact["who"] for e in played.events if e.kind == "card" and e.to == "public")
    assert shown == Counter(player.name for player in played.game.buried)


def check_the_dead_do_not_act(played):
    afterwords = {"shoot", "successor", "inquire", "ban", "ghost", "revive"}
    for moment in played.moments:
        game = Game(played.book, moment.before, moment.at)
        if isinstance(moment.command, commands.Give) and not game[moment.command.player].alive:
            assert moment.command.verb in afterwords
        for ballot in (event for event in moment.events if event.kind == "ballot"):
            assert game[ballot.fact["voter"]].alive
    for moment in played.moments[::20]:
        game = Game(played.book, moment.before, moment.at)
        offers = [o for p in game.living for each in prompts_for(game, p) for o in each.offers]
        for ghost in game.dead[:1]:
            for offer in {offer.verb: offer for offer in offers}.values():
                order = commands.Give(
                    ghost.name, offer.verb, random_orders.random_picks(offer, Random(0))
                )
                if offer.verb not in afterwords:
                    with pytest.raises(Refused, match="dead"):
                        step.step(played.book, moment.before, order, moment.at)


def check_limits(played):
    counts = Counter(effect for event in played.events for effect in effects(event))
    holders = 2 if counts["zombie"] else 1  # the Orcen uses a dead player's power anew
    assert {e: counts[e] for e, most in LIMITS.items() if counts[e] > most * holders} == {}
    assert counts["revived"] <= counts["ghost-waits"]
    for cra in (player for player in played.state.players if player.card == "cra"):
        probes = [e for e in played.events if e.kind == "card" and e.is_told_to(cra.name)]
        assert len(probes) <= PROBES_OF_THE_CRA
    for grant in (g for m in played.moments for p in m.before.players for g in p.grants):
        assert grant.used <= (played.book.powers[grant.power].uses or 0)


def check_every_option_is_accepted(played):
    """The first and the last time that each power is offered, when the rules allow least."""
    seen = {}
    for moment in (each for each in played.moments if isinstance(each.command, commands.Give)):
        seen.setdefault(moment.command.verb, [moment, moment])[1] = moment
    for verb, moment in ((verb, each) for verb, pair in seen.items() for each in pair):
        game = Game(played.book, moment.before, moment.at)
        player = game[moment.command.player]
        offer = next(o for p in prompts_for(game, player) for o in p.offers if o.verb == verb)
        for index, slot in enumerate(offer.slots):
            for option in slot.options:
                picks = random_orders.random_picks(offer, Random(0), including=(index, option))
                order = commands.Give(player.name, verb, picks)
                _, events = step.step(played.book, moment.before, order, moment.at)
                assert any(option in e.fact["picks"] for e in events if e.kind == "ordered") or (
                    verb == "bite"  # on night 1 his lover's place is taken already (AM17)
                )


def check_saving_changes_nothing(played):
    state = played.moments[0].before
    for moment in played.moments:
        loaded = State.model_validate_json(state.model_dump_json())
        state, events = step.step(played.book, loaded, moment.command, moment.at)
        assert events == moment.events
    assert state == played.state


CHECKS = (
    check_it_ends,
    check_nobody_dies_twice,
    check_the_dead_do_not_act,
    check_limits,
    check_every_option_is_accepted,
    check_saving_changes_nothing,
)


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
@pytest.mark.parametrize("seed", seeds(6))
def test_random_games(book, seed):
    size, pace = 5 + seed * 3 % 10, ("forum", "express", "soiree")[seed % 3]
    played = RandomGame(book, size, seed, pace=pace)
    for check in CHECKS:
        check(played)
