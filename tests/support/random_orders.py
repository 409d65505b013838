"""Random tables and random orders, all drawn from seeds."""

from random import Random

from core.engine import commands
from core.engine.decks import Hand, check_hands
from core.engine.events import Refused
from core.engine.state import NONE
from tests.support.party import NAMES

TYPED = "bergamote"
# How often a prompt is answered. Votes are rare enough to tie, and resigning rarer still.
EAGERNESS = {"ballot": 0.8, "asked": 0.7, "offered": 0.25, "kept": 0.08}
RESIGNATIONS = 0.002


def random_hands(book, size, random):
    """Denser in special cards than a proposed deck, so that powers meet."""
    plain = [card.name for card in book.cards if card.plain]
    while True:
        pile = [card.name for card in book.cards if not card.plain] + plain * 2
        cards = random.sample(pile + plain[:1] * (size - len(pile)), size)
        sides = [book.card_rules.side_of(book, card, None) for card in cards]
        for seat in random.sample(range(size), max(1, size // 4)):
            sides[seat] = book.card_rules.side_of(book, cards[seat], book.pack) or sides[seat]
        hands = [Hand(*hand) for hand in zip(NAMES, cards, sides, strict=False)]
        try:
            check_hands(book, hands)
        except Refused:
            continue
        return hands


def random_options(book, random):
    return {rule.name: random.choice(rule.values) for rule in book.options} | (
        {"enroles": 0} if "enroles" in book.house_rules else {}
    )


def random_picks(offer, random, including=None):
    """`including`: the index of a slot, and an option that it must hold."""
    picks = []
    for index, slot in enumerate(offer.slots):
        is_last = index == len(offer.slots) - 1
        count = random.randint(slot.least, min(slot.most, 4)) if is_last else slot.most
        taken = random.sample(slot.options + [TYPED] * slot.typed, count)
        if including and including[0] == index and including[1] not in taken:
            taken[:1] = [including[1]]
        picks += taken
    return tuple(picks)


def random_order(prompt, random: Random):
    """An order for this prompt, or None to leave it unanswered."""
    eagerness = RESIGNATIONS if prompt.choice == "resign" else EAGERNESS[prompt.manner]
    if not prompt.offers or random.random() > eagerness:
        return None
    offer = random.choice(prompt.offers)
    picks = (
        (NONE,) if random.random() < 0.08 and not prompt.binding else random_picks(offer, random)
    )
    return commands.Give(prompt.player, offer.verb, picks)


def next_deadline(state):
    return min(filter(None, [state.schedule.ends[state.step], *(c.until for c in state.calls)]))
