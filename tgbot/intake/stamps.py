"""What is kept of an update, and the time at which it counts."""

from collections.abc import Iterable
from typing import Any

from core.store.inbox import Received


def stamped(updates: Iterable[dict[str, Any]], earliest: float, now: float) -> list[Received]:
    """A tap has no date, so it gets the benefit of the doubt: the earliest that it can be."""
    batch = []
    for update in sorted(updates, key=lambda update: update["update_id"]):
        earliest = max(earliest, update.get("message", {}).get("date", earliest))
        tapped = update.get("callback_query", {}).get("message", {})
        for unread in ("reply_markup", "entities"):  # the bot's own, and slow to parse
            tapped.pop(unread, None)
        batch.append(Received(id=update["update_id"], at=min(earliest, now), update=update))
    return batch
