"""A short chaos run, and proof on its own evidence that each check can fail."""

from dataclasses import replace

from core.books import BOOKS
from tests.chaos import audit
from tests.chaos.processes import PARTS
from tests.chaos.run import run


def without(journal, kind):
    return [event for event in journal if event.kind != kind]


def tenfold(journal, kind):
    return [event for event in journal for _ in range(1 + 9 * (event.kind == kind))]


def check_that_the_audit_sees_faults(game):
    def found(**spoiled):
        return "\n".join(audit.findings(replace(game, **spoiled)))

    assert "order is lost" in found(journal=without(game.journal, "ordered"))
    assert "more often than it was given" in found(journal=tenfold(game.journal, "ordered"))
    assert "resolved 0 times" in found(journal=without(game.journal, "eve"))
    assert "resolved 10 times" in found(journal=tenfold(game.journal, "dawn"))
    group = game.received["public"]
    (dawn, *_) = (event for event in game.journal if event.kind == "dawn")
    line = audit.narrate(game.translator, [dawn]).splitlines()[0]
    no_dawn = [call for call in group if line not in call.params["text"]]
    assert f"never reached public: {line}" in found(received=game.received | {"public": no_dawn})
    assert "the prompt to" in found(received={reader: [] for reader in game.received})
    assert audit.leaks("WARNING Ana voted", game) == ["the log names Ana"]
    echo = replace(game, received=game.received | {"public": [*group, group[-1]]})
    assert len(list(audit.repeats(echo))) == len(list(audit.repeats(game))) + 1


def test_games_of_every_book_lose_nothing_to_kills_and_telegrams_faults(tmp_path):
    outcome = run(tmp_path, seed=1, kills=6, sizes=[5], flair=1, flood_limits=False)
    assert outcome.findings == []
    assert {game.translator.heading.book for game in outcome.games} == set(BOOKS)
    assert set(outcome.kills) == set(PARTS)
    assert outcome.figures["acknowledged orders"] > 20
    check_that_the_audit_sees_faults(max(outcome.games, key=lambda game: len(game.acknowledged)))
