"""Finished games: `/chronique`, `/stats` and `/oublier`."""

from core.engine.events import Refused
from core.store import archive, disk, erasure
from core.table.results import FORGOTTEN, Result, names_in
from core.table.seat_names import name_key
from tgbot import callbacks
from tgbot.handlers.context import Visit
from tgbot.render import stats as pages
from tgbot.render.screen import Screen, button


def chronicle(visit: Visit, _: str) -> None:
    """Of the last game played here, or in private of the last that this person was in."""
    work, chat = visit.work, visit.chat.id
    if not visit.is_private and (current := work.latest_in(chat)) and current.is_running:
        raise Refused("chronicle-not-yet")
    past = (work.table(game_id) for game_id in archive.past_game_ids(work.redis, chat))
    finished = [change for change in past if change and change.table.ended is not None]
    if not finished:
        raise Refused(
            "chronicle-not-yet" if visit.my_seats() else "no-chronicle", days=archive.KEPT_DAYS
        )
    table = max((change.table for change in finished), key=lambda table: table.ended or 0)
    table.chronicle_for = sorted({*table.chronicle_for, chat})
    visit.reply(visit.voice()("chronicle-coming", title=table.special or table.title))


def stats(visit: Visit, name: str) -> None:
    voice, results = visit.voice(), archive.results(visit.work.redis, visit.chat.id)
    if visit.is_private or name:
        user = visit.member.id if visit.is_private else _player_called(visit, name, results)
        text = pages.player(voice, results, user)
    else:
        text = pages.group(voice, results) if results else None
    if text is None:
        raise Refused("no-stats")
    visit.reply(text)


def _player_called(visit: Visit, name: str, results: list[Result]) -> int:
    key = name_key(name)
    if key in ("moi", "me"):
        return visit.member.id
    called = [user for user, label in names_in(results).items() if name_key(label) == key]
    if not called:
        showings = (each for result in results for each in result.players if each.user != FORGOTTEN)
        called = list(
            {s.user for s in showings if key in (name_key(s.name), name_key(s.name + s.initial))}
        )
    if len(called) != 1:
        raise Refused("no-such-player", value=name[:40], count=len(called))
    return called[0]


def forget(visit: Visit, _: str) -> None:
    erasure.require_free(visit.work, visit.member.id)
    voice = visit.private_voice
    confirm = button(voice("button-forget"), callbacks.pack("forget"), "danger")
    visit.whisper(voice("forget-confirm"), [[confirm]])


def tap_forget(visit: Visit) -> None:
    if not visit.is_private:
        raise Refused("unknown-button")
    farewell = visit.voice()("forgotten", minutes=disk.ERASED_WITHIN_MINUTES)
    erasure.forget(visit.work, visit.member)
    visit.show(Screen(farewell))
