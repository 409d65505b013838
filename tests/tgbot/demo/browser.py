"""`conseil demo` as a process, and someone in front of its page."""

import mimetypes
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.conseil_process import CONSEIL, environment

PATIENCE = 180_000  # milliseconds: a whole game, on a busy machine
DESKTOP, PHONE = (1280, 860), (375, 740)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-sync"]


def find_chromium():
    names = [os.environ.get("CONSEIL_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


@contextmanager
def demo(folder, *arguments):
    """The process has `address` and `log`. Its temporary files go to `folder / "tmp"`."""
    (folder / "tmp").mkdir()
    log = folder / "demo.log"
    with log.open("w") as errors:
        process = subprocess.Popen(
            [*CONSEIL, "demo", "--no-browser", *arguments],
            cwd=folder,
            env=environment(folder, TMPDIR=str(folder / "tmp")),
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        )
    with process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, log.read_text()
            process.address, process.log = address[0], log
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(60)


class Visit:
    def __init__(self, browser, address, size, scale=1):
        viewport = dict(zip(("width", "height"), size, strict=True))
        # A zone far from the game's, which is the one that the page must show.
        self.page = page = browser.new_page(
            viewport=viewport, device_scale_factor=scale, timezone_id="Asia/Tokyo"
        )
        self.faults = []
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", lambda r: r.url.startswith(address) or self.faults.append(r.url))
        page.goto(address)
        self.wait_idle()

    def wait_idle(self):
        expect(self.page.locator("body")).to_have_attribute("aria-busy", "false", timeout=PATIENCE)

    def chat(self, side):
        if (tab := self.page.locator(f"#tab-{side}")).is_visible():
            tab.click()
        return self.page.locator(f"#{side}")

    def messages(self, side, text=None):
        return self.chat(side).locator("article", has_text=text)

    def tap(self, side, label):
        self.chat(side).locator(".key", has_text=label).last.click()
        self.wait_idle()

    def type(self, side, text):
        field = self.chat(side).locator("textarea")
        field.fill(text)
        field.press("Enter")
        self.wait_idle()

    def attach(self, side, name, data, caption=""):
        with self.page.expect_file_chooser() as chooser:
            self.chat(side).locator(".attach").click()
        kind = mimetypes.guess_type(name)[0] or "text/plain"
        chooser.value.set_files({"name": name, "mimeType": kind, "buffer": data})
        with self.page.expect_response("**/action"):  # the page reads the file first
            self.type(side, caption)
        self.wait_idle()

    def press(self, control):
        self.page.locator(f"#{control}").click()
        self.wait_idle()

    def skip_to(self, phase):
        while self.page.locator("#phase").text_content() != phase:
            self.press("skip")

    def look_through(self, name):
        seat = self.page.locator("#seat option", has_text=name).get_attribute("value")
        self.page.locator("#seat select").select_option(seat)
        expect(self.page.locator("#private > header")).to_contain_text(name)
        self.wait_idle()
