"""Whether the bot reads what a game's players write in their group (C21)."""

from core.engine import commands
from core.table import play
from core.table.loaded_game import LoadedGame
from core.table.model import Rights
from core.table.outgoing import routing


def set_rights(loaded: LoadedGame, rights: Rights) -> None:
    table, before = loaded.table, loaded.table.rights
    stops_reading = before.reads and not rights.reads
    table.rights = rights
    tells_of_reading = table.is_gathering and rights.reads != before.reads
    if tells_of_reading or (rights.deletes != before.deletes and table.stage != "over"):
        routing.lobby(loaded)
    if not loaded.is_running:
        return
    table.has_missed_talk |= bool(table.exile) or not (before.reads and rights.reads)
    tell_rules(loaded)
    routing.board(loaded)
    # All of them, for some have a code word to write there.
    for seat in loaded.seats_in_play if stops_reading else []:
        loaded.tell(seat, "group-unread")


def tell_rules(loaded: LoadedGame) -> None:
    if loaded.game.state.hears_talk != loaded.table.rights.reads:
        play.command(loaded, commands.Hear(loaded.table.rights.reads))
