import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from telegram.error import RetryAfter

from tgbot.fake_telegram import hooks
from tgbot.fake_telegram.hooks import SECRET_HEADER


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        update = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.heard.append((update["message"]["text"], self.headers[SECRET_HEADER]))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.end_headers()

    def log_message(self, *arguments):
        pass


class Receiver(HTTPServer):
    """It holds its port from the start, and refuses connections until `listen`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.heard, self.statuses = [], []

    def listen(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server
        if server.heard:
            server.shutdown()


def test_updates_are_posted_in_order_with_the_secret(tg, bot, ana, receiver):
    receiver.listen()
    ana.say(ana.private, "before")
    bot.set_webhook(receiver.url, secret_token="s3cret")
    ana.say(ana.private, "after")
    tg.wait_for(lambda: tg.pending_updates == 0)
    assert receiver.heard == [("before", "s3cret"), ("after", "s3cret")]


def test_an_update_is_repeated_until_it_is_accepted(tg, bot, ana, receiver):
    receiver.statuses = [500, 302]
    receiver.listen()
    bot.set_webhook(receiver.url)
    ana.say(ana.private, "a")
    tg.wait_for(lambda: tg.pending_updates == 0)
    assert receiver.heard == [("a", None)] * 3
    assert "302" in bot.get_webhook_info().last_error_message


def test_an_update_waits_for_a_webhook_that_is_down(tg, bot, ana, receiver):
    bot.set_webhook(receiver.url)
    ana.say(ana.private, "a")
    assert tg.wait_for(lambda: bot.get_webhook_info().last_error_message) == "Connection refused"
    receiver.listen()
    tg.wait_for(lambda: tg.pending_updates == 0)
    assert receiver.heard == [("a", None)]


def test_the_same_webhook_set_again_hastens_nothing(tg, bot, ana, receiver, monkeypatch):
    def set_it():
        try:
            return bot.set_webhook(receiver.url)
        except RetryAfter as error:
            time.sleep(error.retry_after.total_seconds())
            return set_it()

    rest = hooks.Hooks._rest
    monkeypatch.setattr(hooks.Hooks, "_rest", lambda self, hook, _: rest(self, hook, 3600))
    receiver.statuses = [500]
    receiver.listen()
    set_it()
    ana.say(ana.private, "a")
    tg.wait_for(lambda: bot.get_webhook_info().last_error_message)
    set_it()
    assert bot.get_webhook_info().last_error_message and tg.pending_updates == 1
    bot.delete_webhook()
    set_it()
    tg.wait_for(lambda: tg.pending_updates == 0)
