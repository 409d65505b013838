"""What every written book announces and tells, and who else reads it."""

from core.books.written.terms import ATTACK, HUNT, POWER
from core.engine.deaths import Cause
from core.engine.event_kinds import SECRET, Kind, declare

EVENTS = declare(
    ("dead", Kind.CHRONICLE | Kind.HEADLINE),
    ("side", SECRET | Kind.HEADLINE),
    ("sign", Kind.CHRONICLE),
    ("marked banned", Kind.CHRONICLE | Kind.AHEAD),
    ("spared", Kind.CHRONICLE | Kind.RESULT),
    ("attacked no-attack visit no-visit sensed no-result", SECRET),
    ("tagged joined became stripped", SECRET),
    ("bears left", Kind.DEAD),
    ("pack-carries", Kind.PACK | Kind.PATTER | Kind.NOTICE),
    ("pack-victim pack-no-victim", Kind.CHRONICLE | Kind.PACK | Kind.PATTER),
    # For the chronicle alone
    ("triggered effect join-failed action-blocked block-failed action-moved", Kind.CHRONICLE),
    ("attack-landed attack-stopped", Kind.CHRONICLE),
)
CAUSES = dict.fromkeys((HUNT, ATTACK, POWER), Cause.HIDDEN)
