"""AL9: an enrolled Zobal has the mask of fury, and any other the mask that wards."""

from core.books.almuroz import combat
from core.books.almuroz.combat import BLOW, DAGGER, PACK, Defence
from core.books.almuroz.terms import BONS, ENROLES, is_borrowed
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.picks import Players
from core.engine.powers import DAY_OR_HUNT, HUNT, Power
from core.engine.state import Player

FURY = Power("fury", HUNT, uses=1)
WARD = Power("ward", DAY_OR_HUNT, [Players()], uses=1)
CARD = Card("zobal", BONS, powers=(FURY, WARD))


def without_the_other_mask(game: Game, player: Player) -> tuple[Power, ...]:
    powers, side = game.card_of(player).powers, player.side
    if FURY not in powers or WARD not in powers:
        return powers
    return tuple(power for power in powers if power is not (WARD if side == ENROLES else FURY))


def _break(game: Game, name: str) -> bool:
    wards = sorted(game.marks(MASK.name, name), key=lambda ward: ward.until == "never")
    game.unmark(wards[:1])
    return bool(wards)


MASK = Defence("ward", (PACK, DAGGER, BLOW), _break)


def ward(game: Game) -> None:
    for older in game.marks(MASK.name):
        if older.about == ["borrowed"] or not game[older.by].alive:
            older.until = "dawn"  # this is its last night
    for order in game.orders(WARD):
        game.spend(order.player, WARD)
        about = ["borrowed"] if is_borrowed(game, game[order.player], WARD) else []
        game.mark(MASK.name, order.target, by=order.player, about=about)


def enrage(game: Game) -> None:
    for order in game.orders(FURY):
        for attack in combat.attacks(game, PACK):
            game.spend(order.player, FURY)
            attack.about = [combat.FURY]


def report(game: Game) -> None:
    for order in game.orders(WARD):
        game.tell(order.player, "ward-given", who=order.target)
