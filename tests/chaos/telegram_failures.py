"""Telegram on a bad day."""

from collections import Counter

from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.errors import ApiError, NoReply, ProxyPage, too_many_requests

LONGER_THAN_THE_BOT_WAITS = 20

# Each fault, with the share of all calls that it strikes.
FAULTS = {
    "429": (0.02, PlannedFault(too_many_requests(1))),
    "500": (0.01, PlannedFault(ApiError(500, "Internal Server Error"))),
    "502 page": (0.01, PlannedFault(ProxyPage(502))),
    "hang-up before delivery": (0.01, PlannedFault(NoReply())),
    "hang-up after delivery": (0.02, PlannedFault(NoReply(), applied=True)),
    "timeout after delivery": (
        0.002,
        PlannedFault(NoReply(LONGER_THAN_THE_BOT_WAITS), applied=True),
    ),
}


class TelegramFailures:
    def __init__(self, random):
        self.counts = Counter()
        self._random = random

    def __call__(self, method):
        draw = self._random.random()
        for name, (share, fault) in FAULTS.items():
            if (draw := draw - share) < 0:
                self.counts[name] += 1
                return fault
        return None
