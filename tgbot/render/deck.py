"""The host's editor of the deck."""

from collections import Counter
from collections.abc import Mapping, Sequence

from core.engine.book import Book
from core.engine.events import Refused
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.outgoing.types import Button
from core.table.seat_names import plain_name
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render import rules
from tgbot.render.screen import Screen, button, dialog, grid, link, paged, titled

_ROWS = 12  # a page of the cards that may be dealt several times


def open_button(texts: Translator, game: str, bot: str) -> Button:
    return link(texts("setup-deck"), bot, "deck", game)


def is_short(texts: Translator, table: Table, bot: str) -> Screen:
    host, count = plain_name(table.host), len(table.seats)
    text = texts("deck-is-short", host=host, title=table.title, count=count, cards=count - 1)
    return dialog(text, open_button(texts, table.id, bot))


def editor(
    texts: Translator, loaded: LoadedGame, bot: str, objection: Refused | None, at: str | int
) -> Screen:
    """`at`: the card that was tapped, or a page."""
    table, book, deck = loaded.table, loaded.book, loaded.table.deck or []
    signs = dict.fromkeys(book.sides, "🟡") | {book.town: "🔵", book.pack: "🔴"}
    cards = [card for side in book.sides for card in book.cards if card.side == side]
    plain = [card.name for card in cards if card.plain]
    page = at if isinstance(at, int) else plain.index(at) // _ROWS if at in plain else 0
    shown, tabs = paged(plain, page, _ROWS, "deckpage", table.id)

    def to(card: str, copies: int, sign: str) -> Button:
        label = [sign, titled(texts.card(card)), signs[book.card_named[card].side]]
        return button(join(label, " "), "deck", table.id, card, copies)

    keyboard = []
    for card in shown:
        copies = deck.count(card)
        fewer = [button("➖", "deck", table.id, card, copies - 1)] if copies else []
        keyboard.append([to(card, copies + 1, f"➕ {copies} ×"), *fewer])
    single = {card.name: card.name in deck for card in cards if not card.plain}
    keyboard += grid(
        [to(card, 1 - is_in, "✅" if is_in else "▫️") for card, is_in in single.items()]
    )
    read = link(texts("button-read-cards"), bot, "rules", table.id)
    reset = [button(texts("button-proposed-deck"), "deck", table.id, "", 0)] if deck else []
    sections = [
        texts("deck-editor", count=len(deck), players=len(table.seats)),
        _totals(texts, book, deck, signs),
        texts("deck-so-far", names=listed(texts, deck)) if tabs and deck else "",
        join(["⚠️", texts.refusal(objection)], " ") if objection else "",
        rules.card(texts, book, str(at), in_private=False).html if at in deck else "",
        "" if table.host_is_mj else texts("deck-is-public"),
    ]
    return Screen(join(sections, "\n\n"), [*keyboard, *filter(None, [tabs, [read], reset])])


def _totals(texts: Translator, book: Book, deck: Sequence[str], signs: Mapping[str, str]) -> Html:
    dealt = Counter(book.card_named[card].side for card in deck)
    sides = [side for side in book.sides if any(card.side == side for card in book.cards)]
    lines = [texts("deck-side", sign=signs[side], side=side, count=dealt[side]) for side in sides]
    is_drawn = book.pack not in sides and not book.written
    return join([*lines, texts("deck-sides-drawn", side=book.pack) if is_drawn else ""])


def listed(texts: Translator, deck: Sequence[str]) -> Html:
    return texts.names(
        join([f"{copies} ×" if copies > 1 else "", texts.card(card)], " ")
        for card, copies in Counter(deck).most_common()
    )
