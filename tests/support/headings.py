"""The heading of a letter, for tests that word events with no table."""

from core.table.outgoing.types import Heading


def heading_with(**fields):
    return Heading(title="Le Tambour", timezone="UTC", to_the_second=False, thread=None, **fields)
