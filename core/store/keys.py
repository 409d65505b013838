"""Every key that Conseil keeps in Redis. RQ has its own, and losing those loses nothing."""

PREFIX = "conseil:"

OPEN_GAMES = f"{PREFIX}open"  # set: the games that are not over
DEADLINES = f"{PREFIX}deadlines"  # sorted set: game, by the time it next needs a worker
CLAIMS = f"{PREFIX}claims"  # hash: game, to the real time until which a job has it in hand
INBOX = f"{PREFIX}inbox"  # list, and channel: the updates to handle, by id
PULSE = f"{PREFIX}pulse"  # hash, and channel: how far the bot has listened
OWED = f"{PREFIX}owed"  # sorted set, and channel: chats with letters, by urgency and then by age
CHRONICLES = f"{PREFIX}chronicles"  # sorted set: game, by the real time until which a job has it


def game(game_id: str) -> str:
    return f"{PREFIX}game:{game_id}"


def revision(game_id: str) -> str:
    return f"{PREFIX}revision:{game_id}"


def journal(game_id: str) -> str:
    return f"{PREFIX}journal:{game_id}"


def record(game_id: str) -> str:
    return f"{PREFIX}record:{game_id}"


def result(game_id: str) -> str:
    return f"{PREFIX}result:{game_id}"


def past_games(user_or_group: int) -> str:
    return f"{PREFIX}past:{user_or_group}"


def latest_game(chat: int) -> str:
    return f"{PREFIX}latest:{chat}"


def games_of(user: int) -> str:
    return f"{PREFIX}games-of:{user}"


def person(user: int) -> str:
    return f"{PREFIX}person:{user}"


def group(chat: int) -> str:
    return f"{PREFIX}group:{chat}"


def update(update_id: int) -> str:
    return f"{PREFIX}update:{update_id}"


def outbox(chat: int) -> str:
    return f"{PREFIX}outbox:{chat}"


def slots(chat: int) -> str:
    return f"{PREFIX}slots:{chat}"


def room_of_message(chat: int, message: int) -> str:
    return f"{PREFIX}room-of:{chat}:{message}"


def lease(role: str) -> str:
    return f"{PREFIX}lease:{role}"
