"""Reading a length of time, or a date, as people type them in French and in English."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from core.engine.calendar import HOUR, MINUTE
from core.engine.spelling import fold

_UNITS = {
    name: seconds
    for names, seconds in (
        ("m mn min minute", MINUTE),
        ("h hr heure hour", HOUR),
        ("j d jour day", 24 * HOUR),
        ("semaine week", 7 * 24 * HOUR),
    )
    for name in names.split()
}
_AMOUNT = r"([0-9]{1,4}(?:[.,][0-9]{1,3})?) ?([a-z]+) ?"


def read_duration(text: str) -> float | None:
    """Such as "12h", "1h30", "1,5 j" or "2 days 6 hours"."""
    text = re.sub(r"(?<=h)( ?[0-5][0-9])$", r"\1min", fold(text))
    if not re.fullmatch(f"(?:{_AMOUNT})+", text):
        return None
    seconds = 0.0
    for amount, unit in re.findall(_AMOUNT, text):
        if (length := _UNITS.get(unit.removesuffix("s"))) is None:
            return None
        seconds += float(amount.replace(",", ".")) * length
    return seconds


def read_date(text: str, now: float, timezone: str) -> float | None:
    """The end of the next such day. The day comes before the month."""
    text = re.sub(r"^(?:jusqu.au|until) ", "", fold(text))
    tonight = datetime.fromtimestamp(now, ZoneInfo(timezone)).replace(
        hour=23, minute=59, second=0, microsecond=0
    )
    for day in (tonight + timedelta(days=ahead) for ahead in range(366)):
        short = (f"{day:%d/%m}", f"{day.day}/{day.month}", f"{day.day}/{day:%m}")
        if text in (*short, *(f"{each}/{day.year}" for each in short), f"{day:%Y-%m-%d}"):
            return day.timestamp()
    return None
