"""Every power that one effect makes, and books drawn from them."""

from itertools import product
from random import Random

from core.books.written import library
from core.books.written.effects import CHOSEN, EFFECTS, MOMENTS
from core.books.written.model import Effect, WrittenBook, WrittenCard, WrittenPower, WrittenSide

# A host may write anything.
ODD = "<b>&{ $who }"
SIDES = (
    WrittenSide(id="bourg", name=f"Bourg {ODD}"),
    WrittenSide(id="ogres", name="Ogres", hunts=True, meets=True, wins="parity"),
    WrittenSide(id="ermites", name="Ermites", meets=True, wins="all", tag="sceau"),
    WrittenSide(id="badauds", name="Badauds", wins="alive"),
)
PLAIN = (
    WrittenCard(id="manant", name=f"Manant {ODD}", side="bourg"),
    WrittenCard(id="ogre", name="Ogre", side="ogres", text=ODD),
)
TAGS = (("sceau", f"sceau {ODD}"), ("fil", "fil"))
CAUSED = ("attacked", "death", "dies")
WORDS = {
    "": [""],
    "side": ["ogres", "bourg"],
    "card": ["manant", "ogre"],
    "tag": ["sceau", "fil"],
    "number": ["1", "2"],
    "from": ["", "hunt", "ogres", "bourg"],
}
KEYS = (
    *({flag: True} for flag in ("with_pack", "meets", "listens", "pierces", "unseen")),
    *({"immune": (to,)} for to in ("kill", "block", "join")),
    *({"weight": weight} for weight in (0, 0.5, 2)),
    *({"seems": side} for side in ("ogres", "ermites")),
    *({"order": "night", "order_uses": uses} for uses in (None, 1)),
    {"order": "day"},
)


def card_with(*powers, **keys):
    return WrittenCard(**{"id": "x", "name": "X", "side": "bourg"} | keys, powers=powers)


def power(when, verb, word="", **keys):
    on = "picked" if keys.get("pick") else "me"
    do = (Effect(verb=verb, word=word),)
    return WrittenPower(**{"name": "x", "when": when, "on": on, "do": do} | keys)


def _aims(when):
    for pick in range(4 if when == "night" else 2 if when in (*CHOSEN, "death") else 1):
        ons = ["me", "neighbours", "around", *(["picked"] if pick else [])]
        ons += ["culprit"] if when in ("visited", *CAUSED) else []
        yield from ((pick, on, "") for on in ons)
        yield from ((pick, "side", "ogres"), (pick, "random", "ogres"), (pick, "tag", "sceau"))


def every_power():
    for when, (verb, unit) in product(MOMENTS, EFFECTS.items()):
        if when not in unit.moments or (when == "tie" and verb != "condemn"):
            continue
        words = [""] if when in unit.bare_moments else WORDS[unit.word]
        for (pick, on, on_word), word in product(_aims(when), words):
            needed = unit.on or ("picked" if unit.pick else on)
            if unit.pick in (None, pick) and on == needed:
                yield WrittenPower(
                    name=verb.split()[0],
                    when=when,
                    whose="bourg" if when == "dies" else "",
                    pick=pick,
                    on=on,
                    on_word=on_word,
                    do=(Effect(verb=verb, word=word),),
                )


POWERS = list(every_power())


def book_of(*cards, sides=SIDES):
    data = WrittenBook(base="libre", sides=sides, cards=(*PLAIN, *cards), tags=TAGS)
    return library.register(data)


def random_book(seed, size):
    """Each effect is as likely as another, but for those that end a game."""
    random, cards = Random(seed), []
    verbs = [verb for verb in EFFECTS if verb != "win now" or seed % 4 == 0]
    for number in range(size):
        powers = []
        for place, verb in enumerate(random.sample(verbs, 3)):
            drawn = random.choice([each for each in POWERS if each.do[0].verb == verb])
            label = random.choice([f"Tour {place} {ODD}", ""])
            if verb == "introduce":
                drawn = drawn.model_copy(
                    update={"do": (Effect(verb="tag", word=drawn.do[0].word), *drawn.do)}
                )
            changes = {"name": f"tour-{place}", "label": label, "until_no": verb == "see any"}
            powers.append(drawn.model_copy(update=changes))
        keys = random.choice(KEYS) | random.choice(KEYS)
        side = random.choice([*SIDES, SIDES[0], SIDES[0]]).id
        name = f"Carte {number} {ODD}"
        cards.append(WrittenCard(id=f"carte-{number}", name=name, side=side, powers=powers, **keys))
    return book_of(*cards)
