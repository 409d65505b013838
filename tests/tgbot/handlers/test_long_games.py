"""What an update costs does not grow with the game's age, or with its talk."""

from collections import Counter

from core.store.formats import Codec
from core.store.unit_of_work import transact
from core.table import talk
from core.table.lines import Content, Written

DECK = "mort cavalier citoyen citoyen citoyen citoyen citoyen"
OF_A_GAME = ("game", "event", "move", "page of talk")


def test_a_vote_and_a_catch_up_read_as_much_after_three_weeks_as_on_the_first_day(
    party, monkeypatch
):
    game = party(DECK, "lightning=non quiet_dawns=30")
    wolf, harness = game["cavalier"], game.harness
    read, load = Counter(), Codec.load

    def counting(codec, stored):
        read[codec._kind] += len(stored)
        return load(codec, stored)

    def bytes_read(action):
        read.clear()
        action()
        return sum(read[kind] for kind in OF_A_GAME)

    def chatter(work):
        loaded = work.latest_in(game.group.id)
        for number in range(40):
            written = Written(message=number, content=Content(text="Qui mange-t-on ?"))
            talk.say(loaded, loaded.seated(wolf.id), "pack", written)
        work.mail.clear()

    def costs_on(day):
        """For someone who was last there the night before."""
        game.go_to(f"night {day}")
        game.whisper(wolf, "/moi")
        game.next_phase()
        board = game.board
        return (
            bytes_read(lambda: game.whisper(wolf, "/moi")),
            bytes_read(lambda: game.tap(wolf, "Blanc", message=board)),
        )

    monkeypatch.setattr(Codec, "load", counting)
    first = costs_on(1)
    transact(harness.redis, harness.now, chatter)
    last = costs_on(7)
    assert all(0 < late <= 1.2 * early for early, late in zip(first, last, strict=True))
