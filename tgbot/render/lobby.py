"""The one message that a game is set up and joined from."""

from collections import Counter
from functools import partial

from core.books import BOOKS, likely_rounds
from core.engine.decks import FEWEST_PLAYERS
from core.engine.state import Step
from core.engine.time.calendar import HOUR, Calendar
from core.table.outgoing.types import Button, Poster
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.render import settings
from tgbot.render.screen import Keyboard, Screen, button

_USUAL_TABLE = 10
_DAY = 24 * HOUR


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
    sections = [_title(voice, poster)]
    leave = button(voice("button-leave"), callbacks.pack("leave", game))
    keyboard: Keyboard = []
    if poster.stage == "signup":
        charter = voice("book.charter") if voice.has("book.charter") else Html()
        how = voice(
            "poster-how", least=FEWEST_PLAYERS, exactly=poster.deck_size or 0, host=poster.host
        )
        seated, cards = len(poster.heading.roster), poster.deck_size
        if cards and seated > cards:
            how = voice("poster-short-deck", count=seated, cards=cards, host=poster.host)
        sections += [voice("book.pitch"), charter, _summary(voice, poster), join(people), how]
        keyboard = [
            [Button(text=voice.plain("button-join"), url=join_link, style="success")],
            [leave, button(voice("button-begin"), callbacks.pack("begin", game))],
            [_deck_button(voice, game, bot)],
        ]
    else:
        sections += [_summary(voice, poster), join(people)]
    if poster.stage == "running":
        substitute = Button(text=voice.plain("button-substitute"), url=join_link)
        keyboard = [[substitute, *([leave] if poster.bench else [])]]
    return Screen(join(sections, "\n\n"), keyboard)


def _deck_button(voice: Voice, game: str, bot: str) -> Button:
    return Button(text=voice.plain("setup-deck"), url=callbacks.link(bot, "deck", game))


def _title(voice: Voice, poster: Poster) -> Html:
    special = voice("poster-special", title=poster.special) if poster.special else ""
    return join([voice("poster-title", book=voice("book"), stage=poster.stage), special])


def _summary(voice: Voice, poster: Poster) -> Html:
    new_cards = [card.name for card in poster.settings.cards]
    return join(
        [
            settings.summary(voice, poster.settings),
            _length(voice, poster) if poster.stage in ("setup", "signup") else "",
            voice("poster-new-cards", names=new_cards) if new_cards else "",
            _deck(voice, poster),
            voice("poster-host", host=poster.host, mj=int(poster.host_is_mj)),
        ]
    )


def _length(voice: Voice, poster: Poster) -> Html:
    """From the size of the deck alone, since its cards may be a secret."""
    seated = len(poster.heading.roster)
    players = poster.deck_size or (seated if seated >= FEWEST_PLAYERS else _USUAL_TABLE)
    players = max(players, FEWEST_PLAYERS)
    calendar = Calendar(poster.settings)
    rounds = likely_rounds(BOOKS[poster.settings.book], players)
    seconds = calendar.length(Step.ELECTION) + rounds * calendar.round
    if seconds >= 2 * _DAY:
        length = voice("length-in-days", days=round(seconds / _DAY))
    else:
        grain = next(grain for grain in (HOUR, 300, 60, 1) if seconds >= 5 * grain or grain == 1)
        length = voice.duration(round(seconds / grain) * grain)
    return voice("poster-length", length=length, players=players)


def _deck(voice: Voice, poster: Poster) -> Html:
    if not poster.deck:
        return voice("poster-deck", count=poster.deck_size) if poster.deck_size else Html()
    cards = [
        join([f"{copies} ×" if copies > 1 else "", voice.card(card)], " ")
        for card, copies in Counter(poster.deck).most_common()
    ]
    return voice("poster-open-deck", count=len(poster.deck), names=voice.names(cards))


def _setup(voice: Voice, poster: Poster, bot: str) -> Screen:
    game = poster.heading.game
    page, _, book = poster.page.partition(" ")
    name = Voice(voice.language, book=book)("book") if book else ""
    how = voice("setup-how", host=poster.host, page=page or "main", book=name)
    text = join([_title(voice, poster), voice("book.pitch"), _summary(voice, poster), how], "\n\n")
    if book:
        drop = callbacks.pack("set", game, "book!", book)
        keep = button(voice("button-keep-book"), callbacks.pack("page", game, ""))
        return Screen(
            text, [[button(voice("button-change-book", book=name), drop, "danger")], [keep]]
        )
    if page:
        data = partial(callbacks.pack, "set", game)
        back = button(voice("button-back"), callbacks.pack("page", game, ""))
        return Screen(text, [*settings.choices(voice, poster.settings, poster.page, data), [back]])
    mj = callbacks.pack("set", game, "mj", int(not poster.host_is_mj))
    keyboard = [
        *settings.menu(voice, poster.settings, partial(callbacks.pack, "page", game)),
        [
            _deck_button(voice, game, bot),
            Button(text=voice.plain("setup-special"), url=callbacks.link(bot, "special", game)),
        ],
        [button(voice("setup-mj", mj=int(poster.host_is_mj)), mj)],
        [button(voice("button-open-signup"), callbacks.pack("signup", game), "success")],
        [button(voice("button-cancel"), callbacks.pack("cancel", game))],
    ]
    return Screen(text, keyboard)
