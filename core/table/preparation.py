"""What an MJ who does not play prepares: cards dealt by hand, a charter, and a second MJ."""

from collections import Counter

from core.engine import decks
from core.engine.events import Refused
from core.table import permissions, signup
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Table
from core.table.outgoing import mj_feed, reviews, routing
from core.table.seat_names import plain_name

LONGEST_CHARTER = 1000


def _before_the_deal(loaded: LoadedGame) -> Table:
    if not signup.gathering(loaded).mj:
        raise Refused("mj-prepares")
    return loaded.table


def cards_for(loaded: LoadedGame, user: int) -> list[str]:
    """Those that are still free for this player."""
    table = _before_the_deal(loaded)
    taken = Counter(card for other, card in table.by_hand.items() if other != user)
    if table.deck:
        return [card.name for card in loaded.book.cards if (Counter(table.deck) - taken)[card.name]]
    return [card.name for card in loaded.book.cards if card.plain or not taken[card.name]]


def deal_by_hand(loaded: LoadedGame, user: int, card: str | None) -> None:
    """With no card, this player's is left to chance again."""
    table = _before_the_deal(loaded)
    if table.seat_of(user) is None:
        raise Refused("not-on-the-list")
    if card is None:
        table.by_hand.pop(user, None)
    elif card in cards_for(loaded, user):
        table.by_hand[user] = card
    else:
        raise Refused("hand-taken")


def objection(loaded: LoadedGame) -> Refused | None:
    """Why the cards could not be dealt as chosen, once there are players enough to tell."""
    if len(loaded.table.seats) >= decks.FEWEST_PLAYERS:
        try:
            signup.hands_of(loaded, "")
        except Refused as refused:
            return refused
    return None


def write_charter(loaded: LoadedGame, text: str) -> None:
    table = _before_the_deal(loaded)
    check_charter(text)
    if table.seats and text != table.charter:  # they have signed up under another
        loaded.announce("charter-changed", text=text, has_one=int(bool(text)))
    table.charter = text
    routing.lobby(loaded)


def check_charter(text: str) -> None:
    if len(text) > LONGEST_CHARTER:
        raise Refused("charter-too-long", count=len(text), most=LONGEST_CHARTER)


def check_vacancy(table: Table) -> None:
    if not table.mj:
        raise Refused("mj-prepares")
    if table.second_mj:
        raise Refused("second-mj-exists", who=plain_name(table.second_mj))


def check_second_mj(table: Table, user: int) -> None:
    if table.is_mj(user):
        raise Refused("already-mj")
    check_vacancy(table)
    if table.seat_of(user) or permissions.has_a_stake(table, user):
        raise Refused("second-mj-has-a-stake")


def name_second_mj(loaded: LoadedGame, member: Member) -> None:
    """Once they have agreed."""
    table = loaded.table
    check_second_mj(table, member.id)
    table.second_mj = member
    loaded.announce("second-mj", who=plain_name(member))
    if loaded.is_running:
        mj_feed.open_console(loaded, member)
        reviews.send(loaded, [member])
    routing.lobby(loaded)
