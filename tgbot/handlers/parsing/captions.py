"""Which card or scene the caption of a picture names."""

from dataclasses import dataclass

from core.engine.decks import card_id
from core.engine.nearest import nearest
from core.engine.spelling import slug
from core.files import names
from core.table import pictures
from core.table.loaded_game import LoadedGame
from locales.catalog import plain
from locales.translator import Translator
from locales.words import spoken
from tgbot.render.pictures import name

_LONGEST = 100


@dataclass(frozen=True)
class Caption:
    subject: str = ""
    namesake: str = ""  # a card that has the name of this scene
    near: str = ""  # if it names nothing


def read(loaded: LoadedGame, caption: str) -> Caption:
    typed = slug(caption[:_LONGEST])
    languages = [Translator(code, loaded.heading) for code in spoken(loaded.table.language)]
    cards: dict[str, str] = {}
    scenes: dict[str, str] = {}
    for subject in pictures.subjects(loaded.book):
        card = pictures.card_of(subject)
        spellings = [card or subject, *(plain(name(texts, subject)) for texts in languages)]
        for face in loaded.book.card_named[card].faces if card else ():
            spellings += [plain(texts.card(card, face)) for texts in languages]
        for spelling in spellings:
            for key in filter(None, (slug(spelling), card_id(spelling))):
                (cards if card else scenes).setdefault(key, subject)

    def card_named(words: str) -> str:
        if words in cards:
            return cards[words]
        found = words and names.find_card(loaded.book, words)
        return pictures.CARD + found if found else cards.get(card_id(words), "")

    if scene := scenes.get(typed):
        return Caption(scene, namesake=card_named(typed))
    first, _, rest = typed.partition("-")
    says_card = any(first == slug(texts.plain("picture-card-word")) for texts in languages)
    named = card_named(typed) or (says_card and card_named(rest)) or scenes.get(card_id(typed))
    if named:
        return Caption(named)
    known = cards if says_card else cards | scenes
    near = nearest(card_id(rest if says_card else typed), known)
    return Caption(near=known[near] if near else "")
