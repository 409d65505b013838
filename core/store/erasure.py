"""`/oublier`: removing what is kept about a person, in one transaction."""

import re
from collections.abc import Collection

from core.books.written import library
from core.books.written.model import WrittenBook
from core.engine.event_kinds import Kind
from core.engine.events import Refused
from core.store import archive, dead_letters, disk, keys, outbox
from core.store.connection import ask
from core.store.unit_of_work import EVENTS, UnitOfWork, journal
from core.table import forgetting, next_game, themes
from core.table.forgetting import ANONYMOUS, Eraser, NameMatcher
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Table
from core.table.outgoing.types import Enclosure, Letter, Note
from core.table.results import FORGOTTEN
from core.table.themes import Theme


def require_free(work: UnitOfWork, user: int) -> list[LoadedGame]:
    """The finished games that this person has been in, provided that no open one knows them."""
    game_ids = {*work.game_ids_of(user), *archive.past_game_ids(work.redis, user)}
    games = list(filter(None, map(work.table, sorted(game_ids))))
    for table in (loaded.table for loaded in games):
        if table.stage != "over" and user in forgetting.everyone_in(table):
            raise Refused("still-in-a-game", title=table.title)
    return [loaded for loaded in games if loaded.table.stage == "over"]


def forget(work: UnitOfWork, member: Member) -> None:
    user, finished = member.id, require_free(work, member.id)
    games = set(archive.past_game_ids(work.redis, user)) - work.game_ids
    games |= {loaded.table.id for loaded in finished}
    names, chats = forgetting.names_of(member), {user}
    for loaded in finished:
        names |= forgetting.names_in(loaded.table, user)
        chats |= {loaded.table.chat, *forgetting.everyone_in(loaded.table)}
    for key in map(keys.result, games):
        if stored := ask(work.redis, "GET", key):
            work.transaction.guard(key, stored)
            result = archive.RESULTS.load(stored)
            chats |= {each.user for each in result.players} - {FORGOTTEN}
            for showing in (each for each in result.players if each.user == user):
                names.add(showing.name)
                showing.user, showing.name, showing.initial = FORGOTTEN, "", ""
            work.transaction.add("SET", key, archive.RESULTS.dump(result))
    for loaded in finished:
        _anonymise(work, loaded, Eraser(loaded.table, loaded.book, user, names))
        if loaded.table.settings.written:
            _anonymise_book(loaded.table, NameMatcher(names))
        if loaded.table.settings.theme:
            _anonymise_theme(loaded.table, NameMatcher(names))
    for chat in chats:
        _clear_chat(work, chat, games, NameMatcher(names))
    _clear_set_aside(work, [*games, str(user)], NameMatcher(names))
    old_routes = work.redis.scan_iter(keys.room_of_message(user, "*"), count=10_000)
    work.transaction.add("HDEL", keys.STALLED, user)
    work.transaction.add("ZREM", keys.RETRIES, user)
    own = [keys.past_games(user), keys.slots(user), *old_routes]
    work.transaction.add_many(["DEL"], own)
    for chat in work.person(user).awaits:
        next_game.stop_waiting(work.group(chat), chat, work.person(user), user)
    work.erase(keys.person(user))
    disk.ask_for_a_rewrite(work.transaction)


def _anonymise(work: UnitOfWork, loaded: LoadedGame, eraser: Eraser) -> None:
    game_id = loaded.table.id
    events = [e for e in journal(work.redis, game_id) if Kind.TALK not in loaded.book.kind_of(e)]
    for event in events:
        if event.kind == "replaced" and event.fact["who"] in eraser.aliases:
            event.detail["by"] = ANONYMOUS
    moves = archive.moves(work.redis, game_id)
    lists = {
        keys.journal(game_id): [EVENTS.dump(eraser.rewritten(event)) for event in events],
        keys.record(game_id): [archive.MOVES.dump(eraser.rewritten(move)) for move in moves],
    }
    work.transaction.add("DEL", *lists, keys.talk(game_id), keys.routes(game_id))
    for key, records in lists.items():
        work.transaction.add_many(("RPUSH", key), records)
    loaded.table = eraser.unseated(loaded.table)
    loaded.table.erasures += 1


def _anonymise_book(table: Table, names: NameMatcher) -> None:
    """The game gets a copy of its book without these names in the host's sentences."""
    data = library.get(table.settings.written).data.model_dump()
    cards = [card for card in data["cards"] if not card["shipped"]]
    for part in (data, *cards, *(power for card in cards for power in card["powers"])):
        for key in part.keys() & {"title", "text", "ask"}:
            part[key] = names.removed_from(part[key])
    table.settings.written = library.register(WrittenBook.model_validate(data)).written
    if table.state:
        table.state.settings.written = table.settings.written


def _anonymise_theme(table: Table, names: NameMatcher) -> None:
    def cleaned(text: str) -> str:
        """Between its placeholders, as someone may be called Card."""
        parts = re.split(r"(\{(?:player|card|side)\})", text)
        parts[::2] = map(names.removed_from, parts[::2])
        return "".join(parts)

    scenes = themes.get(table.settings.theme).scenes
    copies = (each.model_copy(update={"texts": tuple(map(cleaned, each.texts))}) for each in scenes)
    table.settings.theme = themes.register(Theme(scenes=tuple(copies)))
    if table.state:
        table.state.settings.theme = table.settings.theme


def _clear_chat(work: UnitOfWork, chat: int, games: Collection[str], names: NameMatcher) -> None:
    """What a group or a fellow player has waiting, from these games or about this person."""
    add = work.transaction.add
    if chat > 0:
        person = work.person(chat)
        said = ((each, each.written.content) for each in person.held)
        person.drop([each for each, words in said if names.are_in(f"{words.text} {words.html}")])
        if person.dictation and person.dictation.game in games:
            person.dictation = None
    for name, slot in outbox.slots(work.redis, chat).items():
        kept = [each for each in slot.letters if not _withdraws(work, chat, each, games, names)]
        if name.partition(":")[0] in games and slot.head:
            add("HDEL", keys.slots(chat), name)
        elif kept != slot.letters:
            slot.letters = kept
            add("HSET", keys.slots(chat), name, outbox.SLOTS.dump(slot))
    owed = outbox.read(work.redis, chat)
    for stored, letter in zip(owed.stored, owed.letters, strict=True):
        if _withdraws(work, chat, letter, games, names):
            add("LREM", keys.outbox(chat), 1, stored)


def _withdraws(
    work: UnitOfWork, chat: int, letter: Letter, games: Collection[str], names: NameMatcher
) -> bool:
    """A chat that thus loses the end of its game gets the chronicle anew, without the name."""
    if isinstance(letter, Note | Enclosure):
        game = letter.chronicle_of
    else:
        game = letter.heading.game if hasattr(letter, "heading") else ""
    if game not in games:
        return isinstance(letter, Note) and names.are_in(letter.html)
    if (loaded := work.table(game)) and loaded.table.ended and chat < 0:
        loaded.table.chronicle_for = sorted({*loaded.table.chronicle_for, chat})
    return True


def _clear_set_aside(work: UnitOfWork, ids: Collection[str], names: NameMatcher) -> None:
    for stored, origin in dead_letters.records(work.redis).items():
        text = f"{origin} {stored.decode(errors='replace')}"
        if any(each in text for each in ids) or names.are_in(text):
            work.transaction.add("HDEL", keys.SET_ASIDE, stored)
