import os
import re

import pytest
from playwright.sync_api import expect

from tests.tgbot.demo.browser import DESKTOP, PATIENCE, PHONE, Visit, chromium, demo, find_chromium
from tests.tgbot.fake_telegram.client import png

# Each of these cards is asked for a name on the first night.
SLEEPLESS = "mort,bibliothecaire,veterini,vampire,hrun"
MARKUP = '<img src=x onerror="throw 1"><b>gras</b>'
SCRIPTED = b"<p>inert</p><script>document.querySelector('p').textContent = 'ran'</script>"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        missing = "the demo was NOT tested in a browser: install Chromium, or set CONSEIL_CHROMIUM"
        (pytest.fail if os.environ.get("CONSEIL_REQUIRE_BROWSER") else pytest.skip)(missing)
    with chromium() as running:
        yield running


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_visitor_plays_a_whole_game(browser, tmp_path, size):
    with demo(tmp_path, "--players", "5") as process:
        visit = Visit(browser, process.address, size)
        page = visit.page
        expect(page.locator("#now")).to_contain_text("20:45")
        visit.type("group", "/arreter")
        visit.type("group", f"/nouvelle ankh-morpork deck={SLEEPLESS}")
        visit.tap("group", "✋")
        expect(page.locator("#private")).to_be_visible()
        visit.tap("group", "Lancer")
        expect(visit.messages("private", "Ton camp").locator("b").first).to_be_in_viewport()

        visit.chat("group").locator(".pinned").click()
        board = visit.messages("group", "📋").last
        expect(board).to_be_in_viewport()
        visit.tap("group", "Nora")
        expect(page.locator("#group .toast")).to_contain_text("Nora")
        expect(board.locator(".text")).to_contain_text(re.compile("Nora[^\n]*Camille"))
        visit.type("group", "Je vote Basile")
        expect(visit.messages("group", "Je vote Basile").locator(".reaction")).to_be_visible()
        expect(board.locator(".text")).to_contain_text(re.compile("Basile[^\n]*Camille"))

        visit.type("private", "/testament")
        visit.tap("private", re.compile("vote", re.IGNORECASE))
        visit.tap("private", "Félix")
        expect(page.locator("#private .toast")).to_contain_text("Félix")
        visit.tap("private", "Termin")

        visit.skip_to("nuit 1")
        expect(page.locator("#hint")).to_contain_text("attend ta réponse")
        prompt = visit.messages("private").filter(has=page.locator(".key", has_text="cette nuit"))
        prompt.last.locator(".key", has_text="Inès").click()
        expect(page.locator("#private .toast")).to_contain_text("Inès")

        visit.press("play")
        expect(visit.messages("group", "🏆")).not_to_have_count(0)
        expect(page.locator("#skip")).to_be_disabled()
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert visit.faults == []
        page.close()
    assert process.log.read_text() == ""


def test_words_stay_text_files_come_back_and_other_seats_can_be_used(browser, tmp_path):
    with demo(tmp_path, "--players", "5", "--lang", "en") as process:
        visit = Visit(browser, process.address, DESKTOP)
        page = visit.page
        expect(visit.messages("group", "Nora").locator(".key").first).to_contain_text("Join")
        visit.type("group", MARKUP)
        expect(visit.messages("group").last.locator(".text")).to_have_text(MARKUP)
        expect(page.locator("#group img")).to_have_count(0)

        visit.attach("group", "é.html", SCRIPTED, "my page")
        document = visit.messages("group", "my page").locator(".document")
        with page.expect_download() as download:
            document.locator(".icon").click()
        assert download.value.suggested_filename == "é.html"
        assert download.value.path().read_bytes() == SCRIPTED
        with page.expect_popup() as opened:
            document.locator(".name").click()
        expect(opened.value.locator("p")).to_have_text("inert")
        assert opened.value.evaluate("origin") == "null"

        visit.messages("group", "my page").hover()
        visit.messages("group", "my page").locator(".edit").click()
        visit.type("group", "second thoughts")
        edited = visit.messages("group", "second thoughts")
        expect(edited.locator("time")).to_contain_text("edited")
        edited.hover()
        edited.locator(".react").first.click()
        expect(edited.locator(".reaction")).to_have_attribute("aria-pressed", "true")

        visit.tap("group", "Join")
        visit.attach("private", "back.png", png(60, 40), "back")
        visit.tap("group", "▶")
        left = visit.messages("group", "📋").last.locator("[data-moment]")
        expect(left).to_have_text(re.compile(r"in \d+ (hour|day)s?"))
        card = visit.chat("private").locator(".spoiler").first
        expect(card).to_have_css("color", "rgba(0, 0, 0, 0)")
        card.click()
        expect(card).not_to_have_css("color", "rgba(0, 0, 0, 0)")
        visit.chat("private").locator(".veiled").click()
        dealt = visit.messages("private", "its back").locator("a.photo img")
        assert dealt.evaluate("(i) => i.decode().then(() => i.naturalWidth)") == 60
        visit.type("private", "/me")
        fold = visit.chat("private").locator(".expandable_blockquote").last
        folded = fold.bounding_box()["height"]
        fold.click()
        assert fold.bounding_box()["height"] > folded

        visit.look_through("Nora")
        visit.type("group", "borrowed words")
        visit.look_through("Camille")
        author = visit.messages("group", "borrowed words").locator(".author")
        expect(author).to_have_text(re.compile("Nora.*computer"))
        assert visit.faults == []
    expect(page.locator("#hint")).to_contain_text("has stopped")
    page.close()


def test_a_host_runs_a_special_game_by_the_buttons_and_reads_its_chronicle(browser, tmp_path):
    with demo(tmp_path, "--players", "5", "--lang", "en") as process:
        visit = Visit(browser, process.address, DESKTOP)
        page = visit.page
        visit.type("group", "/stop")
        visit.type("group", "/new")
        visit.tap("group", "Be the MJ")
        visit.tap("group", "Special game")
        with page.expect_download() as download:
            visit.messages("private", "blackout.toml").locator(".icon").click()
        visit.attach("private", "mine.toml", download.value.path().read_bytes())
        visit.tap("group", "Open")
        expect(visit.messages("group", "Players (9)")).to_have_count(1)
        visit.tap("group", "▶")
        visit.tap("private", "console")
        expect(visit.messages("private").last).to_contain_text("Courier")

        visit.skip_to("night 1")
        while not (order := visit.messages("private", "I pick")).count():
            visit.press("skip")
        expect(order).to_contain_text("Courier")
        visit.type("group", "/stop")
        visit.tap("group", "Stop the game")
        chronicle = visit.messages("group", ".html").locator(".name")
        with page.expect_popup(timeout=PATIENCE) as opened:
            chronicle.click(timeout=PATIENCE)
        expect(opened.value.locator("body")).to_contain_text("I pick")
        assert page.locator("#group .photo img").evaluate("(i) => i.decode().then(() => i.width)")
        assert visit.faults == []
        page.close()
    assert process.log.read_text() == ""
