"""Who stands for election, and whose each chosen name is."""

from collections.abc import Mapping

from core.table.outgoing.types import BoardUpdate
from locales.catalog import Html, escape, join
from locales.translator import Translator
from tgbot.render.screen import Keyboard, link


def with_holder(texts: Translator, name: str, holders: Mapping[str, str]) -> str:
    if name not in holders:
        return escape(name)
    return texts("seat-and-holder", who=name, holder=holders[name])


def candidates(texts: Translator, letter: BoardUpdate) -> list[Html]:
    lines = [
        texts("board-candidate-says", who=each.who, text=each.words)
        if each.words
        else texts("board-candidate", who=each.who)
        for each in letter.candidacies or []
    ]
    return [join([texts("board-candidates"), *lines])] if lines else []


def stand_row(texts: Translator, letter: BoardUpdate, bot: str) -> Keyboard:
    if letter.candidacies is None:
        return []
    return [[link(texts("button-stand"), bot, "stand", letter.heading.game)]]
