"""Who is in a game's group, as far as Telegram says. Seats are for its members."""

from telegram import ChatMember, ChatMemberRestricted, ChatMemberUpdated

from core.engine.events import Refused
from core.store.unit_of_work import Work
from core.table import signup
from core.table.loaded_game import Change
from tgbot.handlers.context import Visit

_SAME_DEPARTURE_WITHIN = 300  # an admin bot hears of one twice


def _is_out(standing: ChatMember) -> bool:
    if isinstance(standing, ChatMemberRestricted):
        return not standing.is_member
    return standing.status in (ChatMember.LEFT, ChatMember.BANNED)


def require_member(visit: Visit, change: Change) -> None:
    standing = visit.around.membership(change.table.chat, visit.member.id)
    if standing and _is_out(standing):
        raise Refused("not-in-the-group")


def changed(work: Work, update: ChatMemberUpdated) -> None:
    was_out, user = _is_out(update.old_chat_member), update.new_chat_member.user.id
    if _is_out(update.new_chat_member) == was_out:
        return
    if not was_out:
        left(work, update.chat.id, user)
    elif (change := work.latest_in(update.chat.id)) and (seat := change.table.seat_of(user)):
        seat.warned = None


def left(work: Work, chat: int, user: int) -> None:
    """Whoever holds a card keeps their seat, and can still vote in private."""
    change = work.open_in(chat)
    if change is None:
        return
    seat = change.table.seat_of(user)
    if change.table.can_leave(user):
        signup.remove(change, user, why="left")
    elif seat and change.is_alive(seat) and work.now > (seat.warned or 0) + _SAME_DEPARTURE_WITHIN:
        seat.warned = work.now
        change.tell(seat, "left-the-group", title=change.table.title)
