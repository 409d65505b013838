"""Silence, declared absences, substitutes and lightning (C21, C22)."""

from core.engine.council import everyone, vote_for_the_absent
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.powers import ALWAYS, Power
from core.engine.state import Player, Step
from core.engine.time import review
from core.engine.victory import QUIET_DAWNS

LIGHTNING = HouseRule("lightning", default=True)
RESIGN = Power("resign", ALWAYS, manner="kept", held_by=everyone)
STRUCK = "lightning"
FIRST_NIGHT = HouseRule("lightning_night", 3)
LONGEST_ABSENCE = HouseRule("absence_rounds", 2)
NUMBERS = (FIRST_NIGHT, LONGEST_ABSENCE)
WARNINGS = (2 / 3, 11 / 12)  # of a round: 48 h and 66 h at the forum pace


def show_life(game: Game, player: Player) -> None:
    player.seen = max(player.seen, game.now)


def declare(game: Game, player: Player, until: float | None) -> None:
    if not player.alive:
        raise Refused("dead")
    if until is None:
        if player.seen <= game.now:
            raise Refused("not-away")
        player.seen = game.now
        game.announce("back", who=player.name)
        return
    latest = game.now + game.rule(LONGEST_ABSENCE) * game.calendar.round
    if not game.now < until <= latest:
        raise Refused("absence-length", until=latest)
    player.seen = until
    game.announce("away", who=player.name, until=until)
    if until >= game.state.schedule.ends[game.state.step]:
        vote_for_the_absent(game, player)


def hear(game: Game, hears: bool) -> None:
    if hears and not game.state.hears_talk:  # anyone may have been talking until now
        for player in game.state.players:
            show_life(game, player)
    game.state.hears_talk = hears


def warning_times(game: Game) -> list[tuple[float, Player]]:
    if not game.rule(LIGHTNING):
        return []
    length, shares = game.calendar.round, WARNINGS if game.state.hears_talk else WARNINGS[:1]
    return [
        (game.calendar.before_quiet_hours(player.seen + share * length), player)
        for player in game.living
        for share in shares
    ]


def warn(game: Game, since: float) -> None:
    due = {player.name for moment, player in warning_times(game) if since < moment <= game.now}
    for name in game.in_seating_order(due):
        event = game.tell(name, "silence-warning", until=game[name].seen + game.calendar.round)
        event.detail["why"] = "silent" if game.state.hears_talk else "unheard"


def is_silent(game: Game, player: Player) -> bool:
    """Nobody is struck for the time that an MJ took to publish."""
    silence = game.now - game.time_in_review - player.seen
    return game.state.hears_talk and silence > game.calendar.round


def is_deserted(game: Game) -> bool:
    """The whole table has left, and the dawn or the verdict that is due would end their game."""
    state = game.state
    is_due = state.step in (Step.EVE, Step.DUSK, Step.LATE) and state.schedule.paused_at is None
    if not is_due or game.now < state.schedule.ends[state.step] or review.is_under_way(game):
        return False
    strikes = state.hears_talk and game.rule(LIGHTNING)
    would_strike = strikes and state.phase.number >= game.rule(FIRST_NIGHT)
    would_draw = state.step is Step.LATE and state.quiet_dawns + 1 >= game.rule(QUIET_DAWNS)
    last_seen = max((player.seen for player in game.living), default=game.now)
    return (would_strike or would_draw) and game.now - last_seen > game.calendar.round


def has_resigned(game: Game, player: Player) -> bool:
    return game.order_of(player, RESIGN) is not None


def at_risk(game: Game) -> list[Player]:
    """Those who have resigned, or have been silent long enough to be warned."""
    warned = {player.name for moment, player in warning_times(game) if moment <= game.now}
    return [p for p in game.living if p.name in warned or has_resigned(game, p)]


def excuse(game: Game, name: str) -> None:
    """An act of the MJ: the silence so far is forgiven, and a resignation is set aside."""
    player = game[name]
    why = "resigned" if has_resigned(game, player) else "silent"
    _start_afresh(game, player)
    game.tell(name, "excused").detail["why"] = why


def _start_afresh(game: Game, player: Player) -> None:
    show_life(game, player)
    game.drop(order for order in game.orders(RESIGN) if order.player == player.name)


def replace(game: Game, player: Player) -> None:
    if not game.state.substitutes:
        raise Refused("no-substitute")
    if not player.alive:
        raise Refused("dead-target", who=player.name)
    game.state.substitutes -= 1
    player.seen, player.ready = game.now, False
    _start_afresh(game, player)
    game.announce("replaced", who=player.name)


def _leaving(game: Game) -> list[Player]:
    strikes = game.rule(LIGHTNING)
    return [p for p in game.living if has_resigned(game, p) or (strikes and is_silent(game, p))]


def _takes_substitutes(game: Game) -> bool:
    return game.state.phase.number < game.rule(FIRST_NIGHT)


def strike(game: Game) -> dict[str, str]:
    """The deaths by lightning of this moment, whoever else dies."""
    if not _takes_substitutes(game):
        return {player.name: STRUCK for player in _leaving(game)}
    return {} if game.state.substitutes else strike_the_unreplaced(game)


def strike_the_unreplaced(game: Game) -> dict[str, str]:
    """Those who have resigned, and for whom no substitute is left."""
    left = _leaving(game)[game.state.substitutes :] if _takes_substitutes(game) else []
    return {player.name: STRUCK for player in left if has_resigned(game, player)}


def hand_over(game: Game) -> None:
    """After the deaths: a seat that has just died takes no substitute."""
    for player in _leaving(game)[: game.state.substitutes] if _takes_substitutes(game) else []:
        replace(game, player)
