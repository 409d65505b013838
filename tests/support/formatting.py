"""Reading the formatting of a message."""

from tests.support.party import spaced


def entities(message, kind):
    """Each entity of that kind, with the text that it covers."""
    units = message.text.encode("utf-16-le")
    return [
        (each, spaced(units[2 * each["offset"] :][: 2 * each["length"]].decode("utf-16-le")))
        for each in message.entities
        if each["type"] == kind
    ]
