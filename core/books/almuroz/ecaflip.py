"""AL16: each night the Ecaflip spies on a class, and on a second if the first did nothing."""

from core.books.almuroz import combat, healing, osamodas, terms
from core.engine.cards import Card
from core.engine.game import Game
from core.engine.house_rules import HouseRule
from core.engine.picks import Among
from core.engine.powers import HUNT, Power
from core.engine.state import Player

CLASSES = HouseRule("spied_classes", 2)
SPIED_ON = "spied-on"


def _classes(game: Game, spy: Player) -> list[str]:
    visible = (card for card in game.book.cards if terms.HIDDEN_FROM_SPIES not in card.traits)
    return [card.name for card in visible if card.name != spy.card]


SPY = Power("spy", HUNT, [Among(most=lambda game, _: game.rule(CLASSES), values=_classes)])
CARD = Card(
    "ecaflip",
    terms.BONS,
    powers=(SPY,),
    traits=(terms.UNBLOCKABLE, terms.IGNORES_FREEZE, terms.HIDDEN_FROM_SPIES),
    numbers=(CLASSES,),
)


def spy(game: Game) -> None:
    for order in game.orders(SPY):
        for card in order.picks:
            game.mark(SPIED_ON, about=[card], until="dawn")
            holders = (player for player in game.living if player.card == card)
            if any(_report(game, order.player, player) for player in holders):
                break
            game.tell(order.player, "idle", card=card)


def _report(game: Game, spy: str, player: Player) -> bool:
    if osamodas.DRAGONNET in game.card_of(player).powers:
        is_hit = any(attack.on == player.name for attack in combat.attacks(game))
        if is_hit:
            fate = "saved" if game.marks(osamodas.SAVED, player.name) else "hit"
            game.tell(spy, "osamodas", fate=fate)
        return is_hit
    healed = [mark.on for mark in game.marks(healing.HEALED) if mark.by == player.name]
    orders = terms.class_orders(game, player)
    if not (orders or healed):
        return False
    named = [pick for order in orders for pick in order.picks if game.is_seated(pick)]
    target = next(iter(healed + named), None) or combat.pack_target(game)
    game.tell(spy, "acted", card=player.card, names=[target] if target else [])
    return True
