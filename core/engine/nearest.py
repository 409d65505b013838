"""The right word, for one that is misspelt or put in French."""

from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache

from core.engine.spelling import slug

_LONGEST = 60
_KEYS_IN_FRENCH = {
    "title": "titre",
    "book": "livre",
    "story": "histoire recit introduction",
    "deck": "composition compo paquet",
    "options": "reglages regles",
    "card": "carte role nouvelle_carte",
    "name": "nom",
    "side": "camp equipe",
    "text": "texte description",
    "powers": "pouvoirs",
    "order": "ordre",
    "orders": "ordres",
    "ask": "question",
    "uses": "usages utilisations fois",
    "pace": "rythme",
    "hour": "heure",
    "timezone": "fuseau fuseau_horaire",
    "speed": "vitesse",
    "lightning": "foudre",
    "players": "joueurs",
    "dice": "des",
    "died": "morts",
    "winners": "gagnants vainqueurs",
}


@lru_cache(maxsize=1024)
def _key_name(given: str) -> str:
    return slug(given).replace("-", "_")


def key_name(given: str) -> str:
    """A key as files spell it: "Not told" is "not_told"."""
    return _key_name(given[:_LONGEST])


def nearest(given: str, known: Collection[str]) -> str | None:
    meant = {french: word for word in known for french in _KEYS_IN_FRENCH.get(word, "").split()}
    meant |= {key_name(word): word for word in known}
    found = get_close_matches(key_name(given), meant, 1, cutoff=0.7)
    return meant[found[0]] if found else None
