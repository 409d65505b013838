"""The host's editor of the deck."""

from core.engine.events import Refused
from core.table import signup
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from tgbot import callbacks
from tgbot.handlers.context import Context
from tgbot.render import deck


def open_link(context: Context, game: str) -> None:
    """The deck is edited in private, since most books keep it secret."""
    _show_deck(context, context.hosted(game))


def tap_card(context: Context, game: str, card: str, copies: str) -> None:
    loaded = context.hosted(game)
    context.require_private()
    if card:
        signup.change_deck(loaded, card, min(max(callbacks.number(copies), 0), 100))
    else:
        signup.set_deck(loaded, [])
    _show_deck(context, loaded, card)


def tap_page(context: Context, game: str, page: str) -> None:
    loaded = context.hosted(game)
    context.require_private()
    _show_deck(context, loaded, callbacks.number(page))


def _show_deck(context: Context, loaded: LoadedGame, at: str | int = 0) -> None:
    signup.show_deck_to_host(loaded)
    routing.lobby(loaded)
    objection = None
    try:
        signup.check_deck(loaded)
    except Refused as refused:
        objection = refused
    context.show(deck.editor(context.texts(), loaded, context.bot, objection, at))
