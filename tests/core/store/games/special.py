"""A special game with an MJ, a borrowed power and a free-form order, stored in its first night."""

from tests.core.store.games import phones
from tests.support.party import Party

SIZE = 8
CAST = ("angua", "planteur", "mort", "cavalier")
FILE = """
title = "La Guilde"
story = "Le brouillard monte."
deck = ["mort", "cavalier", "Angua", "Planteur", "citoyen", "citoyen", "citoyen"]

[options]
lightning = false

[[card]]
name = "Angua"
side = "citoyens"
text = "Deux fois, tu renifles un joueur."
powers = ["bibliothecaire"]
uses = 2

[[card]]
name = "Planteur"
side = "citoyens"
text = "Chaque nuit, tu vends une saucisse."
order = "nuit"
ask = "À qui vends-tu ta saucisse ?"
"""


def open_a_special_game(harness):
    game = Party(harness, users=phones.people(harness, SIZE))
    mj = game.host
    game.say(mj, "/nouvelle")
    mj.send_document(mj.private, "guilde.toml", FILE.encode())
    harness.wait_idle()
    game.tap(mj, "Ouvrir les inscriptions", game.group)
    game.sign_up(game.users[1:])
    game.say(mj, "/lancer")
    game.vote([game["mort"]], game["citoyen"])
    game.go_to("night 1")
    game.tap(game["angua"], game["mort"])
    game.whisper(game["planteur"], "Au Patricien, sans moutarde.")
    game.tap(game["planteur"], "Planteur")
    game.whisper(game["cavalier"], "Qui, ce soir ?")
    game.tap(game["cavalier"], "Repaire")
    game.whisper(game["mort"], "cible qui tu veux")
    for label in ("Ouvrir la console", "Écrire à", game["angua"]):
        game.tap(mj, label)
    game.whisper(mj, "Ça sent le soufre.")
    return game
