"""A game's settings in words and in buttons, for the set-up and for a group's defaults."""

from collections.abc import Callable

from core.books import BOOKS
from core.engine.calendar import PACES, pace_of
from core.engine.state import OptionValue, Settings
from core.table.letters import Button
from locales import house_rules
from locales.texts import LANGUAGES, Html, join
from locales.voice import Voice
from tgbot.render.screen import Keyboard, button, grid

PAGES = ("", "book", "pace", "hour", "timezone", "options", "lang")

_HOURS = ("08:00", "12:30", "18:00", "19:00", "20:00", "20:45", "21:30", "22:00")
_ZONES = (
    *("Europe/Paris", "Europe/London", "America/Montreal", "America/Martinique"),
    *("America/Los_Angeles", "Africa/Casablanca", "Africa/Dakar", "Indian/Reunion"),
    *("Pacific/Noumea", "UTC"),
)


def _hour(voice: Voice, hour: str) -> Html:
    hours, minutes = hour.split(":")
    return voice("time-of-day", hours=hours, minutes=minutes)


def summary(voice: Voice, settings: Settings) -> Html:
    on_grid = pace_of(settings).grid and settings.speed is None
    return join(
        [
            voice(f"pace-{settings.pace}.summary"),
            voice("poster-speed", speed=settings.speed) if settings.speed else "",
            voice("poster-hour", hour=_hour(voice, settings.hour), zone=settings.timezone)
            if on_grid
            else "",
            house_rules.changes(voice, BOOKS[settings.book], settings.options),
        ]
    )


def menu(voice: Voice, settings: Settings, page_data: Callable[[str], str]) -> Keyboard:
    def page(name: str) -> Button:
        return button(voice(f"setup-page-{name}"), page_data(name))

    return [
        [page("book"), page("pace")],
        [*([page("hour")] if pace_of(settings).grid else []), page("timezone")],
        [page("options"), page("lang")],
    ]


def choices(
    voice: Voice, settings: Settings, page: str, data: Callable[[str, str], str]
) -> Keyboard:
    def setting(label: str, value: OptionValue, key: str = page) -> Button:
        return button(label, data(key, str(value)))

    match page:
        case "book":
            return grid([setting(Voice(voice.language, book=name)("book"), name) for name in BOOKS])
        case "pace":
            return grid([setting(voice(f"pace-{name}"), name) for name in PACES])
        case "hour":
            return grid([setting(_hour(voice, hour), hour) for hour in _HOURS])
        case "timezone":
            return grid([setting(z.rpartition("/")[2].replace("_", " "), z) for z in _ZONES])
        case "lang":
            return grid([setting(Voice(code)("language"), code) for code in LANGUAGES])
    book, rows = BOOKS[settings.book], []
    for rule in book.options:
        value = settings.options.get(rule.name, rule.default)
        place = rule.values.index(value) if value in rule.values else -1  # typed, and not offered
        following = rule.values[(place + 1) % len(rule.values)]
        rows.append(
            [setting(house_rules.rule(voice, book, rule.name, value), following, rule.name)]
        )
    return rows
