"""The opening of the game that is stored with all that a real bot keeps around it."""

from tests.support.party import Party


def open_until_the_first_night(harness):
    """The same people, chats, messages and updates each time, whoever draws which card."""
    game = Party(harness, "mort cavalier citoyen citoyen citoyen citoyen citoyen", "lightning=non")
    game.vote([game.host], "Ben")
    game.next_phase()
    game.whisper(game["mort"], "QUI, CE SOIR ?")
    game.whisper(game["cavalier"], "Je vote #Ana#")
    hunt = next(m for m in reversed(game["mort"].private.messages) if "La chasse\n" in m.text)
    game.tap(game["mort"], game["citoyen"], message=hunt)
    return game
