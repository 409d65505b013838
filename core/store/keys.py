"""Every key that Conseil keeps in Redis. RQ has its own, and losing those loses nothing.

Given "" for its id, a function returns the prefix of its keys.
"""

PREFIX = "conseil:"

FORMAT = f"{PREFIX}format"  # the newest format that a release has written here
SET_ASIDE = f"{PREFIX}unreadable"  # hash: a damaged record's bytes, to the key that they came from
REQUEUES = f"{PREFIX}requeues"  # how many times those have been looked through
OWNER = f"{PREFIX}bot"  # the Telegram id of the bot whose games these are
NEVER_SET = f"{PREFIX}never-set"  # for trying a write that changes nothing
RESTORING = f"{PREFIX}restoring"  # the restore that is under way, or was cut short
RESTORED = f"{PREFIX}restored"  # the last restore that was finished
TO_RESUME = f"{PREFIX}to-resume"  # set: the restored games whose groups are not told yet
LOST = f"{PREFIX}lost"  # sorted set: game, by the real time at which Redis was seen to lose it
REWRITE_OWED = f"{PREFIX}rewrite-owed"  # how many erasures the disk has yet to follow
OPEN_GAMES = f"{PREFIX}open"  # set: the games that are not over
DEADLINES = f"{PREFIX}deadlines"  # sorted set: game, by the time it next needs a worker
CLAIMS = f"{PREFIX}claims"  # hash: game, to the real time until which a job has it in hand
INBOX = f"{PREFIX}inbox"  # list, and channel: the updates to handle, by id
WATERMARK = f"{PREFIX}pulse"  # hash, and channel: up to when the bot has every update
OWED = f"{PREFIX}owed"  # sorted set, and channel: chats with letters, by priority and then by age
RETRIES = f"{PREFIX}retries"  # sorted set: chats that refused letters, by the time of the next try
STALLED = f"{PREFIX}stalled"  # hash: chat, to the time since which a fault keeps its letters back
CHRONICLES = f"{PREFIX}chronicles"  # sorted set: game, by the real time until which a job has it


def game(game_id: str) -> str:
    return f"{PREFIX}game:{game_id}"


def revision(game_id: str) -> str:
    return f"{PREFIX}revision:{game_id}"


def journal(game_id: str) -> str:
    return f"{PREFIX}journal:{game_id}"


def record(game_id: str) -> str:
    return f"{PREFIX}record:{game_id}"


def talk(game_id: str) -> str:
    return f"{PREFIX}talk:{game_id}"


def routes(game_id: str) -> str:
    return f"{PREFIX}routes:{game_id}"


def of_game(game_id: str) -> list[str]:
    """The keys that change together, and expire together."""
    return [key(game_id) for key in (game, revision, journal, record, talk, routes)]


def book(written: str) -> str:
    return f"{PREFIX}book:{written}"


def book_uses(written: str) -> str:
    """How many times a game has taken that book up."""
    return f"{PREFIX}book-uses:{written}"


def result(game_id: str) -> str:
    return f"{PREFIX}result:{game_id}"


def past_games(user_or_group: int | str) -> str:
    return f"{PREFIX}past:{user_or_group}"


def latest_game(chat: int | str) -> str:
    return f"{PREFIX}latest:{chat}"


def games_of(user: int | str) -> str:
    return f"{PREFIX}games-of:{user}"


def person(user: int) -> str:
    return f"{PREFIX}person:{user}"


def group(chat: int) -> str:
    return f"{PREFIX}group:{chat}"


def update(update_id: int | str) -> str:
    return f"{PREFIX}update:{update_id}"


def outbox(chat: int | str) -> str:
    return f"{PREFIX}outbox:{chat}"


def slots(chat: int | str) -> str:
    return f"{PREFIX}slots:{chat}"


def post(chat: int, message: int) -> str:
    return f"{PREFIX}post:{chat}:{message}"


def room_of_message(chat: int, message: int | str) -> str:
    """Written by format 1 only, and gone 14 days later."""
    return f"{PREFIX}room-of:{chat}:{message}"


def lease(role: str) -> str:
    return f"{PREFIX}lease:{role}"
