"""Settings, from the environment or `.env`, and the checks that give each mistake one line."""

import os
import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict
from redis import Redis, RedisError

from core.store.connection import connect
from tgbot.host.errors import HostError
from tgbot.host.redis_server import socket_url

WRONG_TOKEN = "Telegram refused TELEGRAM_BOT_TOKEN: copy the token again from @BotFather."


def _default_data_dir() -> Path:
    if base := os.environ.get("XDG_DATA_HOME"):
        return Path(base) / "conseil"
    folder = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return Path.home() / folder / "conseil"


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    telegram_bot_token: SecretStr = SecretStr("")
    telegram_api_url: str = "https://api.telegram.org"
    redis_url: SecretStr = SecretStr("")
    conseil_data_dir: Path | None = None

    @property
    def data_dir(self) -> Path:
        return (self.conseil_data_dir or _default_data_dir()).expanduser().absolute()

    @property
    def secrets(self) -> list[str]:
        """What must never reach a log."""
        password = re.search(r"//[^/@]*:([^/@]+)@", self.redis_url.get_secret_value())
        token = self.telegram_bot_token.get_secret_value().strip().rpartition(":")[2]
        return [secret for secret in (token, password and password[1]) if secret]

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

    def redis(self) -> Redis:
        """The Redis of REDIS_URL, or else the one that `conseil run` keeps for the data folder."""
        url = self.redis_url.get_secret_value().strip()
        try:
            redis = connect(url or socket_url(self.data_dir))
            redis.ping()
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
