"""AM30: the spirits may not spell a player's name, a card's name or a date, in either language."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby

from core.engine.game import Game
from core.engine.spelling import find, fold

_CARDS = """
    citoyen citoyenne mort cavalier cavalière guerre pestilence chaos famine mort-aux-rats hrun
    vampire dragon carotte dame vétérini jeanson vimaire détritus bibliothécaire mémé ciredutemps
    économe citoyens citoyennes cavaliers cavalières vampires dragons
    citizen citizens death horseman horsemen librarian bursar vetinari vimes carrot granny
    weatherwax
"""
_EVERYDAY = {"même", "meme", "mort", "guerre", "chaos", "death", "carrot"}  # spelt just so

_UNITS = "jour journée nuit aube soir day night dawn"
_INITIALS = "j n d"
_NUMBERS = """
    zéro deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
    vingt trente one two three four five seven eight nine ten eleven twelve ii iii iv
"""
_ORDINALS = """
    premier première second seconde deuxième troisième quatrième cinquième sixième septième
    huitième neuvième dixième onzième douzième
    first third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
"""
_MONTHS = """
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre
    janv jan févr fév feb avr juil oct nov déc
    january february march april june july august september october november december
"""
_WEEKDAYS = """
    lundi mardi mercredi jeudi vendredi samedi dimanche
    monday tuesday wednesday thursday friday saturday sunday
"""
# After these, "un" in "la nuit un" is no article.
_CLAUSE_OPENERS = "je j tu il elle on nous vous ils elles le la les l et ou est etait c qui que"

_GAP = r"[\W_]*"
_END = r"(?![^\W_])"
_LOOKALIKES = {"a": "[a4@]", "e": "[e3]", "i": "[i1]", "o": "[o0]", "s": "[s5$]"}


def _spelling(word: str) -> str:
    """The word, whatever is put between its letters and however long they are drawn out."""
    letters = [letter for letter in fold(word) if letter.isalnum()] or list(fold(word))
    runs = ((_LOOKALIKES.get(each, re.escape(each)), list(run)) for each, run in groupby(letters))
    return _GAP.join(
        f"{letter}++" + f"(?:{_GAP}{letter}++)?" * (len(run) - 1) for letter, run in runs
    )


def _any_of(words: str | Iterable[str]) -> str:
    listed = words.split() if isinstance(words, str) else words
    return f"(?:{'|'.join(map(_spelling, sorted(set(listed), key=lambda w: (-len(w), w))))})"


_UNIT, _MONTH = _any_of(_UNITS), _any_of(_MONTHS)
_NUMBER = rf"(?:\d+|{_any_of(_NUMBERS)})"
_ORDINAL = rf"(?:\d+{_GAP}(?:ere|er|re|ieme|eme|nde|nd|e|st|rd|th)|{_any_of(_ORDINALS)})"
_DATES = (
    rf"(?:{_UNIT}|{_any_of(_INITIALS)}){_GAP}(?:(?:numero|number|no|n){_GAP})?{_NUMBER}",
    rf"{_UNIT}{_GAP}(?:numero{_GAP}une?|une?(?! \w)|une?(?= {_any_of(_CLAUSE_OPENERS)}{_END}))",
    rf"(?<=\b(?:le|au|du) )jour{_GAP}un",
    rf"{_ORDINAL}{_GAP}{_UNIT}",
    rf"(?:{_ORDINAL}|{_NUMBER}){_GAP}(?:of{_GAP})?{_MONTH}",
    rf"(?:{_MONTH}|may){_GAP}(?:the{_GAP})?(?:\d+(?:st|nd|rd|th)?)",
    rf"\d+(?:st|nd|rd|th)?{_GAP}(?:of{_GAP})?may",
    r"\d{1,4}[/-]\d{1,2}(?:[/-]\d{2,4})?|\d{1,2}\.\d\d(?:\.\d{2,4})?",
    _any_of(_WEEKDAYS),
)


def forbidden_word(game: Game, text: str, other_names: Sequence[str]) -> str | None:
    """The first one, as it was written. A part of a name, such as "Marie" of "Marie D.", is one."""
    players = [*game.names, *other_names]
    parts = [part for name in players for part in re.findall(r"[^\W\d_]{3,}", name)]
    new_cards = [card.name for card in game.state.settings.cards]
    names = _any_of(filter(fold, [*players, *parts, *new_cards, *_CARDS.split()]))

    text = unicodedata.normalize("NFC", text)
    found = (text[start:end] for start, end in find("|".join((*_DATES, names)), text))
    return next((word for word in found if word not in _EVERYDAY - set(players)), None)
