"""Where a game stands: `/etat` and `/votes`."""

from core.engine.events import Refused
from core.store.unit_of_work import journal
from core.table import shown_prompts
from core.table.loaded_game import Change
from core.table.outgoing import routing
from locales.catalog import join
from tgbot.handlers.context import Visit
from tgbot.render import board as boards
from tgbot.render import votes as pages

BOARD_RESTS_FOR = 60  # each move takes two of the group's twenty messages a minute


def _games(visit: Visit) -> list[Change]:
    if not visit.is_private:
        return [visit.game_here()]
    if not (seats := visit.my_seats()):
        raise Refused("no-seat")
    return [change for change, _ in seats]


def status(visit: Visit, _: str) -> None:
    """In the game's thread, the board itself comes down. Elsewhere, a copy says that it is one."""
    for change in _games(visit):
        table, is_private = change.table, visit.is_private or visit.answers_in_private
        is_in_its_thread = not is_private and visit.thread == table.thread
        if (table.is_gathering or is_in_its_thread) and change.now >= table.board_rests:
            table.board_rests = change.now + BOARD_RESTS_FOR
            (routing.poster if table.is_gathering else routing.board)(change, fresh=True)
            continue
        voice, seat = visit.voice(change), table.seat_of(visit.member.id)
        ballot = shown_prompts.open_ballot(change, seat) if seat and is_private else None
        screen = boards.copy(voice, routing.board_of(change), change.now, ballot)
        title = voice("which-game", title=table.title) if is_private else ""
        visit.reply(join([title, screen.html]), screen.keyboard)


def votes(visit: Visit, day: str) -> None:
    last_here = None if visit.is_private else visit.work.latest_in(visit.chat.id)
    for change in [last_here] if last_here else _games(visit):
        visit.about, board = change, change.board()
        today = board.phase.number - (board.phase.kind == "night")
        digits = "".join(letter for letter in day if letter in "0123456789")[:4]
        if day and not (digits and int(digits) <= today):
            raise Refused("no-such-day", most=today)
        number = int(digits) if digits else today
        events = [
            event
            for event in journal(visit.work.redis, change.table.id)
            if event.to == "public" and (event.phase.kind, event.phase.number) == ("day", number)
        ]
        visit.reply(pages.of_a_day(visit.voice(), board, number, events))
