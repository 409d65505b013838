"""Whether a power's keys make sense together."""

from collections.abc import Sequence

from core.books.written.effects import CHOSEN, EFFECTS
from core.books.written.model import WrittenPower
from core.engine.events import Refused
from core.files.book_sections import PowerSection
from core.files.mistakes import shorten
from core.files.twins import TWINS
from core.files.written.values import Values

_CAUSED = ("attacked", "death", "dies")
_BY_NIGHT = ("night", "victim", "dawn", "visited", "attacked")
_MOVES = ("swap", "block", "redirect")


def is_chosen(power: WrittenPower) -> bool:
    return power.when in CHOSEN or bool(power.pick)


def check_fit(values: Values, power: WrittenPower, section: PowerSection) -> None:
    _check_pick(values, power, section)
    if values.are_sound("do"):
        _check_effects(values, power, section)
    if power.causes and power.when not in _CAUSED:
        values.refuse("if", _wrong_moment(values, section, values.source.spell("if"), _CAUSED))
    if power.on == "culprit" and power.when not in (moments := ("visited", *_CAUSED)):
        values.refuse("on", _wrong_moment(values, section, section.on, moments))
    if "victim" in power.among and power.when != "victim":
        victim = values.source.spell("victim", "among")
        values.refuse("among", _wrong_moment(values, section, victim, ["victim"]))
    _warn_if_idle(values, power, section)


def _warn_if_idle(values: Values, power: WrittenPower, section: PowerSection) -> None:
    if {"allies", "not allies"} <= {*power.among}:
        values.warn("among", Refused("book-nobody-allowed"))
    rounds, moment = power.rounds, shorten(section.when)
    has_day_zero = rounds in ("", "even") or (isinstance(rounds, tuple) and 0 in rounds)
    if power.when in ("start", "deal") and not has_day_zero:
        values.warn("rounds", Refused("book-no-such-round", moment=moment, why="day-zero"))
    elif power.when in _BY_NIGHT and rounds == (0,):
        values.warn("rounds", Refused("book-no-such-round", moment=moment, why="night"))
    if power.when == "attacked" and power.causes and {*power.causes} <= {"council", "tie", "grief"}:
        values.warn("if", Refused("book-not-an-attack"))


def _check_pick(values: Values, power: WrittenPower, section: PowerSection) -> None:
    if not values.are_sound("pick"):
        return
    if power.pick and power.when not in (*CHOSEN, "death"):
        values.refuse("pick", Refused("book-trigger-picks", moment=shorten(section.when)))
    elif power.pick > 1 and power.when == "death":
        values.refuse("pick", Refused("book-death-picks"))
    elif not power.pick and power.on == "picked":
        values.refuse("on", Refused("book-needs-a-pick", value=shorten(section.on)))
    elif not power.pick and (power.among or power.not_tagged):
        values.refuse("among", Refused("book-needs-a-pick", value=values.source.spell("among")))
    elif power.ask and not is_chosen(power):
        values.refuse("ask", Refused("book-nothing-to-ask"))


def _check_effects(values: Values, power: WrittenPower, section: PowerSection) -> None:
    for item, effect in enumerate(power.do):
        rule, value = EFFECTS[effect.verb], shorten(section.do[item])
        moments = [m for m in rule.moments if not (effect.word and m in rule.bare_moments)]
        # An effect with a pick of its own is aimed at it: `on` would then serve no effect at all.
        on = rule.on or ("picked" if all(EFFECTS[each.verb].pick for each in power.do) else "")
        with values.source.checking(*values.path, "do", item):
            if power.when not in moments:
                raise _wrong_moment(values, section, value, moments)
            if rule.pick and rule.pick != power.pick and values.are_sound("pick"):
                raise Refused("book-wrong-pick", value=value, count=rule.pick)
            if on and on != power.on and values.are_sound("pick", "on"):
                raise Refused("book-wrong-subject", value=value, subject=on)
    if not values.are_sound("do"):
        return
    verbs = [effect.verb for effect in power.do]
    if power.when == "tie" and "condemn" not in verbs:
        values.refuse("do", Refused("book-tie-condemns"))
    if sum(verb in _MOVES for verb in verbs) > 1:
        values.refuse("do", Refused("book-one-move"))
    if power.until_no and "see any" not in verbs:
        values.refuse("until", Refused("book-until-what"))


def _wrong_moment(
    values: Values, section: PowerSection, value: str, moments: Sequence[str]
) -> Refused:
    forms = [form for form in TWINS["when"] if form.split()[-1] in moments]
    allowed = ", ".join(values.source.spell(form, "when") for form in forms)
    moment = shorten(section.when)
    return Refused("book-wrong-moment", value=shorten(value), moment=moment, allowed=allowed)
