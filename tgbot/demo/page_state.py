"""All that the page shows to one seat, as JSON. Chat text stays plain text, beside its entities."""

from pathlib import PurePath

from core.table.loaded_game import Change
from locales.translator import Voice
from tgbot.demo.group import Village
from tgbot.demo.loop import Director
from tgbot.fake_telegram import Chat, Message, User
from tgbot.fake_telegram.wire import Json, present

_WORDS = (
    *("tagline", "skip", "play", "halt", "seat", "you", "computer", "dead", "bot", "tab-group"),
    *("tab-private", "pinned", "write", "send", "attach", "commands", "reply", "cancel", "close"),
    *("empty", "gone", "latest", "copied", "bad-file", "photo", "download"),
)
_SHOWN = {".html": "text/html", ".toml": "text/plain", ".txt": "text/plain"}
_MENUS = {"group": "all_group_chats", "private": "all_private_chats"}


def words(voice: Voice) -> Json:
    texts = {name: voice.plain(f"demo-{name}") for name in _WORDS}
    return {"language": voice.language, "words": texts}


def revision(director: Director) -> str:
    return f"{director.revision}.{director.village.stage.telegram.version}"


def scene(director: Director, user: User) -> Json:
    village = director.village
    # Read first: what is drawn below is then at least as recent as they say.
    state = {"revision": revision(director), "busy": director.is_busy, "motion": director.motion}
    game, voice = director.game, village.voice
    board = game.board() if game and game.table.state else None
    dead = board.dead if board else {}
    return {
        **state,
        "seat": user.id,
        "now": village.stage.now,
        "zone": (game.table.settings if game else village.settings).timezone,
        "running": bool(game and game.is_running),
        "phase": voice.phase(board.phase) if board and not board.over else "",
        "hint": voice.plain(_hint(director, game, user), who=user.first_name),
        "seats": [
            {"id": each.id, "name": each.first_name, "computer": each is not village.visitor}
            | present(dead=each.first_name in dead)
            for each in village.people
        ],
        "group": _chat(village, village.group, "group", user),
        "private": _chat(village, user.private, "private", user),
    }


def _hint(director: Director, game: Change | None, user: User) -> str:
    if game is None or game.table.stage == "over":
        return "demo-hint-over"
    if game.table.stage == "setup":
        return "demo-hint-setup"
    seat = game.table.seat_of(user.id)
    is_mj = game.table.mj is not None and game.table.mj.id == user.id
    if game.table.stage == "signup":
        return "demo-hint-begin" if seat or is_mj else "demo-hint-join"
    if director.motion == "playing":
        return "demo-hint-playing" if seat else "demo-hint-watching"
    if is_mj:
        return "demo-hint-mj"
    if user is not director.village.visitor:
        return "demo-hint-borrowed"
    owed = {p.manner for p in game.view(seat).prompts if p.owed} if seat else set()
    if owed:
        return "demo-hint-answer" if "asked" in owed else "demo-hint-vote"
    return "demo-hint-dead" if seat and not game.is_alive(seat) else "demo-hint-wait"


def _chat(village: Village, chat: Chat, side: str, user: User) -> Json:
    voice, menus = village.voice, village.stage.telegram.commands
    scopes = ((_MENUS[side], voice.language), (_MENUS[side], ""), ("default", ""))
    members = voice.plain("demo-members", count=len(village.people) + 1)
    private = voice.plain("demo-private-of", who=user.first_name)
    return {
        "title": chat.title if side == "group" else "Conseil",
        "subtitle": members if side == "group" else private,
        "pinned": next((message.id for message in reversed(chat.pinned)), None),
        "commands": next((menus[scope] for scope in scopes if scope in menus), []),
        "messages": [_message(village, message, side, user) for message in chat.messages],
    }


def _message(village: Village, message: Message, side: str, user: User) -> Json:
    content, sender, quoted = message.content, message.sender, message.reply_to
    return {
        "id": message.id,
        "date": message.date,
        "author": _author(message),
        # Telegram does not show what a deep link carries.
        "text": "/start" if message.text.startswith("/start ") else content.text.plain,
        **present(
            notice=message.service and _notice(village.voice, message),
            entities=content.text.entities,
            keyboard=[[button.as_json() for button in row] for row in content.keyboard],
            bot=message.from_bot,
            own=sender is user,
            computer=sender not in (None, village.visitor),
            silent=message.silent,
            reactions=message.reactions,
            quote=quoted and {"id": quoted.id, "author": _author(quoted), "text": quoted.text},
            file=_file(message, f"/file/{user.id}/{side}/{message.id}"),
        ),
    }


def _author(message: Message) -> str:
    return message.sender.first_name if message.sender else "Conseil"


def _notice(voice: Voice, message: Message) -> str:
    if joined := message.event.get("new_chat_members"):
        return voice.plain("demo-notice-joined", who=joined[0]["first_name"])
    if left := message.event.get("left_chat_member"):
        return voice.plain("demo-notice-left", who=left["first_name"])
    return voice.plain("demo-notice-pinned", who=_author(message))


def _file(message: Message, url: str) -> Json | None:
    if message.attachment is None or message.file_data is None:
        return None
    described = {"url": url, "name": message.file_name, "size": len(message.file_data)}
    photo = message.attachment.as_json().get("photo", [None])[0]
    return described | present(photo=photo, opens=type_shown(message) is not None)


def type_shown(message: Message) -> str | None:
    """The media type under which a browser may open this message's file."""
    return _SHOWN.get(PurePath(message.file_name or "").suffix.lower())
