"""`conseil doctor --chat`, against the stand-in as it is and then with faults planted."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from tests.support import ROOT
from tests.support.conseil_process import conseil, environment
from tgbot.cli.chat_check import trial
from tgbot.fake_telegram import keyboards
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.fake_telegram.methods import HANDLERS
from tgbot.sender import api
from tgbot.sender.pacing import UNLIMITED


@pytest.fixture
def telegram(monkeypatch):
    monkeypatch.setattr(api, "PICTURE_SECONDS", 60)  # however slow the machine
    with FakeTelegram(flood_limits=False) as running:
        yield running


@pytest.fixture
def group(telegram):
    chat = telegram.group("Essai", telegram.user("Ana"))
    chat.add_bot(by=chat.owner)
    chat.owner.say(chat, "Mine")
    return chat


def troubles(telegram, chat, on_line=lambda subject: None):
    found = {}

    def report(subject, finding):
        if finding.grade != "ok":
            found[subject] = found.get(subject, "") + f"{finding.grade} {finding.text}"
        on_line(subject)

    asyncio.run(trial.check_chat(telegram.token, telegram.url, chat, UNLIMITED, report))
    return found


def alter(monkeypatch, method, change):
    """The call takes effect, and its answer is changed."""
    handler = HANDLERS[method]

    def altered(world, parameters):
        answer = json.loads(json.dumps(handler(world, parameters)))
        change(answer)
        return answer

    monkeypatch.setitem(HANDLERS, method, altered)


def test_each_kind_of_message_is_tried_and_the_group_is_left_as_it_was(telegram, group):
    before, pending = group.messages, telegram.pending_updates
    assert troubles(telegram, group.id) == {}
    assert (group.messages, group.pinned) == (before, [])
    assert telegram.pending_updates >= pending > 0  # a running bot loses none

    sent = [each for each in group.history if each.from_bot and not each.service]
    assert all(each.edits for each in sent) and all(each.reactions for each in sent[:-1])
    assert {sign for each in sent for sign in each.reactions} == set(trial._SIGNS)
    assert {each.media for each in sent} == {None, "photo", "animation", "document"}
    assert {each.media for each in sent if each.spoiler} == {"photo", "animation"}
    entities = [entity for each in sent for entity in each.entities]
    assert {"spoiler", "expandable_blockquote", "text_link"} < {each["type"] for each in entities}
    assert {each.get("date_time_format") for each in entities} == {None, "wDt", "T", "r"}
    assert max(len(each.text) for each in sent) > 3900
    largest = max(sent, key=lambda each: len(each.buttons))
    assert len(largest.buttons) == keyboards.MOST_BUTTONS
    assert len(largest.buttons[0].data) == keyboards.MOST_DATA_BYTES

    made = re.findall(r"self\.bot\.(\w+)", Path(api.__file__).read_text())
    tried = {call.method.lower() for call in telegram.calls}
    assert len(made) > 10 and {name.replace("_", "") for name in made} <= tried
    sources = [*ROOT.glob("tgbot/render/*.py"), *ROOT.glob("locales/**/*.ftl")]
    tags = {tag for path in sources for tag in re.findall(r"</([a-z-]+)>", path.read_text())}
    assert tags - {"p"} <= set(re.findall(r"</([a-z-]+)>", "".join(each.html for each in sent)))


def test_refusals_are_reported_where_the_sender_would_work_around_them(
    telegram, group, monkeypatch
):
    before = group.messages
    monkeypatch.setattr(keyboards, "MOST_KEYBOARD_BYTES", 9800)
    telegram.fail("sendAnimation", 400, "Bad Request: not enough rights to send animations")
    telegram.fail("editMessageCaption", 502, "Bad Gateway")
    telegram.fail("setMessageReaction", 400, "Bad Request: REACTION_INVALID")
    telegram.fail("pinChatMessage", 429, "Too Many Requests: retry after 1", retry_after=1)
    telegram.fail("getFile", 429, "Too Many Requests: retry after 900", retry_after=900)
    telegram.fail("deleteMessages", 400, "Bad Request: message can't be deleted", times=2)
    found = troubles(telegram, group.id)
    expected = {
        "pace": "note Telegram put pinChatMessage off for 1 s",
        "styles": "FAULT setMessageReaction got “Reaction_invalid”",
        "keyboard": "FAULT sendMessage got “Reply markup is too long”",
        "photo": "FAULT editMessageCaption got “Bad Gateway",
        "GIF": "FAULT sendAnimation got “Not enough rights",
        "GIF by id": "FAULT It cannot be tried",
        "document": "FAULT getFile got “Flood control",
        "refusals": "FAULT deleteMessages got",
        "clean-up": "FAULT deleteMessages got",
    }
    assert {name: text[: len(expected.get(name, ""))] for name, text in found.items()} == expected
    assert group.messages == before


def test_answers_that_differ_without_a_refusal_are_reported(telegram, group, monkeypatch):
    def spoil(message):
        for entity in message.get("entities", []):
            entity["type"] = entity["type"].removeprefix("expandable_")
            entity.pop("date_time_format", None)
        for row in message.get("reply_markup", {}).get("inline_keyboard", []):
            del row[7:]
        message["text"] = message["text"][:3000]
        message.pop("has_protected_content", None)

    alter(monkeypatch, "sendMessage", spoil)
    alter(monkeypatch, "sendPhoto", lambda message: message.pop("has_media_spoiler", None))
    alter(monkeypatch, "sendAnimation", lambda message: message.pop("animation"))
    alter(monkeypatch, "getFile", lambda file: file.update(file_path="elsewhere"))
    monkeypatch.setitem(HANDLERS, "deleteMessages", lambda world, parameters: True)
    found = troubles(telegram, group.id)
    for subject, words in {
        "spoiler": "without has_protected_content",
        "fold": "lost or changed: expandable_blockquote",
        "times": "lost or changed: date_time",
        "long text": "changed (3000 characters",
        "keyboard": "changed (88 for 100)",
        "photo": "without has_media_spoiler",
        "GIF": "as the animation that was sent",
        "document": "HTTP 404",
        "refusals": "A copy of a deleted message was accepted",
    }.items():
        assert words in found[subject]
    assert found.keys().isdisjoint(["styles", "photo by id", "copy"])


def test_a_refusal_in_new_words_and_a_lost_answer_are_reported(telegram, group):
    def plant(subject):
        if subject == "copy":
            telegram.fail("editMessageText", 400, "Bad Request: nothing new")

    telegram.fail("sendDocument", 504, "Gateway Timeout", applied=True)
    found = troubles(telegram, group.id, plant)
    assert "words the bot does not know: editMessageText got “Nothing new”" in found["refusals"]
    assert "its message may be left" in found["clean-up"]
    assert [each.media for each in group.messages if each.from_bot and each.media] == ["document"]


def test_nobody_elses_message_is_deleted_even_when_it_is_interrupted(telegram, group):
    said = []

    def talk(subject):
        if subject in ("styles", "spoiler"):
            said.append(group.owner.say(group, "Hello"))
        elif subject == "times":
            asyncio.current_task().cancel()

    with pytest.raises(asyncio.CancelledError):
        troubles(telegram, group.id, talk)
    assert len(said) == 2 and not any(each.deleted for each in said)
    assert [each for each in group.messages if each.from_bot and not each.service] == []


def test_what_a_group_does_not_allow_is_a_note(telegram, group, monkeypatch):
    group.add_bot(by=group.owner, admin=False)
    alter(monkeypatch, "getChat", lambda chat: chat.update(available_reactions=[]))
    found = troubles(telegram, group.id)
    assert list(found) == ["chat"] and "FAULT" not in found["chat"]
    assert "Pins are not tried" in found["chat"] and "Reactions are not" in found["chat"]


def test_a_wrong_chat_gets_no_message(party, harness, redis_url, tmp_path):
    game, telegram = party(5), harness.telegram
    game.expected_errors += ["chat not found", "upgraded"]
    old = telegram.group("Essai", game.host, supergroup=False)
    old.add_bot(by=game.host)
    old_id = old.id
    old.upgrade()
    harness.wait_idle()
    env, calls = environment(tmp_path, telegram, REDIS_URL=redis_url), len(telegram.calls)
    for chat, status, words in [
        (game.group.id, 78, "That group has a game"),
        (game.host.id, 78, "with its minus sign"),
        (-1, 1, "FAULT  chat         getChat got “Chat not found”"),
    ]:
        result = conseil(tmp_path, "doctor", "--chat", chat, env=env)
        assert (result.returncode, words in result.stdout + result.stderr) == (status, True)
    assert f"its id is now {old.id}" in troubles(telegram, old_id)["chat"]
    assert all(call.method.startswith("get") for call in telegram.calls[calls:])
