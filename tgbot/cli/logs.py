"""Logging, with the token and the secrets of running games kept out of it.

Whoever runs the bot may also play. An exception's message can quote a card or an order, so only
its type is logged; and a frame inside a book would name a card, so those are left out.
"""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path

import redis
from telegram.error import TelegramError

from core import books
from core.store.formats import StoredDataError
from tgbot.runtime.errors import OperatorError

OWN_PACKAGES = ("core", "tgbot", "workers")
REDUNDANT_LOGGER = "telegram.request.BaseRequest"  # whatever it logs, it also raises

_BOOKS = Path(books.__file__).parent
_QUOTE_NO_GAME = (
    StoredDataError,
    OperatorError,
    redis.ConnectionError,
    redis.TimeoutError,
    OSError,
)
# Where a refusal of Telegram's or Redis's starts to quote what was sent.
_QUOTATION = re.compile(r"""["(]| b?'""")

log = logging.getLogger(__name__)


def _name_of(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return _name_of(error.exceptions[0])
    name = type(error).__name__
    if isinstance(error, _QUOTE_NO_GAME):
        return f"{name}: {error}"
    if isinstance(error, TelegramError | redis.RedisError):
        return f"{name}: {_QUOTATION.split(str(error))[0].strip()}"
    return name


def _trace(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (cause, *members):
        if earlier is not None and id(earlier) not in seen:
            yield from _trace(earlier, seen)
    yield "Traceback (most recent call last):"
    for frame in traceback.extract_tb(error.__traceback__):
        if Path(frame.filename).is_relative_to(_BOOKS):
            yield "  (within the book)"
            break
        yield f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}'
    yield _one_line(_name_of(error))


def _one_line(text: str) -> str:
    """A name must not be able to start a line of its own, or to drive a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] not in OWN_PACKAGES:
        # A library's arguments and later lines quote updates, jobs and exceptions whole.
        template = str(record.msg).strip().partition("\n")[0]
        return f"{record.name}: {re.sub('%[srd]', '…', template)}"
    if not (record.args and isinstance(record.args, tuple)):
        return record.getMessage()
    values = (_name_of(each) if isinstance(each, BaseException) else each for each in record.args)
    return str(record.msg) % tuple(values)


def is_worth_logging(record: logging.LogRecord) -> bool:
    """When Redis fails, RQ says that it is quitting. The worker goes on, and gives the cause."""
    values = [*(record.exc_info or ()), *(record.args or ())]
    is_about_redis = any(isinstance(value, redis.RedisError) for value in values)
    return not (record.name.startswith("rq.") and is_about_redis)


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__()
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        time = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        lines = [f"{time} {record.levelname} {_one_line(_message(record))}"]
        if record.exc_info and (error := record.exc_info[1]):
            lines += _trace(error, set())
        text = "\n".join(lines)
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return text


def start_logging(secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    handler.addFilter(is_worth_logging)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger(REDUNDANT_LOGGER).disabled = True
    for package in OWN_PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)
    sys.excepthook = lambda _kind, error, _frames: log.error("Conseil failed", exc_info=error)
    threading.excepthook = lambda failure: log.error("A thread failed", exc_info=failure.exc_value)
