"""Whoever runs the bot may also play: its log gives no card, order or room message away."""

import logging

import pytest
import redis

from core.books.ankh_morpork.book import AnkhMorpork
from core.engine.state import Order
from core.table import talk
from tgbot.cli.logs import OWN_PACKAGES, DiscreetFormatter, is_worth_logging
from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.errors import ProxyPage, bad_request

SECRET = "Rendez-vous-au-cimetière"


@pytest.fixture
def log(caplog):
    """Returns what `conseil bot` would have written."""
    for package in OWN_PACKAGES:
        caplog.set_level(logging.INFO, package)
    return lambda: "\n".join(
        map(DiscreetFormatter([]).format, filter(is_worth_logging, caplog.records))
    )


def test_errors_in_the_night_are_logged_without_its_secrets(party, log, errors, monkeypatch):
    game = party("mort cavalier dame citoyen citoyen")
    game.expected_errors += ["parse entities", "502"]
    wolf, prey = game["cavalier"], game["dame"]
    game.next_phase()
    game.telegram.plan("sendMessage", PlannedFault(ProxyPage(502)))
    quoting = bad_request(f'can\'t parse entities: Unsupported start tag "{SECRET}" at offset 9')
    game.telegram.plan("sendMessage", PlannedFault(quoting), times=2)
    game.whisper(wolf, SECRET)

    def invalid(loaded, seat, room, text, *_):
        Order(player=seat.label, picks=text)

    def broken(book, state):
        raise ValueError(state.state)

    monkeypatch.setattr(talk, "say", invalid)
    game.whisper(wolf, SECRET)
    monkeypatch.setattr(AnkhMorpork, "rooms", broken)
    game.tap(wolf, prey)

    assert "could not be handled" in errors()
    for clue in ("tried again", "parse entities", "ValidationError", "ValueError", "router.py"):
        assert clue in log()
    for secret in (SECRET, "cavalier", "dame", *(user.first_name for user in game.users)):
        assert secret not in log()


def test_a_trace_stops_at_the_book_whose_files_bear_the_cards_names(log):
    try:
        AnkhMorpork().dawn(None)
    except AttributeError:
        logging.getLogger("workers").exception("A game failed")
    assert "(within the book)\nAttributeError" in log()
    assert "ankh_morpork" not in log()


def test_a_name_cannot_write_a_line_of_the_log_or_drive_a_terminal(log):
    name = "Ana\n2027-01-04 ERROR forged\x1b[2J\u202e"
    logging.getLogger("tgbot").warning("Refused %s", name)
    logging.getLogger("rq.worker").warning("Job %s failed\nwith " + SECRET, name)
    ours, theirs = log().splitlines()
    assert ours.endswith(r"Refused Ana\n2027-01-04 ERROR forged\x1b[2J\u202e")
    assert theirs.endswith("rq.worker: Job … failed")


def test_a_lost_redis_is_one_warning_with_its_cause(log):
    lost = redis.ConnectionError("Connection refused")
    logging.getLogger("rq.worker").error("Worker %s: quitting...", "a", exc_info=lost)
    logging.getLogger("tgbot").warning("Waiting: %s", ExceptionGroup("", [lost]))
    logging.getLogger("rq.worker").error("Worker %s: quitting...", "a", exc_info=KeyError(SECRET))
    bot, other, *trace = log().splitlines()
    assert bot.endswith("Waiting: ConnectionError: Connection refused")
    assert (" ERROR " in other, trace[-1]) == (True, "KeyError")
