"""Taps and messages through the real handlers, at every stored step. Nothing is committed."""

import inspect
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from telegram import CallbackQuery, Chat, Message, Update, User

from core.engine.events import Refused
from core.store.formats import FORMAT
from core.store.unit_of_work import TABLES as CODEC
from core.store.unit_of_work import UnitOfWork
from core.table.model import Member
from core.table.outgoing.types import Note
from locales.words import command_names
from tests.core.store.games import TABLES, load, tables_in
from tests.support.fuzzing import ODD, examples, jumble
from tgbot import callbacks
from tgbot.fake_telegram.texts import bot_text
from tgbot.handlers import router
from tgbot.handlers.context import LONGEST_TOAST, Services
from tgbot.render.splitting import split

AROUND = Services(
    User(1, "Conseil", True, username="conseil_bot"), lambda *_: None, lambda *_: None
)
MJ, STRANGER = 2, 3
OPEN_TO_ALL = "/start join_"
PARTS = [
    *(
        "0",
        "1",
        "2",
        "3",
        "100",
        "0 1",
        "0!",
        "1 12!",
        "0 30!",
        "new",
        "orders",
        "rooms",
        "listen 1",
    ),
    *("room pack 1", "pack", "graveyard", "fr", "en", "oui", "3600", "20:45", "Europe/Paris"),
    *("book", "pace", "hour", "timezone", "options", "lang", "deck", "mj", "speed", "city-wars"),
    *("kill", "revive", "card", "side", "narrate", "write", "end", "crown", "lightning"),
    *("order", "votes", "leader", "couple", "refund", "win", "roll", "undo", "lives", "rulings"),
    *("A0", "B1", "A2", "B.", "AB!", "-", "+"),
]
ARGUMENTS = ["Ana", "Ben", "blanc", "2j", "9999 d", "0,001min", "31/12", "1", "en", "almuroz"]
ARGUMENTS += ["deck=", "speed=", "pace=", "hour=", "timezone=", "mj=", "join_", "rules_", "deck_"]
PHRASES = ["Je vote ", "Je cible ", "JE CIBLE ", "#Ana#", "#Ben#", "\nJe valide mon choix"]

stored_games = pytest.mark.parametrize("name", [TABLES, "ankh-morpork", "city-wars", "almuroz"])


@st.composite
def visits(draw, redis, games):
    """A unit of work that has read one game, with someone and somewhere to come from."""
    table = draw(st.sampled_from(games))
    work = UnitOfWork(redis, table.state.schedule.ticked if table.state else table.created)
    loaded = work.table(table.id)
    user = draw(st.sampled_from([MJ, STRANGER, *(seat.member.id for seat in table.seats[:4])]))
    loaded.table.rights.reads = True  # or any talk would prove it
    if user == MJ:
        loaded.table.host, loaded.table.host_is_mj = Member(id=MJ, first_name="MJ"), True
    work.game_ids_of = lambda who: [table.id] if who in loaded.table.people else []
    chat = draw(st.sampled_from([Chat(user, "private"), Chat(table.chat, "supergroup", "Title")]))
    return work, loaded, User(user, "<Nom>", False), chat


def part_of_a_button(name, loaded):
    powers = loaded.book.powers.values()
    seats = (seat for seat in loaded.table.seats if loaded.is_running)
    prompts = [prompt for seat in seats for prompt in loaded.view(seat).prompts if prompt.until]
    board = loaded.board() if loaded.table.state else None
    likely = {
        "game": [loaded.table.id],
        "turn": ["-1", str(board and board.turn)],
        "moment": [f"{board.turn}{board.step}" if board else ""],
        "verb": [offer.verb for prompt in prompts for offer in prompt.offers],
        "choice": [power.choice for power in powers],
        "card": list(loaded.book.card_named),
        "key": [*PARTS, *loaded.book.house_rules],
    }
    fitting = st.sampled_from(likely.get(name) or PARTS)
    if name == "code":
        fitting |= st.text("ABCDEFGLZ0abcz", max_size=3)
    if name == "verb":
        fitting |= st.sampled_from([power.verb for power in powers])
    return st.integers(0, 7).flatmap(lambda odds: fitting if odds < 7 else ODD)


def stored(table):
    """Anyone may have the board posted again."""
    return CODEC.dump(table.model_copy(update={"board_fingerprint": "", "board_rests": 0}))


def handle_and_check(work, loaded, user, update, may_join=False):
    before = stored(loaded.table)
    answer = router.handle(work, AROUND, update)
    assert len(answer.toast.encode("utf-16-le")) <= 2 * LONGEST_TOAST
    for _, letter in work.mail:
        for page in split(letter.html) if isinstance(letter, Note) else []:
            bot_text({"text": page, "parse_mode": "HTML"}, lambda _: None)
    after = stored(loaded.table)
    assert CODEC.load(CODEC.dump(loaded.table)) == loaded.table
    if user.id == STRANGER and not may_join and loaded.table.stage != "over":
        assert (after, loaded.events) == (before, [])
    return after != before


@stored_games
def test_any_tap_is_obeyed_or_refused_and_a_strangers_changes_nothing(redis, name):
    games, obeyed = tables_in(load(redis, FORMAT, name)), set()

    @examples(250)
    @given(visits(redis, games), st.sampled_from(list(router._TAPS)), st.data())
    def tap(context, action, data):
        work, loaded, user, chat = context
        _, *names = inspect.signature(router._TAPS[action]).parameters
        parts = [data.draw(part_of_a_button(name, loaded), label=name) for name in names]
        message = Message(1, datetime.now(UTC), chat)
        query = CallbackQuery("1", user, "1", message, callbacks.encode(action, *parts))
        if handle_and_check(work, loaded, user, Update(1, callback_query=query)) and work.mail:
            obeyed.add(action)

    tap()
    assert obeyed


@stored_games
def test_any_message_is_obeyed_or_refused_and_a_strangers_changes_nothing(redis, name):
    games, obeyed = tables_in(load(redis, FORMAT, name)), set()
    openings = ["/start ", *(f"/{name} " for name in command_names("fr"))]
    words = st.sampled_from([*ARGUMENTS, *(game.id for game in games)])
    texts = jumble(st.sampled_from(PHRASES), most=4).filter(str.strip)
    texts |= st.tuples(st.sampled_from(openings), jumble(words, most=3)).map("".join)

    @examples(150)
    @given(visits(redis, games), texts)
    def say(context, text):
        work, loaded, user, chat = context
        update = Update(1, Message(1, datetime.now(UTC), chat, user, text=text))
        if handle_and_check(work, loaded, user, update, OPEN_TO_ALL in " ".join(text.split())):
            obeyed.add(text)

    say()
    assert obeyed


@examples(200)
@given(st.text(max_size=8) | jumble(most=2), st.integers(1, 30), st.integers(0, 20))
def test_picks_decode_to_what_encodes_them_or_are_refused(code, seats, words):
    roster, options = [f"P{n}" for n in range(seats)], [f"w{n}" for n in range(words)]
    everything = callbacks.encode_picks([*roster, *options], roster, options)
    assert callbacks.decode_picks(everything, roster, options) == [*roster, *options]
    with suppress(Refused):
        picks = callbacks.decode_picks(code, roster, options)
        assert callbacks.encode_picks(picks, roster, options) == code
