"""Typed orders in a written book."""

from tests.support.party import NAMES
from tests.tgbot.handlers.test_special_games import send

FILE = """
book = "libre"
deck = ["Ogre", "Loup", "Mage", "Garde", "Paysan", "Paysan", "Paysan"]
options = { opening = "talk", lightning = false }
side = [{ name = "Village" }, { name = "Meute", hunts = true }]

[[card]]
name = "Loup"
side = "Meute"

[[card]]
name = "Ogre"
side = "Meute"
power = [{ name = "dévore", when = "night", pick = 1, do = "kill", rounds = "odd" }]

[[card]]
name = "Mage"
side = "Village"
power = [
  { name = "Jette <un> sort", when = "night", pick = 3, do = "tag maudit" },
  { when = "night", pick = 2, do = "détourne" },
  { name = "soigne", when = "night", pick = 1, do = "protect" },
]

[[card]]
name = "Garde"
side = "Village"
power = [{ name = "tire", when = "death", pick = 1, do = "kill" }]

[[card]]
name = "Paysan"
side = "Village"
"""


def at_night(party, harness):
    game = party(users=[harness.telegram.user(n) for n in NAMES[:7]])
    send(game, FILE, chat=game.group, caption="/nouvelle lang=fr")
    game.sign_up()
    game.say(game.host, "/lancer")
    game.go_to("night 1")
    return game, *map(game.label, game.holders("paysan"))


def orders_of(game, user):
    return [order.picks for order in game.state.orders if order.player == game.label(user)]


def test_each_power_takes_its_names_and_can_be_withdrawn(party, harness):
    game, one, two, three = at_night(party, harness)
    mage = game["mage"]
    for text in (f"je jette un sort à {one}, {two} et {three}", f"détourne {two} vers {one}"):
        game.whisper(mage, text)
    game.whisper(mage, f"soigne {one}")
    typed = game.whisper(mage, f"Soigner {two}")
    standing = [[one, two, three], [two, one], [two]]
    assert orders_of(game, mage) == standing and two in game.last(mage)

    for text in ("je me soigne", f"soigne {one} ?", f"détourne {one}", f"soigne {one} et {three}"):
        game.whisper(mage, text)
        assert orders_of(game, mage) == standing and mage.private.messages[-1].buttons
    mage.edit(typed, f"soigne {three}")
    game.say(mage, f"soigne {three}")
    assert orders_of(game, mage) == standing
    game.whisper(mage, "soigne none")
    assert orders_of(game, mage) == [*standing[:2], []]

    game.whisper(game["paysan"], f"soigne {two}")
    assert "pas compté" in game.last(game["paysan"]) and not orders_of(game, game["paysan"])


def test_a_hunter_carries_and_is_asked_when_a_verb_has_two_meanings(party, harness):
    game, one, *_ = at_night(party, harness)
    ogre, wolf = game["ogre"], game["loup"]
    game.whisper(ogre, f"je dévore {one}")
    assert orders_of(game, ogre) == []
    assert [b.text for b in ogre.private.messages[-1].buttons][:2] == ["Dévore", "La chasse"]
    assert "je dévore" not in game.heard(wolf)
    for text, carries in (("carry", True), ("carry none", False), ("Je mène la chasse", True)):
        game.whisper(wolf, text)
        assert any(o.power == "carry" and not o.passed for o in game.state.orders) == carries
    game.go_to("night 2")
    game.whisper(ogre, f"je dévore {one}")
    assert [(order.power, order.picks) for order in game.state.orders] == [("target", [one])]


def test_a_typed_afterword_waits_for_its_button(party, harness):
    game, *_ = at_night(party, harness)
    guard, wolf = game["garde"], game["loup"]
    game.go_to("day 1")
    game.burn(guard)
    game.whisper(guard, "tire moi")
    game.whisper(guard, f"je tire sur {game.label(wolf)}")
    assert game.is_alive(wolf)
    game.tap(guard, "Confirmer")
    assert not game.is_alive(wolf)


def test_a_typed_vote_can_close_the_day_and_a_later_one_is_refused(party):
    game = party(5, "verdict=hammer opening=council", book="loups-garous")
    ana, ben, cleo, dan, eve = game.users
    game.say(eve, "Je vote Ana ou Ben")
    question = game.group.messages[-1]
    assert question.buttons
    game.say(ana, "Je vote Dan")
    game.say(ben, "/vote Dan")
    game.whisper(cleo, "/vote Dan")
    assert game.state.step == "dusk"
    assert question not in game.group.messages or not question.buttons
    for voter, text in ((dan, "Je vote Ana"), (ana, "Je retire mon vote"), (ben, "/devote")):
        game.say(voter, text)
        assert "vote" in game.last() and game.group.messages[-1].from_bot
    game.next_phase()
    assert not game.is_alive(dan)


def test_a_shipped_power_answers_to_its_name_in_either_language(party):
    game = party("loup-garou voyante villageois villageois villageois", book="loups-garous")
    game.go_to("night 1")
    seer, others = game["voyante"], map(game.label, game.holders("villageois"))
    for verb, name in zip(("je sonde", "probe", "Sonder"), others, strict=True):
        game.whisper(seer, f"{verb} {name}")
        assert orders_of(game, seer) == [[name]]
