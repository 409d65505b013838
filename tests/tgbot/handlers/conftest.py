import pytest

DECK = "mort,cavalier,dame,bibliothecaire,citoyen,citoyen,citoyen"


@pytest.fixture
def with_mj(party, harness):
    """Begins a game whose host is an MJ who does not play."""

    def begin(book="ankh-morpork", deck=DECK):
        game = party(users=[harness.telegram.user(f"J{n}") for n in range(deck.count(",") + 2)])
        game.say(game.host, f"/nouvelle {book} mj=oui deck={deck}")
        game.sign_up(game.users[1:])
        game.say(game.host, "/lancer")
        assert game.table.stage == "signup"  # the bot cannot write to the MJ yet
        game.tap(game.host, "Ouvrir la conversation", game.group)
        game.say(game.host, "/lancer")
        game.tap(game.host, "Ouvrir la console")
        return game

    return begin


@pytest.fixture
def setting_up(party, harness):
    def open_setup(size=6):
        game = party(users=[harness.telegram.user(f"J{n}") for n in range(size)])
        game.say(game.host, "/nouvelle")
        return game

    return open_setup
