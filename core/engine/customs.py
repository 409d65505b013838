"""The table's customs: options that every book has, and that change none of its rules."""

from collections.abc import Mapping

from core.engine.house_rules import HouseRule
from core.engine.state import OptionValue

SILENT_NIGHTS = HouseRule("silent_nights", default=False)
PLAYERS_ONLY = HouseRule("players_only", default=False)
LAST_WORDS = HouseRule("last_words", default=False)
OPEN_ROOMS = HouseRule("open_rooms", default=False)
CUSTOMS = (SILENT_NIGHTS, PLAYERS_ONLY, LAST_WORDS, OPEN_ROOMS)


def is_chosen(custom: HouseRule[bool], options: Mapping[str, OptionValue]) -> bool:
    return bool(options.get(custom.name, custom.default))
