"""The commands, under their French and English names, and Telegram's menus of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from telegram import Message

from core.engine.events import Refused
from core.engine.spelling import fold
from tgbot.handlers import (
    console,
    council,
    deck,
    defaults,
    help,
    history,
    host_commands,
    player,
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
    french: str
    english: str
    place: Place
    handler: Callable[[Context, str], None]


COMMANDS = (
    Command("moi", "me", "secret", player.recap),
    Command("nouvelle", "new", "group", setup.new_game),
    Command("lancer", "begin", "group", setup.begin),
    Command("vote", "vote", "both", council.vote),
    Command("devote", "unvote", "both", council.unvote),
    Command("etat", "status", "both", status.status),
    Command("votes", "votes", "both", status.votes),
    Command("testament", "testament", "secret", player.testaments),
    Command("absent", "away", "secret", player.away),
    Command("parties", "games", "secret", player.games),
    Command("regles", "rules", "both", help.rules),
    Command("langue", "language", "both", help.language),
    Command("aide", "help", "both", help.guide),
    Command("abandon", "resign", "secret", player.resign),
    Command("mj", "gm", "secret", console.open_console),
    Command("pause", "pause", "group", host_commands.pause),
    Command("reprendre", "resume", "group", host_commands.resume),
    Command("prolonger", "extend", "group", host_commands.extend),
    Command("remplacer", "replace", "group", host_commands.replace),
    Command("exclure", "kick", "group", host_commands.kick),
    Command("hote", "host", "group", host_commands.hand_over),
    Command("arreter", "stop", "group", host_commands.stop),
    Command("chronique", "chronicle", "both", history.chronicle),
    Command("stats", "stats", "both", history.stats),
    Command("oublier", "forget", "secret", history.forget),
    Command("reglages", "settings", "group", defaults.settings),
)
_BY_NAME = {name: command for command in COMMANDS for name in (command.french, command.english)}
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)

_LINKS: dict[str, Callable[[Context, str], None]] = {
    "join": setup.open_join_link,
    "deck": deck.open_link,
    "mj": console.open_link,
    "special": special_games.open_link,
    "rules": help.tap_rules,
}


def command_in(message: Message, bot: str) -> tuple[str, str] | None:
    """Its name and its arguments, unless it is addressed to another bot. A caption may hold one."""
    found = _COMMAND.match(phrases.own_words(message))
    is_for_us = found and (found[2] or bot).lower() == bot.lower()
    return (fold(found[1]), found[3].strip()) if found and is_for_us else None


def is_unvote(name: str) -> bool:
    return name in _BY_NAME and _BY_NAME[name].handler is council.unvote


def is_ours(name: str) -> bool:
    return name == "start" or name in _BY_NAME


def is_typed_in(text: str) -> bool:
    found = re.match(r"/(\w+)", text)
    return found is not None and is_ours(fold(found[1]))


def obey(context: Context, name: str, arguments: str) -> bool:
    """False for a command that is not ours, in a group where other bots have theirs."""
    if name == "start":
        _start(context, arguments)
    elif (command := _BY_NAME.get(name)) is None:
        if not context.is_private:
            return False
        raise Refused("unknown-command")
    elif context.is_private and command.place == "group":
        raise Refused("group-only")
    elif not context.is_private and command.place == "secret":
        _answer_in_private(context, command, arguments)
    else:
        # A host who is dead still runs the game in front of everyone.
        context.answers_in_private = context.is_dead_here and command.place != "group"
        command.handler(context, arguments)
    return True


def _start(context: Context, payload: str) -> None:
    action, _, subject = payload.partition("_")
    if not context.is_private:
        if not payload:  # with one, the bot has just been added, and has introduced itself
            help.guide(context, "")
    elif action in _LINKS:
        _LINKS[action](context, subject)
    elif context.my_seats():
        player.recap(context, "")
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
        context.send_private(context.private_texts.refusal(refused))
