"""From the set-up to the deal."""

from core.books import book_of
from core.engine import commands, custom_cards, decks, hand_deal, step
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.options import CALENDAR_KEYS, change_setting, for_book
from core.engine.spelling import Synonyms
from core.engine.state import DiceState, Settings
from core.engine.time.calendar import Calendar
from core.table import chosen_names, group_reading, play, record, reviewing
from core.table.loaded_game import LoadedGame
from core.table.model import FileChanges, Member, Seat, Table
from core.table.outgoing import mj_feed, routing
from core.table.seat_names import plain_name


def gathering(loaded: LoadedGame) -> Table:
    if not loaded.table.is_gathering:
        raise Refused("begun")
    return loaded.table


def choose_book(loaded: LoadedGame, book: Book) -> None:
    """Another book drops the special game's file and the deck."""
    table = gathering(loaded)
    if book.name != table.settings.book:
        if table.file_changes and table.file_changes.made_mj:
            close_console(loaded)
        table.by_hand = {}
        table.settings, table.deck = for_book(settings_without_file(table), book), None
        table.special, table.story, table.file_changes = "", "", None


def configure(loaded: LoadedGame, key: str, value: str, words: Synonyms | None = None) -> None:
    change_setting(loaded.book, gathering(loaded).settings, key, value, words)


def set_deck(loaded: LoadedGame, cards: list[str]) -> None:
    """One that is typed in the group is public. With no card, the book proposes one."""
    table = gathering(loaded)
    decks.check_cards(loaded.book, cards)
    table.deck, table.deck_is_public = cards or None, bool(cards)


def require_regular_hour(settings: Settings) -> None:
    """For a host who has asked for an hour."""
    if not Calendar(settings).grid:
        raise Refused("no-regular-hour")


def needs_an_mj(settings: Settings) -> bool:
    return bool(custom_cards.free_orders(book_of(settings)))


def has_a_file(table: Table) -> bool:
    own = table.settings.cards or table.settings.theme
    return bool(table.file_changes or table.special or table.story or own)


def settings_without_file(table: Table) -> Settings:
    """The same book. What the host has set since the file came stays, like what was set before."""
    settings = table.settings.model_copy(deep=True, update={"cards": []})
    if table.file_changes is None:
        return settings
    before, after = table.file_changes.before, table.file_changes.after
    for key in CALENDAR_KEYS:
        if getattr(settings, key) == getattr(after, key):
            setattr(settings, key, getattr(before, key))
    since = {k: value for k, value in settings.options.items() if after.options.get(k) != value}
    settings.options = before.options | since
    return for_book(settings, book_of(settings))


def make_special(
    loaded: LoadedGame, title: str, story: str, settings: Settings, deck: list[str] | None
) -> None:
    """A host who has taken no seat becomes the MJ, if a card needs one."""
    table = gathering(loaded)
    before = settings_without_file(table)
    if settings.hour != before.hour:
        require_regular_hour(settings)
    made_mj = bool(table.file_changes and table.file_changes.made_mj)
    if needs_an_mj(settings) and not table.host_is_mj:
        if table.can_leave(table.host.id):
            raise Refused("needs-an-mj")
        table.host_is_mj = made_mj = True
    after = settings.model_copy(deep=True, update={"cards": []})
    table.file_changes = FileChanges(before=before, after=after, made_mj=made_mj)
    table.special, table.story, table.settings = title, story, settings
    table.deck, table.deck_is_public, table.by_hand = deck, False, {}
    show_deck_to_host(loaded)
    _seat(loaded, [seat.member for seat in table.seats])  # no label may be a new card's name


def set_mj(loaded: LoadedGame, is_mj: bool) -> None:
    table = gathering(loaded)
    if not is_mj and needs_an_mj(table.settings):
        raise Refused("needs-an-mj")
    if is_mj and table.can_leave(table.host.id):
        raise Refused("seated-mj")
    if not is_mj:
        close_console(loaded)
    table.host_is_mj = is_mj
    if table.file_changes:
        table.file_changes.made_mj = False
    show_deck_to_host(loaded)


def close_console(loaded: LoadedGame) -> None:
    """The game has no MJ any more, and no card is dealt as one of them had chosen."""
    table = loaded.table
    dismiss_second_mj(loaded)
    table.host_is_mj, table.by_hand = False, {}
    if table.is_gathering:
        table.charter = ""


def dismiss_second_mj(loaded: LoadedGame) -> None:
    """They can never take a seat in this game."""
    table = loaded.table
    if second := table.second_mj:
        table.second_mj = None
        table.replaced.append(second.id)
        table.former_hosts.append(second.id)
        loaded.announce("second-mj-gone", who=plain_name(second))


def show_deck_to_host(loaded: LoadedGame) -> None:
    """A host who plays sees no more than any player, so a deck that they have seen is public."""
    table = loaded.table
    plays = not table.host_is_mj and table.stage != "setup"  # until then, they may become the MJ
    table.deck_is_public = table.deck is not None and (table.deck_is_public or plays)


def change_deck(loaded: LoadedGame, card: str, copies: int) -> None:
    """Constraints between cards wait for the deal, since a deck is edited one card at a time."""
    table = gathering(loaded)
    if card not in loaded.book.card_named:  # the book has changed since
        raise Refused("old-button")
    if copies > 1 and not loaded.book.card_named[card].plain:
        raise Refused("deck-twice", card=card)
    deck = [other for other in table.deck or [] if other != card] + [card] * copies
    if len(deck) > decks.MOST_PLAYERS:
        raise Refused("table-full", most=decks.MOST_PLAYERS)
    table.deck = deck or None


def check_deck(loaded: LoadedGame) -> None:
    if loaded.table.deck:
        decks.check_deck(loaded.book, loaded.table.settings, loaded.table.deck)


def open_signup(loaded: LoadedGame) -> None:
    table = loaded.table
    check_deck(loaded)
    table.stage, table.page, table.stirred = "signup", "", loaded.now
    show_deck_to_host(loaded)


def check_newcomer(loaded: LoadedGame, member: Member) -> None:
    table = loaded.table
    if table.stage == "setup":
        raise Refused("signup-not-open")
    if table.seat_of(member.id) or table.is_benched(member.id):
        raise Refused("already-joined")
    if table.is_mj(member.id):
        raise Refused("mj-does-not-play")
    if member.id in table.replaced:
        raise Refused("was-replaced")


def join(loaded: LoadedGame, member: Member, name: str = "") -> Seat | None:
    """Take a seat, or a place on the substitutes' bench when it is too late for one."""
    table = loaded.table
    check_newcomer(loaded, member)
    if name and table.is_gathering:
        table.chosen_names[member.id] = name
    if table.stage == "signup" and len(table.seats) < decks.MOST_PLAYERS:
        _seat(loaded, [*(seat.member for seat in table.seats), member])
    elif len(table.bench) >= decks.MOST_PLAYERS:
        raise Refused("table-full", most=decks.MOST_PLAYERS)
    else:
        table.bench.append(member)
        if loaded.is_running:
            mj_feed.offer_substitute(loaded, member)
    table.stirred = loaded.now
    _roster_changed(loaded)
    return table.seat_of(member.id)


def rename(loaded: LoadedGame, seat: Seat, text: str | None) -> None:
    """With None, the seat goes by its holder's Telegram name again."""
    table, user = gathering(loaded), seat.member.id
    if text is None:
        table.chosen_names.pop(user, None)
    else:
        table.chosen_names[user] = chosen_names.checked(loaded, seat, text)
    _seat(loaded, [each.member for each in table.seats], knows=user)
    routing.lobby(loaded)


def leave(loaded: LoadedGame, user: int) -> None:
    table = loaded.table
    table.chosen_names.pop(user, None)
    if table.is_benched(user):
        table.bench = [member for member in table.bench if member.id != user]
    elif table.stage == "running":
        raise Refused("begun")
    else:
        leaver = loaded.seated(user)
        members = [seat.member for seat in table.seats if seat is not leaver] + table.bench[:1]
        promoted, table.bench = table.bench[:1], table.bench[1:]
        _seat(loaded, members)
        for seat in (loaded.seated(member.id) for member in promoted):
            loaded.tell(seat, "off-the-bench", title=table.title, who=seat.label)
    _roster_changed(loaded)


def remove(loaded: LoadedGame, user: int, why: str) -> None:
    """Take someone who holds no card off the list, and tell them."""
    table = loaded.table
    member = next(m for m in table.members if m.id == user)
    leave(loaded, user)
    seat = Seat(label=plain_name(member), member=member)
    loaded.tell(seat, "off-the-list", title=table.title, why=why)


def _seat(loaded: LoadedGame, members: list[Member], knows: int | None = None) -> None:
    """Each player whose name changes is told, but for the one who `knows`."""
    table = loaded.table
    known = {seat.member.id: seat.label for seat in table.seats if seat.member.id != knows}
    table.seats = chosen_names.seats_for(members, table.chosen_names, loaded.book.words)
    table.by_hand = {user: card for user, card in table.by_hand.items() if table.seat_of(user)}
    for seat in table.seats:
        if known.get(seat.member.id, seat.label) != seat.label:
            loaded.tell(seat, "seat-name", title=table.title, who=seat.label)


def _roster_changed(loaded: LoadedGame) -> None:
    if loaded.is_running:
        play.command(loaded, commands.CountSubstitutes(len(loaded.table.bench)))
    routing.lobby(loaded)


def hands_of(loaded: LoadedGame, seed: str) -> list[decks.Hand]:
    table = loaded.table
    names = [seat.label for seat in table.seats]
    return hand_deal.deal(loaded.book, table.settings, names, table.deck, _chosen(table), seed)


def _chosen(table: Table) -> dict[str, str]:
    seats = (seat for seat in table.seats if seat.member.id in table.by_hand)
    return {seat.label: table.by_hand[seat.member.id] for seat in seats}


def begin(loaded: LoadedGame, seed: str) -> None:
    table = loaded.table
    if table.stage != "signup":
        raise Refused("signup-not-open" if table.stage == "setup" else "begun")
    reviewing.require_an_mj(table)
    for card in table.settings.cards:
        if table.deck and card.id not in table.deck:
            raise Refused("new-card-not-dealt", card=card.id)
    try:
        hands = hands_of(loaded, seed)
    except Refused as refused:
        if table.by_hand and refused.reason not in ("table-size", "deck-size"):
            raise Refused("deal-is-private") from refused  # the group would read why
        raise
    dice = DiceState(seed=seed)
    table.state, events = step.start(loaded.book, table.settings, hands, dice, loaded.now)
    if chosen := list(_chosen(table)):
        loaded.chronicle("dealt-by-hand", names=chosen)
    table.by_hand, table.start, table.chosen_names = {}, None, {}
    if table.bench:
        record.apply(loaded, commands.CountSubstitutes(len(table.bench)))
    table.stage, table.exile, table.file_changes = "running", None, None
    table.board_rests = 0
    routing.lobby(loaded)
    if table.story:
        loaded.announce("story", text=table.story)
    for seat in table.seats:
        if seat.label != plain_name(seat.member):
            loaded.tell(seat, "seat-name", title=table.title, who=seat.label)
    routing.deliver(loaded, events)
    group_reading.tell_rules(loaded)


def cancel(loaded: LoadedGame) -> None:
    table = loaded.table
    table.stage, table.file_changes, table.by_hand, table.start = "over", None, {}, None
    table.chosen_names = {}
    routing.lobby(loaded)
