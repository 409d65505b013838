"""Finished games: `/chronique`, `/stats` and `/oublier`."""

from core.engine.events import Refused
from core.store import archive, disk, erasure
from core.table.results import FORGOTTEN, Result, names_in
from core.table.seat_names import name_key
from locales.words import command_names
from tgbot.handlers.context import Context
from tgbot.render import stats as pages
from tgbot.render.player import confirm_forgetting


def chronicle(context: Context, _: str) -> None:
    """Of the last game played here, or in private of the last that this person was in."""
    work, chat = context.work, context.chat.id
    if not context.is_private and (current := work.latest_in(chat)) and current.is_running:
        raise Refused("chronicle-not-yet")
    past = (work.table(game_id) for game_id in archive.past_game_ids(work.redis, chat))
    finished = [loaded for loaded in past if loaded and loaded.table.ended is not None]
    if not finished:
        raise Refused(
            "chronicle-not-yet" if context.my_seats() else "no-chronicle", days=archive.KEPT_DAYS
        )
    table = max((loaded.table for loaded in finished), key=lambda table: table.ended or 0)
    table.chronicle_for = sorted({*table.chronicle_for, chat})
    context.reply(context.texts()("chronicle-coming", title=table.special or table.title))


def stats(context: Context, name: str) -> None:
    texts, results = context.texts(), archive.results(context.work.redis, context.chat.id)
    if context.is_private or name:
        user = context.member.id if context.is_private else _player_called(context, name, results)
        text = pages.player(texts, results, user)
    else:
        text = pages.group(texts, results) if results else None
    if text is None:
        raise Refused("no-stats")
    context.reply(text)


def _player_called(context: Context, name: str, results: list[Result]) -> int:
    key = name_key(name)
    if command_names(context.language()).get(key) == "me":
        return context.member.id
    called = {user for user, label in names_in(results).items() if name_key(label) == key}
    if not called:
        showings = (each for result in results for each in result.players if each.user != FORGOTTEN)
        called = {s.user for s in showings if key in map(name_key, (s.name, s.name + s.initial))}
    if len(called) != 1:
        raise Refused("no-such-player", value=name[:40], count=len(called))
    return called.pop()


def forget(context: Context, _: str) -> None:
    erasure.require_free(context.work, context.member.id)
    context.send_private(confirm_forgetting(context.private_texts))


def tap_forget(context: Context) -> None:
    context.require_private()
    farewell = context.texts()("forgotten", minutes=disk.ERASED_WITHIN_MINUTES)
    erasure.forget(context.work, context.member)
    context.show(farewell)
