"""From the set-up to the deal."""

from core.books import find_book
from core.engine import commands, decks, step
from core.engine.events import Refused
from core.engine.options import change_setting
from core.engine.spelling import fold
from core.engine.state import DiceState
from core.table import play, post, record
from core.table.change import Change
from core.table.labels import labels_for
from core.table.table import Member, Seat


def configure(change: Change, key: str, value: str) -> None:
    table = change.table
    if not table.is_gathering:
        raise Refused("begun")
    match fold(key):
        case "book":
            book = find_book(value)
            known = book.house_rules
            options = {name: v for name, v in table.settings.options.items() if name in known}
            table.deck = table.deck if book is change.book else None
            table.settings = table.settings.model_copy(
                update={"book": book.name, "options": options}
            )
        case "deck":
            cards = [decks.read_card(change.book, name) for name in value.split(",") if name]
            decks.check_cards(change.book, cards)
            table.deck = cards or None
        case _:
            change_setting(change.book, table.settings, key, value)


def change_deck(change: Change, card: str, copies: int) -> None:
    """Constraints between cards wait for the deal, since a deck is edited one card at a time."""
    table = change.table
    if not table.is_gathering:
        raise Refused("begun")
    card = decks.read_card(change.book, card)
    if copies > 1 and not change.book.card_named[card].plain:
        raise Refused("deck-twice", card=card)
    deck = [other for other in table.deck or [] if other != card] + [card] * copies
    if len(deck) > decks.MOST_PLAYERS:
        raise Refused("table-full", most=decks.MOST_PLAYERS)
    table.deck = deck or None


def open_signup(change: Change) -> None:
    table = change.table
    table.stage, table.page, table.stirred = "signup", "", change.now


def join(change: Change, member: Member) -> Seat | None:
    """Take a seat, or a place on the substitutes' bench when it is too late for one."""
    table = change.table
    if table.stage == "over":
        raise Refused("game-over")
    if table.stage == "setup":
        raise Refused("signup-not-open")
    if table.seat_of(member.id) or any(other.id == member.id for other in table.bench):
        raise Refused("already-joined")
    if member.id == table.host.id and table.host_is_mj:
        raise Refused("mj-does-not-play")
    if member.id in table.replaced:
        raise Refused("was-replaced")
    if table.stage == "signup" and len(table.seats) < decks.MOST_PLAYERS:
        _seat(change, [*(seat.member for seat in table.seats), member])
    elif len(table.bench) >= decks.MOST_PLAYERS:
        raise Refused("table-full", most=decks.MOST_PLAYERS)
    else:
        table.bench.append(member)
    table.stirred = change.now
    _roster_changed(change)
    return table.seat_of(member.id)


def leave(change: Change, user: int) -> None:
    table = change.table
    if table.stage == "over":
        raise Refused("game-over")
    if any(member.id == user for member in table.bench):
        table.bench = [member for member in table.bench if member.id != user]
    elif table.stage == "running":
        raise Refused("begun")
    else:
        leaver = change.seated(user)
        members = [seat.member for seat in table.seats if seat is not leaver] + table.bench[:1]
        del table.bench[:1]
        _seat(change, members)
    _roster_changed(change)


def _seat(change: Change, members: list[Member]) -> None:
    labels = labels_for(members, change.book.words)
    change.table.seats = [Seat(label=a, member=m) for a, m in zip(labels, members, strict=True)]


def _roster_changed(change: Change) -> None:
    if change.is_running:
        play.command(change, commands.CountSubstitutes(len(change.table.bench)))
    post.poster(change)


def begin(change: Change, seed: str) -> None:
    table = change.table
    if table.stage != "signup":
        raise Refused("signup-not-open" if table.stage == "setup" else "begun")
    names = [seat.label for seat in table.seats]
    hands = decks.deal(change.book, table.settings, names, table.deck, seed)
    dice = DiceState(seed=seed)
    table.state, events = step.start(change.book, table.settings, hands, dice, change.now)
    if table.bench:
        record.apply(change, commands.CountSubstitutes(len(table.bench)))
    table.stage = "running"
    post.poster(change)
    post.deliver(change, events)


def cancel(change: Change) -> None:
    change.table.stage = "over"
    post.poster(change)
