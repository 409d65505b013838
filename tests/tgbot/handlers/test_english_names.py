"""Books, cards and sides are typed in either language, and listed in the reader's."""


def test_rules_and_decks_take_either_language(party):
    game = party()
    host = game.host
    game.say(host, "/language en")
    for typed, shown, identifier in [
        ("city wars deck=Scapegaot", "Did you mean “Scapegoat”?", "bouc"),
        ("city wars deck=unicorn", "Little Pest", "appat"),
        ("chess", "Werewolves", "city-wars"),
        ("werewolves deck=zzz", "Witch", "sorciere"),
    ]:
        game.say(host, f"/new {typed}")
        assert shown in game.last() and identifier not in game.last()

    game.say(host, "/new deck=Maverick, Little Pest, voyante, Scapegoat, Residents city wars")
    assert game.table.deck == ["maverick", "peste", "voyante", "bouc", "habitant"]
    for typed, shown in [("bouc émissaire", "Scapegoat"), ("seer", "Seer"), ("maire", "Mayor")]:
        game.say(host, f"/rules {typed}")
        assert shown in game.last().splitlines()[0]
    game.say(host, "/rules unicorn")
    assert "Pandemonic Maverick" in game.last() and "bouc" not in game.last()

    game.say(host, "/language fr")
    for typed, shown in [("witch", "Sorcière"), ("Werewolves", "Loups-Garous")]:
        game.say(host, f"/regles {typed}")
        assert shown in game.last().splitlines()[0]
