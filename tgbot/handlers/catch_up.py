"""`/moi`, and the buttons under it."""

from core.engine import commands
from core.store import missed_events
from core.table import play
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.outgoing import routing
from tgbot.handlers.context import Context
from tgbot.render import catch_up as screens
from tgbot.render.screen import Screen


def _screen(context: Context, loaded: LoadedGame, seat: Seat) -> Screen:
    state = screens.CatchUp(
        seat=routing.recap_of(loaded, seat),
        board=loaded.board(),
        missed=missed_events.read(context.work.redis, loaded, seat),
        wants_digest=context.person.digests,
    )
    return screens.draw(context.texts(loaded, for_one=True), state)


def show(context: Context, game: str) -> None:
    for loaded, seat in context.require_seats(game):
        context.send_private(_screen(context, loaded, seat))


def tap_whole_game(context: Context, game: str) -> None:
    routing.recap(*context.seat_in(game))


def tap_back(context: Context, game: str) -> None:
    context.require_private()
    loaded, seat = context.seat_in(game)
    play.command(loaded, commands.BeAway(seat.label, None))
    context.toast("absence-over")
    context.show(_screen(context, loaded, seat))
