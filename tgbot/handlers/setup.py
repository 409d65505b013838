"""`/nouvelle`, the set-up, the sign-up and `/lancer`."""

import re
import secrets

from core.books import DEFAULT_BOOK
from core.engine.events import Refused
from core.engine.house_rules import HouseRule, wrong_value
from core.engine.spelling import fold
from core.engine.state import Settings
from core.table import post, signup
from core.table.change import Change
from core.table.labels import visible
from core.table.letters import Button, Note
from core.table.table import Table
from locales.texts import LANGUAGES
from locales.voice import Voice
from tgbot import callbacks
from tgbot.handlers import standing
from tgbot.handlers.visit import Visit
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
    last = visit.work.latest_in(visit.chat.id)
    if last and last.table.stage != "over":
        raise Refused("game-exists")
    tables = [change.table for change in visit.work.tables_of(visit.member.id)]
    if sum(table.host.id == visit.member.id for table in tables) >= MOST_HOSTED:
        raise Refused("too-many-hosted", most=MOST_HOSTED)
    return Change(_blank_table(visit), visit.work.now)


def new_game(visit: Visit, arguments: str) -> None:
    draft = draft_game(visit)
    for key, value in read_arguments(arguments):
        configure(draft, key, value)
    change = visit.work.create(draft.table)
    if arguments:
        signup.open_signup(change)
    post.poster(change, fresh=True)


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
        rights=standing.look_up(visit),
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


def configure(change: Change, key: str, value: str) -> None:
    if language := read_language(key, value):
        change.table.language = language
    elif fold(key) == IS_MJ.name:
        signup.set_mj(change, bool(IS_MJ.read(value)))
    else:
        signup.configure(change, key, value)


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
    post.poster(change)


def tap_set(visit: Visit, game: str, key: str, value: str) -> None:
    change = _setting_up(visit, game)
    configure(change, key, value)
    if key in PAGES:
        change.table.page = ""
    post.poster(change)


def tap_open_signup(visit: Visit, game: str) -> None:
    change = _setting_up(visit, game)
    signup.open_signup(change)
    post.poster(change)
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
    seat = signup.join(change, visit.member)
    visit.reply(visit.voice()("joined" if seat else "joined-bench", title=change.table.title))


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
