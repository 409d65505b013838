"""The envelope around all stored data, which names its format, and the way up from older ones."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")

FORMAT = 1
# MIGRATIONS[n] takes the kind of a record and its data in format n, and returns it in format n + 1.
MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {}

_OPENING = b'{"format":%d,"data":' % FORMAT


class StoredDataError(Exception):
    """Data that this release cannot read. It is left as it is."""


class Codec(Generic[T]):
    def __init__(self, kind: str, adapter: TypeAdapter[T]) -> None:
        self._kind = kind
        self._adapter = adapter

    def dump(self, record: T) -> bytes:
        return _OPENING + self._adapter.dump_json(record) + b"}"

    def load(self, stored: bytes) -> T:
        try:
            if stored.startswith(_OPENING) and stored.endswith(b"}"):
                return self._adapter.validate_json(stored[len(_OPENING) : -1])
            return self._adapter.validate_python(self._migrated(json.loads(stored)))
        except ValidationError as error:
            # Only the outer field: a value, or a key further in, may be a running game's secret.
            place = next(iter(error.errors()[0]["loc"]), "its JSON")
            raise StoredDataError(f"a stored {self._kind} is damaged at {place}") from None
        except (ValueError, LookupError, TypeError, RecursionError):
            raise StoredDataError(f"a stored {self._kind} is damaged") from None

    def _migrated(self, envelope: dict[str, Any]) -> Any:
        if envelope["format"] > FORMAT:
            raise StoredDataError(
                f"a stored {self._kind} has format {envelope['format']}, and this release reads "
                f"up to format {FORMAT}: upgrade Conseil"
            )
        data = envelope["data"]
        for version in range(envelope["format"], FORMAT):
            data = MIGRATIONS[version](self._kind, data)
        return data
