"""Why the bot is not getting all its updates, if it is not. It is kept beside the watermark."""

from redis import Redis

from core.store import keys
from core.store.connection import ask


def cause(redis: Redis) -> str | None:
    """A sentence for whoever runs the bot, from the last process that tried to get updates."""
    diverted, fault = ask(redis, "HMGET", keys.WATERMARK, "diversion", "fault")
    return found.decode() if (found := diverted or fault) else None


def note_fault(redis: Redis, sentence: str | None) -> None:
    if sentence:
        ask(redis, "HSET", keys.WATERMARK, "fault", sentence)
    else:
        ask(redis, "HDEL", keys.WATERMARK, "fault")


def begin_diversion(redis: Redis, since: float, sentence: str) -> None:
    """Another program is taking updates. Until it stops, workers close no choice."""
    ask(redis, "HSET", keys.WATERMARK, "diverted", repr(since), "diversion", sentence)


def end_diversion(redis: Redis) -> None:
    ask(redis, "HDEL", keys.WATERMARK, "diverted", "diversion")
