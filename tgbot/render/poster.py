"""The one message that a game is set up and joined from."""

from core.books import BOOKS
from core.engine.calendar import PACES
from core.engine.decks import FEWEST_PLAYERS
from core.engine.house_rules import HouseRule
from core.engine.state import OptionValue
from core.table.letters import Button, Poster
from locales.texts import LANGUAGES, Html, join
from locales.voice import Voice
from tgbot import callbacks
from tgbot.render.screen import Keyboard, Screen, button, grid

_HOURS = ("08:00", "12:30", "18:00", "19:00", "20:00", "20:45", "21:30", "22:00")
_ZONES = (
    *("Europe/Paris", "Europe/London", "America/Montreal", "America/Martinique"),
    *("America/Los_Angeles", "Africa/Casablanca", "Africa/Dakar", "Indian/Reunion"),
    *("Pacific/Noumea", "UTC"),
)


def draw(voice: Voice, poster: Poster, bot: str) -> Screen:
    game = poster.heading.game
    join_link = callbacks.link(bot, "join", game)
    if poster.stage == "setup":
        return _setup(voice, poster, bot)
    if poster.stage == "over" and not poster.was_dealt:
        return Screen(voice("poster-cancelled"))
    people = [
        voice("poster-players", names=poster.heading.roster),
        voice("poster-bench", names=poster.bench) if poster.bench else "",
    ]
    sections = [voice("poster-title", book=voice("book"), stage=poster.stage)]
    leave = button(voice("button-leave"), callbacks.pack("leave", game))
    keyboard: Keyboard = []
    if poster.stage == "signup":
        charter = voice("book.charter") if voice.has("book.charter") else Html()
        how = voice("poster-how", least=FEWEST_PLAYERS, host=poster.host)
        sections += [voice("book.pitch"), charter, summary(voice, poster), join(people), how]
        keyboard = [
            [Button(text=voice.plain("button-join"), url=join_link, style="success")],
            [leave, button(voice("button-begin"), callbacks.pack("begin", game))],
        ]
    else:
        sections += [summary(voice, poster), join(people)]
    if poster.stage == "running":
        substitute = Button(text=voice.plain("button-substitute"), url=join_link)
        keyboard = [[substitute, *([leave] if poster.bench else [])]]
    return Screen(join(sections, "\n\n"), keyboard)


def summary(voice: Voice, poster: Poster) -> Html:
    settings = poster.settings
    on_grid = PACES[settings.pace].grid and settings.speed is None
    changed = [
        _option(voice, rule, value)
        for rule in BOOKS[settings.book].options
        if (value := settings.options.get(rule.name, rule.default)) != rule.default
    ]
    return join(
        [
            voice(f"pace-{settings.pace}.summary"),
            voice("poster-speed", speed=settings.speed) if settings.speed else "",
            voice("poster-hour", hour=settings.hour, zone=settings.timezone) if on_grid else "",
            *(voice("poster-option", option=option) for option in changed),
            voice("poster-deck", count=poster.deck_size) if poster.deck_size else "",
            voice("poster-host", host=poster.host, mj=int(poster.host_is_mj)),
        ]
    )


def _option(voice: Voice, rule: HouseRule[OptionValue], value: OptionValue) -> Html:
    shown = voice.word("yes" if value else "no") if isinstance(value, bool) else value
    return voice(f"option-{rule.name}", value=shown)


def _setup(voice: Voice, poster: Poster, bot: str) -> Screen:
    text = [
        voice("poster-title", book=voice("book"), stage=poster.stage),
        voice("book.pitch"),
        summary(voice, poster),
        voice("setup-how", host=poster.host, page=poster.page or "main"),
    ]
    if not poster.page:
        return Screen(join(text, "\n\n"), _main_page(voice, poster, bot))
    back = button(voice("button-back"), callbacks.pack("page", poster.heading.game, ""))
    return Screen(join(text, "\n\n"), [*grid(_choices(voice, poster)), [back]])


def _main_page(voice: Voice, poster: Poster, bot: str) -> Keyboard:
    game = poster.heading.game

    def page(name: str) -> Button:
        return button(voice(f"setup-page-{name}"), callbacks.pack("page", game, name))

    mj = callbacks.pack("set", game, "mj", int(not poster.host_is_mj))
    return [
        [page("book"), page("pace")],
        *([[page("hour"), page("timezone")]] if PACES[poster.settings.pace].grid else []),
        [page("options"), page("lang")],
        [
            Button(text=voice.plain("setup-deck"), url=callbacks.link(bot, "deck", game)),
            button(voice("setup-mj", mj=int(poster.host_is_mj)), mj),
        ],
        [button(voice("button-open-signup"), callbacks.pack("signup", game), "success")],
        [button(voice("button-cancel"), callbacks.pack("cancel", game))],
    ]


def _choices(voice: Voice, poster: Poster) -> list[Button]:
    def setting(label: str, value: OptionValue, key: str = poster.page) -> Button:
        return button(label, callbacks.pack("set", poster.heading.game, key, str(value)))

    match poster.page:
        case "book":
            return [setting(Voice(voice.language, book=name)("book"), name) for name in BOOKS]
        case "pace":
            return [setting(voice(f"pace-{name}"), name) for name in PACES]
        case "hour":
            return [setting(hour, hour) for hour in _HOURS]
        case "timezone":
            return [setting(zone.rpartition("/")[2].replace("_", " "), zone) for zone in _ZONES]
        case "lang":
            return [setting(Voice(code)("language"), code) for code in LANGUAGES]
    buttons = []
    for rule in BOOKS[poster.settings.book].options:
        value = poster.settings.options.get(rule.name, rule.default)
        following = rule.values[(rule.values.index(value) + 1) % len(rule.values)]
        buttons.append(setting(_option(voice, rule, value), following, rule.name))
    return buttons
