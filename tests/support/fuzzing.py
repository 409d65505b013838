"""Text that has broken bots, and how many random examples to try.

Every run tries the same few. `FUZZ=20 python3 -m tests` tries twenty times as many seeds and
examples, and Hypothesis then draws new ones.
"""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

FACTOR = int(os.environ.get("FUZZ", 0))
ODD = st.sampled_from(
    [
        *("", " ", "\n", "#", "@", "/", "=", ",", "|", "_", "-", "0", "-1", "1e309", "nan", "inf"),
        *("<b>", "</i>", "&amp;", "&", "<", '"', "'", "{ $who }", "%s", "\\", "../x", "9" * 40),
        *("\u200f", "\u3164", "\u00a0", "\u0301", "\u2028", "🐺", "²", "٣", "ﷺ", "İ", "ß"),
    ]
)


def jumble(*words, most=8, glue=""):
    pieces = st.one_of(*words, ODD, st.text(max_size=4))
    return st.lists(pieces, max_size=most).map(glue.join)


def seeds(count):
    return range(count * (FACTOR or 1))


def examples(count):
    return settings(
        max_examples=count * (FACTOR or 1),
        derandomize=not FACTOR,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
