"""Reading a length of time, or a date, as people type them."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from core.engine.spelling import fold, meant
from core.engine.time.calendar import HOUR, MINUTE
from locales.folder import folder
from locales.words import spoken, understood

_UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": 24 * HOUR, "week": 7 * 24 * HOUR}
# In this order, on words whose numbers are already digits. <name> is any entry of that word list.
_SAME_LENGTH = (
    (r"^(?:\+ ?|<for>(?: |(?<=')(?=\d)))| <more>$", ""),
    (r"^<half>[ -]", "0.5 "),
    (r"^1 <quarter> ?", "0.25 "),
    (r"^3 <quarter> ?", "0.75 "),
    (r"^(\d+) ?([^\W\d]+) <and-a-half>$", r"\1.5 \2"),
    (r"^(\d+) <and-a-half> ", r"\1.5 "),
    (r"(?<=[^\W\d])(?:\.?,| <and>|\.) ", " "),
    (r"(<hour> ?[0-5][0-9])$", r"\1min"),
)
_SAME_DATE = (
    (r"^<until> (?:<the> )?|(?<=\d)<ordinal>\b|\b0(?=\d)| <of>(?= )| <inclusive>$", ""),
    (r"[ /.,-]+", " "),
    (r"^<tomorrow>$", "tomorrow"),
)
_ENDING = (r"[ ,]*(?:\b<please>)?[ .!]*$", "")
_AMOUNT = r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?([^\W\d]+) ?"
_LONGEST = 80


def _in_digits(text: str, language: str) -> str:
    numbers = understood(language, "numbers")
    return re.sub(r"\w+", lambda word: meant(word[0], numbers, numbers) or word[0], fold(text))


def _rewrite(text: str, rules: Sequence[tuple[str, str]], language: str) -> str:
    def any_entry(name: re.Match[str]) -> str:
        entries = understood(language, "time").get(name[1], [])
        forms = {form for entry in entries for form in (fold(entry), _in_digits(entry, language))}
        return f"(?:{'|'.join(map(re.escape, sorted(forms, reverse=True))) or '(?!)'})"

    for pattern, same in (_ENDING, *rules):
        text = re.sub(re.sub(r"<([a-z-]+)>", any_entry, pattern), same, text)
    return text


def read_duration(text: str, language: str = "") -> float | None:
    """Such as "12h", "1h30", "3 jrs", "une demi-heure" or "2 days and 6 hours"."""
    text = _in_digits(text, language) if len(text) <= _LONGEST else ""
    if not re.fullmatch(f"(?:{_AMOUNT})+", text := _rewrite(text, _SAME_LENGTH, language)):
        return None
    seconds = 0.0
    for amount, typed in re.findall(_AMOUNT, text):
        if (unit := meant(typed, _UNITS, understood(language, "time"))) is None:
            return None
        seconds += float(amount.replace(",", ".")) * _UNITS[unit]
    return seconds


def read_date(text: str, now: float, timezone: str, language: str = "") -> float | None:
    """The end of the next such day. In figures, the day comes before the month."""
    text = _rewrite(fold(text), _SAME_DATE, language) if len(text) <= _LONGEST else ""
    tonight = datetime.fromtimestamp(now, ZoneInfo(timezone)).replace(
        hour=23, minute=59, second=0, microsecond=0
    )
    for ahead in range(366):
        day = tonight + timedelta(days=ahead)
        if text in _spellings(day, ahead, language):
            return day.timestamp()
    return None


def _spellings(day: date, ahead: int, language: str) -> Iterator[str]:
    yield f"{day.year} {day.month} {day.day}"
    yield f"{day.day} {day.month} {day:%y}"
    if ahead == 1:
        yield "tomorrow"
    for locale in (folder(code).locale.language for code in spoken(language)):
        weekday = fold(get_day_names("wide", locale=locale)[day.weekday()]).replace("-", " ")
        if ahead:  # "until Monday", said on a Monday, is next week's
            yield weekday
        dates = [f"{day.day} {day.month}"]
        for width in ("wide", "abbreviated"):
            month = fold(get_month_names(width, locale=locale)[day.month]).rstrip(".")
            dates += [f"{day.day} {month}", f"{month} {day.day}"]
        for each in dates:
            yield from (each, f"{each} {day.year}", f"{weekday} {each}")
