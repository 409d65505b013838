"""Text that has broken bots, and how many examples to try."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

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


def examples(count):
    """The same ones on every run, unless FUZZ asks for more."""
    factor = int(os.environ.get("FUZZ", 0))
    return settings(
        max_examples=count * (factor or 1),
        derandomize=not factor,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
