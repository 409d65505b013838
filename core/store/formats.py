"""The envelope around all stored data, which names its format."""

import json
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from core.store.migrations import MIGRATIONS

T = TypeVar("T")

# Any change of stored shape between two releases raises it, a new field too.
FORMAT = 2

_OPENING = b'{"format":%d,"data":' % FORMAT
_UNKNOWN_TO_US = {"extra_forbidden", "union_tag_invalid"}  # a field, or a kind of letter


class StoredDataError(Exception):
    """Damaged data. It is left as it is, and holds nothing else up."""


class NewerDataError(BaseException):
    """A later release has been here, so this process must stop and consume nothing.

    It is no `Exception`, so that it passes the handlers that keep one fault from stopping the rest.
    """

    def __init__(self, found: str) -> None:
        super().__init__(
            f"{found}, and this release reads up to format {FORMAT}: upgrade Conseil, or restore "
            "an older backup into an empty Redis"
        )


class Codec(Generic[T]):
    def __init__(self, kind: str, adapter: TypeAdapter[T]) -> None:
        self._kind = kind
        self._adapter = adapter

    def dump(self, record: T) -> bytes:
        if isinstance(record, BaseModel):  # a union's adapter takes three times as long
            return _OPENING + record.__pydantic_serializer__.to_json(record) + b"}"
        return _OPENING + self._adapter.dump_json(record) + b"}"

    def load(self, stored: bytes) -> T:
        try:
            if stored.startswith(_OPENING) and stored.endswith(b"}"):
                return self._adapter.validate_json(stored[len(_OPENING) : -1])
            return self._adapter.validate_python(self._migrated(json.loads(stored)))
        except ValidationError as error:
            if all(each["type"] in _UNKNOWN_TO_US for each in error.errors()):
                raise NewerDataError(
                    f"a stored {self._kind} has fields of a later format"
                ) from None
            # Only the outer field: a value, or a key further in, may be a running game's secret.
            place = next(iter(error.errors()[0]["loc"]), "its JSON")
            raise StoredDataError(f"a stored {self._kind} is damaged at {place}") from None
        except (ValueError, LookupError, TypeError, RecursionError):
            raise StoredDataError(f"a stored {self._kind} is damaged") from None

    def _migrated(self, envelope: dict[str, Any]) -> Any:
        if envelope["format"] > FORMAT:
            raise NewerDataError(f"a stored {self._kind} has format {envelope['format']}")
        data = envelope["data"]
        for version in range(envelope["format"], FORMAT):
            data = MIGRATIONS[version](self._kind, data)
        return data
