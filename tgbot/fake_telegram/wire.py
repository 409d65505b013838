"""JSON objects as Telegram writes them."""

from typing import Any

Json = dict[str, Any]


def present(**fields: Any) -> Json:
    """Keep the optional fields that are set: Telegram omits the null, false and empty ones."""
    return {name: value for name, value in fields.items() if value}
