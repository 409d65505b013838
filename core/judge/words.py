"""The words of a line of a case, and the times of its timeline."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

_TIME = re.compile(r"(2[01]\d\d-\d\d-\d\dT\d\d:\d\d(?::\d\d)?)(\.\d+)?(Z|[+-]\d\d:\d\d)?", re.ASCII)
_WORD = re.compile(r'"((?:[^"”\\]++|\\.)*+)["”]|“((?:[^"“”\\]++|\\.)*+)["”]|(\S+)')


def split_words(line: str) -> list[str]:
    """A name with spaces goes in double quotes."""
    words = _WORD.finditer(line)
    return [word[3] or re.sub(r"\\(.)", r"\1", word[1] or word[2] or "") for word in words]


def join_words(words: list[str]) -> str:
    def spell(word: str) -> str:
        if re.fullmatch(r'[^\s"“]+', word):
            return word
        return '"' + re.sub(r'(["”\\])', r"\\\1", word) + '"'

    return " ".join(map(spell, words))


def spell_time(moment: float, zone: str) -> str:
    """With every digit, since a replay must fall on the same side of each deadline."""
    seconds, _, fraction = repr(float(moment)).partition(".")
    local = datetime.fromtimestamp(int(seconds), ZoneInfo(zone)).isoformat()
    return local if fraction == "0" else f"{local[:19]}.{fraction}{local[19:]}"


def read_time(text: str, zone: str) -> float | None:
    if (found := _TIME.fullmatch(text)) is None:
        return None
    try:
        local = datetime.fromisoformat(found[1] + (found[3] or ""))
    except ValueError:
        return None
    seconds = int(local.replace(tzinfo=local.tzinfo or ZoneInfo(zone)).timestamp())
    return float(f"{seconds}{found[2] or ''}")
