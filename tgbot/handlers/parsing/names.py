"""The names that a table's seats answer to."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from core.table.model import Seat
from core.table.seat_names import name_key
from tgbot.handlers.parsing.tokens import Token, tokens_of, words_in
from tgbot.handlers.parsing.vocabulary import is_an_entry

_ENDS_A_NAME = set("\n,;:!?#")
_LONGEST = 48  # tokens
_ALIKE = 72  # out of 100

Labels = tuple[str, ...]


def _words(name: str) -> list[str]:
    return words_in(tokens_of(name))


def _keys_of(seat: Seat) -> Iterator[str]:
    yield name_key(seat.label)
    yield f"@{seat.member.id}"
    if seat.member.username:
        yield f"@{seat.member.username.lower()}"


def _names_of(seat: Seat) -> set[str]:
    member = seat.member
    whole = (f"{first} {member.last_name}" for first in (seat.label, member.first_name))
    return {name.strip() for name in (seat.label, member.first_name, member.username, *whole)}


class Names:
    """A label as it is written comes first, then its letters alone, then the holder's own names."""

    def __init__(self, seats: Sequence[Seat], language: str = "") -> None:
        self.language = language
        self._names = {seat.label: list(map(_words, _names_of(seat))) for seat in seats}
        self._exact = {key: seat.label for seat in seats for key in _keys_of(seat)}
        self._by_letters: dict[str, Labels] = {}
        self._word_counts: dict[str, int] = {}
        labels = {seat.label: _words(seat.label) for seat in seats}
        for label, words in labels.items():
            self._add(words, label)
        taken = set(self._by_letters)
        for seat in seats:
            for words in self._names[seat.label]:
                if "".join(words) not in taken and not is_an_entry(words, language):
                    self._add(words, seat.label)
                    # A name that holds another label, or begins one, takes no vote from it.
                    is_a_rename = words[: len(labels[seat.label])] != labels[seat.label]
                    for label, own in labels.items():
                        holds_it = is_a_rename and own and set(own) <= set(words)
                        if holds_it or own[: len(words)] == words:
                            self._add(words, label)
        keys = (*self._exact, *self._by_letters)
        self._beginnings = {key[:length] for key in keys for length in range(1, len(key) + 1)}

    def _add(self, words: Sequence[str], label: str) -> None:
        if key := "".join(words):
            self._by_letters[key] = tuple(dict.fromkeys((*self._by_letters.get(key, ()), label)))
            self._word_counts[key] = max(len(words), self._word_counts.get(key, 0))

    def called(self, name: str) -> Labels:
        """The seats that answer to exactly this."""
        if label := self._exact.get(name_key(name)):
            return (label,)
        return self._by_letters.get("".join(_words(name)), ())

    def at(self, tokens: Sequence[Token], start: int) -> tuple[int, Labels]:
        """Where the longest name that begins here ends, and who answers to it."""
        found: tuple[int, Labels] = (start, ())
        exact, letters, count, is_cut = "", "", 0, not tokens[start].is_word
        for at in range(start, min(len(tokens), start + _LONGEST)):
            token = tokens[at]
            exact += token.text
            is_cut |= token.text in _ENDS_A_NAME
            if token.is_word:
                letters, count = letters + token.text, count + 1
            if exact not in self._beginnings and (is_cut or letters not in self._beginnings):
                break
            # "Paul a menti" does not name Paula.
            is_last = at + 1 == len(tokens) or not tokens[at + 1].is_word
            if not (is_last or count <= self._word_counts.get(letters, count)):
                continue
            if exact in self._exact:
                found = at + 1, (self._exact[exact],)
            elif token.is_word and not is_cut and letters in self._by_letters:
                found = at + 1, self._by_letters[letters]
        return found

    def near(self, name: str) -> Labels:
        """Those of whom it may be a short form, the initials or a misspelling, likeliest first."""
        typed = "".join(_words(name))
        scores = {label: _likeness(typed, names) for label, names in self._names.items()}
        best = sorted(scores, key=lambda label: -scores[label])
        return tuple(label for label in best if scores[label] >= _ALIKE)


def _likeness(typed: str, names: Sequence[list[str]]) -> float:
    best = 0.0
    for words in filter(None, names):
        forms = ("".join(words), *words)
        initials = "".join(word[0] for word in words)
        if len(typed) > 1 and (typed == initials or any(f.startswith(typed) for f in forms)):
            return 100
        if len(typed) > 2:
            is_longer = len(forms[0]) > 2 and typed.startswith(forms[0])
            best = max(best, _ALIKE * is_longer, *(fuzz.ratio(typed, form) for form in forms))
    return best
