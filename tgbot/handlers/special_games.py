"""A special game: the host sends its file, in private or to the group."""

from functools import partial

from telegram import Document

from core.engine.events import Refused
from core.files import shelf, special_game
from core.files.mistakes import InvalidFile
from core.table import signup
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from core.table.outgoing.types import Enclosure
from tgbot.handlers import setup
from tgbot.handlers.context import Context
from tgbot.render import special_games as screens


def open_link(context: Context, game: str) -> None:
    table, texts = context.hosted(game).table, context.texts()
    context.person.special_for = game
    context.reply(texts("special-how", title=table.title))
    for name, content in special_game.examples().items():
        caption = screens.example(texts, special_game.read_special(content, table.settings))
        context.work.send(context.chat.id, Enclosure(name=name, content=content, html=caption))
    for name in shelf.SHIPPED:
        content, caption = shelf.shipped_file(name), screens.whole_book(texts, name)
        context.work.send(
            context.chat.id, Enclosure(name=f"{name}.toml", content=content, html=caption)
        )


def take_file(context: Context, document: Document, arguments: str | None) -> bool:
    """False if it is not meant for the bot. The arguments are those of a `/new` in its caption."""
    is_ordered = arguments is not None
    loaded = _being_set_up(context)
    name = (document.file_name or "").lower()
    is_awaited = loaded and context.is_private and not context.my_seats()
    is_toml = name.endswith((".toml", ".toml.txt"))
    if not (is_ordered or is_awaited or (is_toml and (loaded or context.is_private))):
        return False
    if loaded is None and not is_ordered:
        raise Refused("nothing-to-set-up")
    context.about = draft = loaded or setup.draft_game(context)
    pairs = setup.read_arguments(arguments or "")
    # The file is read in its caption's book and language. For the rest, the caption overrides it.
    first = list(filter(setup.comes_first, pairs))
    setup.configure(draft, first)
    try:
        warnings = _adopt(context, draft, document)
    except InvalidFile as error:
        answer = screens.mistakes(context.texts(), [error, *error.others])
        context.work.roll_back()
        context.reply(answer)
        return True
    setup.configure(draft, [pair for pair in pairs if pair not in first])
    if pairs:
        signup.open_signup(draft)
    context.about = loaded = loaded or context.work.create(draft.table)
    routing.lobby(loaded, fresh=not context.is_private or loaded.table.stage == "signup")
    setup.present_signup(context, loaded)
    if answer := screens.taken(context.texts(), loaded.table, warnings, context.is_private):
        context.reply(answer)
    return True


def _being_set_up(context: Context) -> LoadedGame | None:
    """In private, the game whose button the host tapped, or else their latest."""
    hosted = [each for each in reversed(context.hosted_games()) if each.table.is_gathering]
    return min(hosted, key=lambda each: each.table.id != context.person.special_for, default=None)


def _adopt(context: Context, draft: LoadedGame, document: Document) -> list[InvalidFile]:
    """Return its warnings."""
    if (document.file_size or 0) > special_game.LARGEST_FILE:
        raise InvalidFile("file", Refused("file-too-large", most=special_game.LARGEST_FILE // 1000))
    user, settings = context.member.id, signup.settings_without_file(draft.table)
    if (data := context.services.download(user, document.file_id)) is None:
        raise Refused("no-download")
    task = f"{document.file_id} {settings.model_dump_json()}"
    read = context.services.in_thread(
        user, task, partial(special_game.read_special, data, settings)
    )
    signup.make_special(
        draft, read.title, read.story, read.settings.model_copy(deep=True), read.deck
    )
    if not context.is_private:  # the whole group can open the file
        draft.table.deck_is_public = True
    return list(read.warnings)
