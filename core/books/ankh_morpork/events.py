"""What this book announces and tells, and who else reads it."""

from core.engine.event_kinds import SECRET, Kind, declare

EVENTS = declare(
    ("deflected named", Kind.CHRONICLE),
    ("double-day heir marked", Kind.CHRONICLE | Kind.AHEAD),
    ("total", Kind.DETAIL | Kind.PATTER),
    ("victim blocked failed favour-granted bitten first-bite scorched", SECRET),
    ("ruches", SECRET | Kind.AHEAD),
    ("partisan pledge-in-vain recruited citizen-again", SECRET),
    ("breathed supped", SECRET | Kind.PATTER),
    ("pack-victim pack-no-victim", Kind.CHRONICLE | Kind.PACK | Kind.PATTER),
)
