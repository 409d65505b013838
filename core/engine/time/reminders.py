"""Reminding those who still owe a choice, and the group (C5)."""

from core.engine import council, orders, pack
from core.engine.game import Game
from core.engine.powers import Power
from core.engine.state import Step
from core.engine.time import review
from core.engine.views.choices import prompts_for


def _times(game: Game, deadline: float) -> list[float]:
    return game.calendar.reminders(deadline, deadline == game.state.schedule.ends.get(Step.LATE))


def _group_time(game: Game) -> list[float]:
    if game.state.step not in (Step.ELECTION, Step.COUNCIL):
        return []
    return [game.calendar.group_reminder(game.state.schedule.ends[game.state.step])]


def times(game: Game) -> list[float]:
    """Every time at which a reminder may be due."""
    if review.is_under_way(game):
        return []
    schedule = game.state.schedule
    deadlines = [*schedule.ends.values(), *(call.until for call in game.state.calls if call.until)]
    deadlines += orders.early_closings(game)
    return [moment for end in deadlines for moment in _times(game, end)] + _group_time(game)


def send(game: Game, since: float) -> None:
    def is_due(moments: list[float], opened: float) -> bool:
        return any(max(since, opened) < moment <= game.now for moment in moments)

    def may_be_owed(power: Power) -> bool:
        return game.manner_of(power) in ("ballot", "asked") or power.choice == pack.CHOICE

    if not is_due(times(game), since):
        return
    asked = {
        (event.to[0], event.fact["choice"]) for event in game.events if event.kind == "reminder"
    }
    for player in (p for p in game.state.players if not (p.alive and game.is_away(p))):
        for prompt in prompts_for(game, player, may_be_owed):
            if not (prompt.owed and prompt.until and prompt.until > game.now):
                continue
            moments = _times(game, prompt.until)
            if is_due(moments, prompt.opened) and (player.name, prompt.choice) not in asked:
                event = game.tell(player.name, "reminder", choice=prompt.choice)
                event.detail["why"] = "last-call" if game.now >= max(moments) else "early"
    if is_due(_group_time(game), game.state.schedule.opened):
        _remind_group(game)


def ask_after_the_count(game: Game) -> None:
    """C25: whoever may still change the verdict is asked again, even if they have answered."""

    def outlasts_the_vote(power: Power) -> bool:
        return game.manner_of(power) == "asked" and Step.COUNCIL in power.when.steps

    for player in (p for p in game.living if not game.is_away(p)):
        for prompt in prompts_for(game, player, outlasts_the_vote):
            if prompt.offers and prompt.until:
                game.tell(player.name, "reminder", choice=prompt.choice).detail["why"] = "count"


def _remind_group(game: Game) -> None:
    until = game.state.schedule.ends[game.state.step]
    power = council.ballot_power(game)
    if council.manner_of_vote(game) == "secret":
        game.announce("secret-vote-closing", until=until)
    if not council.is_public(game):
        return
    voters = (
        player
        for player in game.living
        if not game.book.council_rules.voter_objection(game, player)
    )
    if silent := [p.name for p in voters if not (game.order_of(p, power) or game.is_away(p))]:
        game.announce("vote-closing", names=silent, until=until)
