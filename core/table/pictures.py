"""The pictures that a host gives to cards and scenes, and who may look through them."""

from core.engine.book import Book
from core.engine.events import Refused
from core.table.loaded_game import LoadedGame
from core.table.model import Picture, Table

# A subject is a scene, the back of the cards, or a card's id after `CARD`.
SCENES = (
    *("nightfall", "dawn", "quiet_dawn", "death"),
    *("council", "condemned", "no_execution", "victory"),
)
BACK = "back"
CARD = "card:"


def subjects(book: Book) -> list[str]:
    """All of the book's cards, whatever the deck: it may be a secret."""
    return [*SCENES, BACK, *(CARD + card for card in book.card_named)]


def card_of(subject: str) -> str:
    return subject.removeprefix(CARD) if subject.startswith(CARD) else ""


def given(loaded: LoadedGame) -> dict[str, Picture]:
    """Without those of another book's cards, which the host may have chosen before."""
    pictures = loaded.table.pictures
    return {subject: pictures[subject] for subject in subjects(loaded.book) if subject in pictures}


def give(loaded: LoadedGame, subject: str, picture: Picture) -> bool:
    """True if it replaces another. A message serves one subject, so an edit moves its picture."""
    others = {s: each for s, each in given(loaded).items() if each.source != picture.source}
    loaded.table.pictures = others | {subject: picture}
    return subject in others


def subject_given_by(table: Table, source: str) -> str | None:
    return next((s for s, each in table.pictures.items() if each.source == source), None)


def are_dealt(loaded: LoadedGame) -> bool:
    """Everyone gets a picture with their card, or nobody does."""
    return any(card_of(subject) or subject == BACK for subject in given(loaded))


def are_of_two_kinds(loaded: LoadedGame) -> bool:
    """A notification tells a photo from an animation. The bot's own back is a photo."""
    pictures, cards = given(loaded), loaded.table.deck or loaded.book.card_named
    dealt = (pictures.get(CARD + card) or pictures.get(BACK) for card in cards)
    return len({bool(each and each.is_animation) for each in dealt}) > 1


def are_public(table: Table) -> bool:
    """A picture that only its holder had seen would prove their card. A list would tell a deck."""
    return table.deck is None or table.deck_is_public


def require_viewer(table: Table, user: int) -> None:
    knows_the_deck = table.is_run_by(user) and (table.host_is_mj or table.stage == "setup")
    if not (are_public(table) or knows_the_deck):
        raise Refused("pictures-secret")
