"""Run by `test_new_language`, where `es` is a copy of `en`, and `de` a faulty translation."""

from contextlib import closing

from core.engine.state import Settings
from core.store.unit_of_work import UnitOfWork
from locales import check
from locales.folder import warn
from tests.support.conseil_process import conseil, environment
from tests.tgbot.demo.test_bots import Visitor
from tests.tgbot.handlers.test_special_games import FILE, send
from tgbot.demo.group import DemoGroup
from tgbot.demo.loop import Loop
from tgbot.demo.page_state import words

DECK = "mort dame citoyen citoyen citoyen"


def test_a_copy_has_its_button_and_takes_special_games(party, harness):
    game = party(users=[harness.telegram.user(f"J{n}") for n in range(6)])
    game.say(game.host, "/nouvelle")
    game.tap(game.host, "Langue", game.group)
    game.tap(game.host, "Español", game.group)
    assert game.table.language == "es"
    send(game, "titel = 1\n" + FILE)
    assert "title" in game.last(game.host) and "line 1" in game.last(game.host).lower()
    send(game, FILE)
    assert [card.name for card in game.table.settings.cards] == ["Détective"]


def test_the_demo_plays_a_copy_to_its_chronicle(harness, caplog):
    group = DemoGroup(harness, Settings(book="ankh-morpork"), "es", 5)
    group.open_signup()
    with closing(Loop(group)) as loop:
        visitor = Visitor(loop)
        visitor.begin()
        visitor.do(kind="clock", mode="playing")
        assert (visitor.table.stage, visitor.table.language) == ("over", "es")
    assert words(group.texts)["language"] == "es"
    assert harness.telegram.rejected == []
    assert [record.getMessage() for record in caplog.records if record.levelno > 20] == []


def test_each_language_has_its_menus(harness):
    harness.telegram.wait_for(lambda: len(harness.telegram.commands) == 8, 90)
    menus = harness.telegram.commands
    assert menus["all_group_chats", "es"] == menus["all_group_chats", "en"]
    assert {"stand", "neu", "help"} <= dict(menus["all_group_chats", "de"]).keys()


def test_a_game_understands_its_own_language_and_the_built_in_ones(party):
    german = party(DECK, "lightning=nein lang=de")
    assert german.table.settings.options["lightning"] is False
    spanish = party(DECK, "lang=es", title="Otro")
    for game, understands in ((german, True), (spanish, False)):
        game.go_to("day 1")
        ana, ben, cleo, dan, _ = game.users
        for voter, text in ((ana, "Ich wähle Dan"), (ben, "Je vote Dan"), (cleo, "I vote Dan")):
            game.say(voter, text)
        [row] = [line for line in game.board.text.splitlines() if "←" in line]
        assert ("Ana" in row, "Ben" in row, "Cléo" in row) == (understands, True, True)
        game.whisper(dan, "/away zwei Tage")
        assert ("Dan" in game.last() and "📋" not in game.last()) == understands
        before = len(game.group.messages)
        game.say(ana, "/stand")
        assert (
            game.group.messages[-1].from_bot and len(game.group.messages) >= before
        ) == understands


def test_a_phones_menu_works_in_any_game(party, harness):
    game = party(users=[harness.telegram.user("Ute", language_code="de")])
    assert UnitOfWork(harness.redis, 0).group(game.group.id).language == "de"
    game.say(game.host, "/langue fr")
    send(game, FILE, chat=game.group, caption="/neu")
    assert (game.table.language, game.table.special) == ("fr", "La <b>fête</b>")


def test_a_broken_sentence_is_said_in_english_and_the_log_names_no_card(party, caplog):
    warn.cache_clear()
    game = party(DECK, "lang=de")
    game.go_to("day 1")
    for said in ("Night 1 falls", "Day breaks", "Alle leben."):
        assert said in game.heard()
    assert "the Lady" in game.heard(game["dame"]) and "Death" in game.heard(game["mort"])
    assert [record.getMessage() for record in caplog.records if record.levelno > 20] == [
        "Another language stands in for part of de: `conseil doctor` says why."
    ]


def test_doctor_lists_what_is_broken(tmp_path):
    assert check.faults("es") == []
    env = environment(tmp_path, TELEGRAM_BOT_TOKEN="123456:" + "a" * 35)
    report = conseil(tmp_path, "doctor", env=env).stdout
    for fault in (
        "announced-dawn cannot use $wer",
        "announced-night-opens is missing",
        "the HTML of card-dame is broken",
        "card-mort is missing",
        "board.ftl cannot be read",
        "votes.ftl is missing",
        "locales/de: typography.toml",
        "/zu hilfe cannot name",
    ):
        assert fault in report
