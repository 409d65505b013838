"""A game's settings in words and in buttons, for the set-up and for a group's defaults."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from core.books import book_of
from core.engine.book import Book
from core.engine.customs import CUSTOMS
from core.engine.house_rules import HouseRule
from core.engine.state import OptionValue, Settings, Step
from core.engine.time import review
from core.engine.time.calendar import (
    DAY_HOURS,
    HOURS,
    LENGTHS,
    NIGHT_HOURS,
    PACES,
    Calendar,
    hours_of,
)
from core.files import shelf
from core.table.outgoing.types import Button
from locales import house_rules
from locales.catalog import LANGUAGES, Html, join, name_of
from locales.translator import Translator
from tgbot.render import customs
from tgbot.render.screen import Keyboard, Screen, button, grid

PAGES = ("", "book", "pace", "hour", "timezone", "options", "customs", "lang")

_LEADER_WEIGHTS = (1.0, 1.5, 2.0, 3.0)
_HOURS = ("08:00", "12:30", "18:00", "19:00", "20:00", "20:45", "21:30", "22:00")
_ZONES = (
    *("Europe/Paris", "Europe/London", "America/Montreal", "America/Martinique"),
    *("America/Los_Angeles", "Africa/Casablanca", "Africa/Dakar", "Indian/Reunion"),
    *("Pacific/Noumea", "UTC"),
)


def book_title(language: str, name: str) -> Html:
    return Translator(language, book=name)("book")


def option(texts: Translator, name: str) -> OptionValue | None:
    """At the table that these texts are for. None if its book has no such option."""
    rule = texts.book.house_rules.get(name) if texts.book else None
    return texts.heading.numbers.get(name, rule.default) if rule and texts.heading else None


def _hour(texts: Translator, hour: time) -> Html:
    return texts("time-of-day", hours=f"{hour:%H}", minutes=f"{hour:%M}")


def summary(texts: Translator, settings: Settings) -> Html:
    book, calendar = book_of(settings), Calendar(settings)
    hour = _regular_hours(texts, settings, calendar) if calendar.grid else texts("lobby-no-hour")
    # An option that has a page in the rules changes the game enough to be stated even when off.
    # So do a written book's, since no two tables play these games alike.
    stated = {
        rule.name: rule.default
        for rule in book.options
        if rule.name.replace("_", "-") in book.topics or (book.written and rule.choices)
    }
    options = stated | settings.options
    is_reviewed = settings.options.get(review.OPTION.name)
    said = {*stated, review.OPTION.name, LENGTHS["review"].name}
    said |= {rule.name for rule in (HOURS if calendar.grid else ())}
    lines = [
        _pace(texts, settings, calendar),
        texts("lobby-speed", speed=settings.speed) if settings.speed else "",
        hour if PACES[settings.pace].grid else "",
        texts("lobby-review", length=texts.duration(calendar.review)) if is_reviewed else "",
        *(texts("house-rule", rule=house_rules.rule(texts, book, n, options[n])) for n in stated),
        house_rules.changes(texts, book, {n: v for n, v in options.items() if n not in said}),
    ]
    return join(lines)


def _regular_hours(texts: Translator, settings: Settings, calendar: Calendar) -> Html:
    hour = time.fromisoformat(settings.hour)
    if not calendar.has_long_dusk:
        return texts("lobby-hour", hour=_hour(texts, hour), zone=settings.timezone)
    dusk = datetime.combine(date(2001, 1, 2), hour)
    verdict = dusk + timedelta(seconds=calendar.length(Step.EVE))
    vote = verdict - timedelta(seconds=calendar.length(Step.DUSK))
    closes, falls = (_hour(texts, moment.time()) for moment in (vote, verdict))
    return texts("lobby-early-vote", hour=closes, verdict=falls, zone=settings.timezone)


def _pace(texts: Translator, settings: Settings, calendar: Calendar) -> Html:
    usual = Calendar(Settings(book=settings.book, pace=settings.pace))
    days, nights = hours_of(settings, DAY_HOURS), hours_of(settings, NIGHT_HOURS)
    if calendar.grid and (days, nights) != (DAY_HOURS.default, NIGHT_HOURS.default):
        return texts("lobby-whole-days", day=days, night=nights)
    if calendar.grid or all(calendar.length(step) == usual.length(step) for step in Step):
        return texts(f"pace-{settings.pace}.summary")
    day, night = calendar.length(Step.COUNCIL), sum(map(calendar.length, (Step.HUNT, Step.LATE)))
    return texts("lobby-lengths", day=texts.duration(day), night=texts.duration(night))


def menu(texts: Translator, settings: Settings, *action: str) -> Keyboard:
    def page(name: str) -> Button:
        return button(texts(f"setup-page-{name}"), *action, name)

    return [
        [page("book"), page("pace")],
        [*([page("hour")] if Calendar(settings).grid else []), page("timezone")],
        [page("options"), page("lang")],
        [page("customs")],
    ]


def choices(texts: Translator, settings: Settings, page: str, *action: str) -> Keyboard:
    def setting(label: str, value: OptionValue, key: str = page) -> Button:
        return button(label, *action, key, str(value))

    def switch(rule: HouseRule[OptionValue]) -> list[Button]:
        value = settings.options.get(rule.name, rule.default)
        place = rule.values.index(value) if value in rule.values else -1  # typed, and not offered
        following = rule.values[(place + 1) % len(rule.values)]
        return [setting(house_rules.rule(texts, book, rule.name, value), following, rule.name)]

    book = book_of(settings)
    match page:
        case "book":
            return grid([setting(book_title(texts.language, name), name) for name in shelf.books()])
        case "pace":
            hours = (switch(rule) for rule, paces in HOURS.items() if settings.pace in paces)
            return [*grid([setting(texts(f"pace-{name}"), name) for name in PACES]), *hours]
        case "hour":
            return grid([setting(_hour(texts, time.fromisoformat(h)), h) for h in _HOURS])
        case "timezone":
            return grid([setting(z.rpartition("/")[2].replace("_", " "), z) for z in _ZONES])
        case "customs":
            return customs.switches(texts, settings, *action)
        case "lang":
            return grid([setting(name_of(code), code) for code in LANGUAGES])
    return [switch(rule) for rule in (*_offered(book, settings), review.OPTION)]


def page_of(option: str) -> str:
    if any(custom.name == option for custom in CUSTOMS):
        return "customs"
    return "pace" if any(rule.name == option for rule in HOURS) else "options"


def _offered(book: Book, settings: Settings) -> list[HouseRule[OptionValue]]:
    opening = book.house_rules.get("opening")
    if opening and settings.options.get(opening.name, opening.default) == "election":
        return [*book.options, replace(book.leader_weight, choices=_LEADER_WEIGHTS)]
    return list(book.options)


def defaults(texts: Translator, settings: Settings, host_is_mj: bool, page: str) -> Screen:
    role = texts("defaults-host", mj=int(host_is_mj))
    text = join([texts("defaults-title", book=texts("book")), summary(texts, settings), role])
    if page == "done":
        return Screen(text)
    if page:
        back = button(texts("button-back"), "defaults", "")
        return Screen(text, [*choices(texts, settings, page, "default"), [back]])
    switch = button(role, "default", "mj", int(not host_is_mj))
    reset = button(texts("button-reset"), "defaults", "reset")
    done = button(texts("button-finished"), "defaults", "done", style="success")
    return Screen(text, [*menu(texts, settings, "defaults"), [switch], [reset, done]])
