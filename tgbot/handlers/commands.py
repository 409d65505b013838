"""The commands, under their English names. Each language's `words.toml` gives its own."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from telegram import Message

from core.engine.events import Refused
from core.engine.spelling import fold
from locales.catalog import LANGUAGES
from locales.words import EVERY_LANGUAGE, command_names
from tgbot.handlers import (
    catch_up,
    console,
    council,
    debate,
    deck,
    defaults,
    help,
    history,
    host_commands,
    next_game,
    pictures,
    player,
    player_texts,
    post_reading,
    preparation,
    second_mj,
    setup,
    special_games,
    status,
)
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases
from tgbot.render import welcome

# A "secret" command belongs in private, and is answered there wherever it is typed.
Place = Literal["group", "secret", "both"]


@dataclass(frozen=True)
class Command:
    place: Place
    handler: Callable[[Context, str], None]


COMMANDS = {
    "me": Command("secret", catch_up.show),
    "new": Command("group", setup.new_game),
    "begin": Command("group", setup.begin),
    "vote": Command("both", council.vote),
    "unvote": Command("both", council.unvote),
    "status": Command("both", status.status),
    "votes": Command("both", status.votes),
    "posts": Command("both", post_reading.read_posts),
    "testament": Command("secret", player.testaments),
    "away": Command("secret", player.away),
    "games": Command("secret", player.games),
    "rules": Command("both", help.rules),
    "language": Command("both", help.language),
    "help": Command("both", help.guide),
    "resign": Command("secret", player.resign),
    "gm": Command("secret", console.open_console),
    "pause": Command("group", host_commands.pause),
    "resume": Command("group", host_commands.resume),
    "extend": Command("group", host_commands.extend),
    "replace": Command("group", host_commands.replace),
    "kick": Command("group", host_commands.kick),
    "host": Command("group", host_commands.hand_over),
    "stop": Command("group", host_commands.stop),
    "chronicle": Command("both", history.chronicle),
    "stats": Command("both", history.stats),
    "forget": Command("secret", history.forget),
    "settings": Command("group", defaults.settings),
}
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)

_LINKS: dict[str, Callable[[Context, str], None]] = {
    "join": setup.open_join_link,
    "next": next_game.open_link,
    "stand": player_texts.open_candidacy,
    "deck": deck.open_link,
    "debate": post_reading.open_link,
    "grid": debate.open_grid,
    "mj": console.open_link,
    "prepare": preparation.open_link,
    "assist": second_mj.open_link,
    "pictures": pictures.tap_list,
    "special": special_games.open_link,
    "rules": help.tap_rules,
}


def command_in(message: Message, context: Context) -> tuple[str, str] | None:
    """Its English name and its arguments, unless it is for another bot. A caption may hold one."""
    found = _COMMAND.match(phrases.own_words(message))
    if not found or (found[2] or context.bot).lower() != context.bot.lower():
        return None
    name = fold(found[1])
    lists = map(command_names, _languages(message, context)) if is_typed_in(found[0]) else ()
    return next((names[name] for names in lists if name in names), name), found[3].strip()


def _languages(message: Message, context: Context) -> Iterator[str]:
    """Lazily, since the built-in languages need nothing from the store."""
    yield ""
    work, chat = context.work, context.chat.id
    games = work.tables_of(chat) if context.is_private else [work.latest_in(chat)]
    yield from (loaded.table.language for loaded in games if loaded)
    if context.is_private or not work.open_in(chat):
        yield context.language()
    # Telegram shows each person the menu of their phone's language, and what it offers must work.
    if message.from_user and (code := (message.from_user.language_code or "")[:2]) in LANGUAGES:
        yield code


def is_ours(name: str) -> bool:
    return name == "start" or name in COMMANDS


def is_typed_in(text: str) -> bool:
    found = re.match(r"/(\w+)", text)
    return found is not None and fold(found[1]) in ("start", *command_names(EVERY_LANGUAGE))


def obey(context: Context, name: str, arguments: str) -> bool:
    """False for a command that is not ours, in a group where other bots have theirs."""
    if name == "start":
        _start(context, arguments)
    elif (command := COMMANDS.get(name)) is None:
        if not context.is_private:
            return False
        raise Refused("unknown-command")
    elif context.is_private and command.place == "group":
        raise Refused("group-only")
    elif not context.is_private and command.place == "secret":
        _answer_in_private(context, command, arguments)
    else:
        # A host who is dead still runs the game in front of everyone.
        context.answers_in_private = context.is_silenced and command.place != "group"
        command.handler(context, arguments)
    return True


def _start(context: Context, payload: str) -> None:
    action, _, subject = payload.partition("_")
    if not context.is_private:
        if not payload:  # with one, the bot has just been added, and has introduced itself
            help.guide(context, "")
    elif action in _LINKS:
        _LINKS[action](context, subject)
        help.offer_own_language(context)
    elif context.my_seats():
        catch_up.show(context, "")
    else:
        help.guide(context, "")


def _answer_in_private(context: Context, command: Command, arguments: str) -> None:
    """The group sees the same thing whatever the answer is."""
    texts = context.texts()
    if context.is_anonymous or not context.person.has_started:
        context.reply(welcome.open_chat(texts, texts("ask-in-private"), context.bot, "hello"))
        return
    context.react(texts("answered-in-private"))
    try:
        command.handler(context, arguments)
    except Refused as refused:
        context.work.roll_back()
        context.send_private(context.private_texts.refusal(refused))
