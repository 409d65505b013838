"""The one message that a game is set up and joined from."""

from core.books import book_of
from core.engine.decks import FEWEST_PLAYERS
from core.engine.state import Step
from core.engine.time.calendar import HOUR, Calendar
from core.table.model import Seat, Table
from core.table.outgoing.types import Button, LobbyUpdate
from core.table.seat_names import plain_name
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render import (
    customs,
    debate,
    deck,
    next_game,
    pictures,
    preparation,
    rules,
    seats,
    settings,
)
from tgbot.render.screen import Keyboard, Screen, button, dialog, link

_USUAL_TABLE = 10
_DAY = 24 * HOUR


def draw(texts: Translator, letter: LobbyUpdate, bot: str) -> Screen:
    game = letter.heading.game
    if letter.stage == "setup":
        return _setup(texts, letter, bot)
    if letter.stage == "over" and not letter.was_dealt:
        return Screen(texts("lobby-cancelled"))
    names = [seats.with_holder(texts, name, letter.holders) for name in letter.heading.roster]
    people = [
        texts("lobby-players", names=names),
        texts("lobby-bench", names=letter.bench) if letter.bench else "",
    ]
    sections = [_title(texts, letter)]
    own = texts("lobby-charter", text=letter.charter) if letter.charter else Html()
    leave = button(texts("button-leave"), "leave", game)
    keyboard: Keyboard = []
    if letter.stage == "signup":
        charter = texts("book.charter") if texts.has("book.charter") else Html()
        how = texts(
            "lobby-how", least=FEWEST_PLAYERS, exactly=letter.deck_size or 0, host=letter.host
        )
        seated, cards = len(letter.heading.roster), letter.deck_size
        if cards and seated > cards:
            how = texts("lobby-short-deck", count=seated, cards=cards, host=letter.host)
        sections += [texts("book.pitch"), charter, own, _summary(texts, letter), join(people), how]
        keyboard = [
            [link(texts("button-join"), bot, "join", game, style="success")],
            [leave, button(texts("button-begin"), "begin", game)],
            [deck.open_button(texts, game, bot), _prepare(texts, letter, bot)],
            [pictures.open_button(texts, game, bot)],
        ]
    else:
        sections += [own, _summary(texts, letter), join(people)]
    if letter.stage == "running":
        substitute = link(texts("button-substitute"), bot, "join", game)
        keyboard = [[substitute, *([leave] if letter.bench else [])]]
        keyboard += next_game.while_running(texts, game, bot)
    elif letter.stage == "over":
        keyboard = next_game.once_over(texts, game)
    return Screen(join(sections, "\n\n"), keyboard)


def _prepare(texts: Translator, letter: LobbyUpdate, bot: str) -> Button:
    return preparation.open_button(texts, letter.heading.game, bot, letter.host_is_mj)


def joined(texts: Translator, table: Table, seat: Seat | None) -> Screen:
    title = table.title
    lines = [texts("joined" if seat else "joined-bench", title=title)]
    if seat and seat.label != plain_name(seat.member):
        lines.append(texts("told-seat-name", title=title, who=seat.label))
    rename = button(texts("button-seat-name"), "mine", table.id, "seat-name", "open")
    return dialog(join([*lines, customs.chosen(texts)], "\n\n"), *([rename] if seat else []))


def _title(texts: Translator, letter: LobbyUpdate) -> Html:
    special = texts("lobby-special", title=letter.special) if letter.special else ""
    return join([texts("lobby-title", book=texts("book"), stage=letter.stage), special])


def _summary(texts: Translator, letter: LobbyUpdate) -> Html:
    return join(
        [
            settings.summary(texts, letter.settings),
            customs.lacking_right(texts, letter.deletes) if letter.stage != "over" else "",
            debate.announcement(texts, letter),
            _length(texts, letter) if letter.stage in ("setup", "signup") else "",
            _new_cards(texts),
            _deck(texts, letter),
            texts("lobby-host", host=letter.host, mj=int(letter.host_is_mj)),
            texts("lobby-second-mj", who=letter.second_mj) if letter.second_mj else "",
            # Whether or not they do, which is the MJ's secret.
            texts("lobby-by-hand") if letter.host_is_mj else "",
            texts("lobby-start", at=letter.starts_at) if letter.starts_at else "",
        ]
    )


def _new_cards(texts: Translator) -> Html:
    if len(cards := rules.added_cards(texts)) > rules.MOST_PRESENTED:
        return texts("lobby-many-new-cards", count=len(cards))
    names: list[str] = [texts.card(card.id) for card in cards]
    return texts("lobby-new-cards", names=names) if names else Html()


def _length(texts: Translator, letter: LobbyUpdate) -> Html:
    """From the size of the deck alone, since its cards may be a secret."""
    seated = len(letter.heading.roster)
    players = letter.deck_size or (seated if seated >= FEWEST_PLAYERS else _USUAL_TABLE)
    players = max(players, FEWEST_PLAYERS)
    calendar = Calendar(letter.settings)
    rounds = book_of(letter.settings).likely_rounds(players)
    seconds = calendar.length(Step.ELECTION) + rounds * calendar.round
    if seconds >= 2 * _DAY:
        length = texts("length-in-days", days=round(seconds / _DAY))
    else:
        grain = next(grain for grain in (HOUR, 300, 60, 1) if seconds >= 5 * grain or grain == 1)
        length = texts.duration(round(seconds / grain) * grain)
    return texts("lobby-length", length=length, players=players)


def _deck(texts: Translator, letter: LobbyUpdate) -> Html:
    if not letter.deck:
        return texts("lobby-deck", count=letter.deck_size) if letter.deck_size else Html()
    return texts("lobby-open-deck", count=len(letter.deck), names=deck.listed(texts, letter.deck))


def _setup(texts: Translator, letter: LobbyUpdate, bot: str) -> Screen:
    game = letter.heading.game
    page, _, book = letter.page.partition(" ")
    name = settings.book_title(texts.language, book) if book else ""
    how = texts("setup-how", host=letter.host, page=page or "main", book=name)
    text = join([_title(texts, letter), texts("book.pitch"), _summary(texts, letter), how], "\n\n")
    if book:
        drop = button(
            texts("button-change-book", book=name), "set", game, "book!", book, style="danger"
        )
        return dialog(text, drop, button(texts("button-keep-book"), "page", game, ""))
    if page:
        back = button(texts("button-back"), "page", game, "")
        return Screen(text, [*settings.choices(texts, letter.settings, page, "set", game), [back]])
    is_mj = int(letter.host_is_mj)
    keyboard = [
        *settings.menu(texts, letter.settings, "page", game),
        [deck.open_button(texts, game, bot), link(texts("setup-special"), bot, "special", game)],
        [button(texts("setup-mj", mj=is_mj), "set", game, "mj", 1 - is_mj)],
        [_prepare(texts, letter, bot), pictures.open_button(texts, game, bot)],
        [button(texts("button-open-signup"), "signup", game, style="success")],
        [button(texts("button-cancel"), "cancel", game)],
    ]
    return Screen(text, keyboard)
