"""What a host or a group's admin may do to a game, and the limits on one who holds a seat."""

from dataclasses import dataclass

from core.engine import absence, commands
from core.engine.events import Refused
from core.table import group_reading, motions, play, reviewing, signup
from core.table.loaded_game import LoadedGame
from core.table.model import Member, MotionKind, Seat, Table
from core.table.outgoing import routing
from core.table.seat_names import plain_name


@dataclass(frozen=True)
class Asker:
    seat: Seat | None
    in_charge: bool  # the host, or an admin of the group
    anonymous: bool = False
    is_unchecked: bool = False  # Telegram would not say whether they are an admin
    has_a_stake: bool = False  # with no seat: they have held a card, or wait on the bench for one

    @property
    def is_impartial(self) -> bool:
        """An anonymous admin may be any player."""
        return self.in_charge and not (self.seat or self.has_a_stake or self.anonymous)

    def require_charge(self) -> None:
        if not self.in_charge:
            raise Refused("admin-unchecked" if self.is_unchecked else "not-host-or-admin")


def has_a_stake(table: Table, user: int) -> bool:
    held = {each for seat in table.seats for each in seat.former}
    held |= set(table.replaced) - set(table.former_hosts)  # format 1 kept no former holders
    return user in held or table.can_leave(user)


def decide(loaded: LoadedGame, asker: Asker, kind: MotionKind, seconds: float = 0) -> None:
    """Do it at once if the asker may, or else put it to the living."""
    board, table = loaded.board(), loaded.table
    if not (kind in ("stop", "resume") and asker.seat and loaded.is_alive(asker.seat)):
        asker.require_charge()
    if kind == ("pause" if board.paused else "resume"):
        raise Refused("paused" if board.paused else "not-paused")
    if kind == "resume" and table.exile:
        raise Refused("bot-is-out")
    if needs_a_vote(loaded, asker, kind):
        motions.propose(loaded, asker.seat, kind, seconds)
    else:
        motions.carry_out(loaded, kind, seconds)


def needs_a_vote(loaded: LoadedGame, asker: Asker, kind: MotionKind) -> bool:
    table, turn = loaded.table, loaded.board().turn
    could_stall = {
        "stop": True,
        "pause": table.overruled_turn == turn,
        "resume": False,
        "extend": table.extended_turn == turn,
    }
    return not asker.is_impartial and (could_stall[kind] or not asker.in_charge)


def require_substitute(loaded: LoadedGame, asker: Asker) -> None:
    asker.require_charge()
    if not loaded.game.state.substitutes:
        raise Refused("no-substitute")


def replace(loaded: LoadedGame, asker: Asker, seat: Seat) -> None:
    require_substitute(loaded, asker)
    group_reading.tell_rules(loaded)
    game = loaded.game
    player = game[seat.label]
    is_gone = absence.has_resigned(game, player) or absence.is_silent(game, player)
    if player.alive and not (is_gone or asker.is_impartial or asker.seat is seat):
        hears = game.state.hears_talk
        raise Refused("still-playing" if hears else "silence-unproven", who=seat.label)
    play.command(loaded, commands.Replace(seat.label))


def replace_with(loaded: LoadedGame, seat: Seat, user: int) -> None:
    """For an MJ, who may choose among the substitutes."""
    table = loaded.table
    if not table.is_benched(user):
        raise Refused("not-on-the-list")
    table.bench.sort(key=lambda member: member.id != user)
    replace(loaded, Asker(seat=None, in_charge=True), seat)


def kick(loaded: LoadedGame, asker: Asker, user: int) -> None:
    """Once cards are dealt, a player must not choose who the substitutes are."""
    asker.require_charge()
    if not loaded.table.can_leave(user):
        raise Refused("not-on-the-list")
    if loaded.is_running and not asker.is_impartial:
        raise Refused("bench-stays")
    signup.remove(loaded, user, why="removed")


def hand_over(loaded: LoadedGame, asker: Asker, new_host: Member) -> None:
    """The MJ's console follows only from someone with no stake, to someone with none."""
    asker.require_charge()
    table = loaded.table
    if new_host.id == table.host.id:
        raise Refused("already-host", who=plain_name(new_host))
    if table.host_is_mj and not asker.is_impartial:
        raise Refused("mj-stays")
    is_second = table.is_mj(new_host.id)
    is_outside = new_host.id not in (*table.replaced, *table.people)
    stays_mj = table.host_is_mj and (is_second or is_outside)
    if not stays_mj and signup.needs_an_mj(table.settings):
        raise Refused("needs-an-mj")
    if table.host_is_mj and (loaded.is_running or table.deck or table.by_hand):
        table.replaced.append(table.host.id)
    elif table.stage == "setup" and table.deck:
        table.deck_is_public = True
    if table.file_changes:
        table.file_changes.made_mj = False
    table.former_hosts.append(table.host.id)
    if is_second:
        table.second_mj = None
        table.replaced.append(new_host.id)  # whatever becomes of the console, they take no seat
    elif not stays_mj:
        signup.close_console(loaded)
    table.host = new_host
    loaded.announce("new-host", who=plain_name(new_host), mj=int(stays_mj))
    reviewing.follow_host(loaded)
    routing.lobby(loaded)
