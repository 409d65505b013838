"""Whether the bot hears what a game's players say in their group (C21)."""

from core.engine import commands
from core.table import play
from core.table.loaded_game import Change
from core.table.model import Rights
from core.table.outgoing import routing


def set_rights(change: Change, rights: Rights) -> None:
    has_gone_deaf = change.table.rights.reads and not rights.reads
    change.table.rights = rights
    if not change.is_running:
        return
    tell_rules(change)
    routing.board(change)
    # All of them, for some have a code word to write there.
    for seat in change.seats_in_play if has_gone_deaf else []:
        change.tell(seat, "group-unread")


def tell_rules(change: Change) -> None:
    if change.game.state.hears_talk != change.table.rights.reads:
        play.command(change, commands.Hear(change.table.rights.reads))
