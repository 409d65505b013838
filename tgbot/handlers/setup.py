"""`/nouvelle`, the set-up, the sign-up and `/lancer`."""

import re
import secrets

from core.books import DEFAULT_BOOK
from core.engine.book import Book
from core.engine.events import Refused
from core.engine.house_rules import HouseRule
from core.engine.options import for_book
from core.engine.spelling import fold, meant
from core.engine.state import Settings
from core.files import names
from core.files.twins import option_in_english
from core.store import archive
from core.table import signup
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.next_game import set_up_like
from core.table.outgoing import routing
from core.table.people import Group
from core.table.seat_names import visible
from locales.catalog import read_language
from locales.translator import Translator
from locales.words import setting_words
from tgbot.handlers import bot_membership, group_members, next_game, player_texts
from tgbot.handlers.context import Context
from tgbot.render import deck, lobby, rules, welcome
from tgbot.render.next_game import game_exists
from tgbot.render.screen import note
from tgbot.render.settings import PAGES

MOST_HOSTED, MOST_JOINED = 10, 20  # open games, for one person
_WORDS_IN_A_TITLE = 3
IS_MJ = HouseRule("mj", default=False)


def read_arguments(arguments: str) -> list[tuple[str, str]]:
    """`BOOK key=value …` as pairs, the book and the language first: the rest depends on them."""
    words = re.sub(r"\s*([=,])\s*", r"\1", arguments).split()
    words = _with_whole_deck(words)
    given = (option_in_english(*word.split("=", 1)) for word in words if "=" in word)
    pairs = [(key, str(value)) for key, value in given]
    book = " ".join(word for word in words if "=" not in word)
    pairs += [("book", book)] if book else []
    return sorted(pairs, key=lambda pair: not comes_first(pair))


def _with_whole_deck(words: list[str]) -> list[str]:
    """A card's name may have spaces, as in `deck=Seer,Little Pest`, and a book's may follow."""
    start = next((at for at, word in enumerate(words) if fold(word).startswith("deck=")), None)
    if start is None:
        return words
    end = next((at for at in range(start + 1, len(words)) if "=" in words[at]), len(words))
    tails = range(max(start + 1, end - _WORDS_IN_A_TITLE), end)
    end = next((at for at in tails if _is_a_book(" ".join(words[at:end]))), end)
    return [*words[:start], " ".join(words[start:end]), *words[end:]]


def _is_a_book(given: str) -> bool:
    return "," not in given and names.find_book(given) is not None


def comes_first(pair: tuple[str, str]) -> bool:
    return fold(pair[0]) == "book" or bool(meant(pair[0], ["lang"], setting_words()))


def draft_game(context: Context) -> LoadedGame:
    """A table with the group's defaults. Only `UnitOfWork.create` stores it."""
    if context.is_anonymous:
        raise Refused("anonymous")
    if current := context.work.open_in(context.chat.id):
        if current.table.is_gathering:  # whoever asks may have lost sight of it
            routing.lobby(current, fresh=True)
            context.work.savepoint()
            raise Refused("signup-exists")
        raise Refused("game-exists")
    tables = [loaded.table for loaded in context.work.tables_of(context.member.id)]
    if sum(table.host.id == context.member.id for table in tables) >= MOST_HOSTED:
        raise Refused("too-many-hosted", most=MOST_HOSTED)
    return LoadedGame(_blank_table(context), context.work.now)


def new_game(context: Context, arguments: str) -> None:
    if context.is_private:
        raise Refused("group-only")
    current = None if context.is_tap else context.work.open_in(context.chat.id)
    if current and current.is_running:
        answer = game_exists(context.texts(current), current.table.id, context.bot)
        (context.send_private if context.is_silenced else context.reply)(answer)
        return
    context.about = draft = draft_game(context)  # a book words some refusals itself
    configure(draft, read_arguments(arguments))
    if arguments:
        signup.open_signup(draft)
    routing.lobby(loaded := context.work.create(draft.table), fresh=True)
    next_game.tell_those_waiting(context, loaded)


def tap_play_again(context: Context, game: str) -> None:
    """Whoever taps is the host of the new game."""
    last = context.work.table(game)
    if last is None or game not in archive.past_game_ids(context.work.redis, context.chat.id):
        raise Refused("set-up-is-gone")
    if context.is_private:
        raise Refused("group-only")
    context.about = draft = draft_game(context)
    set_up_like(draft, last.table)
    signup.open_signup(draft)
    routing.lobby(loaded := context.work.create(draft.table), fresh=True)
    present_signup(context, loaded)


def _blank_table(context: Context) -> Table:
    group = context.work.group(context.chat.id)
    return Table(
        id=secrets.token_hex(4),
        chat=context.chat.id,
        thread=context.thread,
        title=visible(context.chat.title or "", longest=40) or "Conseil",
        language=context.language(),
        rights=bot_membership.look_up(context),
        created=context.work.now,
        stirred=context.work.now,
        host=context.member,
        host_is_mj=group.host_is_mj,
        settings=defaults_of(group),
    )


def find_book(given: str) -> Book:
    if names.short_name(given) == "libre":
        raise Refused("book-needs-a-file")
    return names.read_book(given)


def defaults_of(group: Group) -> Settings:
    """With their book as this release ships it."""
    chosen = group.defaults or Settings(book=DEFAULT_BOOK)
    return for_book(chosen, find_book(chosen.book))


def configure(loaded: LoadedGame, pairs: list[tuple[str, str]]) -> None:
    for key, value in pairs:
        words = setting_words(loaded.table.language)
        if meant(key, ["lang"], words):
            loaded.table.language = read_language(value)
        elif fold(key) == IS_MJ.name:
            signup.set_mj(loaded, bool(IS_MJ.read(value, words)))
        elif fold(key) == "book":
            signup.choose_book(loaded, find_book(value))
        elif fold(key) == "deck":
            cards = [names.read_card(loaded.book, name) for name in value.split(",") if name]
            signup.set_deck(loaded, cards)
        else:
            signup.configure(loaded, key, value, words)
    check_hour(loaded.table.settings, pairs)


def check_hour(settings: Settings, pairs: list[tuple[str, str]]) -> None:
    if any(fold(key) == "hour" for key, _ in pairs):
        signup.require_regular_hour(settings)


def _setting_up(context: Context, game: str) -> LoadedGame:
    loaded = context.game(game)
    if loaded.table.host.id != context.member.id:
        raise Refused("not-host")
    if loaded.table.stage != "setup":
        raise Refused("old-button")
    return loaded


def tap_page(context: Context, game: str, page: str) -> None:
    loaded = _setting_up(context, game)
    if page not in PAGES:
        raise Refused("unknown-button")
    loaded.table.page = page
    routing.lobby(loaded)


def tap_set(context: Context, game: str, key: str, value: str) -> None:
    loaded = _setting_up(context, game)
    table = loaded.table
    is_special, book = signup.has_a_file(table), find_book(value).name if key == "book" else None
    if book not in (None, table.settings.book) and (is_special or table.deck):
        table.page = f"{'drop-file' if is_special else 'drop-deck'} {book}"
    else:
        key = key.removesuffix("!")  # the host has agreed to lose them
        configure(loaded, [(key, value)])
        if key in PAGES:
            table.page = ""
    routing.lobby(loaded)


def tap_open_signup(context: Context, game: str) -> None:
    loaded = _setting_up(context, game)
    signup.open_signup(loaded)
    routing.lobby(loaded)
    present_signup(context, loaded)


def present_signup(context: Context, loaded: LoadedGame) -> None:
    table, texts = loaded.table, Translator(loaded.table.language, loaded.heading)
    if table.stage == "signup" and (screen := rules.additions(texts, loaded.book, context.bot)):
        context.work.send(table.chat, note(screen, table.thread))
    next_game.tell_those_waiting(context, loaded)


def tap_cancel(context: Context, game: str) -> None:
    signup.cancel(_setting_up(context, game))


def open_join_link(context: Context, game: str) -> None:
    loaded = context.game(game)
    if len(set(context.work.game_ids_of(context.member.id)) - {game}) >= MOST_JOINED:
        raise Refused("too-many-joined", most=MOST_JOINED)
    signup.check_newcomer(loaded, context.member)
    group_members.require_member(context, loaded)
    table = loaded.table
    seat = signup.join(loaded, context.member, player_texts.kept_seat_name(context, table.chat))
    context.reply(lobby.joined(context.texts(), table, seat))
    if seat and table.deck and len(table.seats) == len(table.deck) + 1:
        _warn_of_short_deck(context, loaded)


def _warn_of_short_deck(context: Context, loaded: LoadedGame) -> None:
    """In private, unless the host has never opened that chat."""
    table, host = loaded.table, context.work.person(loaded.table.host.id)
    texts = Translator((host.has_started and host.language) or table.language, loaded.heading)
    chat, thread = (table.host.id, None) if host.has_started else (table.chat, table.thread)
    context.work.send(chat, note(deck.is_short(texts, table, context.bot), thread))


def tap_leave(context: Context, game: str) -> None:
    signup.leave(context.game(game), context.member.id)
    context.toast("toast-left")


def begin(context: Context, game: str) -> None:
    loaded = context.game_meant(game)
    if loaded.is_running:
        raise Refused("begun")
    table, texts = context.hosted(loaded.table.id).table, context.texts()
    if table.mj and not context.person.has_started:
        why = texts("mj-unreachable")
        context.reply(welcome.open_chat(texts, why, context.bot, "mj", table.id))
    else:
        signup.begin(loaded, secrets.token_hex(16))
