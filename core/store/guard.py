"""Keeping a process off a Redis that cannot be trusted, at its start and for as long as it runs."""

import logging
import time
from collections.abc import Callable

from redis import Redis, RedisError, ResponseError

from core.store import errors, health, newest_format, requirements
from core.store.connection import ask
from core.store.errors import Unfit, Unusable

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
_REPEATED_AFTER = 60
_CALM = 2  # seconds without trouble after which it is over
_SHORT_REWRITE = 2


class Guard:
    """`why_away` is given for Conseil's own Redis, whose disk is at hand. It may find no cause."""

    def __init__(
        self, redis: Redis, accepts_loss: bool = False, why_away: Callable[[], str] | None = None
    ) -> None:
        self.redis = redis
        self._accepts_loss = accepts_loss
        self._why_away = why_away
        self._rewritten_run = ""
        self._logged: dict[str, float] = {}
        self._last_trouble = 0.0

    def require_fit(self) -> health.RedisInfo:
        server = health.describe(self.redis)
        if fault := requirements.wrong_kind(server):
            self.redis.connection_pool.disconnect(inuse_connections=False)  # its name may move on
            raise Unfit(fault)
        wanted = {} if self._accepts_loss else requirements.PERSISTENCE | requirements.EVICTION
        if risk := requirements.risk(self.redis, server, wanted):
            raise Unfit(f"{risk} To run on it all the same, set {requirements.ACCEPTING}=yes.")
        return server

    def inspect(self) -> health.RedisInfo:
        """Raise a `RedisError` unless orders may be taken. It writes nothing."""
        server = self.require_fit()
        newest_format.require_known(self.redis)
        health.require_whole(self.redis)
        health.require_writable(self.redis)
        return server

    def check(self) -> None:
        """Call every second, for as long as the process works."""
        server = self.inspect()
        if not (self._why_away or server.has_rewritten or server.settings["appendonly"] == "no"):
            self._rewrite(server)
        if self._logged and time.monotonic() > self._last_trouble + _CALM:
            self._logged = {}
            log.info("Redis can be used again")

    def admit(self) -> None:
        """The first check, after which older releases stop."""
        self.check()
        newest_format.claim(self.redis)

    def report_or_give_up(self, error: RedisError) -> None:
        """For a process that is starting."""
        if errors.needs_a_person(error):
            raise error
        self.report(error)

    def cause_of(self, error: BaseException) -> str:
        cause = errors.cause_of(error)
        return (cause == errors.AWAY and self._why_away and self._why_away()) or cause

    def report(self, error: BaseException) -> None:
        cause, now = self.cause_of(error), time.monotonic()
        self._last_trouble = now
        if cause not in self._logged or now > self._logged[cause] + _REPEATED_AFTER:
            self._logged[cause] = now
            detail = f" {error}" if cause == errors.AWAY else ""
            log.warning("Games wait. %s%s", cause, detail)

    def _rewrite(self, server: health.RedisInfo) -> None:
        """Redis may have loaded a file that ends within a transaction, and left that half in it.

        Our next commit would close it, and the start after would run it (valkey-io/valkey#4342).
        """
        if not server.is_rewriting and self._rewritten_run != server.run:
            try:
                ask(self.redis, "BGREWRITEAOF")
            except ResponseError as error:
                if "in progress" not in str(error):
                    log.warning("Redis has started, and refuses to rewrite its append-only file")
            self._rewritten_run = server.run
            server = health.describe(self.redis)
        give_up = time.monotonic() + _SHORT_REWRITE
        while server.is_rewriting:
            if time.monotonic() > give_up:
                raise Unusable("Redis has just started, and is rewriting its append-only file.")
            time.sleep(0.05)
            server = health.describe(self.redis)
