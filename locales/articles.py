"""A name that comes with its article, after the word that precedes it: "de" and "les Loups"."""

import re

_ARTICLE = re.compile(r"(?:(l)['’] ?|(le|la|les|the) )(?=\S)", re.IGNORECASE)
_CONTRACTED = {("de", "le"): "du", ("de", "les"): "des", ("à", "le"): "au", ("à", "les"): "aux"}
# The French words that hold an article, each with its preposition.
_HOLDING = {"le": "", "la": "", "les": "", "du": "de", "des": "de", "au": "à", "aux": "à"}
_DETERMINERS = ("the", "un", "une", "son", "sa", "votre", "notre", "leur", "our", "your", "their")
_VOWELS = tuple("AÀÂEÉÈÊIÎOÔU")


def split(name: str) -> tuple[str, str]:
    """Its article, if it has one, and the rest."""
    found = _ARTICLE.match(name)
    return ((found[1] or found[2]).lower(), name[found.end() :]) if found else ("", name)


def joined(article: str, bare: str) -> str:
    return f"l’{bare}" if article == "l" else f"{article} {bare}".lstrip()


def after(word: str, name: str, language: str) -> str:
    """Both of them. Where the word is an article itself, the name's own takes its place."""
    (article, bare), lower = split(name), word.lower()
    if language == "en" and lower in ("a", "an"):
        return f"{word[0]}{'n' * bare.upper().startswith(_VOWELS)} {bare}"
    if lower in ("un", "une") and article in ("le", "la"):
        return f"{_like(word, 'un' if article == 'le' else 'une')} {bare}"
    is_french = article not in ("", "the")
    if lower in _DETERMINERS or (lower in _HOLDING and not is_french):
        return f"{word} {bare}"
    if not is_french:
        return elided(word, name)
    preposition = _HOLDING.get(lower, lower)
    if contracted := _CONTRACTED.get((preposition, article)):
        return f"{_like(word, contracted)} {bare}"
    return _like(word, f"{preposition} {name}".lstrip()) if lower in _HOLDING else f"{word} {name}"


def as_a_title(word: str, name: str, language: str) -> str:
    """Where a sentence gives an office no article, it gets none: "la charge d’Amiral"."""
    article, bare = split(name)
    if word.lower() in (*_HOLDING, "a", "an"):
        return after(word, name, language)
    return f"{word[:-1]}’{bare}" if (word, article) == ("de", "l") else elided(word, bare)


def elided(word: str, name: str) -> str:
    """The name stays whole, whatever it begins with."""
    if word.lower() in ("de", "que") and name.upper().startswith(_VOWELS):
        return f"{word[:-1]}’{name}"
    return f"{word} {name}"


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def _like(word: str, other: str) -> str:
    return capitalised(other) if word[:1].isupper() else other
