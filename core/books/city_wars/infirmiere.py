"""CW11, CW19, CW31: the nurse has one cure and one poison. An unspent cure also saves herself."""

from core.books.city_wars.terms import HABITANTS, MURDER, doom, stands_by
from core.engine.cards import Card
from core.engine.deaths import SHOT
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, YES_OR_NO, AmongCalled, Players
from core.engine.powers import ALWAYS, CALLED, Power, testament
from core.engine.state import Player


def _without_cure(game: Game, nurse: Player) -> Reason:
    return None if game.has(nurse, SAVE) else "spent"


SAVE = Power("save", CALLED, [AmongCalled()], choice="dose", uses=1)
POISON = Power("poison", CALLED, [Players()], choice="dose", uses=1)
WILL = testament(SAVE, Players(most=ANY_NUMBER, oneself=True))
SELFCURE = Power("selfcure", ALWAYS, [YES_OR_NO], manner="kept", unless=_without_cure)
CARD = Card("infirmiere", HABITANTS, powers=(SAVE, POISON, WILL, SELFCURE))


def wake(game: Game, every_night: bool) -> None:
    victims = [murder.on for murder in game.marks(MURDER)]
    for nurse in game.living:
        doses = [dose for dose in (SAVE, POISON) if game.has(nurse, dose)]
        if doses and (victims or every_night):
            game.call(nurse, *doses, about=victims)
            for victim in victims:
                game.tell(nurse.name, "victim", who=victim).detail["why"] = "woken"


def tend(game: Game) -> None:
    for nurse in game.holders(SAVE):
        for murder in game.marks(MURDER):
            if murder.on in game.wish(nurse, SAVE):
                game.spend(nurse.name, SAVE)
                game.unmark([murder])
                game.tell(nurse.name, "cure-given", who=murder.on)
    for order in game.orders(POISON):
        game.spend(order.player, POISON)
        doom(game, order.target, "poison", by=order.player)


def uncured(game: Game, causes: dict[str, str]) -> dict[str, str]:
    """Her own cure also stops a shot."""
    return {n: c for n, c in causes.items() if not (c == SHOT and cures_herself(game, game[n]))}


def cures_herself(game: Game, player: Player) -> bool:
    if not (game.has(player, SAVE) and stands_by(game, player, SELFCURE, default=True)):
        return False
    game.spend(player.name, SAVE)
    game.tell(player.name, "cure-taken")
    return True
