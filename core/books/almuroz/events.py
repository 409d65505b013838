"""What this book announces and tells, and who else reads it."""

from core.engine.deaths import Cause
from core.engine.event_kinds import SECRET, Kind, declare

EVENTS = declare(
    ("raised pack-choice", Kind.CHRONICLE),  # an attack that is `stopped` has the common kind
    ("tie blocked attacked bombed zombie osamodas dragonnet-died", SECRET),
    ("acted idle cra-saw ecaflip-spied", SECRET),
    ("heal-given doll-healed ward-given bond-sworn", SECRET | Kind.PATTER),
)
CAUSES = dict.fromkeys(("fury", "dagger", "blow", "guard"), Cause.HIDDEN)
