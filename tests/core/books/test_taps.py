"""Whole games through the stand-in Bot API, in which every order is given by taps."""

import pytest

from core.books import BOOKS
from core.engine.powers import PASSIVE
from core.store.unit_of_work import journal
from tests.support.button_orders import ButtonOrders
from tests.support.party import texts
from tests.support.scripted_games import PLAYS


@pytest.mark.parametrize("play", PLAYS.values(), ids=PLAYS)
def test_a_whole_game_by_taps(stacked, play):
    game = stacked(play.book, play.cards, play.options, play.dice)
    buttons = ButtonOrders(game)
    for line in play.lines:
        buttons.play(line)
    while game.state.outcome is None:
        game.next_phase()

    assert game.state.outcome == play.outcome
    assert [player.card for player in game.state.players if player.alive] == play.survivors.split()
    assert any("Victoire" in text for text in texts(game.group))
    orders = (e for e in journal(game.harness.redis, game.table.id) if e.kind == "ordered")
    assert {order.fact["power"] for order in orders if not order.detail["passed"]} == play.powers
    typed = [m.text for user in game.users for m in user.private.messages if not m.from_bot]
    assert [text for text in typed if not text.startswith(("/start", "/abandon"))] == []


def test_between_them_the_games_answer_every_prompt():
    def family(book):
        return book.edition_of or book.name

    common = set.intersection(*(set(book.powers) for book in BOOKS.values()))
    common |= {"couple", "shoot", "testament-shoot"}

    def kind(book, power):
        return power if power in common else f"{family(book)} {power}"

    answered = {kind(book, power) for book in BOOKS.values() for power in PLAYS[book.name].powers}
    asked = {
        kind(book, power.name)
        for book in BOOKS.values()
        for power in book.powers.values()
        if power.when is not PASSIVE
    }
    assert answered == asked
