"""CW18: the Repenti and the Opportuniste change sides after a council. One follows the other."""

import re

from core.books.city_wars import voyante
from core.books.city_wars.terms import HABITANTS, MAVERICKS, TURNED
from core.engine import pack
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import Among, Players
from core.engine.powers import COUNCIL, DAY_ZERO, Power
from core.engine.spelling import fold
from core.engine.state import Order, Player

CODE = "code-word"
OWES = "must-defect"
# Spelt alike in French and English, and unlikely in a council.
WORDS = ("quasar", "origami", "zircon", "cobalt", "banjo", "igloo", "kimono", "cactus", "tango")


def _not_a_word(game: Game, player: Player, word: str) -> Reason:
    return None if re.fullmatch(r"[^\W\d_]{3,30}", word) else "not-a-word"


def _learn_word(game: Game, player: str, word: str) -> None:
    game.unmark(game.marks(CODE, player))
    game.mark(CODE, player, about=[word])
    game.tell(player, "code-word", word=word).detail["said_in_group"] = True


def _change_word(game: Game, order: Order) -> None:
    if order.picks:
        _learn_word(game, order.player, order.target)


def _resolve(game: Game, player: Player) -> str:
    if game.order_of(player, REPENT) or game.order_of(player, BETRAY):
        return "done"
    return "owed" if game.marks(OWES, player.name) else ""


_WORD = Among(values=lambda *_: WORDS, typed=True, unless=_not_a_word)
CODE_WORD = Power(
    "codeword", DAY_ZERO, [_WORD], manner="offered", binding=True, at_once=_change_word
)
REPENT = Power("repent", COUNCIL, verb="defect", final=True, situation=_resolve)
BETRAY = Power(
    "betray",
    COUNCIL,
    [Players(least=0)],
    verb="defect",
    final=True,
    binding=True,
    situation=_resolve,
)

REPENTI = Card("repenti", MAVERICKS, powers=(REPENT, CODE_WORD))
OPPORTUNISTE = Card("opportuniste", HABITANTS, powers=(BETRAY, CODE_WORD))


def give_code_word(game: Game, player: Player) -> None:
    if game.holds(player, CODE_WORD):
        _learn_word(game, player.name, WORDS[game.dice.below(CODE, len(WORDS))])


def order_in(game: Game, player: Player, text: str) -> str | None:
    codes = game.marks(CODE, player.name)
    says_it = any(fold(code.about[0]) in re.findall(r"\w+", fold(text)) for code in codes)
    return REPENT.verb if says_it else None


def change_sides(game: Game) -> None:
    leaving = [
        (player, power, other)
        for power, other in ((REPENT, BETRAY), (BETRAY, REPENT))
        for player in game.holders(power)
        if game.order_of(player, power) or game.marks(OWES, player.name)
    ]
    for player, power, other in leaving:
        order = game.order_of(player, power)
        game.strip(player)
        game.mark(TURNED, player.name)
        game.tell(player.name, "side", side=HABITANTS if power is REPENT else MAVERICKS)
        if power is REPENT:
            player.side = HABITANTS
        else:
            pack.enlist(game, player)
        for name in order.picks if order else []:
            voyante.show(game, game[name], [m.name for m in pack.members(game)], "betrayal")
        for partner in game.holders(other):
            game.mark(OWES, partner.name)
            why = "together" if any(partner is each for each, *_ in leaving) else "next"
            game.tell(partner.name, "must-defect").detail["why"] = why
