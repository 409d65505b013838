"""Pairs of games that differ only in a secret look the same to whoever has not been told it."""

from dataclasses import replace
from itertools import zip_longest
from math import inf
from random import Random

import pytest

from core.books.written import allies
from core.engine import orders, pack
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.state import Step
from core.files import shelf
from core.table import loaded_game, pictures
from core.table.model import Picture
from core.table.outgoing import illustrations, routing
from tests.support import random_orders
from tests.support.fuzzing import FACTOR, seeds
from tests.support.memory_table import GROUP, MemoryTable
from tests.support.random_books import RandomBook
from tests.support.random_game import copy_of

BOOKS = shelf.books()
SIZE, PHASES = 8, 5

# What the rules disclose, and to whom. Any other difference between two games is a leak, and so
# is one in a fact's wording, in what comes with it, or in the time of a public one.
ANNOUNCED = """
    voted testament ballot leader heir condemned no-execution card fallen revived marked deflected
    double-day named evidence hacked hacker hacker-letters spared banned immune riddle dictator
    no-council powers-lost contaminated raised victory no-victory side dead sign office-empty
""".split()  # noqa: SIM905
TOLD_TO_ANYONE = """
    dealt ordered lover forfeit bitten scorched ruches hypnotised contaminated blocked tie friends
    friends-proposed lover-in-danger sacrificed-for grief-survived
""".split()  # noqa: SIM905
TOLD_TO_THE_PACK = ("ally", "card", "spy", "said", "pack-")
TOLD_TO_A_CARD = {
    "dame": "victim failed favour-granted",
    "hrun": "partisan pledge-in-vain recruited citizen-again",
    "bibliothecaire": "card",
    "meme": "said",
    "voyante": "card",
    "peste": "victim said",
    "sniper": "maverick sniper-killed",
    "appat": "maverick",
    "ingenieur": "armour-broken",
    "infirmiere": "victim cure-given cure-taken",
    "avocat": "appeal plea-won",
    "h4cker": "hack-lost",
    "repenti": "code-word side must-defect",
    "opportuniste": "code-word side must-defect",
    "sadida": "attacked",
    "eniripsa": "attacked heal-given",
    "osamodas": "dragonnet-died",
    "cra": "card",
    "roublard": "bombed",
    "ecaflip": "acted idle osamodas",
    "enutrof": "cra-saw ecaflip-spied",
    "orcen": "attacked heal-given dragonnet-died card acted idle osamodas cra-saw ecaflip-spied",
}
# In a written book (W8): what an effect tells its subject, and what it tells its holder.
TOLD_TO_A_SUBJECT = ("dealt", "ordered", "lover", "joined", "became", "stripped", "bears")
TOLD_BY_AN_EFFECT = {
    "see card": "card no-result",
    "see side": "side no-result",
    "see visits": "visit no-visit no-result",
    "see visitors": "visit no-visit no-result",
    "see any": "sensed no-result",
    "tag": "tagged",
}


def is_entitled(hand, event, has_joined_the_pack):
    return (
        event.kind in (*TOLD_TO_ANYONE, *TOLD_TO_A_CARD.get(hand.card, "").split())
        or (has_joined_the_pack and event.kind.startswith(TOLD_TO_THE_PACK))
        or event.detail.get("why") == "inquiry"
        or event.fact.get("room") in ("couple", "graveyard", "ruches")
    )


def is_entitled_by_a_file(book, held, event):
    """`held`: the cards and sides that the player has had."""
    cards = [card for card in book.data.cards if ("card", card.id) in held]
    sides = [side for side in book.data.sides if ("side", side.id) in held]
    powers = [power for card in cards for power in card.powers]
    hunts = any(side.hunts for side in sides) or any(card.with_pack for card in cards)
    meets = hunts or any(each.meets for each in (*cards, *sides))
    seen = (TOLD_BY_AN_EFFECT.get(effect.verb, "") for power in powers for effect in power.do)
    return (
        event.kind in (*TOLD_TO_A_SUBJECT, *" ".join(seen).split())
        or (event.kind in ("attacked", "no-attack") and any(p.when == "victim" for p in powers))
        or (event.kind in ("ally", "left", "said") and meets)
        or (event.kind == "said" and any(card.listens for card in cards))
        or (event.kind.startswith("pack-") and hunts)
        or event.fact.get("room") in ("couple", "graveyard")
    )


def told(played, hand):
    """What a player rightly learns: when, and what."""
    book, held = played.loaded.book, {("card", hand.card), ("side", hand.side)}
    in_pack = hand.side == book.pack
    for event in (event for event in played.journal if event.is_told_to(hand.player)):
        in_pack |= event.kind in ("recruited", "side") or event.detail.get("why") == "self"
        if event.kind in ("joined", "became"):
            held |= set(event.fact.items())
        if event.kind == "room-entered" and event.fact["room"] == "wings":
            yield event.at, object()  # from now on they read every secret (CW25)
        elif event.kind == "dealt":
            yield event.at, (event.at, event.detail)
        elif (
            is_entitled_by_a_file(book, held, event)
            if book.written
            else is_entitled(hand, event, in_pack)
        ):
            yield event.at, (event.at, event.words())


def announced(played):
    for event in played.journal:
        if event.to == "public" and event.kind in ANNOUNCED:
            yield event.at, (event.phase, event.words(), event.detail.get("face"))
        if event.kind == "vote-closes" and event.detail.get("why") in ("hammer", "blanks"):
            yield event.at, event.at  # W15
        if event.kind in ("victory", "no-victory"):
            yield event.at, object()  # every card is revealed


def first_difference(ours, theirs):
    pairs = zip_longest(ours, theirs, fillvalue=(inf, None))
    return next((min(a[0], b[0]) for a, b in pairs if a[1] != b[1]), inf)


def probe(played, seat, suspects):
    """Ask for /moi, and try every verb of the book on the suspects, noting each refusal."""
    played.do(routing.recap, seat)
    played.chats[seat.member.id].calls.append((played.now, "moi", repr(played.catch_up(seat))))
    book, answers, game = played.loaded.book, [], None
    for verb in sorted({power.verb for power in book.powers.values()}):
        for picks in ([], *([name] for name in suspects)):
            game = game or copy_of(played.loaded.game)
            try:
                orders.give(game, game[seat.label], verb, picks)
                game = None
            except Refused as refused:
                answers.append((verb, picks, refused.reason, refused.detail))
    played.chats[seat.member.id].calls.append((played.now, "refusals", answers))


def play(book, hands, options, seed, suspects, abstains=None):
    """`abstains`: a player who gives no order on night 1. Two subjects in three have a picture."""
    random, subjects = Random(seed), pictures.subjects(book)
    pictured = Random(seed).sample(subjects, 2 * len(subjects) // 3)
    played = MemoryTable(book, hands, options, seed, pictures=pictured)
    while (state := played.table.state).turn < PHASES and not state.outcome:
        began, spy = played.now, random.choice(played.table.seats)
        for number, seat in enumerate(played.table.seats, 1):
            played.wait_until(began + number)
            if (seat.label, state.turn) != (abstains, 1):
                played.take_turn(seat, spared=suspects)  # a death would show their card
        if played.loaded.is_running:
            probe(played, spy, suspects)
            played.finish_step()
    return played


def compare(book, secret, seed, hands=None):
    """Return how many calls to Telegram were compared, and the last phase that they reach."""
    random = Random(f"{book.name}/{secret}/{seed}")
    hands = hands or random_orders.random_hands(book, SIZE, random)
    options = random_orders.random_options(book, random)
    first, second = random.sample(hands, 2)
    while first.card == second.card:
        first, second = random.sample(hands, 2)
    suspects = [first.player, second.player]
    one = play(book, hands, options, str(seed), suspects)
    if secret == "cards":
        swap = {first: second, second: first}
        others = [replace(swap.get(hand, hand), player=hand.player) for hand in hands]
        two = play(book, others, options, str(seed), suspects)
    else:
        night = [e for e in one.journal if e.kind == "ordered" and str(e.phase) == "night 1"]
        if not (night := [event for event in night if event.fact["power"] != "testament-vote"]):
            return 0, 0
        abstains = random.choice(night).to[0]
        others, two = hands, play(book, hands, options, str(seed), suspects, abstains)
    assert one.table.state != two.table.state

    public = first_difference(announced(one), announced(two))
    limits = {GROUP: public} | {
        seat.member.id: min(public, first_difference(told(one, ours), told(two, theirs)))
        for seat, ours, theirs in zip(one.table.seats, hands, others, strict=True)
    }
    compared = 0
    for chat, limit in limits.items():
        ours, theirs = ([c for c in game.chats[chat].calls if c[0] < limit] for game in (one, two))
        assert ours == theirs, f"a leak in chat {chat}"
        compared += len(ours)
    return compared, max(event.phase.number for event in one.journal if event.at <= public)


@pytest.mark.parametrize("secret", ["cards", "order"])
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_the_uninformed_see_the_same_game(book, secret):
    compared = last_day = 0
    for seed in seeds(10):
        calls, day = compare(book, secret, seed)
        compared, last_day = compared + calls, max(last_day, day)
        if compared > 200 and last_day >= 2 and not FACTOR:
            break
    assert compared > 200
    assert last_day >= 2


@pytest.mark.parametrize("secret", ["cards", "order"])
def test_the_uninformed_see_the_same_game_of_a_random_book(secret):
    compared = 0
    for seed in seeds(3):
        composed = RandomBook(Random(f"{secret}/{seed}"))
        compared += compare(composed.book, secret, seed, composed.hands(SIZE))[0]
    assert compared > 100


def the_board_marks_who_has_acted(monkeypatch):
    honest = loaded_game.board_of

    def board(game):
        busy = [("marked", o.player) for o in game.state.orders if o.power != "elect"]
        return honest(game).model_copy(update={"notices": busy})

    monkeypatch.setattr(loaded_game, "board_of", board)


def a_refusal_names_the_pack(monkeypatch):
    honest = orders.give

    def give(game, player, verb, picks):
        if verb == "validate" and any(game[name].side == game.book.pack for name in picks):
            raise Refused("target-in-pack")
        honest(game, player, verb, picks)

    monkeypatch.setattr(orders, "give", give)


def each_choice_of_the_pack_shortens_the_night(monkeypatch):
    honest = pack._show_choice

    def show(game, order):
        game.state.schedule.ends[Step.HUNT] -= 60
        honest(game, order)

    monkeypatch.setattr(pack, "_show_choice", show)


def a_result_goes_to_everyone(monkeypatch):
    honest = Game.tell

    def tell(game, to, kind, **fact):
        return honest(game, game.names if kind == "pack-chose" else to, kind, **fact)

    monkeypatch.setattr(Game, "tell", tell)


def the_night_is_pictured_when_the_pack_chooses(monkeypatch):
    honest = illustrations.follow

    def follow(loaded, events):
        honest(loaded, events)
        if any(event.kind == "pack-chose" for event in events):
            loaded.to_group(illustrations.letter_of(loaded, Picture(file="the night")))

    monkeypatch.setattr(illustrations, "follow", follow)


def everyone_is_told_the_pack(monkeypatch):
    honest = allies.introduce

    def introduce(game):
        honest(game)
        for hunter in pack.hunters(game):
            game.tell(game.names, "ally", who=hunter.name).detail.update(why="known", room="pack")

    rules = BOOKS["mafia"].pack_rules
    monkeypatch.setattr(BOOKS["mafia"], "pack_rules", replace(rules, introduce=introduce))


@pytest.mark.parametrize(
    ("plant", "book", "secret"),
    [
        (the_board_marks_who_has_acted, "ankh-morpork", "order"),
        (a_refusal_names_the_pack, "ankh-morpork", "cards"),
        (each_choice_of_the_pack_shortens_the_night, "ankh-morpork", "order"),
        (a_result_goes_to_everyone, "ankh-morpork", "cards"),
        (the_board_marks_who_has_acted, "loups-garous", "order"),
        (everyone_is_told_the_pack, "mafia", "cards"),
        (the_night_is_pictured_when_the_pack_chooses, "ankh-morpork", "order"),
    ],
)
def test_a_planted_leak_is_found(monkeypatch, plant, book, secret):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="a leak in chat"):
        for seed in range(10):
            compare(BOOKS[book], secret, seed)
