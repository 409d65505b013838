"""Written books composed at random from the whole vocabulary (W1 to W15)."""

import tomli_w

from core.books import book_of
from core.engine.decks import Hand
from core.engine.state import Settings
from core.files.special_game import read_special
from tests.support.party import NAMES

TAGS = ("ink", "wax")
CHOSEN = ("start", "night", "victim", "day")
# Each moment as often as it is worth trying.
MOMENTS = (
    *["night"] * 12,
    *("start", "victim", "day", "death", "attacked", "visited", "dies") * 2,
    *("afterword", "afterword", "deal", "dawn", "tie", "condemned"),
)
ANYWHERE = (
    *("kill", "kill", "see card", "see side", "see any {side}", "show any {side}", "reveal"),
    *("tag {tag}", "tag {tag}", "introduce {tag}", "join {side}", "become {card}", "strip"),
    *("votes 1", "votes 2", "ban", "ban always", "win"),
)
PROTECTIONS = ("protect", "protect from hunt", "protect from {side}")
ONLY_AT = {
    "night": (*PROTECTIONS, "kill", "guard", "frame {side}", "see visits", "see visitors"),
    "victim": PROTECTIONS,
    "day": ("protect",),
    "attacked": ("survive",),
    "condemned": ("survive",),
}
AIMED = {"block": 1, "swap": 2, "redirect": 2}
CAUSES = ("by hunt", "by council", "by tie", "by grief", "by {side}")
WITH_A_CULPRIT = ("visited", "attacked", "death", "dies")


class RandomBook:
    """`file` is its TOML, as data, and `book` what the reader makes of it."""

    def __init__(self, random, cards=8):
        self._random = random
        self._tags = []  # those that the card being composed gives
        sides = self._sides()
        self.sides = [side["name"] for side in sides]
        self.cards = [f"role{letter}" for letter in "abcdefghijklmnop"[:cards]]
        options = {
            "opening": random.choice(["election", "talk", "council"]),
            "verdict": random.choice(["most", "most", "hammer", "majority"]),
            "reveal": random.choice(["card", "side", "nothing"]),
            "leader_weight": random.choice([1, 2]),
        }
        plain = [{"name": "farmer", "side": "town"}, {"name": "beast", "side": "wild"}]
        composed = [self._card(number) for number in range(cards)]
        self.file = {"book": "libre", "options": options, "side": sides, "card": plain + composed}
        self._use_only_given_tags()
        saved = tomli_w.dumps(self.file).encode()
        self.book = book_of(read_special(saved, Settings(book="ankh-morpork")).settings)

    def hands(self, size):
        cards = ["beast", "farmer", "farmer", *self._random.choices(self.cards, k=size - 3)]
        self._random.shuffle(cards)
        return [
            Hand(name, card, self.book.card_named[card].side)
            for name, card in zip(NAMES, cards, strict=False)
        ]

    def _chance(self, odds):
        return self._random.random() < odds

    def _one(self, *phrases):
        choice = self._random.choice
        tag = choice(self._tags or TAGS)
        return choice(phrases).format(side=choice(self.sides), card=choice(self.cards), tag=tag)

    def _sides(self):
        ways = ("peace", "parity", "last", "alive", "never", f"all {TAGS[0]}")
        sides = [
            {"name": "town"},
            {"name": "wild", "hunts": True, "wins": self._random.choice(["last", "parity"])},
        ]
        for name in ("guild", "sect")[: self._random.randint(0, 2)]:
            sides.append({"name": name, "wins": self._random.choice(ways)})
            sides[-1]["meets"] = self._chance(0.4)
        return self._random.sample(sides, len(sides))

    def _card(self, number):
        self._tags = []
        card = {"name": self.cards[number], "side": self._one("town", "town", "{side}")}
        if card["side"] != "wild" and self._chance(0.08):
            card["with"] = "wild"
        traits = {
            "seems": self._one("{side}"),
            "meets": True,
            "listens": True,
            "weight": self._random.choice([0, 2, 2, 3]),
            "immune": self._random.sample(["kill", "block", "join"], self._random.randint(1, 2)),
            "pierces": True,
            "unseen": True,
        }
        card |= {key: value for key, value in traits.items() if self._chance(0.1)}
        if number and self._chance(0.08):
            return card | {"like": self._random.choice(self.cards[:number])}
        count = self._random.choice([1, 1, 2, 2, 3])
        return card | {"power": [self._power(f"do{card['name'][-1]}{n}") for n in "xyz"[:count]]}

    def _power(self, name):
        moment = self._random.choice(MOMENTS)
        pick = self._random.choice([0, 1, 1, 1, 2, 3]) * (moment in CHOSEN)
        power = {"name": name, "when": moment, "pick": pick}
        if moment == "afterword":
            power |= {"when": "death", "pick": 1}
        elif moment == "dies":
            power["when"] = self._one(
                "{card} dies", "{side} dies", *["{tag} dies"] * len(self._tags)
            )
        power |= self._effects(moment, power["pick"])
        if power["pick"] and (among := self._among(moment)):
            power["among"] = among
        if moment in ("attacked", "death", "afterword", "dies") and self._chance(0.4):
            power["if"] = sorted({self._one(*CAUSES), self._one(*CAUSES)})
        if self._chance(0.3):
            power["uses"] = self._random.randint(1, 2)
        if self._chance(0.15):
            power["rounds"] = self._random.choice(["odd", "even", "2+", [0, 1], [1, 3]])
        if any(each.startswith("see any") for each in power["do"]) and self._chance(0.5):
            power["until"] = "no"
        self._tags += [each.split()[1] for each in power["do"] if each.startswith("tag ")]
        return power

    def _effects(self, moment, pick):
        own = ONLY_AT.get(moment, ANYWHERE)
        count = self._random.choice([1, 1, 2, 3])
        effects = [self._one(*(own if self._chance(0.5) else ANYWHERE)) for _ in range(count)]
        effects = list(dict.fromkeys(effects + ["win now"] * self._chance(0.02)))
        if moment == "tie":
            return {"do": ["condemn", *effects[1:]]}
        if moment == "night" and self._chance(0.35):
            aimed = self._random.choice(list(AIMED))
            return {"pick": AIMED[aimed], "do": [aimed, *effects[1:]]}
        if moment in CHOSEN and self._chance(0.1):
            return {"pick": 2, "do": ["link", *effects[1:]]}
        if "survive" in effects or self._chance(0.75 if pick else 0.2):
            return {"do": effects}
        subjects = ["me", "neighbours", "around", "random {side}", "{side}"]
        subjects += ["{tag}"] * len(self._tags) + ["culprit"] * 4 * (moment in WITH_A_CULPRIT)
        return {"do": effects, "on": self._one(*subjects)}

    def _among(self, moment):
        words = ["me too", "not twice", self._one("allies", "not allies", "not {tag}")]
        among = [word for word in words if self._chance(0.25)]
        return among + ["victim"] * (moment == "victim" and self._chance(0.6))

    def _use_only_given_tags(self):
        """A card that speaks of a tag must give it."""
        for card in self.file["card"]:
            powers = card.get("power", [])
            for tag in TAGS:
                if tag in str(powers) and f"tag {tag}" not in str(powers):
                    powers.append(
                        {"name": f"put{tag}", "when": "night", "pick": 1, "do": [f"tag {tag}"]}
                    )
