"""The failure that whoever hosts the bot can put right."""


class HostError(Exception):
    """Its message is one line that names the cause and what to do."""
