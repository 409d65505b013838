"""What is on people's phones, saved beside a backup, so that its very buttons can be tapped."""

import json

import httpx

from tests.support.party import Party


def save(game, path):
    def described(message):
        rows = [[button.as_json() for button in row] for row in message.keyboard]
        sender = message.sender and message.sender.id
        return {"from": sender, "text": message.text or "…", "keyboard": rows}

    chats = (game.group, *(user.private for user in game.users))
    saved = {chat.id: [described(message) for message in chat.history] for chat in chats}
    path.write_text(json.dumps(saved, ensure_ascii=False, indent=1) + "\n")


def load(harness, size, path):
    """The same people with the same messages. The bot is left stopped, and has seen none of it."""
    game = Party(harness, users=people(harness, size))
    harness.stop_bot()
    telegram, users = harness.telegram, {user.id: user for user in game.users}
    chats = {chat.id: chat for chat in telegram.chats}
    with httpx.Client(base_url=f"{telegram.url}/bot{telegram.token}", trust_env=False) as api:
        for number, messages in json.loads(path.read_text()).items():
            chat = chats[int(number)]
            for message in messages[len(chat.history) :]:
                if message["from"]:
                    users[message["from"]].say(chat, message["text"])
                    continue
                markup = {"inline_keyboard": message["keyboard"]}
                sent = {"chat_id": chat.id, "text": message["text"], "reply_markup": markup}
                api.post("/sendMessage", json=sent).raise_for_status()
        api.post("/deleteWebhook", json={"drop_pending_updates": True}).raise_for_status()
    return game


def people(harness, size):
    return [harness.telegram.user(f"Nom{letter}") for letter in "abcdefghij"[:size]]
