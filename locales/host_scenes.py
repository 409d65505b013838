"""The scenes that a host has written, filled in with what the group knows."""

import re
from collections.abc import Mapping

from core.table import themes
from core.table.outgoing.cues import DEATH, Cue
from locales import articles
from locales.catalog import Html, escape, plain
from locales.translator import Translator

_LAST_WORD = re.compile(r"(?<![^\W_])(?:(?P<word>[^\W\d_]+) |(?P<cut>[dl]|qu)['’])\Z", re.I)
_SENTENCE_START = re.compile(r"(?:\A|[.!?…]\s|\n)[\W_]*\Z")


def tell(texts: Translator, cue: Cue) -> Html:
    """Nothing if the host has no text for it, or only texts that need what the rules hide."""
    if cue.scene == DEATH:
        return _death(texts, cue)
    if cue.scene != "victory":
        return _pick(texts, _written(texts, cue.scene), cue.nth, {"player": cue.player})
    if not (own := _written(texts, cue.scene, side=cue.side) or _written(texts, cue.scene)):
        return Html()
    values = {"player": plain(texts.names(cue.winners)), "side": side(texts, cue.side)}
    return _pick(texts, own, _draw(texts), values)


def won(texts: Translator, cue: Cue, winning: str) -> Html:
    """The victory of one card, which follows that of its side."""
    if not (own := _written(texts, "victory", card=winning)):
        return Html()
    held = zip(cue.winners, cue.winning_cards, strict=True)
    holders = plain(texts.names(name for name, each in held if each == winning))
    values = {
        "player": holders,
        "card": card(texts, winning),
        "side": side(texts, _side_of(texts, winning)),
    }
    return _pick(texts, own, _draw(texts), values)


def _side_of(texts: Translator, name: str) -> str:
    cards = texts.book.card_named if texts.book else {}
    return cards[name].side if name in cards else ""


def _death(texts: Translator, cue: Cue) -> Html:
    """Where only the card is shown, the side is the card's: its holder's may be a secret."""
    shown = cue.side or _side_of(texts, cue.card)
    of_card, of_side = _written(texts, DEATH, card=cue.card), _written(texts, DEATH, side=shown)
    common = _written(texts, DEATH)
    if not (of_card or of_side or common):
        return Html()
    if cue.cause == "late":  # the fall has had its scene
        common = [text for text in common if themes.placeholders(text) - {"player"}]
    values = {
        "player": cue.player,
        "card": cue.card and card(texts, cue.card, cue.face),
        "side": shown and side(texts, shown),
    }
    return (
        _pick(texts, of_card if cue.card else [], cue.nth_of_card, values)
        or _pick(texts, of_side if shown else [], cue.nth_of_side if cue.side else cue.nth, values)
        or _pick(texts, common, cue.nth, values)
    )


def card(texts: Translator, name: str, face: str = "") -> str:
    """With its article, unless a host has given it none."""
    if texts.written:
        return plain(texts.written.describer.names.card_in_a_sentence(name))
    shown = texts.card(name, face)
    is_new = texts.heading and any(each.id == name for each in texts.heading.cards)
    if is_new or articles.split(shown)[0]:
        return plain(shown)
    return texts.plain("with-its-article", id=face or name, name=shown)


def side(texts: Translator, name: str) -> str:
    """A card that wins alone stands where a side would."""
    is_a_card = texts.book and name in texts.book.card_named and name not in texts.book.sides
    return card(texts, name) if is_a_card else texts.plain(f"side-{name}")


def _written(texts: Translator, scene: str, card: str = "", side: str = "") -> list[str]:
    scenes = themes.get(texts.heading.theme if texts.heading else "").scenes
    fitting = (each for each in scenes if (each.name, each.card, each.side) == (scene, card, side))
    return [text for each in fitting for text in each.texts]


def _draw(texts: Translator) -> int:
    """For a scene that comes once, from the game's public id."""
    return sum(texts.heading.game.encode()) if texts.heading else 0


def _pick(texts: Translator, written: list[str], nth: int, values: Mapping[str, str]) -> Html:
    usable = [text for text in written if all(map(values.get, themes.placeholders(text)))]
    return escape(fill(usable[nth % len(usable)], values, texts.language)) if usable else Html()


def fill(text: str, values: Mapping[str, str], language: str) -> str:
    filled, passed = "", 0
    for found in themes.PLACEHOLDER.finditer(text):
        before, passed, name = text[passed : found.start()], found.end(), found["name"]
        if not name:
            filled += before + found[0][0]
        elif last := _LAST_WORD.search(before):
            word = last["word"] or f"{last['cut']}e"
            filled += before[: last.start()] + (
                articles.elided(word, values[name])
                if name == "player"
                else articles.after(word, values[name], language)
            )
        else:
            filled += before
            is_first = name != "player" and _SENTENCE_START.search(filled[-20:])
            filled += articles.capitalised(values[name]) if is_first else values[name]
    return filled + text[passed:]
