from collections import Counter

import pytest

from core.books import BOOKS, book_of
from core.engine import commands
from core.engine.state import Settings
from core.engine.views.board import board_of
from core.engine.views.choices import Offer, Prompt, Slot, prompts_for
from core.files.special_game import examples, read_special
from core.simulation.games import play_game
from core.simulation.players.computer import ComputerPlayer
from tests.support.engine_game import Played

SEEDS = [str(number) for number in range(20)]


def computer_of(played, name, seed="0"):
    computer = ComputerPlayer(name, played.book, seed)
    computer.hear(played.events)
    return computer


def answers(played, name, choice):
    """What the seat would answer to one prompt, over many seeds."""
    [prompt] = [p for p in prompts_for(played.game, played.game[name]) if p.choice == choice]
    board = board_of(played.game)
    orders = (computer_of(played, name, seed).answer(prompt, board) for seed in SEEDS)
    return {", ".join(" ".join([o.verb, *o.picks]) for o in each) for each in orders}


def act(played, computers):
    """Any refusal fails the test. Return how many orders were given."""
    count = 0
    for computer in computers:
        if played.state.outcome:
            break
        game = played.game
        for order in computer.orders(prompts_for(game, game[computer.name]), board_of(game)):
            events = played.do(order)
            count += 1
            for listener in computers:
                listener.hear(events)
            if played.state.outcome:
                break
    return count


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("size", [5, 9, 16])
def test_computers_finish_a_game_with_no_order_refused(book, size):
    played = play_game(BOOKS[book], size, seed=f"{book}{size}")
    assert played.state.outcome in BOOKS[book].sides
    assert "lightning" not in {player.death.cause for player in played.game.dead}


def test_a_seed_gives_one_game():
    first, again, other = (play_game(BOOKS["ankh-morpork"], 7, seed).events for seed in "aab")
    assert first == again != other


def test_it_ignores_what_its_seat_was_not_told():
    played = Played("mort cavalier citoyen citoyen citoyen")
    assert computer_of(played, "Cléo").known.sides == {"Cléo": "citoyens"}
    assert set(computer_of(played, "Ben").known.sides) == {"Ana", "Ben"}


def test_it_votes_against_the_enemy_it_has_seen_whatever_the_crowd():
    played = Played("cavalier bibliothecaire citoyen citoyen citoyen")
    played.run_to("night 1")
    played.order("Ben probe Ana")
    played.run_to("day 1")
    for voter in ("Ana", "Cléo", "Dan"):
        played.order(f"{voter} vote Eve")
    assert answers(played, "Ben", "vote") == {"vote Ana"}
    played.order("Ana vote blank")
    played.order("Cléo vote blank")
    played.run_to("night 2")
    assert answers(played, "Ben", "probe") == {"probe Cléo", "probe Dan", "probe Eve"}


def test_it_spares_its_allies_and_its_lover():
    played = Played("cavalier cavalier carotte citoyen citoyen")
    played.order("Cléo couple Ana Dan")
    played.run_to("night 1")
    assert answers(played, "Ana", "hunt") == {"target Cléo, validate", "target Eve, validate"}
    played.run_to("day 1")
    played.order("Cléo vote Ben")
    played.order("Eve vote Dan")
    assert answers(played, "Ana", "vote") == {"vote Cléo", "vote Eve"}


def test_a_hunter_follows_the_pack():
    played = Played("mort cavalier citoyen citoyen citoyen")
    played.run_to("night 1")
    played.order("Ana target Dan")
    assert answers(played, "Ben", "hunt") == {"target Dan, validate"}


def test_it_always_saves_itself():
    played = Played("cavalier dame citoyen citoyen citoyen")
    played.run_to("night 1")
    played.order("Ana target Ben")
    played.order("Ana validate")
    assert answers(played, "Ben", "save") == {"save Ben"}


def test_the_town_converges():
    played = Played("cavalier" + " citoyen" * 11)
    played.run_to("day 1")
    act(played, [computer_of(played, name) for name in played.game.names])
    [(_, votes)] = Counter(board_of(played.game).ballots.values()).most_common(1)
    assert votes > 6


def test_it_sometimes_leaves_a_testament_and_never_resigns():
    played = Played()
    left = answers(played, "Ana", "testament-target")
    assert "" in left
    assert {len(order.split()) for order in left - {""}} == {5}
    assert answers(played, "Ana", "resign") == {""}


@pytest.mark.parametrize("name", examples())
def test_computers_use_the_new_cards_of_a_special_game(name):
    special = read_special(examples()[name], Settings(book="ankh-morpork"))
    book = book_of(special.settings)
    users = set()
    for seed in SEEDS[:4]:
        played = play_game(book, 9, seed, special.deck, special.settings)
        cards = {hand.player: hand.card for hand in played.hands}
        users |= {
            cards[order.player]
            for _, order in played.commands
            if isinstance(order, commands.Give)
            and order.verb in ("probe", "save", "order")
            and order.picks != ("none",)
        }
    assert users >= {card.id for card in special.settings.cards}


def test_an_unknown_verb_is_aimed_at_someone_who_is_no_friend():
    played = Played("cavalier cavalier citoyen citoyen citoyen")
    slot = Slot(options=["Ana", "Ben", "Dan"], least=1, most=1)
    offers = [Offer(power="curse", verb="curse", slots=[slot])]
    prompt = Prompt(player="Ana", choice="curse", manner="asked", offers=offers, opened=0, until=1)
    orders = computer_of(played, "Ana").answer(prompt, board_of(played.game))
    assert orders == [commands.Give("Ana", "curse", ("Dan",))]
