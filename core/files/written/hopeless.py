"""The sides of a written book that cannot win."""

from core.books.written.model import WrittenBook, WrittenCard, WrittenSide
from core.engine.events import Refused
from core.files.book_sections import BookFile
from core.files.source import Source
from core.files.written.declared import words_after
from core.files.written.vocabulary import bare


def warn_of_hopeless_sides(source: Source[BookFile], book: WrittenBook) -> None:
    """Those that cannot win, whatever the deck. A shipped side may be left unused."""
    places = {bare(section.name): index for index, section in enumerate(source.content.side)}
    for side in book.sides:
        why, place = _why_hopeless(book, side), places.get(bare(side.name))
        if why and not (side.shipped and why == "empty" and not side.hunts):
            tag = dict(book.tags).get(side.tag, "")
            cause = Refused("book-hopeless", name=side.name, why=why, tag=tag)
            source.warn([] if place is None else ["side", place], cause)


def _why_hopeless(book: WrittenBook, side: WrittenSide) -> str:
    members = _cards_that_may_be_of(book, side)
    if not members:
        return "empty"
    if side.wins == "all" and not any(side.tag in words_after(card, "tag") for card in members):
        return "no-tag"
    if side.wins == "parity" and not any(card.weight for card in members):
        return "no-weight"
    has_own_win = any(
        words_after(card, "win") | words_after(card, "win now")
        for card in book.cards
        if card in members or _makes_others_win(card)
    )
    return "never" if side.wins == "never" and not has_own_win else ""


def _cards_that_may_be_of(book: WrittenBook, side: WrittenSide) -> list[WrittenCard]:
    """By the deal, by `join` or by `become`. In doubt, a card may."""
    found = {card.id for card in book.cards if card.side == side.id}
    effects = [(c, p, effect) for c in book.cards for p in c.powers for effect in p.do]
    for card, power, effect in effects:
        if effect.verb == "join" and effect.word == side.id:
            found |= {card.id} if power.on == "me" else {each.id for each in book.cards}
    for _ in range(len(book.cards) if found else 0):
        becomes = (e for c, p, e in effects if c.id in found or p.on != "me")
        if not (new := {e.word for e in becomes if e.verb == "become"} - found):
            break
        found |= new
    return [card for card in book.cards if card.id in found]


def _makes_others_win(card: WrittenCard) -> bool:
    return any(e.verb.startswith("win") for p in card.powers if p.on != "me" for e in p.do)
