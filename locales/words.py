"""The word lists that typed orders are read with."""

import tomllib
from importlib.resources import files


def word_lists(language: str) -> dict[str, list[str]]:
    source = (files("locales") / language / "words.toml").read_text(encoding="utf-8")
    return {
        name: [entry.strip() for entry in entries.split(",") if entry.strip()]
        for name, entries in tomllib.loads(source).items()
    }
