"""`/nouvelle`, the set-up, the sign-up and `/lancer`."""

import re
import secrets

from core.books import DEFAULT_BOOK, find_book
from core.engine.events import Refused
from core.engine.house_rules import HouseRule, wrong_value
from core.engine.spelling import fold
from core.engine.state import Settings
from core.table import signup
from core.table.loaded_game import Change
from core.table.model import Table
from core.table.outgoing import routing
from core.table.outgoing.types import Button, Note
from core.table.seat_names import plain_name, visible
from locales.catalog import LANGUAGES, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.handlers import members, membership
from tgbot.handlers.context import Visit
from tgbot.render import rules
from tgbot.render.settings import PAGES

MOST_HOSTED, MOST_JOINED = 10, 20  # open games, for one person
IS_MJ = HouseRule("mj", default=False)


def read_arguments(arguments: str) -> list[tuple[str, str]]:
    """`BOOK key=value …` as pairs, the book first, since the other keys depend on it."""
    words = re.sub(r"\s*([=,])\s*", r"\1", arguments).split()
    pairs = [(key, value) for key, sign, value in (word.partition("=") for word in words) if sign]
    book = " ".join(word for word in words if "=" not in word)
    pairs += [("book", book)] if book else []
    return sorted(pairs, key=lambda pair: fold(pair[0]) != "book")


def draft_game(visit: Visit) -> Change:
    """A table with the group's defaults. Nothing is stored until `Work.create` is given it."""
    if visit.is_anonymous:
        raise Refused("anonymous")
    if current := visit.work.open_in(visit.chat.id):
        if current.table.is_gathering:  # whoever asks may have lost sight of it
            routing.poster(current, fresh=True)
            raise Refused("signup-exists")
        raise Refused("game-exists")
    tables = [change.table for change in visit.work.tables_of(visit.member.id)]
    if sum(table.host.id == visit.member.id for table in tables) >= MOST_HOSTED:
        raise Refused("too-many-hosted", most=MOST_HOSTED)
    return Change(_blank_table(visit), visit.work.now)


def new_game(visit: Visit, arguments: str) -> None:
    draft = draft_game(visit)
    configure(draft, read_arguments(arguments))
    if arguments:
        signup.open_signup(draft)
    routing.poster(visit.work.create(draft.table), fresh=True)


def tap_new(visit: Visit) -> None:
    if visit.is_private:
        raise Refused("group-only")
    new_game(visit, "")


def _blank_table(visit: Visit) -> Table:
    group = visit.work.group(visit.chat.id)
    return Table(
        id=secrets.token_hex(4),
        chat=visit.chat.id,
        thread=visit.thread,
        title=visible(visit.chat.title or "", longest=40) or "Conseil",
        language=visit.language(),
        rights=membership.look_up(visit),
        created=visit.work.now,
        stirred=visit.work.now,
        host=visit.member,
        host_is_mj=group.host_is_mj,
        settings=(group.defaults or Settings(book=DEFAULT_BOOK)).model_copy(deep=True),
    )


def read_language(key: str, value: str) -> str | None:
    if fold(key) not in ("lang", "language", "langue"):
        return None
    if fold(value) not in LANGUAGES:
        raise wrong_value("lang", value, ", ".join(LANGUAGES))
    return fold(value)


def configure(change: Change, pairs: list[tuple[str, str]]) -> None:
    for key, value in pairs:
        if language := read_language(key, value):
            change.table.language = language
        elif fold(key) == IS_MJ.name:
            signup.set_mj(change, bool(IS_MJ.read(value)))
        else:
            signup.configure(change, key, value)
    check_hour(change.table.settings, pairs)


def check_hour(settings: Settings, pairs: list[tuple[str, str]]) -> None:
    if any(fold(key) == "hour" for key, _ in pairs):
        signup.require_regular_hour(settings)


def _setting_up(visit: Visit, game: str) -> Change:
    change = visit.game(game)
    visit.require_host(change)
    if change.table.stage != "setup":
        raise Refused("old-button")
    return change


def tap_page(visit: Visit, game: str, page: str) -> None:
    change = _setting_up(visit, game)
    if page not in PAGES:
        raise Refused("unknown-button")
    change.table.page = page
    routing.poster(change)


def tap_set(visit: Visit, game: str, key: str, value: str) -> None:
    change = _setting_up(visit, game)
    table = change.table
    is_special = signup.has_a_file(table)
    if (
        key == "book"
        and find_book(value).name != table.settings.book
        and (is_special or table.deck)
    ):
        table.page = f"{'drop-file' if is_special else 'drop-deck'} {find_book(value).name}"
    else:
        key = key.removesuffix("!")  # the host has agreed to lose them
        draft = Change(table.model_copy(deep=True), change.now)
        configure(draft, [(key, value)])
        change.table = draft.table
        if key in PAGES:
            change.table.page = ""
    routing.poster(change)


def tap_open_signup(visit: Visit, game: str) -> None:
    change = _setting_up(visit, game)
    signup.open_signup(change)
    routing.poster(change)
    present_new_cards(visit, change)


def present_new_cards(visit: Visit, change: Change) -> None:
    table = change.table
    if table.settings.cards and table.stage == "signup":
        text = rules.new_cards(Voice(table.language, change.heading), table.settings.cards)
        visit.work.send(table.chat, Note(html=text, thread=table.thread))


def tap_cancel(visit: Visit, game: str) -> None:
    signup.cancel(_setting_up(visit, game))


def open_join_link(visit: Visit, game: str) -> None:
    change = visit.game(game)
    if len(set(visit.work.game_ids_of(visit.member.id)) - {game}) >= MOST_JOINED:
        raise Refused("too-many-joined", most=MOST_JOINED)
    signup.check_newcomer(change, visit.member)
    members.require_member(visit, change)
    seat, table, voice = signup.join(change, visit.member), change.table, visit.voice()
    lines = [voice("joined" if seat else "joined-bench", title=table.title)]
    if seat and seat.label != plain_name(seat.member):
        lines.append(voice("told-seat-name", title=table.title, who=seat.label))
    visit.reply(join(lines, "\n\n"))
    if seat and table.deck and len(table.seats) == len(table.deck) + 1:
        _warn_of_short_deck(visit, change)


def _warn_of_short_deck(visit: Visit, change: Change) -> None:
    """In private, unless the host has never opened that chat."""
    table, host = change.table, visit.work.person(change.table.host.id)
    voice = Voice((host.has_started and host.language) or table.language, change.heading)
    count = len(table.seats)
    text = voice(
        "deck-is-short",
        host=plain_name(table.host),
        title=table.title,
        count=count,
        cards=count - 1,
    )
    edit = Button(text=voice.plain("setup-deck"), url=callbacks.link(visit.bot, "deck", table.id))
    chat, thread = (table.host.id, None) if host.has_started else (table.chat, table.thread)
    visit.work.send(chat, Note(html=text, keyboard=[[edit]], thread=thread))


def tap_leave(visit: Visit, game: str) -> None:
    signup.leave(visit.game(game), visit.member.id)
    visit.toast(visit.private_voice("toast-left"))


def _begin(visit: Visit, change: Change) -> None:
    if change.is_running:
        raise Refused("begun")
    visit.require_host(change)
    if change.table.mj and not visit.person.has_started:
        voice, url = visit.voice(), callbacks.link(visit.bot, "mj", change.table.id)
        visit.reply(
            voice("mj-unreachable"), [[Button(text=voice.plain("button-open-chat"), url=url)]]
        )
        return
    signup.begin(change, secrets.token_hex(16))


def begin(visit: Visit, _: str) -> None:
    _begin(visit, visit.game_here())


def tap_begin(visit: Visit, game: str) -> None:
    _begin(visit, visit.game(game))
