"""A special game: the host sends its file, in private or to the group."""

import re

from telegram import Document, Message

from core.engine import custom_cards
from core.engine.events import Refused
from core.engine.spelling import fold
from core.files import special_game
from core.files.mistakes import InvalidFile
from core.table import signup
from core.table.loaded_game import Change
from core.table.outgoing import routing
from core.table.outgoing.types import Enclosure
from locales.catalog import Html, escape, join
from locales.translator import Voice
from tgbot.handlers import setup
from tgbot.handlers.context import Visit

_MISTAKES_EXPLAINED = 5  # what one message holds
_NEW_GAME = re.compile(r"/(?:nouvelle|new)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL | re.IGNORECASE)


def open_link(visit: Visit, game: str) -> None:
    change = visit.game(game)
    visit.require_host(change)
    if change.is_running:
        raise Refused("begun")
    visit.person.special_for = game
    visit.reply(visit.voice()("special-how", title=change.table.title))
    for name, content in special_game.examples().items():
        example = special_game.read_special(content, change.table.settings)
        caption = visit.voice()(
            "special-example",
            title=example.title,
            book=Voice(visit.language(), book=example.settings.book)("book"),
            mj=int(custom_cards.needs_an_mj(example.settings.cards)),
        )
        visit.work.send(visit.chat.id, Enclosure(name=name, content=content, html=caption))


def take_file(visit: Visit, message: Message, document: Document) -> bool:
    """False for a file that is not meant for the bot."""
    command = None if visit.is_private else _NEW_GAME.fullmatch(message.caption or "")
    is_ordered = command is not None and (command[1] or visit.bot).lower() == visit.bot.lower()
    change = _being_set_up(visit)
    name = (document.file_name or "").lower()
    is_awaited = change and visit.is_private and not visit.my_seats()
    is_toml = name.endswith((".toml", ".toml.txt"))
    if not (is_ordered or is_awaited or (is_toml and (change or visit.is_private))):
        return False
    if change is None and not is_ordered:
        raise Refused("nothing-to-set-up")
    # On a copy, so that a refused file changes nothing.
    draft = Change(change.table.model_copy(deep=True), change.now) if change else None
    draft = draft or setup.draft_game(visit)
    visit.about = draft
    pairs = setup.read_arguments(command[2] or "") if command and is_ordered else []
    # The file is read in its caption's book and language. For the rest, the caption overrides it.
    first = [(k, v) for k, v in pairs if fold(k) == "book" or setup.read_language(k, v)]
    setup.configure(draft, first)
    try:
        _adopt(visit, draft, document)
    except InvalidFile as error:
        visit.reply(_mistakes(visit.voice(), [error, *error.others]))
        return True
    setup.configure(draft, [pair for pair in pairs if pair not in first])
    if pairs:
        signup.open_signup(draft)
    if change:
        change.table = draft.table
    visit.about = change = change or visit.work.create(draft.table)
    change.mail += draft.mail
    routing.poster(change, fresh=not visit.is_private or change.table.stage == "signup")
    setup.present_new_cards(visit, change)
    if visit.is_private:
        table = change.table
        visit.reply(
            visit.voice()(
                "special-taken", title=table.title, stage=table.stage, mj=int(table.host_is_mj)
            )
        )
    return True


def _mistakes(voice: Voice, mistakes: list[InvalidFile]) -> Html:
    parts = []
    for mistake in mistakes[:_MISTAKES_EXPLAINED]:
        cause = mistake.cause
        why = escape(cause) if isinstance(cause, str) else voice.refusal(cause)
        parts.append(voice("special-wrong", line=mistake.line, cause=why))
    if lines := dict.fromkeys(str(m.line) for m in mistakes[_MISTAKES_EXPLAINED:] if m.line):
        parts.append(voice("special-also-wrong", lines=list(lines)))
    return join([*parts, voice("special-unchanged")], "\n\n")


def _being_set_up(visit: Visit) -> Change | None:
    """In private, the game whose button the host tapped, or else their latest."""
    hosted = [
        change
        for change in reversed(visit.work.tables_of(visit.member.id))
        if change.table.is_gathering
        and change.table.host.id == visit.member.id
        and (visit.is_private or change.table.chat == visit.chat.id)
    ]
    return min(hosted, key=lambda each: each.table.id != visit.person.special_for, default=None)


def _adopt(visit: Visit, draft: Change, document: Document) -> None:
    if (document.file_size or 0) > special_game.LARGEST_FILE:
        raise InvalidFile("file", Refused("file-too-large", most=special_game.LARGEST_FILE // 1000))
    if (data := visit.around.download(visit.chat.id, document.file_id)) is None:
        raise Refused("no-download")
    read = special_game.read_special(data, signup.settings_without_file(draft.table))
    signup.make_special(draft, read.title, read.story, read.settings, read.deck)
    if not visit.is_private:  # the whole group can open the file
        draft.table.deck_is_public = True
