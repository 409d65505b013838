"""What is kept of an update, and the time at which it counts."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from core.store.inbox import Received


def stamped(updates: Iterable[dict[str, Any]], earliest: float, now: float) -> list[Received]:
    """A tap has no date, so it gets the benefit of the doubt: the earliest that it can be."""
    batch = []
    for update in sorted(updates, key=lambda update: update["update_id"]):
        earliest = max(earliest, update.get("message", {}).get("date", earliest))
        _trim(update.get("callback_query", {}))
        batch.append(Received(id=update["update_id"], at=min(earliest, now), update=update))
    return batch


def _trim(tap: dict[str, Any]) -> None:
    """The tapped message is the bot's own, and slow to parse: of its buttons, keep that one."""
    tapped = tap.get("message", {})
    tapped.pop("entities", None)
    rows = tapped.pop("reply_markup", {}).get("inline_keyboard", [])
    if own := [each for each in chain(*rows) if each.get("callback_data") == tap.get("data")]:
        tapped["reply_markup"] = {"inline_keyboard": [own[:1]]}
