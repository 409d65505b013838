import httpx
import pytest

from tgbot.fake_telegram import spec
from tgbot.fake_telegram.control import FakeTelegram
from tgbot.fake_telegram.methods import HANDLERS


@pytest.fixture
def http(tg):
    with httpx.Client(base_url=f"{tg.url}/bot{tg.token}", verify=False, trust_env=False) as client:
        yield client


def test_the_server_listens_on_loopback_and_frees_its_port():
    with FakeTelegram() as first:
        address = first.url
    with FakeTelegram(port=int(address.rpartition(":")[2])) as second:
        assert second.url == address
    assert address.startswith("http://127.0.0.1:")


def test_every_copied_method_is_implemented():
    assert {*HANDLERS, "getUpdates"} == set(spec.METHODS)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/bot1:wrong/getMe", 401),
        ("/botnonsense/getMe", 404),
        ("/bot{token}/sendPigeon", 404),
        ("/", 404),
        ("/bot{token}/GETME", 200),
    ],
)
def test_tokens_and_method_names(tg, http, path, status):
    response = http.get(tg.url + path.format(token=tg.token))
    assert (response.status_code, response.json()["ok"]) == (status, status == 200)


@pytest.mark.parametrize("encoding", ["params", "data", "json", "files"])
def test_every_encoding_gives_the_same_typed_parameters(tg, http, group, encoding):
    typed = {"chat_id": group.id, "text": "12", "disable_notification": True}
    strings = {name: str(value) for name, value in typed.items()}
    parts = {name: (None, value) for name, value in strings.items()}
    payload = {"json": typed, "files": parts}.get(encoding, strings)
    http.request("GET" if encoding == "params" else "POST", "sendMessage", **{encoding: payload})
    assert tg.calls[-1].params == typed
    assert (group.messages[-1].text, group.messages[-1].silent) == ("12", True)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"colour": "red"}, 'unknown field "colour"'),
        ({"text": None}, 'field "text" is required'),
        ({"protect_content": "maybe"}, 'field "protect_content" must be of type Boolean'),
        ({"message_thread_id": True}, 'field "message_thread_id" must be of type Integer'),
        ({"reply_markup": "{"}, 'field "reply_markup" must be of type InlineKeyboardMarkup'),
        (
            {"reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": 1}]]}},
            'field "reply_markup.inline_keyboard[0][0].callback_data" must be of type String',
        ),
        (
            {"reply_markup": {"keyboard": [[{}]]}},
            'field "reply_markup.keyboard[0][0].text" is required',
        ),
    ],
)
def test_fields_are_checked_at_every_depth(tg, http, group, fields, reason):
    response = http.post("sendMessage", json={"chat_id": group.id, "text": "a", **fields})
    assert response.json()["description"] == f"Bad Request: {reason}"
    assert [(call.method, call.status) for call in tg.rejected] == [("sendMessage", 400)]


@pytest.mark.parametrize("body", ["{", "[]", '{"chat_id": 1, "text": "\\ud800"}'])
def test_a_broken_body_is_a_bad_request(http, body):
    headers = {"Content-Type": "application/json"}
    assert http.post("sendMessage", content=body, headers=headers).status_code == 400


@pytest.mark.parametrize("scope", [{"type": "everywhere"}, {"type": "chat"}])
def test_a_subtype_is_chosen_by_its_tag(http, scope):
    assert http.post("getMyCommands", json={"scope": scope}).status_code == 400
