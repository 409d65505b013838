"""All that the page shows to one seat, as JSON. Chat text stays plain text, beside its entities."""

from collections import Counter
from pathlib import PurePath

from core.table.loaded_game import LoadedGame
from locales.translator import Translator
from tgbot.demo.group import DemoGroup
from tgbot.demo.loop import Loop
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.users import User
from tgbot.fake_telegram.wire import Json, present

_WORDS = (
    *("tagline", "skip", "play", "halt", "seat", "you", "computer", "dead", "bot", "tab-group"),
    *("tab-private", "pinned", "write", "send", "attach", "commands", "reply", "cancel", "close"),
    *("empty", "gone", "latest", "copied", "bad-file", "photo", "download"),
    *("edit", "edited", "react", "unveil", "unfold"),
)
_SHOWN = {".html": "text/html", ".toml": "text/plain", ".txt": "text/plain"}
_MENUS = {"group": "all_group_chats", "private": "all_private_chats"}


def words(texts: Translator) -> Json:
    words = {name: texts.plain(f"demo-{name}") for name in _WORDS}
    return {"language": str(texts.locale).replace("_", "-"), "words": words}


def revision(loop: Loop) -> str:
    return f"{loop.revision}.{loop.group.harness.telegram.version}"


def snapshot(loop: Loop, user: User) -> Json:
    group = loop.group
    # Read first: what is drawn below is then at least as recent as they say.
    state = {"revision": revision(loop), "busy": loop.is_busy, "mode": loop.mode}
    game, texts = loop.game, group.texts
    board = game.board() if game and game.table.state else None
    dead = board.dead if board else {}
    return {
        **state,
        "seat": user.id,
        "now": group.harness.now,
        "zone": (game.table.settings if game else group.settings).timezone,
        "running": bool(game and game.is_running),
        "phase": texts.phase(board.phase) if board and not board.over else "",
        "hint": texts.plain(_hint(loop, game, user), who=user.first_name),
        "seats": [
            {"id": each.id, "name": each.first_name, "computer": each is not group.visitor}
            | present(dead=each.first_name in dead)
            for each in group.people
        ],
        "group": _chat(group, "group", user),
        "private": _chat(group, "private", user),
    }


def _hint(loop: Loop, game: LoadedGame | None, user: User) -> str:
    if game is None or game.table.stage == "over":
        return "demo-hint-over"
    if game.table.stage == "setup":
        return "demo-hint-setup"
    seat = game.table.seat_of(user.id)
    is_mj = game.table.mj is not None and game.table.mj.id == user.id
    if game.table.stage == "signup":
        return "demo-hint-begin" if seat or is_mj else "demo-hint-join"
    if loop.mode == "playing":
        return "demo-hint-playing" if seat else "demo-hint-watching"
    if is_mj:
        return "demo-hint-mj"
    if user is not loop.group.visitor:
        return "demo-hint-borrowed"
    owed = {p.manner for p in game.view(seat).prompts if p.owed} if seat else set()
    if owed:
        return "demo-hint-answer" if "asked" in owed else "demo-hint-vote"
    return "demo-hint-dead" if seat and not game.is_alive(seat) else "demo-hint-wait"


def _chat(group: DemoGroup, kind: str, user: User) -> Json:
    chat, texts, menus = group.chat_of(user, kind), group.texts, group.harness.telegram.commands
    scopes = ((_MENUS[kind], texts.language), (_MENUS[kind], ""), ("default", ""))
    members = texts.plain("demo-members", count=len(group.people) + 1)
    private = texts.plain("demo-private-of", who=user.first_name)
    return {
        "title": chat.title if kind == "group" else "Conseil",
        "subtitle": members if kind == "group" else private,
        "pinned": next((message.id for message in reversed(chat.pinned)), None),
        "commands": next((menus[scope] for scope in scopes if scope in menus), []),
        "messages": [_message(group, message, kind, user) for message in chat.messages],
    }


def _message(group: DemoGroup, message: Message, kind: str, user: User) -> Json:
    content, sender, quoted = message.content, message.sender, message.reply_to
    return {
        "id": message.id,
        "date": message.date,
        "author": _author(message),
        # Telegram does not show what a deep link carries.
        "text": "/start" if message.text.startswith("/start ") else content.text.plain,
        **present(
            notice=message.service and _notice(group.texts, message),
            entities=content.text.entities,
            keyboard=[[button.as_json() for button in row] for row in content.keyboard],
            bot=message.from_bot,
            own=sender is user,
            computer=sender not in (None, group.visitor),
            silent=message.silent,
            edited=bool(message.edits and not message.from_bot),
            reactions=_reactions(message, user),
            preview=_has_spoiler(message) and _preview(message),
            quote=quoted and {"id": quoted.id, "author": _author(quoted), "text": _preview(quoted)},
            file=_file(message, f"/file/{user.id}/{kind}/{message.id}"),
        ),
    }


def _reactions(message: Message, user: User) -> list[Json]:
    given = Counter([*message.reactions, *message.user_reactions.values()])
    own = message.user_reactions.get(user.id)
    return [{"emoji": each, "count": count, "own": each == own} for each, count in given.items()]


def _has_spoiler(message: Message) -> bool:
    return any(entity["type"] == "spoiler" for entity in message.entities)


def _preview(message: Message) -> str:
    """The text as a quotation shows it: a spoiler stays hidden there."""
    units = bytearray(message.text.encode("utf-16-le"))
    for entity in (each for each in message.entities if each["type"] == "spoiler"):
        start, length = entity["offset"], entity["length"]
        units[2 * start : 2 * (start + length)] = ("░" * length).encode("utf-16-le")
    return units.decode("utf-16-le") or ("🖼" if message.media else "")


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
    sent = message.attachment.as_json()
    photo = sent.get("photo", [sent.get("animation")])[0]
    opens = type_shown(message) is not None
    return described | present(photo=photo, veiled=message.spoiler, opens=opens)


def type_shown(message: Message) -> str | None:
    """The media type under which a browser may open this message's file."""
    return _SHOWN.get(PurePath(message.file_name or "").suffix.lower())
