"""The host's editor of the deck."""

from core.engine.events import Refused
from core.table import signup
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers.context import Context
from tgbot.render import rules
from tgbot.render.screen import Screen, button, grid, titled


def open_link(context: Context, game: str) -> None:
    """The deck is edited in private, since most books keep it secret."""
    loaded = context.game(game)
    context.require_host(loaded)
    if loaded.is_running:
        raise Refused("begun")
    _show_deck(context, loaded)


def tap_card(context: Context, game: str, card: str, copies: str) -> None:
    loaded = context.game(game)
    context.require_host(loaded)
    if not context.is_private:
        raise Refused("unknown-button")
    if card:
        signup.change_deck(loaded, card, min(max(callbacks.number(copies), 0), 100))
    else:
        signup.configure(loaded, "deck", "")
    _show_deck(context, loaded, card)


def _show_deck(context: Context, loaded: LoadedGame, tapped: str = "") -> None:
    signup.show_deck_to_host(loaded)
    routing.lobby(loaded)
    texts, table, book = context.texts(), loaded.table, loaded.book
    deck = table.deck or []
    sides = {side: [card for card in book.cards if card.side == side] for side in book.sides}
    signs = dict.fromkeys(sides, "🟡") | {book.town: "🔵", book.pack: "🔴"}
    steppers, toggles, piles = [], [], []
    for side, cards in sides.items():
        for card in cards:
            name, copies = titled(texts.card(card.name)), deck.count(card.name)

            def to(count: int, *label: str, card: str = card.name) -> Button:
                return button(join(label, " "), callbacks.encode("deck", table.id, card, count))

            if card.plain:
                more = to(copies + 1, f"➕ {copies} ×", name, signs[side])
                steppers.append([more, *([to(copies - 1, "➖")] if copies else [])])
            else:
                toggles.append(to(1 - copies, "✅" if copies else "▫️", name, signs[side]))
        if cards:
            count = sum(deck.count(card.name) for card in cards)
            piles.append(texts("deck-side", sign=signs[side], side=side, count=count))
    sections = [
        texts("deck-editor", count=len(deck), players=len(table.seats)),
        join([*piles, "" if sides[book.pack] else texts("deck-sides-drawn", side=book.pack)]),
        _objection(texts, loaded),
        rules.card(texts, book, tapped, in_private=False).html if tapped in deck else "",
        "" if table.host_is_mj else texts("deck-is-public"),
    ]
    read = Button(
        text=texts.plain("button-read-cards"), url=callbacks.link(context.bot, "rules", table.id)
    )
    reset = button(texts("button-proposed-deck"), callbacks.encode("deck", table.id, "", 0))
    keyboard = [*steppers, *grid(toggles), [read], *([[reset]] if deck else [])]
    context.show(Screen(join(sections, "\n\n"), keyboard))


def _objection(texts: Translator, loaded: LoadedGame) -> Html:
    try:
        signup.check_deck(loaded)
    except Refused as refused:
        return join(["⚠️", texts.refusal(refused)], " ")
    return Html()
