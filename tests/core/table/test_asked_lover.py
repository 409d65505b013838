"""A lover who is asked to die for the other is the only one to notice."""

from core.engine.decks import Hand
from core.files import shelf
from core.table import mj_console, play
from tests.support.memory_table import MemoryTable
from tests.support.party import NAMES


def night_of_a_murder(lovers):
    """Ana attacks Ben, and Dan answers if asked. Returns what each chat got before the dawn."""
    hands = [Hand("Ana", "maverick", "mavericks")]
    hands += [Hand(name, "habitant", "habitants") for name in NAMES[1:7]]
    played = MemoryTable(shelf.books()["city-wars"], hands, {"tomodachi": True}, "0")
    played.do(mj_console.intervene, "couple", lovers)
    played.do(mj_console.intervene, "kill", ["Gus"])
    while played.table.state.step != "hunt":
        played.finish_step()
    for chat in played.chats.values():
        chat.calls.clear()
    played.do(play.give, played.table.seat_named("Ana"), "target", ["Ben"])
    played.finish_step()
    if "Ben" in lovers:
        played.do(play.give, played.table.seat_named("Dan"), "die-instead", ["yes"])
    played.wait_until(played.table.state.schedule.ends["late"] - 1)
    names = {seat.member.id: seat.label for seat in played.table.seats}
    return {names.get(chat): each.calls for chat, each in played.chats.items()}


def test_nobody_else_can_tell_that_a_lover_was_asked():
    asked, unasked = night_of_a_murder(["Ben", "Dan"]), night_of_a_murder(["Dan", "Eve"])
    assert "Ben</b> est en danger" in repr(asked["Dan"])
    assert "danger" not in repr(unasked["Dan"])
    assert asked["Ana"]
    assert "Ben" in repr(asked["Gus"])  # the dead read the pack's order
    for outsider in (None, "Ana", "Cléo", "Finn", "Gus"):
        assert asked[outsider] == unasked[outsider]
