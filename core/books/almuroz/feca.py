"""AL8, AL24: each night the Féca shields a player, from the pack or from spells."""

from dataclasses import replace

from core.books.almuroz.combat import BLOW, DAGGER, PACK, Defence
from core.books.almuroz.terms import BONS, ENROLES, is_borrowed
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Pick, Players
from core.engine.powers import HUNT, Power
from core.engine.state import Player

OWN_FROM_NIGHT = HouseRule("self_shield_night", 3)
PACK_SHIELD = Defence("pack-shield", (PACK,))
SPELL_SHIELD = Defence("spell-shield", (DAGGER, BLOW))


def _too_soon_for_himself(game: Game, feca: Player, name: str) -> Reason:
    is_early = game.state.phase.number < game.rule(OWN_FROM_NIGHT)
    if name == feca.name and is_early and not is_borrowed(game, feca, SHIELD):
        return "not-oneself"
    return None


_BEARER = Players(oneself=True, twice_running=False, unless=_too_soon_for_himself)
SHIELD = Power("shield", HUNT, [_BEARER, Pick(words=("pack", "spell"))])
CARD = Card("feca", BONS, powers=(SHIELD,), numbers=(OWN_FROM_NIGHT,))
BEGINNER = replace(CARD, powers=(replace(SHIELD, picks=[_BEARER]),))


def shield(game: Game) -> None:
    for order in game.orders(SHIELD):
        by_side = "spell" if game[order.player].side == ENROLES else "pack"
        name, kind = (*order.picks, by_side)[:2]
        game.mark((PACK_SHIELD if kind == "pack" else SPELL_SHIELD).name, name, until="dawn")
