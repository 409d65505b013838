"""When each step ends and each reminder comes, at each pace (C1, C2, C5)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from functools import lru_cache
from itertools import takewhile
from typing import Any
from zoneinfo import ZoneInfo

from core.engine.house_rules import HouseRule
from core.engine.state import Settings, Step

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

SECOND_STEP = {Step.ELECTION: Step.EVE, Step.COUNCIL: Step.DUSK, Step.HUNT: Step.LATE}
BEDTIME, QUIET_FROM, QUIET_UNTIL = time(22), time(23), time(8)
LONGEST_GRACE = 150


@dataclass(frozen=True)
class Pace:
    """Lengths in seconds. Leads are counted back from a deadline."""

    grid: bool
    election: int
    council: int
    eve: int
    dusk: int
    hunt: int
    late: int
    rest: int
    afterword: int
    review: int
    testament_lead: int
    group_lead: int
    reminder_leads: tuple[int, ...]  # these avoid the quiet hours
    last_call: int = 0  # this one does not
    last_call_at_dawn: int = 0


PACES = {
    "forum": Pace(
        grid=True,
        election=24 * HOUR,
        council=48 * HOUR,
        eve=15 * MINUTE,
        dusk=15 * MINUTE,
        hunt=20 * HOUR + 15 * MINUTE,
        late=3 * HOUR + 30 * MINUTE,
        rest=15 * MINUTE,
        afterword=12 * HOUR,
        review=HOUR,
        testament_lead=HOUR,
        group_lead=3 * HOUR,
        reminder_leads=(24 * HOUR, 3 * HOUR, 15 * MINUTE),
    ),
    "express": Pace(
        grid=True,
        election=6 * HOUR,
        council=8 * HOUR + 45 * MINUTE,
        eve=15 * MINUTE,
        dusk=15 * MINUTE,
        hunt=11 * HOUR,
        late=4 * HOUR,
        rest=9 * HOUR,
        afterword=6 * HOUR,
        review=30 * MINUTE,
        testament_lead=HOUR,
        group_lead=3 * HOUR,
        reminder_leads=(3 * HOUR,),
        last_call=15 * MINUTE,
        last_call_at_dawn=15 * MINUTE,
    ),
    "soiree": Pace(
        grid=False,
        election=4 * MINUTE,
        council=8 * MINUTE,
        eve=30,
        dusk=30,
        hunt=3 * MINUTE,
        late=MINUTE,
        rest=30,
        afterword=MINUTE,
        review=2 * MINUTE,
        testament_lead=MINUTE,
        group_lead=MINUTE,
        reminder_leads=(),
        last_call=30,
        last_call_at_dawn=15,
    ),
}

# In minutes. Left at 0, a length is that of the pace.
LENGTHS = {
    step: HouseRule(f"{step}_minutes", 0.0, least=0.1, most=14 * 24 * 60)
    for step in ("election", "council", "dusk", "hunt", "late", "afterword")
}
LENGTHS["review"] = HouseRule("review_minutes", 0.0, least=0.1, most=120)  # or a deadline slips

# In hours. These keep the regular hour.
DAY_HOURS = HouseRule("day_hours", 48, choices=(24, 48, 72, 96), least=24, most=7 * 24)
NIGHT_HOURS = HouseRule("night_hours", 24, choices=(24, 48, 72), least=24, most=7 * 24)
VERDICT_HOURS = HouseRule("verdict_hours", 0, choices=(0, 1, 2, 3, 6), least=0, most=6)
# Each with the paces that it applies to.
HOURS = {DAY_HOURS: ("forum",), NIGHT_HOURS: ("forum",), VERDICT_HOURS: ("forum", "express")}
RULES = (*LENGTHS.values(), *HOURS)


def pace_of(settings: Settings) -> Pace:
    """The steps of a grid add up to whole days, so a step of another length leaves the grid."""
    if not settings.options:
        return PACES[settings.pace]
    pace = _with_own_hours(PACES[settings.pace], settings)
    for step, rule in LENGTHS.items():
        if minutes := settings.options.get(rule.name):
            steps = ("eve", step) if step == "dusk" else (step,)
            length: dict[str, Any] = dict.fromkeys(steps, round(float(minutes) * MINUTE))
            pace = replace(pace, grid=pace.grid and step in ("afterword", "review"), **length)
            pace = replace(pace, testament_lead=min(pace.testament_lead, pace.hunt // 3))
    return pace


def hours_of(settings: Settings, rule: HouseRule[int]) -> int:
    return int(settings.options.get(rule.name, rule.default))


def _with_own_hours(pace: Pace, settings: Settings) -> Pace:
    """C24, C25: whole days more or less, and a dusk that takes its time from the vote."""
    day, night, dusk = ((hours_of(settings, rule) - rule.default) * HOUR for rule in HOURS)
    early = dusk and dusk - pace.dusk
    if not (day or night or early):
        return pace
    council = pace.council + day - early
    return replace(
        pace,
        council=council,
        dusk=pace.dusk + early,
        hunt=pace.hunt + night,
        reminder_leads=tuple(lead for lead in pace.reminder_leads if lead < max(council, DAY)),
    )


class Calendar:
    def __init__(self, settings: Settings) -> None:
        self._pace = pace = pace_of(settings)
        self._speed = speed = settings.speed or 1
        self._zone = ZoneInfo(settings.timezone)
        self._hour = time.fromisoformat(settings.hour)
        self.grid = pace.grid and settings.speed is None
        self.afterword = pace.afterword / speed
        self.review = pace.review / speed
        self.has_long_dusk = pace.dusk > pace.eve
        self.testament_lead = pace.testament_lead / speed
        self.round = (pace.council + pace.dusk + pace.hunt + pace.late) / speed
        self.is_live = self.round < 2 * HOUR  # played in one sitting, so nobody is asleep
        self.time_to_answer = 30 if self.is_live else 3 * HOUR  # waking time, after an outage
        self.grace = min(LONGEST_GRACE, pace.council / speed / 20)  # lateness that moves nothing

    def length(self, step: Step) -> float:
        seconds: int = getattr(self._pace, step.value)
        return seconds / self._speed

    def plan(self, step: Step, opened: float) -> dict[Step, float]:
        """The ends of the steps of a phase whose first step is `step`."""
        length = self.length(step)
        if not self.grid:
            return self.ending_at(step, opened + length)
        # A phase that opens off the grid rejoins it, and may lose a quarter of it, 12 h at most.
        least = length - (MINUTE if step is Step.ELECTION else min(length / 4, DAY / 2))
        return self.ending_at(step, self.regular(step, opened + least))

    def plan_whole_night(self, opened: float) -> dict[Step, float]:
        """W15: on a grid, until the first regular dawn that leaves the night its full length."""
        if not self.grid:
            return self.plan(Step.HUNT, opened)
        late = self.length(Step.LATE)
        dawn = self.regular(Step.LATE, opened + self.length(Step.HUNT) + late)
        return self.ending_at(Step.HUNT, self.regular(Step.HUNT, dawn - late - HOUR))

    def ending_at(self, step: Step, end: float) -> dict[Step, float]:
        """The ends of `step` and of the step that follows it in the same phase."""
        if (second := SECOND_STEP.get(step)) is None:
            return {step: end}
        if self.grid and end == self.regular(step, end):
            return {step: end, second: self.regular(second, end)}
        return {step: end, second: end + self.length(second)}

    def regular(self, step: Step, not_before: float) -> float:
        """The first time, from `not_before` on, at which the grid ends this kind of step."""
        pace = self._pace
        after_vote = {
            Step.ELECTION: 0,
            Step.COUNCIL: pace.eve - pace.dusk,
            Step.HUNT: (pace.eve + pace.hunt) % DAY,
            Step.LATE: (pace.eve + pace.hunt) % DAY + pace.late,
        }.get(step, pace.eve)
        day = datetime.fromtimestamp(not_before, self._zone).date() - timedelta(days=2)
        # Adding to an aware datetime moves the wall clock, which is what C2 asks for.
        end = datetime.combine(day, self._hour, self._zone) + timedelta(seconds=after_vote)
        while end.timestamp() < not_before:
            end += timedelta(days=1)
        return end.timestamp()

    def reminders(self, deadline: float, at_dawn: bool) -> list[float]:
        times = [self._before(deadline, lead) for lead in self._pace.reminder_leads]
        if last_call := self._pace.last_call_at_dawn if at_dawn else self._pace.last_call:
            times.append(deadline - last_call / self._speed)
        return times

    def group_reminder(self, deadline: float) -> float:
        return self._before(deadline, self._pace.group_lead)

    def waking(self, start: float, end: float) -> float:
        """The seconds between two moments that are outside the quiet hours."""
        spans = takewhile(lambda span: span[0] < end, self._waking_spans(start))
        return sum(min(until, end) - since for since, until in spans)

    def after_waking(self, start: float, seconds: float) -> float:
        spans = self._waking_spans(start)
        since, until = next(spans)
        while until - since < seconds:
            seconds -= until - since
            since, until = next(spans)
        return since + seconds

    def last_chance(self, now: float) -> float:
        """The earliest that an afterword may close after an outage."""
        return self.after_waking(now, min(self.time_to_answer, self.afterword))

    def _waking_spans(self, start: float) -> Iterator[tuple[float, float]]:
        if self.is_live:
            yield start, math.inf
            return
        day = datetime.fromtimestamp(start, self._zone).date()
        while True:
            if (until := datetime.combine(day, QUIET_FROM, self._zone).timestamp()) > start:
                yield max(start, datetime.combine(day, QUIET_UNTIL, self._zone).timestamp()), until
            day += timedelta(days=1)

    def after_quiet_hours(self, moment: float) -> float:
        evening = None if self.is_live else _quiet_evening(moment, self._zone)
        if evening is None:
            return moment
        morning = evening.date() + timedelta(days=1)
        return datetime.combine(morning, QUIET_UNTIL, self._zone).timestamp()

    def _before(self, deadline: float, lead: int) -> float:
        return self.before_quiet_hours(deadline - lead / self._speed)

    def before_quiet_hours(self, moment: float) -> float:
        evening = _quiet_evening(moment, self._zone) if self.grid else None
        return moment if evening is None else evening.timestamp()


@lru_cache(maxsize=1024)  # most games of a zone share their deadlines
def _quiet_evening(moment: float, zone: ZoneInfo) -> datetime | None:
    """Bedtime on the evening before `moment`, if it falls in the quiet hours."""
    local = datetime.fromtimestamp(moment, zone)
    if QUIET_UNTIL <= local.time() <= QUIET_FROM:
        return None
    day = local.date() - timedelta(days=1 if local.time() < QUIET_UNTIL else 0)
    return datetime.combine(day, BEDTIME, zone)
