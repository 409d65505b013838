"""A real python-telegram-bot client, made synchronous, that audits every reply it gets."""

import asyncio
import itertools
import json
import struct
import zlib

import telegram
from telegram.request import HTTPXRequest

from tgbot.fake_telegram import spec


class AuditedRequest(HTTPXRequest):
    def __init__(self):
        # The server is plain HTTP, and loading certificates would take most of each test's time.
        super().__init__(httpx_kwargs={"verify": False, "trust_env": False})
        self.results = []

    async def do_request(self, url, *args, **kwargs):
        status, body = await super().do_request(url, *args, **kwargs)
        if status == 200 and "/file/" not in url:
            self.results.append((url.rpartition("/")[2], json.loads(body)["result"]))
        return status, body

    def mismatches(self):
        reasons = (
            spec.mismatch(result, spec.METHODS[method]["returns"], method)
            for method, result in self.results
        )
        return [reason for reason in reasons if reason]


class Client:
    def __init__(self, tg):
        self.audit = AuditedRequest()
        self.asynchronous = telegram.Bot(
            tg.token,
            f"{tg.url}/bot",
            f"{tg.url}/file/bot",
            request=self.audit,
            get_updates_request=self.audit,
        )
        self._low_offsets = itertools.count(1)  # they confirm nothing, and no poll repeats the last
        self._runner = asyncio.Runner()
        self.run = self._runner.run
        self.run(self.asynchronous.initialize())

    def __getattr__(self, name):
        method = getattr(self.asynchronous, name)
        return lambda *args, **kwargs: self.run(method(*args, **kwargs))

    def drain(self):
        updates = self.get_updates(offset=next(self._low_offsets))
        if updates:
            self.get_updates(offset=updates[-1].update_id + 1)
        return list(updates)

    def close(self):
        self.run(self.asynchronous.shutdown())
        self._runner.close()


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


def png(width, height):
    def chunk(kind, body):
        checksum = zlib.crc32(kind + body)
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes((width + 1) * height)))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def keyboard(*rows):
    """Build an inline keyboard from buttons, or from labels that are their own callback data."""
    return telegram.InlineKeyboardMarkup([[_button(each) for each in row] for row in rows])


def _button(label):
    if isinstance(label, str):
        return telegram.InlineKeyboardButton(label, callback_data=label)
    return label
