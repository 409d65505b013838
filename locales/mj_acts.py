"""An act of the MJ in words, for the console and the chronicle."""

from collections.abc import Sequence

from core.engine.mj_actions import UNDO
from core.engine.state import NOBODY
from locales.catalog import Html, escape
from locales.translator import Translator


def word(texts: Translator, act: str, place: int, pick: str) -> Html:
    match act, place:
        case "card", 1:
            return texts.card(pick)
        case ("side", 1) | ("win", 0):
            return texts("forecast-nobody") if pick == NOBODY else texts(f"side-{pick}")
        case "votes", 1:
            return escape(f"{int(pick):+}".replace("-", "−"))
        case "roll", 1:
            return texts(f"roll-{pick}")
    return escape(pick)


def phrase(texts: Translator, act: str, part: str, picks: Sequence[str], step: str = "") -> Html:
    """One of the act's texts, which has its first two picks as $who and $what."""
    who, what, *_ = (*(word(texts, act, place, pick) for place, pick in enumerate(picks)), "", "")
    return texts(f"act-{act}{part}", who=who, what=what, step=step)


def told(texts: Translator, act: str, words: Sequence[str]) -> Html:
    """The words of an undo are the act that it takes back."""
    if act == UNDO:
        return texts("act-undo.told", what=told(texts, words[0], words[1:]))
    return phrase(texts, act, ".told", words)
