"""Each rule that makes a written book invalid, its warnings and its limits."""

import pytest

from core.files.special_game import LARGEST_FILE
from tests.core.files.written.reading import CARD, mistakes, read, with_power, worded

PICK = 'when = "night"; pick = 1; '
SIDE = CARD + '[[side]]\nname = "Secte"\n'
PROPOSAL = CARD + '[[proposal]]\nrest = "ermite"\n'
WRONG_POWERS = [
    ('when = "nigth"; do = "kill"', 6, "“night”?"),
    ('when = "night"; do = "protége de la chase"', 7, "“protège de la chasse”?"),
    ('when = "night"; do = "see role"', 7, "see card, see side, see visits"),
    ('when = "night"; do = "kill and reveal"', 7, "kill, protect,"),
    ('when = "night"; do = "tga ami"', 7, "Did you mean “tag ami”?"),
    ('when = "night"; do = "join loup"', 7, "“Loups”?"),
    ('when = "night"; do = "join voyante"', 7, "is a card"),
    ('when = "night"; do = "become loups"', 7, "is a side"),
    ('when = "night"; do = "frame"', 7, "side"),
    ('when = "night"; do = "votes 0"', 7, "1 … 30"),
    ('when = "night"; do = "tag loups"', 7, "cannot name a tag"),
    ('when = "night"; do = "introduce amis"', 7, "tag amis"),
    ('when = "night"; do = [\n"kill",\n"revael"]', 9, "“reveal”?"),
    ('when = "voyant dies"; do = "win"', 6, "“Voyante”?"),
    ('when = "night"', 5, "“do”"),
    ('do = "kill"', 5, "“when”"),
    ('when = "night"; do = "kill"; quand = "jour"', 8, "twice"),
    ('when = "night"; do = "kill"; usse = 2', 8, "uses = 2"),
    ('when = "night"; do = "kill"; weight = 2', 8, "[[card]]"),
    ('when = "night"; do = "kill"; pick = 4', 8, "0 … 3"),
    ('when = "night"; do = "kill"; uses = 0', 8, "1 … 30"),
    ('when = "night"; do = "kill"; rounds = "3+"', 8, '"2+"'),
    ('when = "night"; do = "kill"; until = "no"', 8, "see any"),
    ('when = "night"; do = "kill"; if = "by hunt"', 8, "death, attacked, NAME dies"),
    ('when = "night"; do = "kill"; on = "culprit"', 8, "death, visited, attacked"),
    ('when = "night"; do = "kill"; on = "picked"', 8, "pick = 1"),
    ('when = "night"; do = "kill"; on = "voyante"', 8, "is a card"),
    ('when = "night"; do = "kill"; on = "odd"', 8, 'rounds = "odd"'),
    ('when = "night"; do = "kill"; among = "allies"', 8, "pick = 1"),
    ('when = "night"; do = "kill"; name = "Vote"', 8, "cannot name a power"),
    (f'when = "night"; do = "kill"; name = "{"a" * 41}"', 8, "40"),
    ('when = "dawn"; do = "kill"; pick = 1', 8, "by itself"),
    ('when = "dawn"; do = "kill"; ask = "Qui ?"', 8, "never"),
    ('when = "death"; do = "kill"; pick = 2', 8, "pick = 1"),
    ('when = "death"; do = "kill"; if = "by concil"', 8, "“by council”?"),
    ('when = "tie"; do = "reveal"', 7, '"condemn"'),
    ('when = "tie"; do = "condemn"; on = "village"', 7, "holder"),
    ('when = "night"; do = "block"; pick = 2', 7, "pick = 1"),
    *((f'{PICK}do = "{effect}"', 8, "pick = 2") for effect in ("swap", "redirect", "link")),
    ('when = "night"; pick = 2; do = ["swap", "redirect"]', 8, "only one"),
    (f'{PICK}do = "kill"; among = "victim"', 9, ": victim"),
    (f'{PICK}do = "kill"; among = "not twise"', 9, "“not twice”?"),
    (f'{PICK}do = "see card"; [[card.power]]; {PICK}do = "see side"', 9, "“see”"),
]
WRONG_BOOKS = [
    ('book = "loup-garou"', 1, "“Werewolves”?"),
    ('titel = "A"\nbook = "mafia"', 1, 'title = "A"'),
    ('titer = "A"\nlivre = "mafia"', 1, 'titre = "A"'),
    ('book = "libre"', 1, "hunts = true"),
    ('book = "libre"\n[[side]]\nname = "A"\nhunts = true', 1, "no card"),
    ('[[card]]\nname = "A"\nside = "citoyens"\nlike = "dame"', 4, "written books"),
    ('book = "mafia"\n[options]\nverdict = "hamer"', 3, "hammer"),
    ('book = "mafia"\ndeck = "goon, goon, goon, cop, townie"', 2, "deal"),
    ('book = "mafia"\n[[card]]\nname = "A"', 2, "“side”"),
    ('book = "mafia"\n[[card]]\nside = "town"', 2, "“name”"),
    ('book = "mafia"\n[[card.power]]\nwhen = "night"', 2, "[[card]]"),
    (CARD.replace("Ermite", "?!"), 3, "no letter"),
    (CARD.replace("Ermite", "Nobody"), 3, "cannot name a card"),
    (CARD.replace("Ermite", "Charme"), 3, "tag"),
    (CARD.replace("[[card]]", "[[cards]]"), 2, "[[card]]"),
    (CARD + '[[card]]\nname = "L’ermite"\nside = "loups"', 6, "“Ermite”"),
    (CARD + '[[power]]\nwhen = "night"', 5, "[[card.power]]"),
    (CARD + 'power = "protect"', 5, 'do = "protect"'),
    (CARD + 'power = [\n{ when = "day", do = "ban" },\n{ wen = "day", do = "win" }]', 7, "when"),
    (CARD + 'with = "village"', 5, "Loups"),
    (CARD + 'seems = "lops"', 5, "“Loups”?"),
    (CARD + 'immune = "protect"', 5, "kill, block, join"),
    (CARD + "weight = -1", 5, "0 … 30"),
    (CARD + 'meets = "maybe"', 5, "yes, no"),
    (CARD + 'ask = "Qui ?"', 5, "order"),
    (CARD + 'powers = "voyante, voyante"', 5, "“probe”"),
    (CARD + 'like = "B"\n[[card]]\nname = "B"\nside = "loups"', 5, "above"),
    (SIDE + "hunts = true", 7, "Loups and Secte"),
    (SIDE + 'wins = "partiy"', 7, "“parity”?"),
    (SIDE + 'wins = "all"', 7, "tag"),
    (SIDE.replace("Secte", "Loups"), 5, "hunts = true"),
    (SIDE.replace("Secte", "Loups") + 'hunts = true\nwins = "peace"', 8, '"parity"'),
    (SIDE.replace("Secte", "Council"), 6, "cannot name a side"),
    (PROPOSAL + 'cards = "loup-garu"', 7, "“Loup-Garou”?"),
    (PROPOSAL + 'cards = "Zed"\n[[proposal]]\nfrom = 9\nrest = "Zed"', 7, "lines 7 and 10"),
    (PROPOSAL + "cards = { Loup-Garou = 6 }\nfrom = 5", 8, "6 cards"),
    (PROPOSAL + 'draw = { among = "loup-garou, voyante" }', 5, "hunt"),
    (PROPOSAL + 'cards = "loup-garou"\ndraw = { pick = 2, among = "voyante" }', 8, "1 … 1"),
    (PROPOSAL + 'cards = "loup-garou"\n[[proposal]]\nrest = "loup-garou"', 8, "5 players"),
]
# By rules.md's table of effects. Any other is allowed at every moment.
MOMENTS_OF = {
    "protect": "night victim day",
    "protect from hunt": "night victim",
    "protect from loups": "night victim",
    "survive": "attacked condemned",
    "condemn": "tie",
    **dict.fromkeys(["guard", "block", "swap", "redirect", "frame loups"], "night"),
    **dict.fromkeys(["see visits", "see visitors"], "night"),
    "kill": "start night victim day death deal dawn visited attacked condemned",
}


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [*((with_power(keys), line, said) for keys, line, said in WRONG_POWERS), *WRONG_BOOKS],
    ids=lambda given: str(given)[-30:],
)
def test_a_mistake_gets_its_line_its_cause_and_nothing_else(text, line, said):
    [(found, english)] = mistakes(text)
    assert (found, said in english) == (line, True), english
    assert mistakes(text, "fr")[0][1] != english


@pytest.mark.parametrize("effect", MOMENTS_OF)
def test_an_effect_is_refused_at_each_moment_that_does_not_allow_it(effect):
    pick = {"block": 1, "swap": 2, "redirect": 2}.get(effect, 0)
    allowed = MOMENTS_OF[effect].split()
    for moment in {*MOMENTS_OF["kill"].split(), *allowed}:
        text = with_power(f'do = "{effect}"; when = "{moment}"; pick = {pick}')
        if moment in allowed:
            assert read(text).written.cards[-1].powers[0].when == moment
        else:
            line, said = mistakes(text)[0]
            assert line == 6 and f"“{moment}”" in said and all(each in said for each in allowed)


def test_wrong_keys_and_wrong_values_come_in_one_answer():
    text = """titel = "A"
bok = "mafia"
deck = "goon, cpo, townie, townie, townie"
[options]
reveal = "all"
[[sides]]
name = "Cult"
wins = "lsat"
[[card]]
name = "Guru"
side = "cutl"
wieght = 40
[[card.powr]]
when = "day"
do = ["guard", "kil"]
pick = [1]
"""
    assert [line for line, _ in mistakes(text)] == [1, 2, 3, 5, 6, 8, 11, 12, 12, 13, 15, 16]


def test_a_french_file_is_answered_in_its_own_words():
    text = 'livre = "mafia"\n[[carte]]\nnom = "A"\ncamp = "town"\n[[pouvoir]]\n[[carte.pouvoir]]\n'
    said = mistakes(text + 'quand = "aube"\nfait = "protège"\nchoisit = 9', "fr")
    for (_, each), wanted in zip(
        said, ["[[carte.pouvoir]]", "nuit, victime", "choisit"], strict=True
    ):
        assert wanted in each


MEMBER = '[[card]]\nname = "Gourou"\nside = "secte"\n'


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (SIDE, 5, "“Secte” cannot win"),
        (f'{SIDE}wins = "all béni"\n{MEMBER}', 5, "“béni”"),
        (f'{SIDE}wins = "parity"\n{MEMBER}weight = 0', 5, "weigh"),
        (f'{SIDE}wins = "never"\n{MEMBER}', 5, "“win”"),
        (CARD.replace("Ermite", "Joueur de flûte").replace("village", "flûte"), 0, "“charme”"),
        (PROPOSAL.replace("ermite", "ange") + 'cards = "loup-garou"', 5, "deals Ermite"),
        ('book = "mafia"\n[[proposal]]\ncards = { Goon = 3 }\nrest = "cop"', 2, "won"),
        (with_power('when = "dawn"; do = "introduce charme"'), 2, "gave themselves"),
        (with_power('when = "start"; do = "win"; rounds = "odd"'), 8, "round 0"),
        (with_power('when = "night"; do = "win"; rounds = 0'), 8, "round 1"),
        (with_power('when = "attacked"; do = "survive"; if = "by council"'), 8, "attack"),
        (with_power(f'{PICK}do = "kill"; among = "allies, not allies"'), 9, "an ally"),
    ],
    ids=lambda given: str(given)[-30:],
)
def test_what_can_never_work_gets_a_warning(text, line, said):
    warnings = read(text).warnings
    [(found, english)] = worded(warnings)
    assert (found, said in english) == (line, True), english
    assert worded(warnings, "fr")[0][1] != english


@pytest.mark.parametrize(
    "text",
    [
        SIDE + '[[card.power]]\nwhen = "start"\ndo = "join secte"',
        f'{SIDE}wins = "never"\n{MEMBER}power = {{ when = "condemned", do = "win" }}',
        f'{SIDE}wins = "all béni"\n{MEMBER}power = {{ when = "day", pick = 1, do = "tag béni" }}',
    ],
    ids=["join", "win", "tag"],
)
def test_a_side_with_a_way_to_win_gets_no_warning(text):
    assert not read(text).warnings


@pytest.mark.parametrize(
    ("part", "room", "most"),
    [
        ('[[side]]\nname = "S{}"\n', 8, "12 sides"),
        ('[[card]]\nname = "C{}"\nside = "loups"\n', 36, "60 cards"),
        ('[[card.power]]\nwhen = "dawn"\ndo = "tag t{}"\n', 6, "6 powers"),
    ],
    ids=["sides", "cards", "powers"],
)
def test_the_first_part_past_a_limit_is_the_only_mistake(part, room, most):
    def text(count):
        return CARD + "".join(map(part.format, range(count)))

    assert read(text(room)).written
    for count in (room + 1, 2000):
        [(line, said)] = mistakes(text(count))
        assert (line, most in said) == (5 + room * part.count("\n"), True)


def test_a_file_may_weigh_256_kb():
    text = CARD.ljust(LARGEST_FILE, "#")
    assert read(text).written
    assert "256 kB" in mistakes(text + "#")[0][1]
