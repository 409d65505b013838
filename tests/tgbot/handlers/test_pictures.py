"""Pictures, from the host's caption to the players' phones."""

import pytest

from tests.support import ROOT
from tests.support.party import texts
from tgbot.fake_telegram.calls import PlannedFault
from tgbot.fake_telegram.errors import NoReply
from tgbot.render.pictures import card_back
from tgbot.sender import api

DECK = "mort,dame,citoyen,citoyen,citoyen"


def send(game, caption, kind="photo", user=None, chat=None, **how):
    user = user or game.host
    message = user.send_media(chat or user.private, kind, caption, **how)
    game.harness.wait_idle()
    return message


def shown(chat):
    return [message for message in chat.messages if message.from_bot and message.media]


def files(chat):
    return [message.attachment for message in shown(chat)]


def edit(game, message, caption):
    game.host.edit(message, caption)
    game.harness.wait_idle()


@pytest.fixture
def signed_up(party):
    game = party()
    game.say(game.host, f"/nouvelle ankh-morpork deck={DECK}")
    game.sign_up()
    return game


def test_everyone_is_dealt_one_blurred_picture_and_the_group_sees_what_is_shown(signed_up):
    game = signed_up
    dame, night, condemned = (send(game, name) for name in ("la Dame", "nightfall", "Condamnation"))
    send(game, "Mort", "animation")
    assert "mêlent photos et GIF" in game.last(game.host)
    game.say(game.host, "/lancer")

    dealt = [message for user in game.users for message in shown(user.private)]
    assert [message.chat for message in dealt] == [user.private for user in game.users]
    assert {(each.spoiler, each.silent, each.text) for each in dealt} == {
        (True, True, dealt[0].text)
    }
    assert files(game["dame"].private) == [dame.attachment]
    assert shown(game["mort"].private)[0].media == "animation"
    assert shown(game["citoyen"].private)[0].file_data == card_back()
    assert shown(game.group) == []

    game.go_to("day 1")
    game.burn(game["dame"])
    assert files(game.group) == [each.attachment for each in (night, condemned, dame, night)]
    assert shown(game.group)[2].text.startswith(f"🃏 {game.label(game['dame'])}")


def test_the_host_corrects_replaces_moves_and_removes_a_picture(setting_up):
    game = setting_up()
    host = game.host
    game.tap(host, "Images", game.group)
    assert "Aucune image" in game.last(host)
    first = send(game, "bibliotécaire")
    assert ("Voulais-tu dire Le Bibliothécaire" in game.last(host), game.table.pictures) == (
        True,
        {},
    )
    game.tap(host, "Bibliothécaire")
    assert game.table.pictures["card:bibliothecaire"].file == first.attachment.file_id

    second = send(game, "BIBLIOTHECAIRE !")
    assert "Image remplacée" in game.last(host)
    edit(game, second, "n’importe quoi")
    assert "garde l’image" in game.last(host)
    edit(game, second, "quiet_dawn")
    assert list(game.table.pictures) == ["quiet_dawn"]

    game.tap(host, "Toutes les images")
    game.tap(host, "Aube calme")
    assert files(host.private) == [second.attachment]
    assert game.tap(host, "Retirer") == "Image retirée."
    assert game.table.pictures == {}


def test_a_caption_names_a_card_as_the_games_theme_does(setting_up):
    game = setting_up()
    theme = ROOT / "core" / "files" / "examples" / "station-borealis.toml"
    game.host.send_document(game.host.private, theme.name, theme.read_bytes())
    game.harness.wait_idle()
    send(game, "le Parasite")
    send(game, "biologiste")
    assert "la carte Biologiste" in game.last(game.host)
    assert set(game.table.pictures) == {"card:loup-garou", "card:voyante"}


def test_what_is_not_kept_is_said_not_to_be(signed_up):
    game, host, other = signed_up, signed_up.host, signed_up.users[1]
    host.send_document(host.private, "dame.png", b"picture", "Dame")
    game.harness.wait_idle()
    assert "pas un fichier" in game.last(host)
    send(game, "Dame", user=other)
    assert "Seul l’hôte" in game.last(other)
    send(game, "Dame", user=other, chat=game.group)
    send(game, "Mon chat", chat=game.group)
    assert game.table.pictures == {}

    kept = send(game, "Aube", album="1")
    send(game, None, album="1")
    assert "n’a pas de légende" in game.last(host)
    send(game, "victory", chat=game.group)
    assert "Victoire" in game.last()
    assert list(game.table.pictures) == ["dawn", "victory"]

    game.say(host, "/lancer")
    before = game.table.pictures
    send(game, "Dame")
    assert "ni gardée ni transmise" in game.last(host)
    edit(game, kept, "Conseil")
    assert "ne changent plus" in game.last(host)
    assert game.table.pictures == before
    assert [user for user in game.users if shown(user.private)] == []

    other.open_link(f"https://t.me/conseil_bot?start=pictures_{game.table.id}")
    game.harness.wait_idle()
    game.tap(other, "Aube")
    assert files(other.private) == [kept.attachment]
    remove = f"unpicture|{game.table.id}|dawn"
    assert "Seul l’hôte" in game.forge(other, other.private.messages[-1], remove)
    assert "déjà commencé" in game.forge(host, host.private.messages[-1], remove)


def test_nobody_else_sees_the_pictures_of_a_secret_deck(setting_up):
    game = setting_up()
    host, other = game.users[:2]
    game.tap(host, "MJ", game.group)
    game.tap(host, "Composition", game.group)
    game.tap(host, "Dame")
    send(game, "Dame")
    game.tap(other, "Images", game.group)
    assert "paquet est secret" in game.last(other)
    forged = f"picture|{game.table.id}|card:dame"
    assert "paquet est secret" in game.forge(other, other.private.messages[-1], forged)


def test_a_picture_that_fails_holds_up_nothing_and_costs_no_time(signed_up, monkeypatch):
    game = signed_up
    send(game, "Dame", "animation")
    send(game, "nightfall")
    game.expected_errors += ["wrong file identifier", "Bad Gateway"]
    game.telegram.fail("sendAnimation", 400, "Bad Request: wrong file identifier", times=9)
    game.telegram.fail("sendPhoto", 502, "Bad Gateway", chat=game.group)
    game.say(game.host, "/lancer")
    assert shown(game["dame"].private)[0].file_data == card_back()

    game.go_to("day 1")
    assert "La nuit 1 tombe" in game.heard()
    tried = [call for call in game.telegram.rejected if call.method == "sendPhoto"]
    assert (len(tried), shown(game.group)) == (1, [])

    monkeypatch.setattr(api, "PICTURE_SECONDS", 0.1)
    game.expected_errors += ["TimeoutError", "no reply"]
    game.telegram.plan("sendPhoto", PlannedFault(NoReply(seconds=600)))
    game.go_to("day 2")
    assert "Jour 2" in game.board.text
    assert shown(game.group) == []
    assert not any(word in game.heard() for word in ("panne", "Telegram"))


def test_texts_pass_the_pictures_that_wait_and_a_substitute_gets_the_seats(party):
    game = party(admin=False)
    game.say(host := game.host, f"/nouvelle@conseil_bot ankh-morpork deck={DECK}")
    game.sign_up()
    pictures = [send(game, name) for name in ("nightfall", "council", "dos")]
    game.say(host, "/lancer@conseil_bot")
    game.group.mute_bot()
    game.expected_errors.append("not enough rights")
    game.go_to("day 1")
    game.group.mute_bot(False)
    game.harness.advance_to(game.harness.now + 3600)
    assert "La nuit 1 tombe" in game.heard()
    assert game.group.messages[-2:] == shown(game.group)
    assert files(game.group) == [each.attachment for each in pictures[:2]]

    substitute, leaving = game.newcomer("Zoé"), game.users[1]
    game.tap(substitute, "🪑", game.group)
    game.whisper(leaving, "/abandon")
    game.tap(leaving, "J’abandonne")
    game.say(host, f"/remplacer@conseil_bot {leaving.first_name}")
    assert files(substitute.private) == [pictures[2].attachment]


def test_the_mj_narrates_and_whispers_with_a_picture(with_mj):
    game = with_mj()
    mj, dame = game.host, game["dame"]
    game.tap(mj, "Raconter")
    storm = send(game, "L’orage gronde.", spoiler=True, album="1")
    assert "Avec ton image" in game.last(mj)
    assert shown(game.group) == []
    game.tap(mj, "Envoyer à tout le groupe")
    assert "L’orage gronde." in texts(game.group)[-2]
    assert [(m.attachment, m.spoiler) for m in shown(game.group)] == [(storm.attachment, True)]

    clue = send(game, None, "animation", album="1")
    for label in ("Autre destinataire", game.label(dame), "📤 Envoyer"):
        game.tap(mj, label)
    assert [user for user in game.users if files(user.private)] == [dame]
    assert files(dame.private) == [clue.attachment]
    game.whisper(dame, "Qui est-ce ?", reply_to=shown(dame.private)[0])
    assert "Qui est-ce ?" in game.last(mj)

    game.expected_errors.append("wrong file identifier")
    game.telegram.fail("sendPhoto", 400, "Bad Request: wrong file identifier")
    send(game, "Regarde.", reply_to=mj.private.messages[-1])
    game.tap(mj, "📤 Envoyer")
    assert "Regarde." in texts(dame.private)[-2]
    assert "Il y avait ici une image" in game.last(dame)
