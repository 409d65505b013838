"""The text of a file that a person saved."""

from math import inf

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str | None:
    """With its lines ended by \\n. None for what is not text."""
    # No reading is judged by its looks: "ÉLODIE ★" is a fine name, and scores as noise.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    first = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if first is None or "\0" in (text := str(first)):
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")
