"""A short chaos run, and proof on its own evidence that each check can fail."""

from dataclasses import replace
from functools import partial

from tests.chaos import audit, talk
from tests.chaos.processes import PARTS
from tests.chaos.run import run

# A book of each family, and whether an MJ reviews its results.
BOOKS = {"ankh-morpork": False, "almuroz": False, "city-wars": True, "loups-garous": True}


def without(journal, kind):
    return [event for event in journal if event.kind != kind]


def tenfold(journal, kind):
    return [event for event in journal for _ in range(1 + 9 * (event.kind == kind))]


def findings_with(game, **spoiled):
    return "\n".join(audit.findings(replace(game, **spoiled)))


def check_that_the_audit_sees_faults(game):
    found = partial(findings_with, game)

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


def check_that_it_sees_lost_talk(game):
    found = partial(findings_with, game)
    assert "is stored 0 times" in found(lines=[])
    assert "is stored 2 times" in found(lines=game.lines * 2)
    nothing = {reader: [] for reader in game.received}
    assert "a line never reached" in found(received=nothing, edited=nothing)
    assert "reached the group" in found(edited=game.edited | {"public": [talk.WORD]})


def check_that_it_sees_a_lost_review(game):
    found = partial(findings_with, game)
    assert "in the journal 0 times" in found(journal=without(game.journal, "mj"))
    assert "in the journal 10 times" in found(journal=tenfold(game.journal, "mj"))
    assert "was reviewed 0 times" in found(journal=without(game.journal, "under-review"))
    assert "never reached the MJ" in found(received=game.received | {talk.MJ: []})
    misread = [replace(each, act="go", names=["Zoé"]) for each in game.decisions]
    assert "a death that did not happen" in found(decisions=misread)


def test_games_that_talk_and_are_reviewed_lose_nothing_to_kills_and_telegrams_faults(tmp_path):
    outcome = run(tmp_path, seed=1, kills=6, books=BOOKS, sizes=[5], flair=1, flood_limits=False)
    assert outcome.findings == []
    assert {game.translator.heading.book for game in outcome.games} == set(BOOKS)
    assert set(outcome.kills) == set(PARTS)
    assert outcome.figures["acknowledged orders"] > 20
    games = outcome.games
    with_a_dawn = (game for game in games if any(event.kind == "dawn" for event in game.journal))
    check_that_the_audit_sees_faults(max(with_a_dawn, key=lambda game: len(game.acknowledged)))
    check_that_it_sees_lost_talk(max(games, key=lambda game: len(talk.owed_lines(game))))
    check_that_it_sees_a_lost_review(
        max(games, key=lambda game: sum(each.is_acknowledged for each in game.decisions))
    )
