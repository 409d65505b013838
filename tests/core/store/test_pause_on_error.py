"""A game whose rules raise an error is paused, and its operator gets a case that reproduces it."""

import pytest
from typer.testing import CliRunner

from core.engine import orders
from core.engine.state import Mark
from core.store.unit_of_work import transact
from tgbot.cli.app import app

DECK = "mort dame citoyen citoyen citoyen"


def test_an_order_that_raises_pauses_its_game_alone(
    party, monkeypatch, errors, redis_url, tmp_path
):
    game, other = party(DECK), party(DECK)
    game.go_to("night 1")
    mort, prey, place = game["mort"], game["dame"], orders._place

    def broken(played, player, power, picks):
        if played.state.dice.seed == seed and power.name == "target":
            raise ZeroDivisionError
        return place(played, player, power, picks)

    seed = game.state.dice.seed
    with monkeypatch.context() as patch:
        patch.setattr(orders, "_place", broken)
        assert "rien n’a été pris en compte" in game.tap(mort, prey)
        assert "Une erreur de ma part" in game.heard()
        assert "Partie en pause" in game.board.text
        assert f"conseil export {game.table.id} --fault" in errors()
        other.go_to("day 1")
        assert str(game.state.phase) == "night 1"

        arguments = ["export", game.table.id, "--fault"]
        export = CliRunner().invoke(app, arguments, env={"REDIS_URL": redis_url})
        (case := tmp_path / "fault.toml").write_bytes(export.stdout_bytes)
        with pytest.raises(ZeroDivisionError):
            CliRunner().invoke(app, ["judge", str(case)], catch_exceptions=False)

    game.say(game.host, "/reprendre")
    game.hunt(mort, prey)
    game.go_to("day 1")
    assert not game.is_alive(prey)


def test_a_deadline_that_raises_pauses_its_game_alone(party, harness, worker, errors):
    game, other = party(DECK), party(DECK)
    game.go_to("night 1")

    def mark(marks):
        def loaded(work):
            work.table(game.table.id).table.state.marks = marks

        transact(harness.redis, harness.now, loaded)

    mark([Mark(kind="mj", on="Someone who is not there")])
    other.go_to("day 1")
    assert str(game.state.phase) == "night 1"
    assert game.heard().count("Une erreur de ma part") == 1
    assert "KeyError" in worker.read_text()
    assert f"conseil export {game.table.id} --fault" in errors()

    mark([])
    game.say(game.host, "/reprendre")
    game.go_to("day 1")
    assert game.board.text.startswith("📋 Jour 1")
