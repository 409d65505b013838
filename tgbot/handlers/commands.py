"""The commands, under their French and English names, and Telegram's menus of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from telegram import Message

from core.engine.events import Refused
from core.engine.spelling import fold
from core.table.letters import Button
from tgbot import callbacks
from tgbot.handlers import (
    console,
    council,
    deck,
    defaults,
    help,
    hosting,
    me,
    past,
    phrases,
    setup,
    special,
    status,
)
from tgbot.handlers.visit import Visit

# A "secret" command belongs in private, and is answered there wherever it is typed.
Place = Literal["group", "secret", "both"]


@dataclass(frozen=True)
class Command:
    french: str
    english: str
    place: Place
    handler: Callable[[Visit, str], None]


COMMANDS = (
    Command("moi", "me", "secret", me.recap),
    Command("nouvelle", "new", "group", setup.new_game),
    Command("lancer", "begin", "group", setup.begin),
    Command("vote", "vote", "both", council.vote),
    Command("devote", "unvote", "both", council.unvote),
    Command("etat", "status", "both", status.status),
    Command("votes", "votes", "both", status.votes),
    Command("testament", "testament", "secret", me.testaments),
    Command("absent", "away", "secret", me.away),
    Command("parties", "games", "secret", me.games),
    Command("regles", "rules", "both", help.rules),
    Command("langue", "language", "both", help.language),
    Command("aide", "help", "both", help.guide),
    Command("abandon", "resign", "secret", me.resign),
    Command("mj", "gm", "secret", console.open_console),
    Command("pause", "pause", "group", hosting.pause),
    Command("reprendre", "resume", "group", hosting.resume),
    Command("prolonger", "extend", "group", hosting.extend),
    Command("remplacer", "replace", "group", hosting.replace),
    Command("exclure", "kick", "group", hosting.kick),
    Command("hote", "host", "group", hosting.hand_over),
    Command("arreter", "stop", "group", hosting.stop),
    Command("chronique", "chronicle", "both", past.chronicle),
    Command("stats", "stats", "both", past.stats),
    Command("oublier", "forget", "secret", past.forget),
    Command("reglages", "settings", "group", defaults.settings),
)
_BY_NAME = {name: command for command in COMMANDS for name in (command.french, command.english)}
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)

_LINKS: dict[str, Callable[[Visit, str], None]] = {
    "join": setup.open_join_link,
    "deck": deck.open_link,
    "mj": console.open_link,
    "special": special.open_link,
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


def obey(visit: Visit, name: str, arguments: str) -> bool:
    """False for a command that is not ours, in a group where other bots have theirs."""
    if name == "start":
        _start(visit, arguments)
    elif (command := _BY_NAME.get(name)) is None:
        if not visit.is_private:
            return False
        raise Refused("unknown-command")
    elif visit.is_private and command.place == "group":
        raise Refused("group-only")
    elif not visit.is_private and command.place == "secret":
        _answer_in_private(visit, command, arguments)
    else:
        # A host who is dead still runs the game in front of everyone.
        visit.answers_in_private = visit.is_dead_here and command.place != "group"
        command.handler(visit, arguments)
    return True


def _start(visit: Visit, payload: str) -> None:
    action, _, subject = payload.partition("_")
    if not visit.is_private:
        if not payload:  # with one, the bot has just been added, and has introduced itself
            help.guide(visit, "")
    elif action in _LINKS:
        _LINKS[action](visit, subject)
    elif visit.my_seats():
        me.recap(visit, "")
    else:
        help.guide(visit, "")


def _answer_in_private(visit: Visit, command: Command, arguments: str) -> None:
    """The group sees the same thing whatever the answer is."""
    voice = visit.voice()
    if visit.is_anonymous or not visit.person.has_started:
        url = callbacks.link(visit.bot, "hello")
        visit.reply(
            voice("ask-in-private"), [[Button(text=voice.plain("button-open-chat"), url=url)]]
        )
        return
    visit.react(voice("answered-in-private"))
    try:
        command.handler(visit, arguments)
    except Refused as refused:
        visit.whisper(visit.private_voice.refusal(refused))
