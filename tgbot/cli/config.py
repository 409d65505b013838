"""Settings, from the environment or `.env`, and the checks that give each mistake one line."""

import hmac
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from pydantic import SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict
from redis import Redis, RedisError
from redis.exceptions import BusyLoadingError, ConnectionError

from core.store import errors
from core.store.connection import connect
from core.store.guard import Guard
from tgbot.cli import setting_lines
from tgbot.runtime import disk, dot_env
from tgbot.runtime.errors import OperatorError, TemporaryError
from tgbot.runtime.redis_server import OwnRedis
from tgbot.runtime.redis_socket import redis_folder, socket_url

TELEGRAM = "https://api.telegram.org"
WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN: copy the token again from @BotFather."


def _default_data_dir() -> Path:
    if base := os.environ.get("XDG_DATA_HOME"):
        return Path(base) / "conseil"
    folder = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return Path.home() / folder / "conseil"


def _address(name: str, given: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[?([^\s/]+?)\]?:)?([0-9]{1,5})", given.strip())
    if not found or not 0 < int(found[2]) < 2**16:
        raise OperatorError(f"{name} must be a port or an address, such as 8080 or 127.0.0.1:8080.")
    return found[1] or "127.0.0.1", int(found[2])


def _names_a_database(url: str) -> bool:
    """redis-py takes anything that is no number for database 0, and /1/2 for database 12."""
    parts = urlsplit(url)
    given = parse_qs(parts.query, keep_blank_values=True).get("db", [])
    if parts.scheme != "unix" and parts.path.strip("/"):
        given.append(parts.path.strip("/"))
    is_one = len(set(given)) < 2 and not parts.fragment
    return is_one and all(re.fullmatch("[0-9]+", each) for each in given)


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    telegram_bot_token: SecretStr = SecretStr("")
    telegram_api_url: str = TELEGRAM
    redis_url: SecretStr = SecretStr("")
    conseil_data_dir: Path | None = None
    conseil_accept_data_loss: bool = False
    conseil_check_redis_certificate: bool = True
    conseil_webhook_url: str = ""
    conseil_webhook_secret: SecretStr = SecretStr("")
    conseil_webhook_listen: str = ""
    conseil_metrics_listen: str = ""
    port: str = ""  # where a Procfile platform sends web traffic

    @property
    def data_dir(self) -> Path:
        try:
            return (self.conseil_data_dir or _default_data_dir()).expanduser().absolute()
        except RuntimeError:
            raise OperatorError(
                "No home folder is known for CONSEIL_DATA_DIR: write ~/folder, or a whole path."
            ) from None

    @property
    def secrets(self) -> list[str]:
        """What must never reach a log."""
        proxies = (os.environ.get(name, "") for name in ("https_proxy", "http_proxy"))
        urls = " ".join({self.redis_url.get_secret_value(), *proxies})
        passwords = re.findall(r"//[^/@ ]*:([^/@ ]+)@", urls)
        token = self.telegram_bot_token.get_secret_value().strip().rpartition(":")[2]
        webhook = self.conseil_webhook_secret.get_secret_value().strip()
        return [secret for secret in (token, *passwords, webhook) if secret]

    def without_secrets(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "[secret]")
        return text

    def token(self) -> str:
        token = self.telegram_bot_token.get_secret_value().strip()
        if not token:
            raise OperatorError(
                "TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather, "
                "and put it in the environment or in .env."
            )
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise OperatorError(
                "TELEGRAM_BOT_TOKEN is not a bot token: "
                "@BotFather gives digits, a colon, then letters and digits."
            )
        return token

    def api_url(self) -> str:
        url = self.telegram_api_url.strip().rstrip("/")
        if not re.match(r"https?://[^/\s]+", url):
            raise OperatorError(
                "TELEGRAM_API_URL must be a server root, such as http://127.0.0.1:8081."
            )
        return url

    def webhook_url(self) -> str:
        """Empty for long polling. Only a Bot API server of one's own delivers over plain HTTP."""
        url = self.conseil_webhook_url.strip()
        scheme = "https" if self.api_url() == TELEGRAM else "https?"
        if url and not re.fullmatch(rf"{scheme}://[^/\s]+\S*", url):
            raise OperatorError(
                "CONSEIL_WEBHOOK_URL must be the bot's public address, "
                "such as https://bot.example.org/telegram."
            )
        return url

    def webhook_secret(self) -> str:
        """By default it follows from the token, so that every process has the same."""
        secret = self.conseil_webhook_secret.get_secret_value().strip()
        if not re.fullmatch(r"([A-Za-z0-9_-]{16,256})?", secret):
            raise OperatorError("CONSEIL_WEBHOOK_SECRET must be 16 to 256 letters, digits, _ or -.")
        return secret or hmac.new(self.token().encode(), b"webhook", "sha256").hexdigest()

    def webhook_address(self) -> tuple[str, int]:
        if self.port and not self.conseil_webhook_listen:
            return _address("PORT", f"0.0.0.0:{self.port}")
        return _address("CONSEIL_WEBHOOK_LISTEN", self.conseil_webhook_listen or "8080")

    def metrics_address(self) -> tuple[str, int] | None:
        given = self.conseil_metrics_listen
        return _address("CONSEIL_METRICS_LISTEN", given) if given else None

    @property
    def has_own_redis(self) -> bool:
        """`conseil run` gives its children the address of its own Redis."""
        url = self.redis_url.get_secret_value().strip()
        return not url or (url.startswith("unix:") and url == socket_url(self.data_dir))

    def require_data(self) -> None:
        is_set = self.redis_url.get_secret_value().strip()
        if not (is_set or redis_folder(self.data_dir).exists()):
            raise OperatorError(
                f"{self.data_dir} holds no data: start `conseil run`, or set REDIS_URL "
                "or CONSEIL_DATA_DIR."
            )

    def connect(self) -> Redis:
        """The Redis of REDIS_URL, or else the data folder's. Nothing is asked of it yet."""
        url = self.redis_url.get_secret_value().strip()
        try:
            redis = connect(url or socket_url(self.data_dir), self.conseil_check_redis_certificate)
            pool = redis.connection_pool
            pool.connection_class(**pool.connection_kwargs)  # it refuses an unknown option
        except (ValueError, TypeError, RedisError):
            raise OperatorError(
                "REDIS_URL must look like redis://host:6379/0 or unix:///path?db=0."
            ) from None
        if not _names_a_database(url):
            raise OperatorError(
                "The database in REDIS_URL must be one number, as in redis://host:6379/0. "
                "Any other name has so far meant database 0."
            )
        return redis

    def guard(self, redis: Redis) -> Guard:
        why_away = self._why_own_redis_is_away if self.has_own_redis else None
        return Guard(redis, self.conseil_accept_data_loss, why_away)

    def _why_own_redis_is_away(self) -> str:
        if (trouble := disk.trouble(self.data_dir)) or self.redis_url.get_secret_value().strip():
            return trouble
        return f"No Redis is running for {self.data_dir}: start `conseil run`, or set REDIS_URL."

    def explain(self, error: RedisError) -> OperatorError:
        cause = errors.cause_of(error)
        if cause == errors.AWAY:
            parts = urlsplit(self.redis_url.get_secret_value().strip())
            place = parts.netloc.rpartition("@")[2] or parts.path
            cause = (self.has_own_redis and self._why_own_redis_is_away()) or (
                f"The Redis of REDIS_URL ({place}) cannot be reached: {error}"
            )
        kind = OperatorError if errors.needs_a_person(error) else TemporaryError
        return kind(self.without_secrets(cause))

    def redis(self) -> Redis:
        """For a command that only reads, beside a Redis that runs."""
        self.require_data()
        return _once_loaded(self.connect())

    @contextmanager
    def reach(self) -> Iterator[Redis]:
        """With no `conseil run` going, the data folder's Redis is started for the occasion."""
        with ExitStack() as stack:
            redis = stack.enter_context(closing(self.connect()))
            try:
                _once_loaded(redis)
            except ConnectionError:
                if not self.has_own_redis:
                    raise
                stack.enter_context(OwnRedis(self.data_dir, is_brief=True))
            yield redis


def _once_loaded(redis: Redis) -> Redis:
    while True:
        try:
            redis.dbsize()
            return redis
        except BusyLoadingError:
            time.sleep(0.2)


def read_config() -> Config:
    values = setting_lines.read([name.upper() for name in Config.model_fields])
    dot_env.export_network_settings(values)
    try:
        return Config.model_validate({name.lower(): value for name, value in values.items()})
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0]).upper()
        raise OperatorError(f"{name} must be yes or no.") from None
