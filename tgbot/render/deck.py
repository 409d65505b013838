"""The host's editor of the deck."""

from core.engine.events import Refused
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.outgoing.types import Button
from core.table.seat_names import plain_name
from locales.catalog import join
from locales.translator import Translator
from tgbot.render import rules
from tgbot.render.screen import Screen, button, dialog, grid, link, titled


def open_button(texts: Translator, game: str, bot: str) -> Button:
    return link(texts("setup-deck"), bot, "deck", game)


def is_short(texts: Translator, table: Table, bot: str) -> Screen:
    host, count = plain_name(table.host), len(table.seats)
    text = texts("deck-is-short", host=host, title=table.title, count=count, cards=count - 1)
    return dialog(text, open_button(texts, table.id, bot))


def editor(
    texts: Translator, loaded: LoadedGame, bot: str, tapped: str, objection: Refused | None
) -> Screen:
    table, book, deck = loaded.table, loaded.book, loaded.table.deck or []
    sides = {side: [card for card in book.cards if card.side == side] for side in book.sides}
    signs = dict.fromkeys(sides, "🟡") | {book.town: "🔵", book.pack: "🔴"}
    steppers, toggles, totals = [], [], []
    for side, cards in sides.items():
        for card in cards:
            name, copies = titled(texts.card(card.name)), deck.count(card.name)

            def to(count: int, *label: str, card: str = card.name) -> Button:
                return button(join(label, " "), "deck", table.id, card, count)

            if card.plain:
                more = to(copies + 1, f"➕ {copies} ×", name, signs[side])
                steppers.append([more, *([to(copies - 1, "➖")] if copies else [])])
            else:
                toggles.append(to(1 - copies, "✅" if copies else "▫️", name, signs[side]))
        if cards:
            count = sum(deck.count(card.name) for card in cards)
            totals.append(texts("deck-side", sign=signs[side], side=side, count=count))
    sections = [
        texts("deck-editor", count=len(deck), players=len(table.seats)),
        join([*totals, "" if sides[book.pack] else texts("deck-sides-drawn", side=book.pack)]),
        join(["⚠️", texts.refusal(objection)], " ") if objection else "",
        rules.card(texts, book, tapped, in_private=False).html if tapped in deck else "",
        "" if table.host_is_mj else texts("deck-is-public"),
    ]
    read = link(texts("button-read-cards"), bot, "rules", table.id)
    reset = button(texts("button-proposed-deck"), "deck", table.id, "", 0)
    keyboard = [*steppers, *grid(toggles), [read], *([[reset]] if deck else [])]
    return Screen(join(sections, "\n\n"), keyboard)
