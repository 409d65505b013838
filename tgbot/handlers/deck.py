"""The host's editor of the deck."""

from core.engine.events import Refused
from core.table import signup
from core.table.loaded_game import Change
from core.table.outgoing import routing
from core.table.outgoing.types import Button
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers.context import Visit
from tgbot.render import rules
from tgbot.render.screen import Screen, button, grid, titled


def open_link(visit: Visit, game: str) -> None:
    """The deck is edited in private, since most books keep it secret."""
    change = visit.game(game)
    visit.require_host(change)
    if change.is_running:
        raise Refused("begun")
    _show_deck(visit, change)


def tap_card(visit: Visit, game: str, card: str, copies: str) -> None:
    change = visit.game(game)
    visit.require_host(change)
    if not visit.is_private:
        raise Refused("unknown-button")
    if card:
        signup.change_deck(change, card, min(max(callbacks.number(copies), 0), 100))
    else:
        signup.configure(change, "deck", "")
    _show_deck(visit, change, card)


def _show_deck(visit: Visit, change: Change, tapped: str = "") -> None:
    signup.show_deck_to_host(change)
    routing.poster(change)
    voice, table, book = visit.voice(), change.table, change.book
    deck = table.deck or []
    sides = {side: [card for card in book.cards if card.side == side] for side in book.sides}
    signs = dict.fromkeys(sides, "🟡") | {book.town: "🔵", book.pack: "🔴"}
    steppers, toggles, piles = [], [], []
    for side, cards in sides.items():
        for card in cards:
            name, copies = titled(voice.card(card.name)), deck.count(card.name)

            def to(count: int, *label: str, card: str = card.name) -> Button:
                return button(join(label, " "), callbacks.pack("deck", table.id, card, count))

            if card.plain:
                more = to(copies + 1, f"➕ {copies} ×", name, signs[side])
                steppers.append([more, *([to(copies - 1, "➖")] if copies else [])])
            else:
                toggles.append(to(1 - copies, "✅" if copies else "▫️", name, signs[side]))
        if cards:
            count = sum(deck.count(card.name) for card in cards)
            piles.append(voice("deck-side", sign=signs[side], side=side, count=count))
    sections = [
        voice("deck-editor", count=len(deck), players=len(table.seats)),
        join([*piles, "" if sides[book.pack] else voice("deck-sides-drawn", side=book.pack)]),
        _objection(voice, change),
        rules.card(voice, book, tapped, in_private=False).html if tapped in deck else "",
        "" if table.host_is_mj else voice("deck-is-public"),
    ]
    read = Button(
        text=voice.plain("button-read-cards"), url=callbacks.link(visit.bot, "rules", table.id)
    )
    reset = button(voice("button-proposed-deck"), callbacks.pack("deck", table.id, "", 0))
    keyboard = [*steppers, *grid(toggles), [read], *([[reset]] if deck else [])]
    visit.show(Screen(join(sections, "\n\n"), keyboard))


def _objection(voice: Voice, change: Change) -> Html:
    try:
        signup.check_deck(change)
    except Refused as refused:
        return join(["⚠️", voice.refusal(refused)], " ")
    return Html()
