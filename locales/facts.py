"""The kinds of fact that the books tell or announce: each has its sentence."""

import re
from functools import cache
from importlib.resources import files

from locales.catalog import DEFAULT_LANGUAGE


@cache
def kinds() -> frozenset[str]:
    folder = files("locales") / DEFAULT_LANGUAGE
    every = (*folder.iterdir(), *(folder / "books").iterdir())
    texts = "\n".join(file.read_text("utf-8") for file in every if file.name.endswith(".ftl"))
    return frozenset(re.findall(r"^(?:told|announced)-([\w-]+)", texts, re.MULTILINE))
