"""Where a game stands: `/etat` and `/votes`."""

from core.engine.events import Refused
from core.table import shown_prompts
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from tgbot.handlers import debate
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases
from tgbot.render import board as boards
from tgbot.render import votes as pages
from tgbot.render.debate import with_buttons, with_links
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


def votes(context: Context, typed: str) -> None:
    """Of a player, or else of a day. A name that is a number is a day."""
    is_a_day = typed.isdecimal() or not typed
    asked = [
        (loaded, None if is_a_day else phrases.identify(typed, loaded.table.seats))
        for loaded in debate.games_to_read(context)
    ]
    for loaded, name in [each for each in asked if each[1]] or asked:
        context.about, board, table = loaded, loaded.board(), loaded.table
        texts = context.texts(for_one=context.answers_in_private)
        councils = debate.councils_of(context, loaded)
        if name:
            text = pages.of_a_player(texts, board, name, councils)
        else:
            text = pages.of_a_day(texts, board, _day(loaded, typed), councils)
        if context.is_private or context.answers_in_private:
            place = loaded.heading.roster.index(name) if name else None
            context.reply(debate.headed(context, loaded, with_buttons(texts, text, table, place)))
        else:
            context.reply(with_links(texts, text, table.id, context.bot))
        context.work.savepoint()  # their next game may have no such day


def _day(loaded: LoadedGame, typed: str) -> int:
    today = loaded.phase.number - (loaded.phase.kind == "night")
    digits = "".join(letter for letter in typed if letter in "0123456789")[:4]
    if typed and not digits:
        example = loaded.table.seats[0].label
        raise Refused("no-such-voter", value=typed[:40], example=example, most=today)
    if digits and int(digits) > today:
        raise Refused("no-such-day", most=today)
    return int(digits) if digits else today
