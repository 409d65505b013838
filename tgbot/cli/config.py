"""Settings, from the environment or `.env`, and the checks that give each mistake one line."""

import hmac
import os
import re
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict
from redis import Redis, RedisError
from redis.exceptions import AuthenticationError, BusyLoadingError, ConnectionError

from core.store.connection import connect
from tgbot.host.errors import HostError
from tgbot.host.redis_server import socket_url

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
        raise HostError(f"{name} must be a port or an address, such as 8080 or 127.0.0.1:8080.")
    return found[1] or "127.0.0.1", int(found[2])


def _await_answer(redis: Redis, patience: float) -> None:
    """It may be restarting, or still loading its data."""
    give_up = time.monotonic() + patience
    while True:
        try:
            redis.ping()
            return
        except BusyLoadingError:
            pass
        except ConnectionError as error:
            if isinstance(error, AuthenticationError) or time.monotonic() >= give_up:
                raise
        time.sleep(0.2)


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    telegram_bot_token: SecretStr = SecretStr("")
    telegram_api_url: str = TELEGRAM
    redis_url: SecretStr = SecretStr("")
    conseil_data_dir: Path | None = None
    conseil_webhook_url: str = ""
    conseil_webhook_secret: SecretStr = SecretStr("")
    conseil_webhook_listen: str = ""
    conseil_metrics_listen: str = ""
    port: str = ""  # where a Procfile platform sends web traffic

    @property
    def data_dir(self) -> Path:
        return (self.conseil_data_dir or _default_data_dir()).expanduser().absolute()

    @property
    def secrets(self) -> list[str]:
        """What must never reach a log."""
        password = re.search(r"//[^/@]*:([^/@]+)@", self.redis_url.get_secret_value())
        token = self.telegram_bot_token.get_secret_value().strip().rpartition(":")[2]
        webhook = self.conseil_webhook_secret.get_secret_value().strip()
        return [secret for secret in (token, password and password[1], webhook) if secret]

    def token(self) -> str:
        token = self.telegram_bot_token.get_secret_value().strip()
        if not token:
            raise HostError(
                "TELEGRAM_BOT_TOKEN is not set: get a token from @BotFather, "
                "and put it in the environment or in .env."
            )
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise HostError(
                "TELEGRAM_BOT_TOKEN is not a bot token: "
                "@BotFather gives digits, a colon, then letters and digits."
            )
        return token

    def api_url(self) -> str:
        url = self.telegram_api_url.strip().rstrip("/")
        if not re.match(r"https?://[^/\s]+", url):
            raise HostError(
                "TELEGRAM_API_URL must be a server root, such as http://127.0.0.1:8081."
            )
        return url

    def webhook_url(self) -> str:
        """Empty for long polling. Only a Bot API server of one's own delivers over plain HTTP."""
        url = self.conseil_webhook_url.strip()
        scheme = "https" if self.api_url() == TELEGRAM else "https?"
        if url and not re.fullmatch(rf"{scheme}://[^/\s]+\S*", url):
            raise HostError(
                "CONSEIL_WEBHOOK_URL must be the bot's public address, "
                "such as https://bot.example.org/telegram."
            )
        return url

    def webhook_secret(self) -> str:
        """By default it follows from the token, so that every process has the same."""
        secret = self.conseil_webhook_secret.get_secret_value().strip()
        if not re.fullmatch(r"([A-Za-z0-9_-]{16,256})?", secret):
            raise HostError("CONSEIL_WEBHOOK_SECRET must be 16 to 256 letters, digits, _ or -.")
        return secret or hmac.new(self.token().encode(), b"webhook", "sha256").hexdigest()

    def webhook_address(self) -> tuple[str, int]:
        if self.port and not self.conseil_webhook_listen:
            return _address("PORT", f"0.0.0.0:{self.port}")
        return _address("CONSEIL_WEBHOOK_LISTEN", self.conseil_webhook_listen or "8080")

    def metrics_address(self) -> tuple[str, int] | None:
        given = self.conseil_metrics_listen
        return _address("CONSEIL_METRICS_LISTEN", given) if given else None

    def redis(self, patience: float = 0) -> Redis:
        """The Redis of REDIS_URL, or else the one that `conseil run` keeps for the data folder."""
        url = self.redis_url.get_secret_value().strip()
        try:
            redis = connect(url or socket_url(self.data_dir))
            _await_answer(redis, patience if url else 0)
        except ValueError:
            raise HostError(
                "REDIS_URL must look like redis://host:6379/0 or unix:///path."
            ) from None
        except RedisError as error:
            if not url:
                raise HostError(
                    f"No Redis is running for {self.data_dir}: "
                    "start `conseil run`, or set REDIS_URL."
                ) from None
            place = urlsplit(url).netloc.rpartition("@")[2] or urlsplit(url).path
            raise HostError(
                f"The Redis of REDIS_URL ({place}) cannot be reached: {error}"
            ) from None
        return redis


def read_config() -> Config:
    try:
        return Config()
    except (UnicodeDecodeError, OSError) as error:
        raise HostError(f".env cannot be read as UTF-8 text: {type(error).__name__}.") from None
