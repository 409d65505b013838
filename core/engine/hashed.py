"""What a host writes is stored once, and known by the hash of its content."""

import hashlib
from functools import cached_property

from core.engine.state import Record


class HashedRecord(Record, frozen=True):
    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:20]
