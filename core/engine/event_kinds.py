"""Each kind of event is declared once: the common ones here, a book's own in its `events.py`."""

from enum import Flag, auto


class Kind(Flag):
    """What is declared of a kind. One that is not declared reaches its audience and nobody else."""

    # Who else reads it back
    DEAD = auto()  # the readers of a room that shows secrets
    CHRONICLE = auto()  # everyone, once the game is over
    # How its own audience gets it
    HEADLINE = auto()  # it is worth a digest in private
    DETAIL = auto()  # scenery or arithmetic, which a digest leaves out
    RESULT = auto()  # of a council: `/votes` gives it
    FLEETING = auto()  # `/moi` does not recall it
    BUTTONS = auto()  # it has buttons of its own, which a prompt in its message would replace
    AHEAD = auto()  # it speaks of what is to come, so it is not sent if the game ends there
    PROMPT = auto()  # a prompt shows it, and no message
    PACK = auto()  # it is a line of the pack's room
    ASIDE = auto()  # the chronicle folds it away at the end of its phase
    LENGTHY = auto()  # an MJ's confirmation leaves it out, as a long list or a repeat
    TALK = auto()  # it may name anyone in any way, so forgetting a person drops it
    # What programs make of it
    PATTER = auto()  # no fact of the rules, so a case cannot expect it
    NOTICE = auto()  # it brings a computer player no new choice


PLAIN = Kind(0)
SECRET = Kind.DEAD | Kind.CHRONICLE


def declare(*rows: tuple[str, Kind]) -> dict[str, Kind]:
    """Each row has names, with spaces between them, and what holds for them all."""
    declared = [(name, kind) for names, kind in rows for name in names.split()]
    names = [name for name, _ in declared]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise ValueError(f"declared twice: {', '.join(twice)}")
    return dict(declared)


COMMON = declare(
    # The deal and the end
    ("game-opens", Kind.HEADLINE | Kind.DETAIL | Kind.PATTER),
    ("deck", Kind.CHRONICLE | Kind.DETAIL),
    ("dealt", Kind.DEAD | Kind.FLEETING | Kind.BUTTONS | Kind.PATTER),
    ("victory no-victory stopped", Kind.CHRONICLE | Kind.HEADLINE),
    ("reveal revealed", Kind.LENGTHY | Kind.PATTER),
    ("revealed-couple", Kind.CHRONICLE | Kind.LENGTHY | Kind.PATTER),
    # Time
    ("election-opens council-opens night-opens", Kind.PATTER),
    ("eve verdict dawn", Kind.CHRONICLE | Kind.HEADLINE | Kind.PATTER),
    ("quiet-dawn", Kind.CHRONICLE | Kind.PATTER),
    ("vote-closing secret-vote-closing verdict-awaited", Kind.DETAIL | Kind.PATTER),
    ("no-council cut-short", Kind.CHRONICLE),
    ("paused new-deadline all-ready outage away back", Kind.CHRONICLE | Kind.ASIDE),
    ("reminder", Kind.PROMPT | Kind.PATTER | Kind.NOTICE),
    (
        "silence-warning",
        Kind.CHRONICLE | Kind.ASIDE | Kind.FLEETING | Kind.BUTTONS | Kind.PATTER | Kind.NOTICE,
    ),
    # Orders
    ("ordered", SECRET | Kind.PROMPT | Kind.PATTER | Kind.NOTICE),
    ("order-dropped", Kind.CHRONICLE | Kind.ASIDE | Kind.AHEAD | Kind.PATTER),
    ("testament-ended", Kind.CHRONICLE | Kind.PROMPT | Kind.PATTER),
    ("testament-forbidden", SECRET | Kind.FLEETING | Kind.AHEAD),
    ("code-word-heard die", Kind.CHRONICLE),
    # The council
    ("voted", Kind.CHRONICLE | Kind.PATTER),
    ("vote-closes", Kind.CHRONICLE | Kind.DETAIL | Kind.PATTER),
    ("testament", Kind.CHRONICLE | Kind.DETAIL),
    ("ballot", Kind.CHRONICLE | Kind.DETAIL | Kind.LENGTHY),
    ("forfeit", SECRET),
    ("condemned no-execution no-leader", Kind.CHRONICLE | Kind.RESULT),
    ("tally leader", Kind.CHRONICLE),
    ("office-empty", Kind.CHRONICLE | Kind.AHEAD),
    ("heir-awaited", Kind.CHRONICLE | Kind.ASIDE | Kind.DETAIL | Kind.AHEAD | Kind.PATTER),
    # The pack, the lovers and the rooms
    ("ally", PLAIN),
    ("pack-chose", Kind.PACK | Kind.PATTER | Kind.NOTICE),
    ("pack-withdrew pack-validated", Kind.PACK | Kind.PATTER),
    ("pack-testament pack-left", Kind.PACK),
    ("pack-testament-validated", Kind.CHRONICLE | Kind.PACK),
    ("lover", SECRET),
    ("couple-formed", Kind.CHRONICLE | Kind.PATTER),
    ("room-entered", Kind.FLEETING | Kind.PATTER | Kind.NOTICE),
    ("unmasked", Kind.PATTER | Kind.NOTICE),
    ("overhears", Kind.PATTER),
    ("said", Kind.TALK),
    # Deaths
    ("died replaced", Kind.CHRONICLE),
    ("card", SECRET | Kind.HEADLINE),
    ("fallen revived", Kind.CHRONICLE | Kind.HEADLINE),
    ("you-died", Kind.AHEAD | Kind.PATTER),
    ("you-are-back", PLAIN),
    # The MJ
    ("mj death-averted", Kind.CHRONICLE),
    ("pardoned", Kind.CHRONICLE | Kind.RESULT),
    ("under-review still-under-review mj-voted", Kind.DETAIL),
    ("review-switched", PLAIN),
    ("excused narration mj-writes mj-strikes", PLAIN),
    ("side-changed secret-retracted", Kind.DEAD),
    ("mj-ordered retracted you-are-dead-again", PLAIN),
    ("mj-votes mj-die couple-forestalled", Kind.CHRONICLE),
    ("undone", Kind.HEADLINE),
    ("dead-again", Kind.CHRONICLE | Kind.HEADLINE),
    ("refunded order-void order-restored", SECRET),
    ("card-changed", Kind.DEAD | Kind.LENGTHY),
    # What befalls the table. Its notices in private are in no journal, so nobody reads them back.
    ("fault deserted signup-expired", Kind.CHRONICLE),
    ("silent-night", Kind.DETAIL),
    ("last-words", Kind.CHRONICLE | Kind.TALK),
    ("story", PLAIN),
    ("new-host second-mj second-mj-gone charter-changed", Kind.TALK),
    ("start-set start-dropped start-missed", PLAIN),
    ("dealt-by-hand", Kind.CHRONICLE),
)
