"""A refusal takes back what its handler had done, and still counts as a sign of life."""

from core.engine.events import Refused
from core.store.unit_of_work import UnitOfWork, history
from core.table import play
from tests.support.party import texts
from tgbot.handlers import router

DECK = "mort cavalier dame citoyen citoyen"


def last_seen(game, user):
    return next(player.seen for player in game.state.players if player.name == game.label(user))


def test_all_that_a_handler_did_before_its_refusal_is_undone(party, harness, monkeypatch):
    game = party(DECK)
    game.go_to("day 1")
    voter, redis = game.users[1], harness.redis

    def does_everything_then_refuses(context):
        loaded = context.game_here()
        play.give(loaded, loaded.seated(voter.id), "vote", [game.label(game.host)])
        context.person.language = "en"
        context.work.group(game.group.id).host_is_mj = True
        context.reply(context.texts()("nothing-changed"))
        context.toast("toast-here")
        raise Refused("too-late")

    monkeypatch.setitem(router._TAPS, "here", does_everything_then_refuses)
    (_, journal, moves), said = history(redis, game.table.id), texts(game.group)
    assert "Trop tard" in game.forge(voter, game.board, "here")

    work = UnitOfWork(redis, harness.now)
    assert work.latest_in(game.group.id).board().ballots == {}
    assert (work.person(voter.id).language, work.group(game.group.id).host_is_mj) == (None, False)
    assert history(redis, game.table.id)[1:] == (journal, moves)
    assert texts(game.group) == said


def test_a_line_of_settings_with_one_bad_value_changes_none(party, harness):
    game = party()
    game.say(game.host, "/reglages lang=en mj=oui pace=express hour=25")
    assert "« 25 » ne convient pas" in game.last()
    group = UnitOfWork(harness.redis, harness.now).group(game.group.id)
    assert (group.language, group.host_is_mj, group.defaults) == (None, False, None)


def test_what_is_refused_is_a_sign_of_life(party, harness):
    game = party(DECK)
    old_button, user = game.board.buttons[0].data, game["citoyen"]
    game.go_to("night 1")

    def later():
        harness.advance_to(harness.now + 600)
        assert last_seen(game, user) < harness.now

    later()
    assert "phase passée" in game.forge(user, game.board, old_button)
    assert last_seen(game, user) == harness.now
    later()
    game.say(user, "/votes 9")
    assert "Indique un jour" in game.last()
    assert last_seen(game, user) == harness.now
    later()
    game.whisper(user, "Bonsoir")
    assert "aucun salon" in game.last(user)
    assert last_seen(game, user) == harness.now
