"""The orders in a text. An order is a speaker, a verb and a name, in a sentence that allows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from core.engine.state import BLANK, NONE
from core.table.model import Seat
from tgbot.handlers.parsing import hedges
from tgbot.handlers.parsing.hedges import Fate
from tgbot.handlers.parsing.names import Labels, Names
from tgbot.handlers.parsing.terms import CODE, Term, own_tokens, terms_of
from tgbot.handlers.parsing.tokens import Token
from tgbot.handlers.parsing.vocabulary import entry_at

Verb = Literal["vote", "target", "validate"]

# For each list of verbs: the order that it gives, and its pick if it takes no name.
_VERBS: dict[str, tuple[Verb, Labels | None]] = {
    "vote": ("vote", None),
    "target": ("target", None),
    "unvote": ("vote", (NONE,)),
    "abstain": ("vote", (BLANK,)),
    "untarget": ("target", (NONE,)),
    "validate": ("validate", ()),
}
_BEFORE_A_NAME = 12  # terms
_MOST_VERBS = 32  # so that a message made of nothing else is still read quickly
_NOT_AN_ORDER = ("negation", "condition", "exception", "later", "past", "report")


@dataclass(frozen=True)
class Setting:
    """Whom the words of a message may mean, and the language of their game."""

    seats: Sequence[Seat] = ()
    author: str = ""
    answered: str = ""  # the seat whose message it replies to
    answered_text: str = ""
    language: str = ""


@dataclass(frozen=True)
class TypedOrder:
    verb: Verb
    picks: Labels  # the one that is meant, or else those that may be
    is_sure: bool
    is_tentative: bool = False  # not even sure to be an order
    in_capitals: bool = False
    span: tuple[int, int] = field(default=(0, 0), compare=False)  # of terms


@dataclass(frozen=True)
class Reading:
    """Of each kind, the last order."""

    vote: TypedOrder | None = None
    target: TypedOrder | None = None
    validation: TypedOrder | None = None
    says_more: bool = True  # it has words beside its target and its validation
    is_hedged: bool = False  # it holds a question, a condition, a negation or a quotation

    @property
    def orders(self) -> list[TypedOrder]:
        return [order for order in (self.vote, self.target, self.validation) if order]


@dataclass(frozen=True)
class _Object:
    """What follows a verb."""

    picks: Labels
    end: int
    fate: Fate
    unknown: Fate = Fate.UNSURE  # what unknown words after it make of the order
    is_marked: bool = False


def read(text: str, setting: Setting) -> Reading:
    tokens = own_tokens(text)
    if any("verb" in entry_at(tokens, at, setting.language)[1] for at in range(len(tokens))):
        return _Reader(tokens, setting).read()
    return Reading()


def read_vote_command(words: str, setting: Setting) -> TypedOrder | None:
    """What follows `/vote` is meant for the bot, so it is never mere talk."""
    if not words.strip():
        return TypedOrder("vote", (setting.answered,), is_sure=True) if setting.answered else None
    reader = _Reader(own_tokens(f"vote {words}"), setting, is_a_command=True)
    order = reader.read().vote or TypedOrder("vote", reader.names_in(reader.terms), is_sure=False)
    return replace(order, is_tentative=False)


class _Reader:
    def __init__(self, tokens: list[Token], setting: Setting, is_a_command: bool = False) -> None:
        self.tokens, self.setting, self.is_a_command = tokens, setting, is_a_command
        self.names = Names(setting.seats, setting.language)
        self.terms = terms_of(tokens, self.names)

    def read(self) -> Reading:
        verbs = [at for at in range(len(self.terms)) if self._may_be_the_authors(at)]
        found = [order for at in verbs[-_MOST_VERBS:] for order in self._orders_at(at)]
        vote, target, validation = (
            self._last([order for order in found if order.verb == verb])
            for verb in ("vote", "target", "validate")
        )
        if validation and validation.is_tentative and target and target.is_sure:
            is_sure = validation.span[0] == target.span[1] + 1 == len(self._spoken()) - 2
            validation = replace(validation, is_sure=is_sure, is_tentative=not is_sure)
        hunt = (order for order in found if order.verb != "vote" and not order.is_tentative)
        taken = {at for order in hunt for at in range(*order.span)}
        return Reading(
            vote,
            target,
            validation,
            says_more=any(
                not (term("sign") or at in taken or (term("and") and at - 1 in taken))
                for at, term in enumerate(self.terms)
            ),
            is_hedged=any(
                term("question", "condition", "exception", "negation")
                or (term.quote and term("verb"))
                for term in self.terms
            ),
        )

    def _spoken(self) -> list[Term]:
        """Without the signs at the end."""
        last = max(at for at, term in enumerate(self.terms) if not term("sign"))
        return self.terms[: last + 1]

    def _last(self, orders: list[TypedOrder]) -> TypedOrder | None:
        if not orders:
            return None
        firm = [order for order in orders if not order.is_tentative] or orders
        order = firm[-1]
        later = [each for each in orders if each.span > order.span]
        others = [pick for each in later for pick in each.picks if pick not in order.picks]
        doubts = hedges.second_thoughts(self.terms, order.span[1], order.picks)
        if order.is_sure and not others and doubts is None:
            return order
        earlier = [pick for each in firm for pick in each.picks]
        picks = dict.fromkeys((*order.picks, *others, *(doubts or []), *earlier))
        return replace(order, picks=tuple(picks), is_sure=False)

    def _may_be_the_authors(self, at: int) -> bool:
        """A first sieve, which leaves out "Léa vote" and "le vote"."""
        if not (term := self.terms[at])("verb"):
            return False
        previous = self.terms[at - 1] if at else None
        is_bare = term.tags <= {"verb", "stands-alone", *_VERBS}
        return not (is_bare and previous and previous.tags <= {"common", "unknown"})

    def _orders_at(self, at: int) -> Iterator[TypedOrder]:
        term = self.terms[at]
        if term.quote and not self._is_only_code(at):
            return
        for tag in sorted(term.tags):
            kind, _, manner = tag.partition("-")
            if kind in _VERBS and (order := self._order(at, *_VERBS[kind], manner)):
                yield order

    def _is_only_code(self, at: int) -> bool:
        """A formula that was copied with its formatting may be meant."""
        return all(term.quote == CODE or term("sign") for term in self._sentence_of(at))

    def _sentence_of(self, at: int) -> list[Term]:
        return [*hedges.sentence_before(self.terms, at), *hedges.sentence_after(self.terms, at)]

    def _order(self, at: int, verb: Verb, fixed: Labels | None, manner: str) -> TypedOrder | None:
        terms = self.terms
        start, subject = self._subject(at, manner)
        is_firm = subject == "speaker" and manner in ("", "declared")
        if manner == "loose" and subject != "speaker":
            return None
        found = self._object(at + 1, is_firm) if fixed is None else self._no_object(at + 1, fixed)
        if found is None:
            return self._unknown_turn(start, at, verb) if is_firm or manner == "noun" else None
        if found.fate is Fate.TALK:
            return None
        opening = hedges.before(terms, start, found.is_marked)
        is_bare = not (subject or manner)
        lacks_a_speaker = not (subject or manner or terms[at]("stands-alone"))
        unknown = Fate.TALK if manner == "loose" or lacks_a_speaker else found.unknown
        fate = min(found.fate, opening, hedges.after(terms, found.end, unknown, is_bare))
        has_a_colon = any(term("colon") for term in terms[at + 1 : at + 2])
        sequel = hedges.clauses(hedges.sentence_after(terms, found.end))
        is_tentative = (
            subject == "intent"
            or manner in ("loose", "urged")
            or bool(terms[at].quote)
            or lacks_a_speaker
            # "Mon vote contre Léa, je le regrette"
            or (manner == "noun" and not has_a_colon and any(clause.words for clause in sequel))
            or (is_bare and any(term("appeal") for term in self._sentence_of(at)))
        )
        if not subject and not self._opens_a_sentence(at):
            *_, clause = hedges.clauses(hedges.sentence_before(terms, at))
            if manner == "noun" and clause.words:
                return self._unknown_turn(start, at, verb)
            if clause.words or "and" in clause.joints:
                return None  # someone else's, or a noun
            is_tentative = True
        if fate is Fate.TALK:
            return None
        is_tentative |= fixed is None and not (found.picks or found.is_marked)
        is_sure = fate is Fate.SURE and not is_tentative
        rest = () if is_sure else self.names_in(hedges.sentence_after(terms, found.end))
        words = self.tokens[terms[start].start : terms[at].end]
        return TypedOrder(
            verb,
            tuple(dict.fromkeys((*found.picks, *rest))) if verb != "validate" else (),
            is_sure,
            is_tentative or (opening is Fate.UNSURE and not found.is_marked),
            in_capitals="".join(token.typed for token in words).isupper(),
            span=(start, found.end),
        )

    def _subject(self, at: int, manner: str) -> tuple[int, str]:
        """Where the order begins, and whether a speaker, an intent or nothing stands there."""
        if manner == "declared" or self.terms[at]("with-speaker") or (self.is_a_command and not at):
            return at, "speaker"
        for start in reversed(range(max(0, at - 4), at)):
            term = self.terms[start]
            if term("speaker", "intent"):
                is_plain = not any(each("doubt") for each in self.terms[start:at])
                return start, "speaker" if term("speaker") and is_plain else "intent"
            if not term("filler", "doubt"):
                break
        return at, "" if manner == "noun" else self._shared_subject(at)

    def _shared_subject(self, at: int) -> str:
        """That of the clause before, as in "je retire mon vote et vote Léa"."""
        *earlier, own = hedges.clauses(hedges.sentence_before(self.terms, at))
        words = earlier[-1].words if earlier and "and" in own.joints and not own.words else []
        if not (words and words[0]("speaker", "first-person", "with-speaker")):
            return ""
        is_an_order = all(w.seats or w("verb", "speaker", "link", "origin") for w in words)
        return "speaker" if is_an_order else "intent"

    def _opens_a_sentence(self, at: int) -> bool:
        """Or goes on from another order, as in "Unvote, vote Léa"."""
        words = [
            term
            for term in hedges.sentence_before(self.terms, at)
            if not term("sign", "filler", "and", "but", "so")
        ]
        if not words:
            return True
        return words[-1]("verb") and all(word("speaker") for word in words[-2:-1])

    def _no_object(self, at: int, picks: Labels) -> _Object:
        """It may still name whom it was about."""
        following = self.terms[at : at + 2]
        is_linked = bool(following) and following[0]("link", "origin", "colon")
        if any(term.seats for term in following[is_linked:][:1]):
            return _Object(picks, at + is_linked + 1, Fate.SURE)
        is_of_something_else = bool(following) and following[0]("origin")
        return _Object(picks, at, Fate.SURE, Fate.TALK if is_of_something_else else Fate.UNSURE)

    def _object(self, start: int, is_firm: bool) -> _Object | None:
        terms, fate = self.terms, Fate.SURE
        at, limit = start, min(len(terms), start + _BEFORE_A_NAME)
        while at < limit:
            term, following = terms[at], terms[at + 1 : at + 3]
            is_a_link = term("link", "filler") and any(each.seats for each in following[:1])
            if term("hash") and (marked := self._between_hashes(at)):
                return replace(marked, fate=min(fate, marked.fate))
            if not is_a_link and (named := self._named(at)):
                return replace(named, fate=min(fate, named.fate))
            if term("origin") and following[1:] and following[0].seats and following[1]("link"):
                at += 1
            elif term("negation", "condition", "exception", "later", "that", "question"):
                return self._instead(at) if is_firm else _Object((), at, Fate.TALK)
            elif term("doubt", "comma") or (term("line") and is_firm and self._is_a_name(at + 1)):
                fate = Fate.UNSURE
            elif term("stop") or not term("link", "filler", "so", "sign"):
                return self._unknown_name(at, is_firm)
            at += 1
        return None

    def _is_a_name(self, at: int) -> bool:
        line = hedges.sentence_after(self.terms, at)
        return bool(line) and all(term.seats or term("sign") for term in line)

    def _instead(self, at: int) -> _Object:
        """Talk, unless it goes on as in "je vote pas Léa mais Ben"."""
        rest = hedges.sentence_after(self.terms, at)
        if self.terms[at]("negation") and rest[2:] and rest[-2]("but") and rest[-1].seats:
            return _Object(rest[-1].seats, at + len(rest), Fate.UNSURE)
        return _Object((), at, Fate.TALK)

    def _between_hashes(self, at: int) -> _Object | None:
        first = self.terms[at].end
        texts = [token.text for token in self.tokens[first : first + 80]]
        if "#" not in texts[1:] or "\n" in (inside := texts[: texts.index("#", 1)]):
            return None
        closing = first + len(inside)
        end = next(i for i in range(at, len(self.terms)) if self.terms[i].end > closing) + 1
        name = " ".join(inside)
        picks = self.names.called(name)
        if not picks and end == at + 3 and (named := self._named(at + 1)):
            return replace(named, end=end, unknown=Fate.SURE, is_marked=True)
        fate = Fate.SURE if len(picks) == 1 else Fate.UNSURE
        picks = picks or self.names_in(self.terms[at:end]) or self.names.near(name)
        return _Object(picks, end, fate, Fate.SURE, is_marked=True)

    def _named(self, at: int) -> _Object | None:
        term, setting = self.terms[at], self.setting
        if term.seats:
            return _Object(term.seats, at + 1, Fate.SURE if len(term.seats) == 1 else Fate.UNSURE)
        if term("blank"):
            return _Object((BLANK,), at + 1, Fate.SURE)
        if term("none"):
            return _Object(
                (NONE,), at + 1, Fate.SURE if self.is_a_command else Fate.UNSURE, Fate.TALK
            )
        # Without a link, it may open a clause: "I vote you all calm down".
        unknown = Fate.UNSURE if self.terms[at - 1]("link") else Fate.TALK
        if term("myself") and setting.author:
            return _Object((setting.author,), at + 1, Fate.SURE, unknown)
        if not term("addressee", "third-person"):
            return None
        others = self.names_in(self.terms[max(0, at - 80) : at])
        if term("third-person"):  # "her" may be whom the answered message speaks of
            others += self._named_in_the_answered
        picks = tuple(dict.fromkeys(filter(None, (setting.answered, *others))))
        is_sure = picks == (setting.answered,)
        return _Object(picks, at + 1, Fate.SURE if is_sure else Fate.UNSURE, unknown)

    @cached_property
    def _named_in_the_answered(self) -> Labels:
        return self.names_in(terms_of(own_tokens(self.setting.answered_text), self.names))

    def _unknown_name(self, at: int, is_firm: bool) -> _Object | None:
        term = self.terms[at]
        if not term("unknown"):
            return None
        token = self.tokens[term.start]
        near = self.names.near(token.text)
        is_alone = not hedges.clauses(hedges.sentence_after(self.terms, at + 1))[0].words
        is_introduced = self.terms[at - 1]("colon", "hash")
        is_proper = token.typed.istitle() or self.tokens[term.start - 1].text == "@"
        if (is_proper and (is_firm or near)) or (is_alone and (is_firm or near or is_introduced)):
            return _Object(near, at + 1, Fate.UNSURE)
        return _Object(near, at + 1, Fate.UNSURE) if near and is_firm else None

    def _unknown_turn(self, start: int, at: int, verb: Verb) -> TypedOrder | None:
        """The author's own vote and a name, with nothing that makes it talk."""
        terms = self.terms
        before, after = hedges.sentence_before(terms, start), hedges.sentence_after(terms, at + 1)
        first, *rest = hedges.clauses(after)
        if rest and not first.words and "so" in rest[0].joints:
            first = rest[0]
        own = [*hedges.clauses(before)[-1].words, *first.words]
        picks = self.names_in(own)
        if not any(clause.words for clause in hedges.clauses(after)):
            picks = picks or tuple(filter(None, (*self.names_in(before), self.setting.answered)))
        is_talk = (
            any(word(*_NOT_AN_ORDER) and not word.seats for word in own)
            or hedges.is_a_question(terms, at + 1 + len(after))
            or hedges.before(terms, start, False) is Fate.TALK
        )
        if is_talk or not picks:
            return None
        return TypedOrder(verb, picks, is_sure=False, is_tentative=True, span=(start, at + 1))

    def names_in(self, terms: Sequence[Term]) -> Labels:
        return tuple(dict.fromkeys(seat for term in terms for seat in term.seats))
