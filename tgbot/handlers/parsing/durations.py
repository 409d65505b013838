"""Reading a length of time, or a date, as people type them in French and in English."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from core.engine.spelling import fold
from core.engine.time.calendar import HOUR, MINUTE
from locales.catalog import LANGUAGES

_UNITS = {
    name: seconds
    for names, seconds in (
        ("sec seconde second", 1),
        ("m mn min minute", MINUTE),
        ("h hr heure hour", HOUR),
        ("j jr d jour journee day", 24 * HOUR),
        ("sem semaine w wk week", 7 * 24 * HOUR),
    )
    for name in names.split()
}
_NUMBERS = {
    word: str(number)
    for words in (
        "un deux trois quatre cinq six sept huit neuf dix onze douze",
        "one two three four five six seven eight nine ten eleven twelve",
    )
    for number, word in enumerate(words.split(), 1)
} | {"une": "1", "a": "1", "an": "1", "quinze": "15", "vingt": "20", "trente": "30"}
_NUMBERS |= {"fifteen": "15", "twenty": "20", "thirty": "30"}
# In this order, on words whose numbers are already digits.
_SAME_LENGTH = (
    (r"^(?:\+ ?|(?:de|pour|pendant|encore|for|by) |d'(?=[0-9]))", ""),
    (r" (?:de plus|more)$", ""),
    (r"^(?:(?:1 )?demie?[ -]|half 1 |1 half[ -])", "0.5 "),
    (r"^([13]) (?:quarts? d'|quarters? of 1 )", lambda found: f"{int(found[1]) / 4} "),
    (r"^([0-9]+) ?([a-z]+) (?:et demie?|and 1 half)$", r"\1.5 \2"),
    (r"^([0-9]+) and 1 half ", r"\1.5 "),
    (r"(?<=[a-z])(?:\.?,| et| and|\.) ", " "),
    (r"((?:h|hrs?|heures?|hours?) ?[0-5][0-9])$", r"\1min"),
)
_AMOUNT = r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?([a-z]+) ?"
_ENDING = r"[ ,]*(?:\b(?:svp|stp|merci|please|thanks))?[ .!]*$"
_LONGEST = 80


def _words(text: str) -> str:
    return re.sub(_ENDING, "", fold(text[:_LONGEST])) if len(text) <= _LONGEST else ""


def read_duration(text: str) -> float | None:
    """Such as "12h", "1h30", "3 jrs", "une demi-heure" or "2 days and 6 hours"."""
    text = re.sub(r"\b[a-z]+\b", lambda word: _NUMBERS.get(word[0], word[0]), _words(text))
    for pattern, same in _SAME_LENGTH:
        text = re.sub(pattern, same, text)
    if not re.fullmatch(f"(?:{_AMOUNT})+", text):
        return None
    seconds = 0.0
    for amount, unit in re.findall(_AMOUNT, text):
        if unit == "ms" or (length := _UNITS.get(unit.removesuffix("s"))) is None:
            return None
        seconds += float(amount.replace(",", ".")) * length
    return seconds


def read_date(text: str, now: float, timezone: str) -> float | None:
    """The end of the next such day. In figures, the day comes before the month."""
    text = re.sub(r"^(?:jusqu.(?:au|a)|until|till) (?:the )?", "", _words(text))
    text = re.sub(r"(?<=[0-9])(?:er|st|nd|rd|th)\b|\b0(?=[0-9])| inclus$", "", text)
    text = " ".join(re.split(r"[ /.,-]+", text))
    tonight = datetime.fromtimestamp(now, ZoneInfo(timezone)).replace(
        hour=23, minute=59, second=0, microsecond=0
    )
    for ahead in range(366):
        day = tonight + timedelta(days=ahead)
        if text in _spellings(day, ahead):
            return day.timestamp()
    return None


def _spellings(day: date, ahead: int) -> Iterator[str]:
    yield f"{day.year} {day.month} {day.day}"
    yield f"{day.day} {day.month} {day:%y}"
    if ahead == 1:
        yield from ("demain", "tomorrow")
    for language in LANGUAGES:
        weekday = get_day_names("wide", locale=language)[day.weekday()].lower()
        if ahead:  # "until Monday", said on a Monday, is next week's
            yield weekday
        dates = [f"{day.day} {day.month}"]
        for width in ("wide", "abbreviated"):
            month = fold(get_month_names(width, locale=language)[day.month]).rstrip(".")
            dates += [f"{day.day} {month}", f"{month} {day.day}"]
        for each in dates:
            yield from (each, f"{each} {day.year}", f"{weekday} {each}")
