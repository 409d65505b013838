"""Comparing what happened with what a case expects."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from core.engine.spelling import fold
from core.engine.state import NONE
from core.files.mistakes import shorten
from core.judge.accounts import Account
from core.judge.case import Case
from core.judge.script import Expectations
from core.judge.words import split_words


def check_facts(case: Case, facts: Collection[str]) -> None:
    """A misspelt fact is never told, so its absence would always hold.

    A case may still say that a power, or anything unlike a fact, is never spoken of.
    """
    powers = {word for power in case.book.powers.values() for word in (power.name, power.verb)}
    for script in case.scripts:
        for key, place in (("not_told", 1), ("not_announced", 0)):
            for item, line in enumerate(getattr(script.expect, key)):
                kind = fold(shorten("".join(split_words(line)[place : place + 1])))
                if kind in facts or kind in case.book.events or kind in powers:
                    continue
                for near in get_close_matches(kind, facts, 1, cutoff=0.75):
                    cause = f'no book has the fact "{kind}": did you mean "{near}"?'
                    path = ("phase", script.index, "expect", key, item)
                    case.source.note(path, cause, f"{script.phase}, expect")
    case.source.raise_mistakes()


def failures(case: Case, accounts: list[Account]) -> list[str]:
    expected = {script.phase: script.expect for script in case.scripts}
    return [
        f"{account.phase}: {failure}"
        for account in accounts
        for failure in _compare(expected.get(account.phase, Expectations()), account)
    ]


def _compare(expect: Expectations, account: Account) -> Iterator[str]:
    for key, wanted, found in (
        ("died", expect.died, account.died),
        ("winners", expect.winners, account.winners),
    ):
        if wanted is not None and _folded(wanted) != _folded(found):
            yield f"{key} should be {wanted}, and is {found}"
    for key, one, actual in (
        ("leader", expect.leader, account.leader or NONE),
        ("outcome", expect.outcome, account.outcome),
    ):
        if one is not None and fold(one) != fold(actual):
            yield f"{key} should be {one}, and is {actual}"
    if expect.tally is not None and _totals(expect.tally) != _totals(account.tally):
        yield f"tally should be {expect.tally}, and is {account.tally}"
    refused = [text for text, _ in account.refusals]
    if list(map(fold, refused)) != list(map(fold, expect.refused)):
        yield f"refused should be {expect.refused}, and is {refused}"
    for key, present, absent, facts in (
        ("told", expect.told, expect.not_told, account.told),
        ("announced", expect.announced, expect.not_announced, account.announced),
    ):
        yield from (f'"{line}" should be {key}' for line in present if not _begins(line, facts))
        yield from (f'"{line}" should not be {key}' for line in absent if _begins(line, facts))


def _folded(names: Iterable[str]) -> set[str]:
    return set(map(fold, names))


def _totals(tally: dict[str, float]) -> dict[str, float]:
    return {fold(name): votes for name, votes in tally.items()}


def _begins(line: str, facts: list[str]) -> bool:
    words = split_words(fold(line))
    return any(split_words(fold(fact))[: len(words)] == words for fact in facts)
