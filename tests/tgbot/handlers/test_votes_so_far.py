"""`/votes NAME`, and the grid."""

import pytest

from core.books import BOOKS
from core.engine.decks import Hand
from core.table import play, vote_history
from locales.catalog import plain
from locales.translator import Translator
from tests.support.memory_table import MemoryTable
from tests.support.party import spaced, texts
from tgbot.render import vote_grid, votes

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


@pytest.mark.parametrize("admin", [True, False])
def test_a_players_votes_and_the_grid_are_a_tap_away_during_the_game(party, harness, admin):
    game = party(PLAIN, "lightning=no", admin=admin)
    ana, ben, cleo, dan, _ = game.users
    command = f"/votes@{harness.telegram.bot_username}"
    game.vote([ana, cleo], ben)
    harness.advance_to(harness.now + 600)
    game.vote([cleo], dan)
    game.vote([ben], "Blanc")
    game.say(dan, f"{command} ben")
    assert game.last() == (
        "🗳 Les votes de Ben\n· jour 0 ·\nlun. 20h55 ⚪️ Ben vote blanc.\n\n"
        "🎯 Les votes reçus\n· jour 0 ·\nlun. 20h45 🗳 Ana vote pour Ben.\n"
        "lun. 20h45 🗳 Cléo vote pour Ben.\nlun. 20h55 🗳 Cléo vote pour Dan.\n"
        "En ce moment : 🗳 Ben (1) ← Ana"
    )
    answer = game.group.messages[-1]
    game.go_to("day 1")
    game.vote([dan], ana)
    said = len(texts(game.group))
    game.tap(dan, "Grille", message=answer)
    assert game.last(dan).splitlines()[1:9] == [
        "Nom     J0      J1",
        "Ana     Ben     –",
        "Ben     (blanc) –",
        "Cléo    Dan     –",
        "Dan     –       Ana",
        "Eve     –       –",
        "───────────────────",
        "Verdict Ben",
    ]
    assert "J1 : le vote est encore ouvert" in game.last(dan)
    for label in ("Les joueurs", "Dan", "Ses votes"):
        game.tap(dan, label)
    assert "· jour 0 ·\nN’a pas voté.\n· jour 1 ·" in game.last(dan)
    assert len(texts(game.group)) == said
    game.whisper(dan, "/votes Zoé")
    assert "qui désigne « Zoé »" in game.last(dan)
    game.whisper(dan, "/votes jour 0")
    assert "Chaque vote, dans l’ordre" in game.last(dan)


def table_of(book, cards, names, **options):
    dealt = zip(names, map(BOOKS[book].card_named.get, cards.split()), strict=True)
    hands = [Hand(player=name, card=card.name, side=card.side) for name, card in dealt]
    return MemoryTable(BOOKS[book], hands, {"lightning": False, **options}, "seed")


def give(table, name, verb, *picks):
    table.do(play.give, table.table.seat_named(name), verb, list(picks))


def go_to(table, phase):
    while str(table.table.state.phase) != phase:
        assert table.table.stage == "running"
        table.finish_step()


def screens(table, page=-1):
    loaded = table.loaded
    words, board = Translator("fr", loaded.heading), loaded.board()
    councils = vote_history.councils(table.journal, board)
    grid = vote_grid.draw(words, loaded.heading, board, councils, page).html
    own = (votes.of_a_player(words, board, name, councils) for name in loaded.heading.roster)
    return [spaced(plain(html)) for html in (grid, *own)]


NAMES = ["Camille Roy", "Camille Petit", "Alexandrine", "Alexandrane", "花子<b>"]


def test_the_grid_fits_a_phone_and_no_two_names_look_alike():
    table = table_of("ankh-morpork", PLAIN, NAMES, quiet_dawns=30)
    for day in range(5):
        go_to(table, f"day {day}")
        give(table, NAMES[day], "vote" if day else "elect", NAMES[day - 1])
    first, last = (screens(table, page)[0].splitlines()[1:7] for page in (0, -1))
    assert first[0].split() == ["Nom", "J0", "J1", "J2"] and last[0].split()[1:] == [
        "J2",
        "J3",
        "J4",
    ]
    assert [row.split()[0] for row in last[1:]] == [
        *("Camil…R", "Camil…P", "Alexa…3", "Alexa…4", "花子<b>")
    ]
    assert max(map(len, first + last)) <= 32
    assert "Alexa…3 = Alexandrine" in screens(table)[0]


def test_a_secret_election_is_in_no_grid_and_on_no_players_page():
    def played(choice):
        table = table_of("city-wars", "maverick habitant habitant habitant habitant", "ABCDE")
        for voter in "ABC":
            give(table, voter, "elect", "A")
        give(table, "D", "elect", choice)
        during = screens(table)
        go_to(table, "day 1")
        return during, screens(table)

    assert played("B") == played("C")
    assert played("B")[0][0] == "Il n’y a pas encore eu de vote public."


def test_a_deflected_ballot_shows_as_cast_with_what_was_announced_of_it():
    table = table_of("ankh-morpork", "cavalier detritus citoyen citoyen citoyen", "ABCDE")
    go_to(table, "day 1")
    give(table, "C", "vote", "D")
    give(table, "B", "deflect", "C", "E")
    assert "*" not in screens(table)[0]
    go_to(table, "night 2")
    grid, *_, voter, _, target = screens(table)
    assert "\nC   –  D*\n" in grid and "* J1 · 🪨" in grid
    assert "détourné le bulletin de C" in voter and "détourné le bulletin de C" in target
