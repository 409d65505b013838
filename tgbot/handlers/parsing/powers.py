"""An order that begins with the name of a power, such as "je soigne Ben" or "link Ana and Dan"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.engine.spelling import slug
from core.engine.state import NONE
from locales.words import understood
from tgbot.handlers.parsing.names import Names
from tgbot.handlers.parsing.orders import Setting
from tgbot.handlers.parsing.terms import Term, own_tokens, terms_of
from tgbot.handlers.parsing.tokens import Token, tokens_of, words_in

_MAY_COME_FIRST = ("speaker", "filler", "so", "pause", "hash")
_SHORTEST_STEM = 2


@dataclass(frozen=True)
class PowerOrder:
    picks: tuple[str, ...]
    is_sure: bool  # it says nothing else, and each name fits one seat
    length: int  # of the power's name, in words
    is_exact: bool  # that name is not inflected


def read(text: str, spellings: Iterable[str], setting: Setting) -> PowerOrder | None:
    """None for talk. The names keep their order, which matters to a redirection."""
    tokens, names = own_tokens(text), Names(setting.seats, setting.language)
    lists = understood(setting.language, "powers")
    words = {
        name: {slug(each).replace("-", "") for each in entries} for name, entries in lists.items()
    }
    verbs = [verb for spelling in spellings if (verb := words_in(tokens_of(spelling)))]
    found: list[PowerOrder] = []
    oneself: list[str] = []
    for term in terms_of(tokens, names):
        for verb in verbs if not term.quote else ():
            if end := _end_of(verb, tokens, term.start, words["ending"]):
                picks, is_sure = _picks(tokens[end:], names, setting.author, words["between"])
                if picks or is_sure:
                    is_exact = tokens[term.start].text == verb[0]
                    found.append(PowerOrder((*oneself, *picks), is_sure, len(verb), is_exact))
        if "".join(words_in(tokens[term.start : term.end])) in words["reflexive"]:
            oneself = [setting.author]
        elif term.seats or not term(*_MAY_COME_FIRST) or term("irony"):
            break
    return max(found, key=closeness, default=None)


def closeness(order: PowerOrder) -> tuple[bool, int, bool]:
    return order.is_sure, order.length, order.is_exact


def _end_of(verb: Sequence[str], tokens: Sequence[Token], start: int, endings: set[str]) -> int:
    """Where the verb ends if it begins here, and otherwise 0."""
    places = [at for at in range(start, len(tokens)) if tokens[at].is_word][: len(verb)]
    typed = [tokens[at].text for at in places]
    fits = places[:1] == [start] and typed[1:] == verb[1:]
    return places[-1] + 1 if fits and _stems(typed[0], endings) & _stems(verb[0], endings) else 0


def _stems(word: str, endings: set[str]) -> set[str]:
    stems = (word.removesuffix(ending) for ending in endings)
    return {word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)}


def _picks(
    tokens: Sequence[Token], names: Names, author: str, between: set[str]
) -> tuple[list[str], bool]:
    picks: list[str] = []
    is_sure, awaits_a_name = True, False
    for term in terms_of(tokens, names):
        if meant := _meant_by(term, author):
            picks.append(meant[0])
            is_sure, awaits_a_name = is_sure and len(meant) == 1, False
        elif not term("sign") and tokens[term.start].text in between:
            awaits_a_name = True
        elif not term("sign") or term("question", "irony", "or"):
            is_sure = False
    return picks, is_sure and not awaits_a_name and (NONE not in picks or len(picks) == 1)


def _meant_by(term: Term, author: str) -> Sequence[str]:
    return term.seats or ([author] if term("myself") else [NONE] if term("none", "blank") else [])
