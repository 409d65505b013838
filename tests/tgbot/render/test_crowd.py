"""Thirty players whose names are long and look like markup: all fits, and stays text."""

import pytest

from core.books import BOOKS
from core.engine.decks import MOST_PLAYERS
from core.engine.powers import ALWAYS
from core.store.unit_of_work import UnitOfWork, transact
from core.table import play, shown_prompts
from tests.support.party import find_button, texts
from tgbot import callbacks
from tgbot.fake_telegram.keyboards import MOST_DATA_BYTES

NAME = "<s>{:02}</s>&amp;🐺🐺🐺🐺🐺🐺"
LONGEST_LINES = ["<s>&" * 1024, "<s>a</s>\n" * 455, "🐺" * 4096]


def do(game, action):
    """For all thirty in one commit, which is much quicker than thirty updates."""

    def act(work):
        loaded = work.table(game.table.id)
        for index, seat in enumerate(loaded.table.seats):
            action(loaded, index, seat)

    transact(game.harness.redis, game.harness.now, act)
    game.harness.wait_idle()


def open_each_kind_of_prompt(game, seen):
    def open_new(loaded, index, seat):
        for choice in shown_prompts.open_prompts(loaded, seat):
            if choice not in seen:
                seen.add(choice)
                shown_prompts.reopen(loaded, seat, choice)

    do(game, open_new)


def vote_for_the_next(loaded, index, seat):
    board = loaded.board()
    # With no public verb, this is an election held in private.
    play.give(loaded, seat, board.verb or "elect", [board.living[(index + 1) % MOST_PLAYERS]])


@pytest.mark.parametrize("book", BOOKS)
def test_a_round_of_thirty_is_never_refused_by_telegram(party, harness, book):
    users = [harness.telegram.user(NAME.format(number)) for number in range(MOST_PLAYERS)]
    game, seen = party(len(users), "lightning=non", book, users, title="<s>&amp;</s>"), set()
    do(game, vote_for_the_next)
    game.next_phase()
    open_each_kind_of_prompt(game, seen)
    pack = BOOKS[book].pack
    hunter = next(users[n] for n, player in enumerate(game.state.players) if player.side == pack)
    for line in LONGEST_LINES:
        game.whisper(hunter, line)
    game.go_to("day 1")
    open_each_kind_of_prompt(game, seen)
    do(game, vote_for_the_next)
    labels = [seat.label for seat in game.table.seats]
    assert all(find_button(game.board, label) for label in labels)
    for command in ("/etat", "/votes", "/regles"):
        game.say(hunter, command)
    game.next_phase()
    for command in ("/moi", "/testament"):
        game.whisper(hunter, command)
    check_the_longest_button(UnitOfWork(harness.redis, harness.now).table(game.table.id))
    game.group.promote(admin := game.newcomer("Zoé"))
    game.say(admin, "/arreter")
    told = len(game.group.messages)
    game.tap(admin, "Arrêter", game.group)

    assert all(label in "".join(texts(game.group, told)) for label in labels)
    heard = ["".join(texts(user.private)).lower() for user in users]  # La Mort shouts
    assert any(each.count("🐺") > 4096 and each.count("<s>a</s>") == 455 for each in heard)
    sent = [m for chat in harness.telegram.chats for m in chat.messages if m.from_bot]
    assert "strikethrough" not in {entity["type"] for m in sent for entity in m.entities}
    assert harness.telegram.rejected == []


def check_the_longest_button(loaded):
    """Of every power, held or not: some take the whole table as their picks."""
    game = loaded.game
    for power in loaded.book.powers.values():
        most = sum(pick.limit(game, game.living[0]) for pick in power.picks)
        code = "A" * min(most, MOST_PLAYERS)
        turn = -1 if power.when is ALWAYS else 999
        data = callbacks.encode(callbacks.CONFIRM, loaded.table.id, turn, power.verb, code)
        assert len(data.encode()) <= MOST_DATA_BYTES, power.name
