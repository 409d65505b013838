"""Over random games, what a prompt says of silence is what silence does.

Each sampled moment is played on twice with no further order: as it is, and with what the prompt
says made into an explicit order, or into the lack of any power. Both must come to the same end.
"""

from collections import Counter
from random import Random

import pytest

from core.books import BOOKS
from core.engine import commands, pack, step
from core.engine.game import Game
from core.engine.time import phases
from core.engine.views.choices import prompts_for
from locales.catalog import plain
from locales.translator import Translator
from tests.core.books.test_rendering import ALL_OPTIONS, heading
from tests.support.random_game import RandomGame
from tgbot.render.prompts import if_nothing_more

SEEDS, SAMPLES_OF_A_KIND = 5, 2
AFTER_EVERY_RANK = 10**6
# By the words that the player reads, the order that they amount to. With none, nothing is done.
SAID_AND_DONE = {
    "I follow your testament": lambda prompt: prompt.testament,
    "validated at the deadline": lambda prompt: prompt.answer.picks,
    "Whatever you answer": lambda prompt: [],
    "you bite only your lover": lambda prompt: None,
}
RESULTS = {
    *("died", "tally", "leader", "revived", "spared", "banned", "side", "bitten", "lover", "ally"),
    *("favour-granted", "failed", "cure-given", "heal-given", "doll-healed", "pack-choice"),
    *("pack-victim", "ghost-waits", "marked", "scorched", "hypnotised", "bombed", "named"),
}


def outcome(book, state, now, until):
    events, turn = [], state.turn
    while not state.outcome and (state.turn == turn or now < until):
        now = phases.next_closing(Game(book, state, now))
        state, more = step.step(book, state, commands.Tick(), now)
        events += more
    return sorted(str((e.to, e.words())) for e in events if e.kind in RESULTS), state.outcome


def validate_at_the_cut_off(game):
    """AM8: validating sooner would win a tie. All that stand come last, in the order given."""
    for hunter in pack.hunters(game):
        order = game.answer(hunter, pack.CHOICE)
        if order and not (order.passed or order.sealed or pack.willed(game, hunter)):
            order.sealed = AFTER_EVERY_RANK + order.rank


def as_said(game, prompt, said):
    """Leave nothing for silence to decide."""
    player, power = game[prompt.player], game.book.powers[prompt.offers[0].power]
    standing = game.answer(player, prompt.choice)
    picks = next((done(prompt) for words, done in SAID_AND_DONE.items() if words in said), False)
    if will := game.testament_of(player, power):
        game.drop([will])
    if picks is None:
        game.place(player, power, [name for name in game.state.couple if name != player.name])
    elif picks is not False:
        is_standing = standing and not prompt.testament
        order = (
            standing if is_standing and not standing.passed else game.place(player, power, picks)
        )
        if power.verb == "defect":
            game.unmark(game.marks("must-defect", player.name))
        if prompt.choice == pack.CHOICE and prompt.testament:
            return will  # validated an hour before the cut-off, so its place in a tie is its own
        if "validated at the deadline" in said:
            validate_at_the_cut_off(game)
        elif prompt.choice == pack.CHOICE:
            order.sealed = game.next_rank()
    elif "does not count" in said and standing:
        game.drop([standing])
    elif not standing or standing.passed:
        game.state.calls = [c for c in game.state.calls if c.until or c.player != player.name]
        if not prompt.is_afterword and power.name != "raise":
            game.strip(player, *(game.book.powers[offer.power] for offer in prompt.offers))
    return None


def samples(book):
    options = {name: value for name, value in ALL_OPTIONS.items() if name in book.house_rules}
    translator, kinds = Translator("en", heading(book)), Counter()
    for seed in range(SEEDS):
        played, random = RandomGame(book, 11, seed, **options, lightning=False), Random(seed)
        for index, moment in enumerate(played.moments):
            if index == 0 or not (
                isinstance(moment.command, commands.Tick) or random.random() < 0.02
            ):
                continue
            game = Game(book, moment.before, played.moments[index - 1].at)
            for prompt in (p for player in game.state.players for p in prompts_for(game, player)):
                if not prompt.until:
                    continue
                said = " ".join(map(plain, if_nothing_more(translator, prompt)))
                kind = prompt.choice, said[:24], prompt.situation, bool(prompt.answer)
                if said and kinds[kind] < SAMPLES_OF_A_KIND:
                    kinds[kind] += 1
                    yield game, prompt, said


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_silence_does_what_the_prompt_says(book):
    seen = Counter()
    for game, prompt, said in samples(book):
        explicit = Game(book, game.state.model_copy(deep=True), game.now)
        if will := as_said(explicit, prompt, said):
            explicit.state.orders = [o for o in game.state.orders if o.rank != will.rank]
            explicit.state.orders.append(will.model_copy(update={"picks": prompt.testament}))
            explicit.state.orders.sort(key=lambda order: order.rank)
        ours, theirs = (outcome(book, g.state, game.now, prompt.until) for g in (game, explicit))
        assert ours == theirs, (prompt.player, prompt.choice, said)
        seen["testament" if prompt.testament else "unused" if prompt.unused_testament else ""] += 1
    assert seen[""] > 15
    assert min(seen["testament"], seen["unused"]) > 0
