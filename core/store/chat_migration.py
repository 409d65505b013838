"""A group that becomes a supergroup gets a new id, and its game must follow."""

from core.store import keys, outbox, stalled_chats
from core.store.connection import ask
from core.store.unit_of_work import Work
from core.table import bot_removal, group_reading
from core.table.outgoing import routing


def move_group(work: Work, old: int, new: int) -> None:
    """Safe to do twice: Telegram signals a move by two service messages and by an error."""
    for name, slot in outbox.slots(work.redis, old).items():
        if name in (outbox.MISSED, outbox.STUCK):  # it is still owed these
            ask(work.redis, "HSET", keys.slots(new), name, outbox.SLOTS.dump(slot))
    outbox.move(work.redis, old, new)
    stalled_chats.clear(work.redis, old)
    before, after = work.group(old), work.group(new)
    after.language = after.language or before.language
    if before.rights:
        after.rights = before.rights.carried_to(after.rights or before.rights)
    after.entry = "moved"
    if before.defaults and not after.defaults:
        after.defaults, after.host_is_mj = before.defaults, before.host_is_mj
    past = keys.past_games(new), keys.past_games(old)
    work.transaction.add("SUNIONSTORE", past[0], *past)
    change = work.latest_in(old)
    if change is None or change.table.chat != old:
        return
    work.transaction.add("DEL", keys.latest_game(old))
    change.table.chat = new
    # First, so that whatever redraws the board finds it in the new chat.
    if change.is_running:
        routing.board(change, fresh=True)
    elif change.table.stage != "over":
        routing.poster(change, fresh=True)
    group_reading.set_rights(change, after.rights or change.table.rights)
    bot_removal.end(change)
