"""A host's own written book: its file, its set-up, and its cards at the limits."""

import threading

from core.files import shelf, special_game
from tests.support.party import find_button, spaced, texts

VERB = "ensorcelle" * 4
FILE = f"""
title = "La Forêt"
book = "loups-garous"
deck = ["Loup-Garou", "Mage", "Villageois", "Villageois", "Druide", "Druide"]

[[side]]
name = "Cercle"
meets = true

[[side]]
name = "Fantômes"

[[card]]
name = "Mage"
side = "village"
text = "Tu ne fais <rien> du tout."
power = [
  {{ name = "{VERB}", when = "night", pick = 3, do = "see card" }},
  {{ name = "veille", when = "night", do = "protect", ask = "Veilles-tu ?" }},
  {{ name = "{VERB[1:]}", when = "death", pick = 1, do = "kill" }},
]

[[card]]
name = "Druide"
side = "cercle"
meets = true
"""
SIXTY = 'book = "mafia"\n' + "".join(
    f'[[card]]\nname = "{n} {"龍" * 27}"\nside = "town"\ntext = "{"Long. " * 130}"\n'
    for n in range(29)
)


def send(game, content, chat=None, caption=""):
    data = content.encode() if isinstance(content, str) else content
    game.host.send_document(chat or game.host.private, "livre.toml", data, caption=caption)
    game.harness.wait_idle()


def follow(game, label):
    message = game.with_button(game.group, label)
    game.host.tap(message, find_button(message, label))
    game.harness.wait_idle()


def begin(game, players=None):
    game.tap(game.host, "Ouvrir les inscriptions", game.group)
    game.sign_up(players)
    game.say(game.host, "/lancer")
    assert game.table.stage == "running"


def test_the_setup_sends_each_book_as_a_file_that_plays_as_that_book(setting_up):
    game = setting_up()
    follow(game, "Partie spéciale")
    files = {m.file_name: m.file_data for m in game.host.private.messages}
    for name in shelf.SHIPPED:
        send(game, files[f"{name}.toml"])
        assert "Fichier adopté" in game.last(game.host)
        assert game.table.settings.book == name
        assert "🆕" not in game.last()


def test_a_hosts_cards_are_described_warned_of_and_played(setting_up):
    game = setting_up()
    send(game, FILE)
    assert "Fichier adopté" in game.last(game.host)
    assert "⚠️ Ligne 10 du fichier" in game.last(game.host)
    assert "Nouvelles cartes : Mage et Druide" in game.last()
    begin(game)
    assert "Fantômes" in game.heard()
    mage, wolf, (druid, other) = game["mage"], game["loup-garou"], game.holders("druide")
    game.whisper(druid, "/regles mage")
    claim, _, description = game.last(druid).partition("⚙️")
    assert "Tu ne fais <rien> du tout." in claim
    assert "trois autres joueurs" in description

    game.whisper(druid, "Bonsoir")
    for room in ("Cercle", "Druide"):
        assert find_button(druid.private.messages[-1], room)
    game.tap(druid, "Salon « Druide »")
    assert "Bonsoir" in game.last(other)

    will = game.with_button(mage.private, game.label(wolf))
    for name in (wolf, druid):
        game.tap(mage, name, message=will)
    game.go_to("night 1")
    assert "Veilles-tu ?" in game.heard(mage)
    game.tap(mage, "✦ Veille")
    seeing = next(m for m in mage.private.messages[::-1] if "3" in m.text and len(m.buttons) > 5)
    for name in (wolf, druid, other):
        game.tap(mage, name, message=seeing)
    old_button = find_button(seeing, "Rien").data
    game.tap(wolf, mage)
    game.go_to("day 1")
    assert game.is_alive(mage)
    assert game.heard(mage).count("Druide") >= 2
    assert "phase passée" in game.forge(mage, seeing, old_button)

    game.burn(mage)
    assert not game.is_alive(wolf)


def test_a_file_opens_the_signup_from_its_caption(party):
    game = party()
    send(game, FILE, game.group, caption="/nouvelle verdict=hammer")
    table = game.table
    assert (table.stage, table.settings.options) == ("signup", {"verdict": "hammer"})


def test_every_mistake_of_a_file_is_in_one_answer(setting_up):
    game = setting_up()
    card = '[[card]]\nname = "C{}"\nside = "les habitants du grand village voisin"\n'
    for count in (9, 37):
        before = len(game.host.private.messages)
        send(game, 'book = "loups-garous"\n' + "".join(map(card.format, range(count))))
        (answer,) = texts(game.host.private, before)
        assert all(str(4 + 3 * n) in answer for n in range(count))
        assert ("À revoir aussi" in answer) == (count == 37)
    assert game.table.settings.book == "ankh-morpork"


def test_a_file_that_is_being_checked_delays_no_other_players_tap(party, monkeypatch):
    running = party("mort cavalier dame citoyen citoyen")
    game = party(users=running.users)
    game.say(game.host, "/nouvelle")
    has_begun, may_end, read = threading.Event(), threading.Event(), special_game.read_special

    def slowly(*arguments):
        has_begun.set()
        assert may_end.wait(60)
        return read(*arguments)

    monkeypatch.setattr(special_game, "read_special", slowly)
    game.host.send_document(game.group, "livre.toml", FILE.encode())
    try:
        assert has_begun.wait(30)
        voter = running.users[1]
        assert (
            "enregistré" in voter.tap(running.board, find_button(running.board, "Ana")).wait().text
        )
        assert "Seul l’hôte" in voter.tap(*button_of(game, "Annuler")).wait().text
    finally:
        may_end.set()
    game.harness.wait_idle()
    assert game.table.special == "La Forêt"
    assert "⚠️ Ligne 10" in game.last()


def button_of(game, label):
    message = game.with_button(game.group, label)
    return message, find_button(message, label)


def all_pages(game, label):
    """The buttons of the latest private message that hold this label, page after page."""
    found, page = set(), 1
    while True:
        message = game.host.private.messages[-1]
        found |= {spaced(button.text) for button in message.buttons if label in button.text}
        if str(page := page + 1) not in [button.text for button in message.buttons]:
            return found
        game.tap(game.host, str(page))


def test_sixty_cards_fit_the_editor_the_rules_and_the_console(setting_up):
    game = setting_up(7)
    game.tap(game.host, "Être MJ", game.group)
    send(game, SIXTY)
    assert "29 nouvelles cartes" in game.last()
    follow(game, "Composition")
    assert len(all_pages(game, "➕")) == 60
    game.whisper(game.host, "/regles")
    assert len(all_pages(game, "龍")) == 29

    said = len(game.group.messages)
    begin(game, game.users[1:])
    assert "trop longues pour tenir ici" in texts(game.group, said)[0]
    game.whisper(game.host, "/mj")
    player = game.users[1]
    game.tap(game.host, "Cartes et rôles")
    game.tap(game.host, "Changer une carte")
    game.tap(game.host, player)
    assert len(all_pages(game, "龍")) == 29
    game.tap(game.host, "28 龍")
    game.tap(game.host, game.host.private.messages[-1].buttons[0].text)
    assert "28 龍" in game.heard(player)


def test_a_written_card_with_a_free_order_needs_an_mj_and_reaches_them(setting_up):
    game = setting_up()
    send(
        game,
        'book = "mafia"\ndeck = ["Goon", "Oracle", "Townie", "Townie", "Townie"]\n'
        '[[card]]\nname = "Oracle"\nside = "town"\norder = "night"\nask = "Que demandes-tu ?"',
    )
    assert "Tu en es le MJ" in game.last(game.host)
    assert "il lui faut un MJ" in game.tap(game.host, "Jouer plutôt", game.group)
    begin(game, game.users[1:])
    game.go_to("night 1")
    oracle = game["oracle"]
    game.tap(oracle, "Écrire")
    game.whisper(oracle, "Qui ment ?")
    game.whisper(game.host, "/mj")
    game.tap(game.host, "Ordres")
    assert "Oracle : Qui ment ?" in game.last(game.host)
