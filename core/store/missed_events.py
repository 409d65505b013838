"""Reading from a journal only the events that one seat catches up on."""

from redis import Redis

from core.store import keys
from core.store.connection import run_script
from core.store.unit_of_work import EVENTS, journal
from core.table import bookmarks
from core.table.loaded_game import LoadedGame
from core.table.model import Seat

_READ = """
local found = {}
for i, place in ipairs(ARGV) do found[i] = redis.call('LINDEX', KEYS[1], place) end
return found
"""


def read(redis: Redis, loaded: LoadedGame, seat: Seat) -> bookmarks.Missed:
    table = loaded.table
    if table.journal_length is None:  # format 1 kept no bookmarks, and had talk in the journal
        events = [event for event in journal(redis, table.id) if event.kind != "said"]
        table.journal_length = 0
        bookmarks.add(loaded, events)
        seat.visit.reached = len(events)
        return bookmarks.missed(seat, {at: events[at] for at in bookmarks.wanted(table, seat)})
    places = bookmarks.wanted(table, seat)
    stored = run_script(redis, _READ, [keys.journal(table.id)], *places) if places else []
    found = zip(places, stored, strict=True)
    return bookmarks.missed(seat, {place: EVENTS.load(each) for place, each in found if each})
