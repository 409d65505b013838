"""Being told of a group's next sign-up."""

from core.engine.events import Refused
from core.table import next_game
from core.table.loaded_game import LoadedGame
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers import group_members
from tgbot.handlers.context import Context
from tgbot.render import next_game as screens
from tgbot.render.screen import note


def open_link(context: Context, game: str) -> None:
    """The link goes through the private chat, where the bot may then write."""
    work, user = context.work, context.member.id
    if (linked := work.table(game)) is None:
        raise Refused("unknown-button")
    chat = work.group(linked.table.chat).moved_to or linked.table.chat
    context.about = loaded = work.latest_in(chat) or linked
    group_members.require_member(context, loaded)
    if loaded.table.stage == "signup":
        context.reply(screens.signup_is_open(context.texts(), loaded.table, context.bot))
        return
    next_game.wait(work.group(chat), chat, context.person, user)
    context.reply(screens.waiting(context.texts(), loaded.table))


def tap_stop_waiting(context: Context, group: str) -> None:
    context.require_private()
    chat = callbacks.number(group)
    chat = context.work.group(chat).moved_to or chat
    next_game.stop_waiting(context.work.group(chat), chat, context.person, context.member.id)
    context.show(context.texts()("no-longer-waiting"))


def tell_those_waiting(context: Context, loaded: LoadedGame) -> None:
    """Once, as the sign-up opens."""
    work, table = context.work, loaded.table
    group = work.group(table.chat)
    for user in group.waiting if table.stage == "signup" else []:
        person = work.person(user)
        next_game.stop_waiting(group, table.chat, person, user)
        if user != table.host.id:
            texts = Translator(person.language or table.language, loaded.heading)
            work.send(user, note(screens.signup_is_open(texts, table, context.bot)))
