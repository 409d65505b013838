"""All that the page shows to one seat, as JSON. Chat text stays plain text, beside its entities."""

from pathlib import PurePath

from core.table.loaded_game import LoadedGame
from locales.translator import Translator
from tgbot.demo.group import DemoGroup
from tgbot.demo.loop import Loop
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.users import User
from tgbot.fake_telegram.wire import Json, present

_WORDS = (
    *("tagline", "skip", "play", "halt", "seat", "you", "computer", "dead", "bot", "tab-group"),
    *("tab-private", "pinned", "write", "send", "attach", "commands", "reply", "cancel", "close"),
    *("empty", "gone", "latest", "copied", "bad-file", "photo", "download"),
)
_SHOWN = {".html": "text/html", ".toml": "text/plain", ".txt": "text/plain"}
_MENUS = {"group": "all_group_chats", "private": "all_private_chats"}


def words(texts: Translator) -> Json:
    words = {name: texts.plain(f"demo-{name}") for name in _WORDS}
    return {"language": texts.language, "words": words}


def revision(demo_loop: Loop) -> str:
    return f"{demo_loop.revision}.{demo_loop.demo.harness.telegram.version}"


def scene(demo_loop: Loop, user: User) -> Json:
    demo = demo_loop.demo
    # Read first: what is drawn below is then at least as recent as they say.
    state = {"revision": revision(demo_loop), "busy": demo_loop.is_busy, "motion": demo_loop.motion}
    game, texts = demo_loop.game, demo.texts
    board = game.board() if game and game.table.state else None
    dead = board.dead if board else {}
    return {
        **state,
        "seat": user.id,
        "now": demo.harness.now,
        "zone": (game.table.settings if game else demo.settings).timezone,
        "running": bool(game and game.is_running),
        "phase": texts.phase(board.phase) if board and not board.over else "",
        "hint": texts.plain(_hint(demo_loop, game, user), who=user.first_name),
        "seats": [
            {"id": each.id, "name": each.first_name, "computer": each is not demo.visitor}
            | present(dead=each.first_name in dead)
            for each in demo.people
        ],
        "group": _chat(demo, demo.group, "group", user),
        "private": _chat(demo, user.private, "private", user),
    }


def _hint(demo_loop: Loop, game: LoadedGame | None, user: User) -> str:
    if game is None or game.table.stage == "over":
        return "demo-hint-over"
    if game.table.stage == "setup":
        return "demo-hint-setup"
    seat = game.table.seat_of(user.id)
    is_mj = game.table.mj is not None and game.table.mj.id == user.id
    if game.table.stage == "signup":
        return "demo-hint-begin" if seat or is_mj else "demo-hint-join"
    if demo_loop.motion == "playing":
        return "demo-hint-playing" if seat else "demo-hint-watching"
    if is_mj:
        return "demo-hint-mj"
    if user is not demo_loop.demo.visitor:
        return "demo-hint-borrowed"
    owed = {p.manner for p in game.view(seat).prompts if p.owed} if seat else set()
    if owed:
        return "demo-hint-answer" if "asked" in owed else "demo-hint-vote"
    return "demo-hint-dead" if seat and not game.is_alive(seat) else "demo-hint-wait"


def _chat(demo: DemoGroup, chat: Chat, side: str, user: User) -> Json:
    texts, menus = demo.texts, demo.harness.telegram.commands
    scopes = ((_MENUS[side], texts.language), (_MENUS[side], ""), ("default", ""))
    members = texts.plain("demo-members", count=len(demo.people) + 1)
    private = texts.plain("demo-private-of", who=user.first_name)
    return {
        "title": chat.title if side == "group" else "Conseil",
        "subtitle": members if side == "group" else private,
        "pinned": next((message.id for message in reversed(chat.pinned)), None),
        "commands": next((menus[scope] for scope in scopes if scope in menus), []),
        "messages": [_message(demo, message, side, user) for message in chat.messages],
    }


def _message(demo: DemoGroup, message: Message, side: str, user: User) -> Json:
    content, sender, quoted = message.content, message.sender, message.reply_to
    return {
        "id": message.id,
        "date": message.date,
        "author": _author(message),
        # Telegram does not show what a deep link carries.
        "text": "/start" if message.text.startswith("/start ") else content.text.plain,
        **present(
            notice=message.service and _notice(demo.texts, message),
            entities=content.text.entities,
            keyboard=[[button.as_json() for button in row] for row in content.keyboard],
            bot=message.from_bot,
            own=sender is user,
            computer=sender not in (None, demo.visitor),
            silent=message.silent,
            reactions=message.reactions,
            quote=quoted and {"id": quoted.id, "author": _author(quoted), "text": quoted.text},
            file=_file(message, f"/file/{user.id}/{side}/{message.id}"),
        ),
    }


def _author(message: Message) -> str:
    return message.sender.first_name if message.sender else "Conseil"


def _notice(texts: Translator, message: Message) -> str:
    if joined := message.event.get("new_chat_members"):
        return texts.plain("demo-notice-joined", who=joined[0]["first_name"])
    if left := message.event.get("left_chat_member"):
        return texts.plain("demo-notice-left", who=left["first_name"])
    return texts.plain("demo-notice-pinned", who=_author(message))


def _file(message: Message, url: str) -> Json | None:
    if message.attachment is None or message.file_data is None:
        return None
    described = {"url": url, "name": message.file_name, "size": len(message.file_data)}
    photo = message.attachment.as_json().get("photo", [None])[0]
    return described | present(photo=photo, opens=type_shown(message) is not None)


def type_shown(message: Message) -> str | None:
    """The media type under which a browser may open this message's file."""
    return _SHOWN.get(PurePath(message.file_name or "").suffix.lower())
