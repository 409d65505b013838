"""The story that is told above the facts. Its words are in each language's `scenes` folder."""

from collections.abc import Sequence
from hashlib import sha256

from core.engine.events import Value
from core.engine.state import LOVERS
from core.table.outgoing.cues import DEATH, Cue
from locales import host_scenes
from locales.catalog import Catalog, Html, join
from locales.translator import Translator


def tell(texts: Translator, cue: Cue) -> Html:
    """One scene. It depends on the cue and the game's public id, and on nothing else."""
    own = host_scenes.tell(texts, cue)
    if cue.scene in ("victory", "no_victory"):
        cards = dict.fromkeys((*cue.lone_winners, *cue.winning_cards))
        parts = [own or _epilogue(texts, cue), *(_won(texts, cue, card, own) for card in cards)]
    elif own:
        parts = [own]
    elif cue.scene == DEATH:
        parts = [variant(texts, f"death-{cue.cause}", cue.nth_of_cause, player=cue.player)]
        parts.append(_epitaph(texts, cue))
    else:
        parts = [variant(texts, cue.scene.replace("_", "-"), cue.nth, player=cue.player)]
    return join(parts, " ")


def variant(texts: Translator, name: str, nth: int = 0, /, **values: Value) -> Html:
    """The book's own variants come first, then the neutral ones, and only then one again."""
    key, neutral = f"scene-{name}", Catalog(texts.language)
    worded = texts.worded(values)
    voices = [texts.catalog, neutral] if texts.catalog.rewords(key) else [neutral]
    pool = [(voice, each) for voice in voices for each in _shuffled(texts, voice.attributes(key))]
    if not pool:
        return Html()
    voice, chosen = pool[nth % len(pool)]
    return voice(chosen, **worded)


def _shuffled(texts: Translator, keys: Sequence[str]) -> list[str]:
    game = texts.heading.game if texts.heading else ""
    return sorted(keys, key=lambda key: sha256(f"{game} {key}".encode()).digest())


def _epitaph(texts: Translator, cue: Cue) -> Html:
    """A card that has used up its variants gets none."""
    name = f"card-{cue.card}"
    is_left = cue.nth_of_card < len(texts.catalog.attributes(f"scene-{name}"))
    if is_left and _is_ours(texts, cue.card):
        return variant(texts, name, cue.nth_of_card, player=cue.player)
    return Html()


def _won(texts: Translator, cue: Cue, card: str, hosts_epilogue: Html) -> Html:
    is_ours = card in cue.lone_winners and _is_ours(texts, card) and not hosts_epilogue
    return host_scenes.won(texts, cue, card) or (
        variant(texts, f"won-{card}") if is_ours else Html()
    )


def _epilogue(texts: Translator, cue: Cue) -> Html:
    scene = cue.scene.replace("_", "-")
    winner = cue.side if _is_ours(texts, cue.side) else ""
    names = (f"{scene}-{winner}-{cue.cause}", f"{scene}-{winner}", f"{scene}-{cue.cause}", scene)
    return next(filter(None, (variant(texts, name) for name in names)))


def _is_ours(texts: Translator, name: str) -> bool:
    """Our words may be untrue of a card or a side that a host has written or changed."""
    if not texts.written or name == LOVERS:
        return True
    names = texts.written.describer.names
    return all(each.shipped for each in (names.cards.get(name), names.sides.get(name)) if each)
