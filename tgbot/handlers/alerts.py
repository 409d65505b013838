"""The buttons of an MJ's alerts: excusing a player, or finding a substitute."""

from core.engine.events import Refused
from core.table import mj_console, permissions
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from core.table.seat_names import plain_name
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers import console, journal
from tgbot.handlers.context import Context
from tgbot.render import alerts as screens
from tgbot.render.console import act_data, confirm
from tgbot.render.screen import note


def tap(context: Context, game: str, number: str, holder: str, remedy: str) -> None:
    """An alert stays where it is, and is answered below."""
    loaded = console.game_as_mj(context, game)
    seat, texts = journal.seat_numbered(loaded, number), context.texts()
    if callbacks.number(holder) != len(seat.former):
        raise Refused("seat-changed-hands", who=seat.label)
    if remedy != "see" and not loaded.is_alive(seat):
        raise Refused("dead-target", who=seat.label)
    match remedy.split():
        case ["excuse"]:
            words = [seat.label]
            foreseen = mj_console.foresee(loaded, "excuse", words)
            data = act_data(loaded, "excuse", words)
            context.reply(confirm(texts, loaded, "excuse", words, foreseen, data))
        case ["call"]:
            table = loaded.table
            call = screens.call(Translator(table.language, loaded.heading), game, context.bot)
            context.work.send(table.chat, note(call, table.thread))
            context.toast("toast-substitute-wanted", alert=True)
        case ["bench"]:
            context.reply(screens.bench(texts, loaded, seat))
        case ["pick" | "seat" as stage, user]:
            _replace(context, loaded, seat, callbacks.number(user), is_sure=stage == "seat")
        case _:
            context.reply(journal.sheet(context, loaded, seat))


def _replace(context: Context, loaded: LoadedGame, seat: Seat, user: int, is_sure: bool) -> None:
    texts = context.texts()
    if (member := next((each for each in loaded.table.bench if each.id == user), None)) is None:
        raise Refused("not-on-the-list")
    if is_sure:
        permissions.replace_with(loaded, seat, user)
        context.show(texts("bench-done", who=seat.label, by=plain_name(member)))
    else:
        context.show(screens.confirm(texts, loaded, seat, member))
