"""Taking an order, or refusing it with its reason (C3, C9)."""

from collections.abc import Sequence

from core.engine import pack
from core.engine.events import Reason, Refused
from core.engine.game import Game
from core.engine.powers import AFTERWORD, ALWAYS, CALLED, PASSIVE, Power
from core.engine.state import NONE, Call, Order, Player
from core.engine.time import review


def end_of(game: Game, call: Call) -> float:
    phase_end = max(game.state.schedule.ends.values())
    if call.until is None:
        return phase_end
    is_last_turn = call.last_turn is not None and call.last_turn <= game.state.turn
    return min(call.until, phase_end) if is_last_turn else call.until


def early_closings(game: Game) -> list[float]:
    """When the brief windows of this step close."""
    if any(power.when.brief for power in game.book.powers_during[game.state.step]):
        schedule = game.state.schedule
        return [max(schedule.opened + game.calendar.afterword, schedule.morning_ends)]
    return []


def deadline(game: Game, player: Player, power: Power) -> float | None:
    """When an open power closes; None for one that stays open from phase to phase."""
    if call := game.call_for(player, power.name):
        return end_of(game, call)
    if power.when is ALWAYS or game.is_for_tonight(power):
        return None
    end = max(end for step, end in game.state.schedule.ends.items() if step in power.when.steps)
    return min([end, *early_closings(game)]) if power.when.brief else end


def obstacle(game: Game, player: Player, power: Power) -> Reason:
    """Why the player cannot give this order now, whatever it names."""
    if game.state.outcome:
        return "game-over"
    if not game.call_for(player, power.name):
        if not player.alive:
            return "dead"
        if power.when is PASSIVE or not game.holds(player, power):
            return "no-power"
    if game.uses_left(player, power.testament_of or power) == 0:
        return "spent"
    if power.when in (CALLED, AFTERWORD):
        if not game.call_for(player, power.name):
            return "not-called"
    elif game.state.step not in power.when.steps:
        return "wrong-time"
    elif power.when.brief and game.state.schedule.ticked >= early_closings(game)[0]:
        return "too-late"
    if review.is_under_way(game) and _ends_with_the_phase(game, player, power):
        return "under-review"
    if (standing := game.answer(player, power.choice)) and standing.sealed and not power.binding:
        return "final"
    return power.unless(game, player) if power.unless else None


def _ends_with_the_phase(game: Game, player: Player, power: Power) -> bool:
    call = game.call_for(player, power.name)
    return not (call and call.until) and deadline(game, player, power) is not None


def give(game: Game, player: Player, verb: str, picks: Sequence[str]) -> None:
    if review.is_under_way(game):  # what outlasts it keeps its prompt, and waits too
        raise Refused("under-review")
    power = open_power(game, player, verb)
    if _has_closed(game, player, power):
        raise Refused("too-late")
    replaces = game.order_of(player, power) is not None
    if list(picks) == [NONE]:
        if replaces and power.binding:
            raise Refused("binding")
        order = _withdraw(game, player, power)
    else:
        order = _place(game, player, power, _checked(game, player, power, list(picks)))
    game.tell(player.name, "ordered", power=power.name, picks=order.picks).detail.update(
        verb=power.verb, passed=order.passed, step=game.state.step, replaces=replaces
    )
    call = game.call_for(player, power.name)
    if call and call.until:
        _answer_afterword(game, call, power, order)
    elif power.at_once and not (order.passed and power.final):
        power.at_once(game, order)


def spoken_order(game: Game, player: Player, text: str) -> str | None:
    """The verb that these words in the group stand for, if it can be ordered just now."""
    if (verb := game.book.council_rules.order_in(game, player, text)) is None:
        return None
    try:
        power = open_power(game, player, verb)
    except Refused:
        return None
    return None if _has_closed(game, player, power) or game.order_of(player, power) else verb


def speak(game: Game, player: Player, text: str) -> None:
    """Never refused: a refusal in the group would give the speaker away."""
    if verb := spoken_order(game, player, text):
        power = open_power(game, player, verb)
        give(game, player, verb, [])
        heard = game.tell(player.name, "code-word-heard")
        if power.picks:  # which a word cannot give, so they are asked for
            heard.detail["choice"] = power.choice


def _has_closed(game: Game, player: Player, power: Power) -> bool:
    closes = deadline(game, player, power)
    return closes is not None and (game.state.schedule.paused_at or game.now) >= closes


def open_power(game: Game, player: Player, verb: str) -> Power:
    """Several powers may share a verb: take the open one, or the likeliest reason for none."""
    reasons = []
    for power in game.book.powers.values():
        if power.verb == verb:
            if (reason := obstacle(game, player, power)) is None:
                return power
            reasons.append(reason)
    raise Refused(next((reason for reason in reasons if reason != "no-power"), "no-power"))


def _withdraw(game: Game, player: Player, power: Power) -> Order:
    order = game.place(player, pack.TARGET if power is pack.VALIDATE else power, [])
    order.passed = True
    if game.manner_of(power) != "asked":
        game.drop([order])  # a withdrawn vote is owed again, and a withdrawn testament is none
    return order


def _place(game: Game, player: Player, power: Power, picks: list[str]) -> Order:
    standing = game.answer(player, power.choice)
    order = standing if standing and power is pack.VALIDATE else game.place(player, power, picks)
    if power.final:
        order.sealed = game.next_rank()
    return order


def _checked(game: Game, player: Player, power: Power, values: list[str]) -> list[str]:
    if len(set(values)) < len(values) and len(power.picks) == 1:
        raise Refused("same-name")
    if power.tidy:
        values = power.tidy(game, player, values)
    left = values
    for pick in power.picks:
        most = pick.limit(game, player)
        taken, left = left[:most], left[most:]
        if len(taken) < pick.required(game, player):
            raise Refused("too-few", count=sum(p.required(game, player) for p in power.picks))
        for value in taken:
            if reason := pick.objection(game, player, power.name, value):
                raise Refused(reason, who=value)
    if left:
        raise Refused("too-many", count=len(values) - len(left))
    return values


def _answer_afterword(game: Game, call: Call, power: Power, order: Order) -> None:
    game.drop([order])
    if order.passed:
        lapse(game, call)
        return
    game.state.calls.remove(call)
    game.count_has_moved = True
    if power.at_once:
        power.at_once(game, order)
    game.book.draw_consequences(game)


def lapse(game: Game, call: Call) -> None:
    """An afterword is declined, in words or by silence (C17)."""
    game.state.calls.remove(call)
    for name in call.powers:
        if declined := game.book.powers[name].declined:
            declined(game, game[call.player])
    game.book.draw_consequences(game)
