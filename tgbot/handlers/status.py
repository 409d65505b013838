"""Where a game stands: `/etat` and `/votes`."""

from core.engine.events import Refused
from core.store.unit_of_work import journal
from core.table import shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from tgbot.handlers.context import Context
from tgbot.render import board as boards
from tgbot.render import votes as pages
from tgbot.render.screen import about_game

BOARD_RESTS_FOR = 60  # each move takes two of the group's twenty messages a minute


def _games(context: Context) -> list[LoadedGame]:
    if context.is_private:
        return [loaded for loaded, _ in context.require_seats()]
    return [context.game_here()]


def status(context: Context, _: str) -> None:
    """In the game's thread, the board itself comes down. Elsewhere, a copy says that it is one."""
    for loaded in _games(context):
        table, is_private = loaded.table, context.is_private or context.answers_in_private
        is_in_its_thread = not is_private and context.thread == table.thread
        if (table.is_gathering or is_in_its_thread) and loaded.now >= table.board_rests:
            table.board_rests = loaded.now + BOARD_RESTS_FOR
            (routing.lobby if table.is_gathering else routing.board)(loaded, fresh=True)
            continue
        texts, seat = context.texts(loaded), table.seat_of(context.member.id)
        ballot = shown_prompts.open_ballot(loaded, seat) if seat and is_private else None
        screen = boards.copy(texts, routing.board_of(loaded), loaded.now, ballot)
        context.reply(about_game(texts, table.title if is_private else "", screen))


def votes(context: Context, day: str) -> None:
    last_here = None if context.is_private else context.work.latest_in(context.chat.id)
    for loaded in [last_here] if last_here else _games(context):
        context.about, board = loaded, loaded.board()
        today = board.phase.number - (board.phase.kind == "night")
        digits = "".join(letter for letter in day if letter in "0123456789")[:4]
        if day and not (digits and int(digits) <= today):
            raise Refused("no-such-day", most=today)
        number = int(digits) if digits else today
        events = [
            event
            for event in journal(context.work.redis, loaded.table.id)
            if event.to == "public" and (event.phase.kind, event.phase.number) == ("day", number)
        ]
        context.reply(pages.of_a_day(context.texts(), board, number, events))
        context.work.savepoint()  # their next game may have no such day
