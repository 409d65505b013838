"""Who is in a game's group, as far as Telegram says. Seats are for its members."""

from telegram import ChatMember, ChatMemberRestricted, ChatMemberUpdated

from core.engine.events import Refused
from core.store.unit_of_work import UnitOfWork
from core.table import signup
from core.table.loaded_game import LoadedGame
from tgbot.handlers.context import Context

_SAME_DEPARTURE_WITHIN = 300  # an admin bot hears of one twice


def is_out(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return not member.is_member
    return member.status in (ChatMember.LEFT, ChatMember.BANNED)


def require_member(context: Context, loaded: LoadedGame) -> None:
    member = context.services.membership(loaded.table.chat, context.member.id)
    if member and is_out(member):
        raise Refused("not-in-the-group")


def changed(work: UnitOfWork, update: ChatMemberUpdated) -> None:
    was_out, user = is_out(update.old_chat_member), update.new_chat_member.user.id
    if is_out(update.new_chat_member) == was_out:
        return
    if not was_out:
        left(work, update.chat.id, user)
    elif (loaded := work.latest_in(update.chat.id)) and (seat := loaded.table.seat_of(user)):
        seat.warned = None


def left(work: UnitOfWork, chat: int, user: int) -> None:
    """Whoever holds a card keeps their seat, and can still vote in private."""
    loaded = work.open_in(chat)
    if loaded is None:
        return
    seat = loaded.table.seat_of(user)
    if loaded.table.can_leave(user):
        signup.remove(loaded, user, why="left")
    elif seat and loaded.is_alive(seat) and work.now > (seat.warned or 0) + _SAME_DEPARTURE_WITHIN:
        seat.warned = work.now
        loaded.tell(seat, "left-the-group", title=loaded.table.title)
