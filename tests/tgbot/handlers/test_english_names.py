"""Books, cards and sides are typed in either language, and listed in the reader's."""


def test_rules_and_decks_take_either_language(party):
    game = party()
    host = game.host
    game.say(host, "/new lang=en deck=Maverick, Little Pest, voyante, Scapegoat, Residents city wars")
    assert game.table.deck == ["maverick", "peste", "voyante", "bouc", "habitant"]
    for typed, shown in [("bouc émissaire", "Scapegoat"), ("seer", "Seer"), ("maire", "Mayor")]:
        game.say(host, f"/rules {typed}")
        assert shown in game.last().splitlines()[0]
    game.say(host, "/rules unicorn")
    assert "Pandemonic Maverick" in game.last() and "bouc" not in game.last()
    game.say(host, "/settings deck=Scapegaot")
    assert "Did you mean “Scapegoat”?" in game.last()
    game.say(host, "/settings deck=unicorn")
    assert "Little Pest" in game.last() and "appat" not in game.last()
    game.say(host, "/settings book=chess")
    assert "Werewolves" in game.last() and "city-wars" not in game.last()
    game.say(host, "/settings werewolves deck=zzz")
    assert "Witch" in game.last() and "sorciere" not in game.last()

    game.say(host, "/settings lang=fr")
    for typed, shown in [("the witch", "Sorcière"), ("Werewolves", "Loups-Garous")]:
        game.say(host, f"/regles {typed}")
        assert shown in game.last().splitlines()[0]
