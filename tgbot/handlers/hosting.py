"""`/arreter`. Whoever holds a seat can only put it to the vote of the living."""

from core.engine import commands
from core.engine.events import Refused
from core.table import motions, play, signup
from core.table.change import Change
from tgbot import callbacks
from tgbot.handlers.visit import Visit
from tgbot.render.screen import Screen, button


def _require_authority(visit: Visit, change: Change) -> None:
    is_host = visit.member.id == change.table.host.id
    if not (is_host or (visit.chat.id == change.table.chat and visit.is_admin())):
        raise Refused("not-host-or-admin")


def _put_to_the_vote(visit: Visit, change: Change) -> bool:
    seat = change.table.seat_of(visit.member.id)
    if seat is None or not change.is_alive(seat):
        _require_authority(visit, change)
    if seat:
        motions.propose(change, seat, "stop")
    return seat is not None


def stop(visit: Visit, _: str) -> None:
    change = visit.game_here()
    if not change.is_running:
        _require_authority(visit, change)
        signup.cancel(change)
        visit.reply(visit.voice()("poster-cancelled"))
    elif not _put_to_the_vote(visit, change):
        voice = visit.voice()
        confirm = button(voice("button-stop"), callbacks.pack("stop", change.table.id), "danger")
        visit.reply(voice("stop-confirm"), [[confirm]])


def tap_stop(visit: Visit, game: str) -> None:
    change = visit.game(game)
    _require_authority(visit, change)
    if not _put_to_the_vote(visit, change):
        visit.show(Screen(visit.voice()("stop-confirmed")))
        play.command(change, commands.Stop())


def tap_motion(visit: Visit, game: str, number: str) -> None:
    change = visit.game(game)
    backs = motions.toggle_support(change, change.seated(visit.member.id), callbacks.number(number))
    visit.toast(visit.private_voice("toast-motion", backs=int(backs)))
