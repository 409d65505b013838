"""Finished games: `/chronique`, `/stats` and `/oublier`."""

from core.engine.events import Refused
from core.store import archive, disk, erasure
from core.table.loaded_game import LoadedGame
from core.table.results import FORGOTTEN, Result, names_in
from core.table.seat_names import name_key
from locales.catalog import Html
from locales.translator import Translator
from locales.words import command_names
from tgbot import callbacks
from tgbot.handlers.context import Context
from tgbot.render import next_game
from tgbot.render import stats as pages
from tgbot.render.player import confirm_forgetting


def _finished(context: Context, chat: int) -> list[LoadedGame]:
    """A group's or a person's games that are still kept, the latest first."""
    past = map(context.work.table, archive.past_game_ids(context.work.redis, chat))
    finished = (loaded for loaded in past if loaded and loaded.table.ended is not None)
    return sorted(finished, key=lambda loaded: -(loaded.table.ended or 0))


def _send_chronicle(context: Context, loaded: LoadedGame, chat: int) -> Html:
    """Return what announces it. Its date keeps it from being taken for a game that runs."""
    table, texts = loaded.table, Translator(context.language(for_one=chat > 0), loaded.heading)
    table.chronicle_for = sorted({*table.chronicle_for, chat})
    ended = texts.date(table.ended or 0, "chronicle-date")
    return texts("chronicle-coming", title=table.special or table.title, ended=ended)


def chronicle(context: Context, _: str) -> None:
    """Of the last game played here, or in private of the last that this person was in."""
    current = None if context.is_private else context.work.open_in(context.chat.id)
    is_running, games = bool(current and current.is_running), _finished(context, context.chat.id)
    if not games:
        is_early = is_running or context.my_seats()
        raise Refused("chronicle-not-yet" if is_early else "no-chronicle", days=archive.KEPT_DAYS)
    texts = context.texts(current)
    if is_running:
        context.reply(
            next_game.earlier_games(texts("earlier-games-only"), texts.language, games, 0)
        )
    elif games[1:]:
        others = next_game.earlier_games(texts("earlier-games-too"), texts.language, games, 0)
        context.reply(others.under(_send_chronicle(context, games[0], context.chat.id)))
    else:
        context.reply(_send_chronicle(context, games[0], context.chat.id))


def _on_offer(context: Context) -> list[LoadedGame]:
    """The dead are answered in private, about the games of their group too."""
    chats = {context.chat.id, *(loaded.table.chat for loaded, _ in context.my_seats())}
    games = {each.table.id: each for chat in chats for each in _finished(context, chat)}
    return sorted(games.values(), key=lambda loaded: -(loaded.table.ended or 0))


def tap_earlier_games(context: Context, page: str) -> None:
    """With no page, the button is under a message that must stay."""
    if not (games := _on_offer(context)):
        raise Refused("no-chronicle", days=archive.KEPT_DAYS)
    texts, number = context.texts(), callbacks.number(page or "0")
    screen = next_game.earlier_games(texts("earlier-games"), texts.language, games, number)
    (context.show if page else context.reply)(screen)


def tap_chronicle(context: Context, game: str) -> None:
    if (loaded := next((e for e in _on_offer(context) if e.table.id == game), None)) is None:
        raise Refused("chronicle-is-gone", days=archive.KEPT_DAYS)
    current = None if context.is_private else context.work.open_in(context.chat.id)
    if current and current.is_running and context.person.has_started:  # the debate goes on
        context.send_private(_send_chronicle(context, loaded, context.member.id))
        context.toast("answered-in-private")
    else:
        context.reply(_send_chronicle(context, loaded, context.chat.id))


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
