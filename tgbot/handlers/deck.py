"""The host's editor of the deck."""

from core.engine.events import Refused
from core.table import post, signup
from core.table.change import Change
from core.table.letters import Button
from locales.texts import join
from tgbot import callbacks
from tgbot.handlers.visit import Visit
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
    _show_deck(visit, change)


def _show_deck(visit: Visit, change: Change) -> None:
    signup.show_deck_to_host(change)
    post.poster(change)
    voice, game, deck = visit.voice(), change.table.id, change.table.deck or []
    steppers, toggles = [], []
    for card in change.book.cards:
        name, copies = titled(voice.card(card.name)), deck.count(card.name)

        def to(count: int, label: str, card: str = card.name) -> Button:
            return button(label, callbacks.pack("deck", game, card, count))

        if card.plain:
            more = to(copies + 1, join([f"➕ {copies} ×", name], " "))
            steppers.append([more, *([to(copies - 1, "➖")] if copies else [])])
        else:
            toggles.append(to(1 - copies, join(["✅" if copies else "▫️", name], " ")))
    reset = [[button(voice("button-proposed-deck"), callbacks.pack("deck", game, "", 0))]]
    text = voice("deck-editor", count=len(deck), players=len(change.table.seats))
    warning = "" if change.table.host_is_mj else voice("deck-is-public")
    visit.show(Screen(join([text, warning]), [*steppers, *grid(toggles), *(reset if deck else [])]))
