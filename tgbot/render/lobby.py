"""The one message that a game is set up and joined from."""

from collections import Counter
from functools import partial

from core.books import BOOKS
from core.engine.decks import FEWEST_PLAYERS
from core.engine.state import Step
from core.engine.time.calendar import HOUR, Calendar
from core.table.outgoing.types import Button, LobbyUpdate
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render import settings
from tgbot.render.screen import Keyboard, Screen, button

_USUAL_TABLE = 10
_DAY = 24 * HOUR


def draw(texts: Translator, poster: LobbyUpdate, bot: str) -> Screen:
    game = poster.heading.game
    join_link = callbacks.link(bot, "join", game)
    if poster.stage == "setup":
        return _setup(texts, poster, bot)
    if poster.stage == "over" and not poster.was_dealt:
        return Screen(texts("lobby-cancelled"))
    people = [
        texts("lobby-players", names=poster.heading.roster),
        texts("lobby-bench", names=poster.bench) if poster.bench else "",
    ]
    sections = [_title(texts, poster)]
    leave = button(texts("button-leave"), callbacks.encode("leave", game))
    keyboard: Keyboard = []
    if poster.stage == "signup":
        charter = texts("book.charter") if texts.has("book.charter") else Html()
        how = texts(
            "lobby-how", least=FEWEST_PLAYERS, exactly=poster.deck_size or 0, host=poster.host
        )
        seated, cards = len(poster.heading.roster), poster.deck_size
        if cards and seated > cards:
            how = texts("lobby-short-deck", count=seated, cards=cards, host=poster.host)
        sections += [texts("book.pitch"), charter, _summary(texts, poster), join(people), how]
        keyboard = [
            [Button(text=texts.plain("button-join"), url=join_link, style="success")],
            [leave, button(texts("button-begin"), callbacks.encode("begin", game))],
            [_deck_button(texts, game, bot)],
        ]
    else:
        sections += [_summary(texts, poster), join(people)]
    if poster.stage == "running":
        substitute = Button(text=texts.plain("button-substitute"), url=join_link)
        keyboard = [[substitute, *([leave] if poster.bench else [])]]
    return Screen(join(sections, "\n\n"), keyboard)


def _deck_button(texts: Translator, game: str, bot: str) -> Button:
    return Button(text=texts.plain("setup-deck"), url=callbacks.link(bot, "deck", game))


def _title(texts: Translator, poster: LobbyUpdate) -> Html:
    special = texts("lobby-special", title=poster.special) if poster.special else ""
    return join([texts("lobby-title", book=texts("book"), stage=poster.stage), special])


def _summary(texts: Translator, poster: LobbyUpdate) -> Html:
    new_cards = [card.name for card in poster.settings.cards]
    return join(
        [
            settings.summary(texts, poster.settings),
            _length(texts, poster) if poster.stage in ("setup", "signup") else "",
            texts("lobby-new-cards", names=new_cards) if new_cards else "",
            _deck(texts, poster),
            texts("lobby-host", host=poster.host, mj=int(poster.host_is_mj)),
        ]
    )


def _length(texts: Translator, poster: LobbyUpdate) -> Html:
    """From the size of the deck alone, since its cards may be a secret."""
    seated = len(poster.heading.roster)
    players = poster.deck_size or (seated if seated >= FEWEST_PLAYERS else _USUAL_TABLE)
    players = max(players, FEWEST_PLAYERS)
    calendar = Calendar(poster.settings)
    rounds = BOOKS[poster.settings.book].likely_rounds(players)
    seconds = calendar.length(Step.ELECTION) + rounds * calendar.round
    if seconds >= 2 * _DAY:
        length = texts("length-in-days", days=round(seconds / _DAY))
    else:
        grain = next(grain for grain in (HOUR, 300, 60, 1) if seconds >= 5 * grain or grain == 1)
        length = texts.duration(round(seconds / grain) * grain)
    return texts("lobby-length", length=length, players=players)


def _deck(texts: Translator, poster: LobbyUpdate) -> Html:
    if not poster.deck:
        return texts("lobby-deck", count=poster.deck_size) if poster.deck_size else Html()
    cards = [
        join([f"{copies} ×" if copies > 1 else "", texts.card(card)], " ")
        for card, copies in Counter(poster.deck).most_common()
    ]
    return texts("lobby-open-deck", count=len(poster.deck), names=texts.names(cards))


def _setup(texts: Translator, poster: LobbyUpdate, bot: str) -> Screen:
    game = poster.heading.game
    page, _, book = poster.page.partition(" ")
    name = Translator(texts.language, book=book)("book") if book else ""
    how = texts("setup-how", host=poster.host, page=page or "main", book=name)
    text = join([_title(texts, poster), texts("book.pitch"), _summary(texts, poster), how], "\n\n")
    if book:
        drop = callbacks.encode("set", game, "book!", book)
        keep = button(texts("button-keep-book"), callbacks.encode("page", game, ""))
        return Screen(
            text, [[button(texts("button-change-book", book=name), drop, style="danger")], [keep]]
        )
    if page:
        data = partial(callbacks.encode, "set", game)
        back = button(texts("button-back"), callbacks.encode("page", game, ""))
        return Screen(text, [*settings.choices(texts, poster.settings, poster.page, data), [back]])
    mj = callbacks.encode("set", game, "mj", int(not poster.host_is_mj))
    keyboard = [
        *settings.menu(texts, poster.settings, partial(callbacks.encode, "page", game)),
        [
            _deck_button(texts, game, bot),
            Button(text=texts.plain("setup-special"), url=callbacks.link(bot, "special", game)),
        ],
        [button(texts("setup-mj", mj=int(poster.host_is_mj)), mj)],
        [button(texts("button-open-signup"), callbacks.encode("signup", game), style="success")],
        [button(texts("button-cancel"), callbacks.encode("cancel", game))],
    ]
    return Screen(text, keyboard)
