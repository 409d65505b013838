"""What the rest of its sentence makes of an order: sure, unsure, or talk."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby, pairwise, takewhile

from tgbot.handlers.parsing.terms import Term

_REACH = 80  # terms, each way
_JOINTS = ("and", "but", "so")
_IFS = ("condition", "exception")
_HEDGES = (*_IFS, "report", "later", "doubt", "denial", "irony", "or", "that")


class Fate(IntEnum):
    TALK = 0
    UNSURE = 1
    SURE = 2


def _has_meaning(term: Term) -> bool:
    return bool(term.seats) or not term("filler", "hash")


@dataclass
class Clause:
    joints: set[str] = field(default_factory=set)  # the tags of what parts it from the one before
    terms: list[Term] = field(default_factory=list)

    @property
    def words(self) -> list[Term]:
        return list(filter(_has_meaning, self.terms))

    def has(self, *tags: str) -> bool:
        return any(term(*tags) for term in self.terms)

    @property
    def is_own_speech(self) -> bool:
        return self.has("speaker", "first-person") and not any(term.seats for term in self.terms)

    def is_only(self, *tags: str) -> bool:
        return bool(words := self.words) and all(word(*tags) for word in words)


def clauses(terms: Sequence[Term]) -> list[Clause]:
    found, has_words = [Clause()], True
    for term in terms:
        if term("pause", *_JOINTS) and not term.seats:
            if has_words:
                found.append(Clause())
                has_words = False
            found[-1].joints |= term.tags
        else:
            found[-1].terms.append(term)
            has_words |= _has_meaning(term)
    return found


def sentence_before(terms: Sequence[Term], at: int) -> list[Term]:
    earlier = reversed(terms[max(0, at - _REACH) : at])
    return list(takewhile(lambda term: not term("stop"), earlier))[::-1]


def sentence_after(terms: Sequence[Term], at: int) -> list[Term]:
    return list(takewhile(lambda term: not term("stop"), terms[at : at + _REACH]))


def before(terms: Sequence[Term], at: int, is_marked: bool) -> Fate:
    """`is_marked`: the name stands between #, which outweighs words that are merely unknown."""
    sentence = sentence_before(terms, at)
    *earlier, own = clauses(sentence)
    fates = [_own_opening(own, is_marked)]
    # "Non, je rigole" takes back what came before, and not the order that follows.
    if any(term("irony") for term in sentence) and not any(t("correction") for t in sentence):
        fates.append(Fate.UNSURE)
    for clause in earlier if "but" not in own.joints else []:
        if clause.has(*_IFS):
            governs = clause.words[0](*_IFS) and "so" not in own.joints
            fates.append(Fate.TALK if governs else Fate.UNSURE)
    if earlier and "and" in own.joints and earlier[-1].has("threat"):
        fates.append(Fate.UNSURE)
    if earlier and not own.joints & set(_JOINTS):
        fates.append(_introduction(earlier[-1], "colon" in own.joints))
    line_end = at - len(sentence) - 1
    if line_end > 0 and terms[line_end]("line") and not earlier:
        above = clauses(sentence_before(terms, line_end))
        is_a_condition = len(above) == 1 and any(word(*_IFS) for word in above[0].words[:1])
        if is_a_condition or any(word("report") for word in above[-1].words[-1:]):
            fates.append(Fate.UNSURE)
    return min(fates)


def _own_opening(own: Clause, is_marked: bool) -> Fate:
    if not (words := own.words):
        return Fate.SURE
    core = [word for word in words if not word("that", "later", "past")] or words
    if (
        words[0](*_IFS)
        or core[-1](*_IFS, "denial")
        or (core[-1]("report") and not own.is_own_speech)
        or (words[-1]("that") and own.has("negation", "denial"))
        or own.is_only("later", "past")
    ):
        return Fate.TALK
    return Fate.SURE if is_marked and not own.has(*_HEDGES, "because") else Fate.UNSURE


def _introduction(clause: Clause, has_colon: bool) -> Fate:
    """The clause just before the order's own."""
    if clause.is_only("later", "past"):
        return Fate.TALK
    words = [word for word in clause.words if not (word.seats or word("later", "past"))]
    is_a_remark = clause.is_own_speech or clause.has("because", "that", "negation")
    if words and words[-1]("report") and not is_a_remark:
        return Fate.TALK if has_colon else Fate.UNSURE
    is_a_speaker = bool(clause.words) and not words
    if has_colon and (is_a_speaker or clause.has("report")):
        return Fate.UNSURE
    is_doubtful = clause.is_only("doubt", "denial") or (
        clause.terms[-1:] and clause.terms[-1]("that")
    )
    return Fate.UNSURE if is_doubtful else Fate.SURE


def after(terms: Sequence[Term], at: int, unknown: Fate, is_bare: bool) -> Fate:
    """`unknown`: what unknown words make of it. `is_bare`: with no speaker, it may be advice."""
    sentence = sentence_after(terms, at)
    own, *later = clauses(sentence)
    fates = [_own_ending(own, unknown, aside=Fate.UNSURE if is_bare else Fate.SURE)]
    if any(term("irony") for term in sentence):
        fates.append(Fate.UNSURE)
    for clause in takewhile(lambda each: not each.has("because"), [own, *later]):
        if clause is not own:
            fates.append(_sequel(clause, is_bare))
    if is_a_question(terms, at + len(sentence)):
        others = [clause for clause in later if clause.words]
        if not (others or own.has("because", "invitation")):
            return Fate.TALK
        if not any(term("invitation") for term in sentence):
            fates.append(Fate.UNSURE)
    return min(fates)


def is_a_question(terms: Sequence[Term], end: int) -> bool:
    signs = takewhile(lambda term: term("sign") and not term("line"), terms[end : end + _REACH])
    return any(sign("question") for sign in signs)


def _own_ending(own: Clause, unknown: Fate, aside: Fate) -> Fate:
    words = list(takewhile(lambda word: not word("because", "invitation"), own.words))
    if not words:
        return Fate.SURE
    if words[0]("negation", "instead") and words[1:] and all(word.seats for word in words[1:]):
        return Fate.SURE
    hedged = any(word(*_IFS, "later") for word in words)
    names_another = any(a("link") and b.seats for a, b in pairwise(words))
    if words[0]("aside") and not words[0]("doubt"):
        return Fate.UNSURE if hedged or names_another or own.has("or", "doubt") else aside
    if any(word(*_IFS) for word in words) or words[0]("later", "past", "predicate"):
        return Fate.TALK
    is_doubtful = hedged or own.has("or", "doubt") or words[0].seats or words[0]("negation")
    return min(unknown, Fate.UNSURE) if is_doubtful or names_another else unknown


def _sequel(clause: Clause, is_bare: bool) -> Fate:
    """A later clause of the same sentence."""
    if not (words := clause.words):
        return Fate.SURE
    if words[0]("exception") or clause.is_only("later"):
        return Fate.TALK
    if is_bare and ("and" in clause.joints or not words[0]("aside", "speaker", "verb")):
        return Fate.UNSURE
    is_a_list = clause.terms[0].seats and ("and" in clause.joints or all(w.seats for w in words))
    is_a_condition = words[0]("condition") and not clause.joints & set(_JOINTS)
    is_a_forecast = "and" in clause.joints and words[0]("later")
    if is_a_list or is_a_condition or is_a_forecast or words[0]("or") or clause.is_only("doubt"):
        return Fate.UNSURE
    return Fate.SURE


def second_thoughts(terms: Sequence[Term], at: int, named: Sequence[str]) -> list[str] | None:
    """If what follows an order takes it back, the other names that it then gives."""
    runs = groupby(terms[at:], key=lambda term: term("stop"))
    sentences = [[term for term in run if not term.quote] for is_stop, run in runs if not is_stop]
    own = 0 if terms[at:] and not terms[at]("stop") else -1
    for index, sentence in enumerate(sentences):
        parts = clauses(sentence)
        words = [word for clause in parts for word in clause.words]
        others = [seat for word in words for seat in word.seats if seat not in named]
        corrects = [term for term in sentence if term("correction", "or")]
        is_next = index == own + 1
        is_only_names = all(word.seats or word("link", "correction", "or") for word in words)
        if others and is_only_names and (corrects or is_next):
            return others
        if any(clause.is_only("irony") for clause in parts):
            return others
        if index <= own + 1 and len(corrects) > 1 and not words:
            return []  # "en fait non"
        if is_next and words:
            has_no_sequel = len(parts) == 1 and not any(word("speaker") for word in words[2:])
            if words[0]("exception") or (words[0]("condition") and has_no_sequel):
                return []
    return None
