"""The bot is removed from a group in mid-game: nobody can vote there, so the clocks stop."""

from telegram import ChatMember, ChatMemberUpdated

from core.store.work import Work
from core.table import motions


def pause_if_removed(work: Work, update: ChatMemberUpdated) -> None:
    if update.new_chat_member.status not in (ChatMember.LEFT, ChatMember.BANNED):
        return
    if (change := work.latest_in(update.chat.id)) and change.is_running:
        if not change.board().paused:
            motions.carry_out(change, "pause")
        for seat in change.table.seats:
            change.tell(seat, "bot-removed", title=change.table.title)
