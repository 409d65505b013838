"""What this book announces and tells, and who else reads it."""

from core.engine.deaths import Cause
from core.engine.event_kinds import SECRET, Kind, declare

EVENTS = declare(
    ("evidence dictator riddle powers-lost", Kind.CHRONICLE),
    ("banned immune", Kind.CHRONICLE | Kind.AHEAD),
    ("hacked hacker hacker-letters pack-choice", Kind.CHRONICLE),
    ("spared", Kind.CHRONICLE | Kind.RESULT),
    ("victim maverick spy sniper-killed armour-broken cure-taken cure-given", SECRET),
    ("contaminated hypnotised side code-word plea-won appeal hack-lost", SECRET),
    ("friends grief-survived sacrificed-for", SECRET),
    ("lover-in-danger", Kind.CHRONICLE),
    ("must-defect ghost-waits", SECRET | Kind.AHEAD),
    ("friends-proposed", SECRET | Kind.NOTICE),  # or each lover would overrule the other for ever
    ("broadcast", Kind.CHRONICLE | Kind.PATTER),
)
CAUSES = {
    "poison": Cause.HIDDEN,
    "sniper": Cause.HIDDEN,
    "sacrifice": Cause.TOLD,
    "borrowed-time": Cause.TOLD,
}
