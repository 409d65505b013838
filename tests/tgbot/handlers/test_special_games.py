"""Special games: the host's file, from the set-up to the new cards in play."""

import pytest

from core.books import BOOKS
from core.files.special_game import examples
from locales import house_rules
from locales.catalog import LANGUAGES
from locales.translator import Translator
from tests.support.party import texts

FILE = """
title = "La <b>fête</b>"
story = "Il était une fois <i>&</i>."
deck = ["Mort", "Détective", "Dame", "Citoyen", "Citoyen", "Citoyen"]

[options]
dame_faces = 10

[[card]]
name = "Détective"
side = "Citoyens"
text = "Tu enquêtes <une> fois."
powers = ["Bibliothécaire"]
uses = 1
"""


def send(game, content, user=None, chat=None, name="sp.toml", caption=""):
    user = user or game.host
    data = content.encode() if isinstance(content, str) else content
    user.send_document(chat or user.private, name, data, caption=caption)
    game.harness.wait_idle()


def test_a_special_game_is_announced_then_played(setting_up):
    game = setting_up()
    game.host.tap(game.with_button(game.group, "Partie spéciale"), "📎 Partie spéciale")
    game.harness.wait_idle()
    offered = [m.attachment.file.name for m in game.host.private.messages if m.attachment]
    assert offered == [*examples(), "loups-garous.toml", "mafia.toml"]
    send(game, FILE)
    assert "Fichier adopté" in game.last(game.host)
    assert "Détective" in game.last()
    assert "3 × Citoyen" not in game.heard()  # the host may yet become the MJ
    game.tap(game.host, "Ouvrir les inscriptions", game.group)
    heard = game.heard()
    assert "Partie spéciale : La <b>fête</b>" in heard
    assert "Dé de la Dame : 10 faces" in heard
    assert "Tu enquêtes <une> fois.\n⚙️ Les rayonnages : 1 fois dans la partie" in heard
    assert "3 × Citoyen" in heard
    game.sign_up()
    game.say(game.host, "/lancer")
    assert "📜 Il était une fois <i>&</i>." in game.heard()
    assert "10 faces" in game.heard(game["dame"])
    game.say(game.users[1], "/regles détective")
    assert "Tu enquêtes" in game.last()
    game.whisper(game.users[1], "/regles")
    game.tap(game.users[1], "Détective")
    assert "Tu enquêtes" in game.last(game.users[1])

    detective = game["detective"]
    game.go_to("night 1")
    game.tap(detective, game["mort"])
    game.go_to("day 1")
    assert "la Mort" in game.heard(detective)
    seen = len(detective.private.messages)
    game.go_to("night 2")
    assert "rayonnages" not in "".join(texts(detective.private, seen))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (FILE.replace("uses = 1", "combien = 1"), "Ligne 14 du fichier. Je ne connais pas la clé"),
        (FILE.replace('"Dame"', '"Damme"'), "Ligne 4 du fichier. Je ne connais pas la carte"),
        (FILE.replace('"Dame"', '"Détective"'), "Cette carte ne peut sortir qu’une fois"),
        (FILE.replace("= 10", "= 1000"), "Ligne 7 du fichier. « 1000 » ne convient pas"),
        (FILE.replace('side = "Citoyens"', "side = Citoyens"), "Ligne 11 du fichier. Ce n’est"),
        (FILE + "#" * 260_000, "Le fichier dépasse 256 ko"),
    ],
    ids=["key", "card", "twice", "number", "syntax", "size"],
)
def test_a_wrong_file_gets_its_line_and_cause_and_changes_nothing(setting_up, content, message):
    game = setting_up()
    before = game.table
    send(game, content)
    assert message in game.last(game.host)
    assert game.table == before


def test_all_of_a_files_mistakes_come_in_one_message(setting_up):
    game = setting_up()
    send(game, "".join(f"key{n} = <b>{n}\n" for n in range(60)))
    said = game.last(game.host)
    assert "Ligne 5 du fichier" in said and 'key4 = "<b>4"' in said
    assert "Ligne 20 du fichier" in said and "58, 59 et 60." in said


def test_no_game_begins_without_a_card_that_was_announced(setting_up):
    game = setting_up()
    send(game, FILE)
    game.tap(game.host, "Ouvrir les inscriptions", game.group)
    game.sign_up()
    game.whisper(game.host, f"/start deck_{game.table.id}")
    game.tap(game.host, "Détective")
    game.tap(game.host, "Vampire")
    game.say(game.host, "/lancer")
    assert "« Détective » a été annoncée" in game.last()
    assert game.table.stage == "signup"


def test_only_the_host_of_a_game_not_yet_begun_can_send_a_file(setting_up):
    game = setting_up()
    other = game.users[1]
    send(game, FILE, other)
    assert "tu n’en prépares aucune" in game.last(other)
    send(game, FILE, other, game.group)
    other.tap(game.with_button(game.group, "Partie spéciale"), "📎 Partie spéciale")
    game.harness.wait_idle()
    assert "Seul l’hôte" in game.last(other)
    game.tap(game.host, "Ouvrir les inscriptions", game.group)
    game.sign_up()
    game.say(game.host, "/lancer")
    send(game, FILE)
    assert "tu n’en prépares aucune" in game.last(game.host)
    assert game.table.special == ""


def test_a_file_in_the_group_opens_the_game_and_its_deck_is_no_secret(party):
    game = party()
    send(game, "title = ", chat=game.group, caption="/nouvelle")
    assert "Ligne 1" in game.last()
    send(game, FILE, chat=game.group, caption="/nouvelle")
    assert game.table.stage == "setup"
    assert "3 × Citoyen" in game.last()


def test_a_caption_with_arguments_opens_the_sign_up_and_overrides_the_file(party):
    game = party()
    file = FILE.replace("dame_faces", 'pace = "soiree"\ndame_faces')
    send(game, file, chat=game.group, caption="/nouvelle mj=oui pace=express")
    table = game.table
    assert (table.stage, table.host_is_mj, table.settings.pace) == ("signup", True, "express")
    assert "Tu enquêtes" in game.last()


def test_another_book_drops_a_file_only_once_agreed_and_then_drops_all_of_it(setting_up):
    game = setting_up()
    for label in ("Rythme", "Express"):
        game.tap(game.host, label, game.group)
    before = game.table.settings
    send(game, FILE.replace("dame_faces = 10", 'quiet_dawns = 3\nhour = "12:30"'))
    send(game, examples()["blackout.toml"])
    assert game.table.host_is_mj
    assert (game.table.settings.hour, game.table.settings.options.get("quiet_dawns")) == (
        "20:45",
        None,
    )
    for label in ("Livre", "Almuroz"):
        game.tap(game.host, label, game.group)
    assert "abandonne ta partie spéciale" in game.last()
    assert "Seul l’hôte" in game.tap(game.users[1], "Passer à", game.group)
    game.tap(game.host, "Ne rien changer", game.group)
    assert game.table.settings.cards
    for label in ("Livre", "Almuroz", "Passer à"):
        game.tap(game.host, label, game.group)
    assert game.table.settings == before.model_copy(update={"book": "almuroz"})
    assert (game.table.special, game.table.deck, game.table.host_is_mj) == ("", None, False)


def test_a_free_form_order_goes_to_the_mj_alone(setting_up):
    game = setting_up(size=10)
    mj, players = game.host, game.users[1:]
    send(game, examples()["blackout.toml"])
    assert "Tu en es le MJ" in game.last(mj)
    assert "il lui faut un MJ" in game.tap(mj, "Jouer plutôt", game.group)
    game.tap(mj, "Ouvrir les inscriptions", game.group)
    game.sign_up(players)
    assert "Voyante" not in game.heard()
    game.say(mj, "/lancer")
    game.say(mj, f"/hote {game.label(players[0])}")
    assert "il lui faut un MJ" in game.last()
    game.go_to("night 1")
    courier = game["courier"]
    assert "Whose door" in game.last(courier)
    game.whisper(courier, "Chez J3 :\n<fuis> !")
    game.tap(courier, "Courier")
    assert f"Ordre libre de {game.label(courier)} (Courier) :\nChez J3 :\n<fuis> !" in game.last(mj)
    others = [user for user in players if user is not courier]
    assert "<fuis>" not in "".join(game.heard(user) for user in [None, *others])


def test_a_seated_host_cannot_bring_in_a_card_that_needs_an_mj(party):
    game = party()
    game.say(game.host, "/nouvelle city-wars")
    game.sign_up()
    send(game, examples()["blackout.toml"])
    assert "il lui faut un MJ" in game.last(game.host)
    assert game.table.settings.cards == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_house_rule_can_be_announced(book, language):
    changed = {
        name: next((v for v in rule.values if v != rule.default), None)
        if rule.values
        else rule.default + 1
        for name, rule in book.house_rules.items()
    }
    lines = house_rules.changes(Translator(language, book=book.name), book, changed).splitlines()
    assert len(set(lines)) == len(book.house_rules)
