"""A group that becomes a supergroup gets a new id, and its game must follow."""

from contextlib import suppress

from core.engine.events import Refused
from core.store import keys, outbox, stalled_chats
from core.store.connection import ask
from core.store.unit_of_work import UnitOfWork
from core.table import bot_removal, group_reading, next_game
from core.table.outgoing import routing


def move_group(work: UnitOfWork, old: int, new: int) -> None:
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
    after.entry, after.moved_from, before.moved_to = "moved", old, new
    for user in before.waiting:
        next_game.stop_waiting(before, old, work.person(user), user)
        with suppress(Refused):
            next_game.wait(after, new, work.person(user), user)
    if before.defaults and not after.defaults:
        after.defaults, after.host_is_mj = before.defaults, before.host_is_mj
    past = keys.past_games(new), keys.past_games(old)
    work.transaction.add("SUNIONSTORE", past[0], *past)
    loaded = work.latest_in(old)
    if loaded is None or loaded.table.chat != old:
        return
    work.transaction.add("DEL", keys.latest_game(old))
    loaded.table.chat = new
    # First, so that whatever redraws the board finds it in the new chat.
    if loaded.is_running:
        routing.board(loaded, fresh=True)
    elif loaded.table.stage != "over":
        routing.lobby(loaded, fresh=True)
    group_reading.set_rights(loaded, after.rights or loaded.table.rights)
    bot_removal.end(loaded)
