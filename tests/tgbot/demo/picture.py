"""`python -m tests.tgbot.demo.picture`: take the README's picture of the demo, docs/demo.png."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import ROOT
from tests.tgbot.demo.browser import Visit, chromium, demo

PICTURE = ROOT / "docs" / "demo.png"
SIZE, SCALE = (1160, 900), 1.5


def reach_the_first_council(visit):
    """False if the visitor has died on the way, as the cards are dealt at random."""
    visit.tap("group", "✋")
    visit.type("group", "/begin")
    visit.type("group", "I vote Nora")
    visit.skip_to("night 1")
    visit.type("private", "/me")  # a sign of life, or the next event would be a warning
    visit.skip_to("day 1")
    return "Camille (you)" in visit.page.locator("#seat").text_content()


def pose(visit):
    """The board with its votes on one phone, and a prompt on the other."""
    visit.press("skip")
    visit.messages("group", "📋").last.locator(".key").first.click()
    visit.wait_idle()
    visit.type("private", "/testament")
    visit.messages("private").last.locator(".key").first.click()
    visit.wait_idle()
    visit.chat("group").locator(".pinned").click()
    visit.page.mouse.move(0, 0)
    visit.page.locator("#group .toast").wait_for(state="hidden")
    return visit.page.screenshot(animations="disabled")


def take(browser):
    while True:
        with TemporaryDirectory() as folder, demo(Path(folder), "--lang", "en") as process:
            visit = Visit(browser, process.address, SIZE, SCALE)
            if reach_the_first_council(visit):
                return pose(visit)


if __name__ == "__main__":
    with chromium() as running:
        PICTURE.write_bytes(take(running))
    print(f"Wrote {PICTURE}")
