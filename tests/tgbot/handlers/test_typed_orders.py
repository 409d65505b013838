"""What follows from a typed order. The grammar itself is tested in `parsing/`."""

from telegram import Message

from core.store.inbox import Received
from core.store.unit_of_work import UnitOfWork
from tests.support.party import find_button, texts
from tgbot.handlers import fingerprints
from tgbot.updates import redaction
from tgbot.updates.rate_limit import PER_MINUTE, RateLimit

PLAIN = "cavalier citoyen citoyen citoyen citoyen"


def reacted(game, message):
    return game.telegram.wait_for(lambda: message.reactions)


def ballots(game):
    return {order.player: order.target for order in game.state.orders if order.power != "target"}


def asked(game, user, text):
    game.say(user, text)
    return game.with_button(game.group, "Ne rien changer")


def test_a_question_is_its_authors_alone_and_goes_once_answered_or_stale(party):
    game = party(PLAIN)
    ana, ben, cleo = game.users[:3]
    question = asked(game, ana, "Je vote Ben ou Dan")
    assert [button.text for button in question.buttons][:-1] == ["Ben", "Dan"]
    data = find_button(question, "Dan").data
    for other in (ben, game.newcomer("Zoé")):
        assert "quelqu’un d’autre" in game.tap(other, "Dan", message=question)
    assert game.tap(ana, "Dan", message=question) == "Vote enregistré pour Dan."
    assert question.deleted and game.last() == "🗳 Ana vote pour Dan."
    assert "n’attend plus" in game.forge(ana, game.board, data)

    dismissed = asked(game, ana, "/vote Clé")
    game.tap(ana, "Ne rien changer", message=dismissed)
    asked_again, outvoted = asked(game, ben, "je vais voter Eve"), asked(game, ben, "Je vote Ev")
    left = asked(game, cleo, "Je vote Gandalf")
    assert [m.deleted for m in (dismissed, asked_again, outvoted)] == [True, True, False]
    assert ballots(game) == {"Ana": "Dan"}
    game.vote([ben], "Ana")
    assert (outvoted.deleted, left.deleted) == (True, False)
    game.next_step()
    assert left.deleted
    heard = game.heard()
    game.say(ana, "je vais voter Eve")
    assert game.heard() == heard


def test_a_vote_is_withdrawn_by_a_phrase_a_command_or_the_board(party):
    game = party(PLAIN)
    ana = game.host
    for withdraw in (
        lambda: reacted(game, game.say(ana, "Bon, je retire mon vote")),
        lambda: game.say(ana, "/dévote"),
        lambda: game.whisper(ana, "/unvote"),
        lambda: game.tap(ana, "Retirer", message=game.board),
    ):
        game.say(ana, "jvote ben")
        assert ballots(game) == {"Ana": "Ben"}
        withdraw()
        assert ballots(game) == {}
    assert game.tap(ana, "Retirer", message=game.board) == "Tu n’as pas de vote à retirer."


def test_a_caption_a_reply_and_a_new_name_vote(party):
    game = party(PLAIN)
    ana, ben, cleo, dan, eve = game.users
    eve.rename("Malo")
    post = game.say(eve, "Bonjour")
    ana.send_media(game.group, "photo", "/vote Ben")
    game.say(ben, "/vote", reply_to=post)
    game.say(cleo, "Je vote pour toi", reply_to=post)
    game.say(dan, "Je vote Malo")
    assert ballots(game) == {"Ana": "Ben", "Ben": "Eve", "Cléo": "Eve", "Dan": "Eve"}
    ana.send_media(ana.private, "photo", "/parties")
    game.harness.wait_idle()
    assert "Le Tambour" in game.last(ana)


def test_a_reaction_is_no_act_of_the_author_and_an_edit_only_asks(party):
    game = party(PLAIN)
    ana, ben = game.users[:2]
    vote, command = game.say(ana, "Je vote Dan"), game.whisper(ana, "/vote Eve")
    game.harness.advance_to(game.harness.now + 3600)
    game.harness.stop_bot()
    game.harness.start_bot(RateLimit())
    before = (game.heard(), game.heard(ana), game.state.players[0].seen)
    for _ in range(PER_MINUTE["messages"] + 1):
        ben.react(vote)
    ana.react(command)
    game.harness.wait_idle()
    assert (game.heard(), game.heard(ana), game.state.players[0].seen) == before

    ana.edit(vote, "Je vote Eve !")  # as her ballot already is
    game.harness.wait_idle()
    assert game.heard() == before[0]
    ana.edit(vote, "Je vote Ben")
    game.harness.wait_idle()
    assert ballots(game) == {"Ana": "Eve"}
    game.tap(ana, "Ben", message=game.with_button(game.group, "Ne rien changer"))
    assert ballots(game) == {"Ana": "Ben"}

    game.go_to("day 1")
    heard = game.heard()
    ben.react(vote)  # too old to have a fingerprint
    game.harness.wait_idle()
    assert game.heard() == heard


def test_a_typed_forbidden_vote_takes_a_second_step_that_the_group_does_not_see(party):
    game = party("mort famine citoyen citoyen citoyen")
    mort, famine, citizen = game["mort"], game["famine"], game["citoyen"]
    game.go_to("day 1")
    before = len(texts(game.group))
    typed = [game.say(user, f"Je vote {mort.first_name}") for user in (famine, famine, citizen)]
    assert [reacted(game, message) for message in typed] == [["👌"]] * 3
    assert "n’est pas compté" in game.last(famine)
    assert famine.first_name not in ballots(game)
    game.say(famine, "Je vote blanc")
    assert "n’est pas compté" not in game.heard(famine) and "comptera" not in game.last(famine)

    game.say(famine, f"/vote {mort.first_name}")
    assert "comptera blanc" in game.tap(famine, "quand même")
    assert ballots(game)[famine.first_name] == mort.first_name
    assert reacted(game, game.say(famine, f"Je vote {citizen.first_name}")) == ["👌"]
    assert "a annulé ton bulletin" in game.last(famine)
    assert len(texts(game.group)) == before
    assert "comptera blanc" in game.tap(famine, mort, message=game.board)
    game.whisper(famine, "/vote")
    game.tap(famine, "Modifier")
    assert "comptera blanc" in game.tap(famine, citizen)


def test_a_target_counts_is_asked_about_or_is_talk_each_with_its_own_sign(party):
    game = party("cavalier cavalier citoyen citoyen citoyen")
    (wolf, ally), prey = game.holders("cavalier"), game.label(game["citoyen"])
    game.next_phase()
    talk = game.whisper(wolf, f"Je cible #{prey}# ?")
    assert (reacted(game, talk), game.last(ally)[-1], game.state.orders) == (["😈"], "?", [])

    game.whisper(wolf, f"On tue {prey}")
    question = game.with_button(wolf.private, "Ne rien changer")
    assert game.last(ally).endswith(f"On tue {prey}") and game.state.orders == []
    game.tap(wolf, prey, message=question)
    assert question.deleted and game.state.orders[0].picks == [prey]
    game.whisper(wolf, "Je retire ma cible")
    assert game.state.orders[0].passed

    order = game.whisper(wolf, f"Bon, je tue {prey}, suis-moi")
    assert reacted(game, order) == ["👌"]
    assert game.last(ally).endswith("suis-moi") and "Message transmis" in game.last(wolf)
    game.whisper(wolf, "je valide")
    assert not game.state.orders[0].sealed
    game.tap(wolf, "Oui, je valide")
    assert game.state.orders[0].sealed


def test_an_update_that_waits_keeps_what_may_be_an_order_and_is_still_told_from_an_edit(party):
    game = party(PLAIN)

    def stored(text):
        sent = game.say(game.host, text).as_json()
        received = Received(id=1, at=game.harness.now, update={"edited_message": sent})
        return redaction.to_store(game.harness.redis, received).update["edited_message"]

    for text in ("Ben a mon vote", "jv voter cle", "je dévote", "/unvote"):
        assert stored(text)["text"] == text
    talk = Message.de_json(stored("Si je vote #Ben#, on perd"))
    assert "Ben" not in talk.text
    assert fingerprints.has_changed(UnitOfWork(game.harness.redis, game.harness.now), talk) is False


def test_a_question_outlasts_a_pause_and_a_secret_order_but_not_its_author(party):
    game = party(PLAIN)
    ana, ben = game.users[:2]
    admin, substitute = game.newcomer("Yann"), game.newcomer("Zoé")
    game.group.promote(admin)
    game.tap(substitute, "🪑", game.group)
    first, second = asked(game, ana, "Je vote Clé"), asked(game, ben, "Je vote Clé")
    game.whisper(ben, "/testament")
    game.tap(ben, "Testament de vote")
    game.tap(ben, "Dan")
    game.say(admin, "/pause")
    assert game.tap(ana, "Cléo", message=first) == "Vote enregistré pour Cléo."
    game.say(admin, "/reprendre")
    assert not second.deleted
    game.say(admin, "/remplacer Ben")
    assert second.deleted
    game.say(ana, "Je vote Zoé")
    assert ballots(game)["Ana"] == "Ben"
