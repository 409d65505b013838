"""AL18: in the night after a council that killed, the Orcen borrows the power of its dead."""

from core.books.almuroz import enutrof, osamodas, pandawa, roublard, sacrieur, sadida
from core.books.almuroz.terms import BONS, ZOMBIE
from core.engine import deaths
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import Among
from core.engine.powers import HUNT, Power
from core.engine.state import Grant, Order, Player

CORPSE = "corpse"  # died of the last council; the condemned comes first

MEAT_SHIELD = Power("meat-shield")
_LENT_INSTEAD: dict[str, tuple[Power, ...]] = {
    roublard.CARD.name: (MEAT_SHIELD,),
    osamodas.CARD.name: (osamodas.DRAGONNET,),
    enutrof.CARD.name: (enutrof.EARS,),
    sacrieur.CARD.name: deaths.LAST_SHOT,
    sadida.CARD.name: sadida.NIGHT_DOLLS,
    pandawa.CARD.name: (pandawa.DRINK,),
}


def _corpses(game: Game) -> list[str]:
    return [mark.on for mark in game.marks(CORPSE)]


def _without_a_choice(game: Game, orcen: Player) -> Reason:
    return None if len(_corpses(game)) > 1 else "nobody-to-raise"


def _raise(game: Game, order: Order) -> None:
    _borrow(game, game[order.player], order.target if order.picks else _corpses(game)[0])


RAISE = Power(
    "raise",
    HUNT,
    [Among(values=lambda game, _: _corpses(game))],
    unless=_without_a_choice,
    at_once=_raise,
)
CARD = Card("orcen", BONS, powers=(RAISE,))


def note_the_shot(game: Game) -> None:
    """Whoever a condemned Sacrieur shoots, even during the night, died of that council."""
    for condemned in (game[name] for name in _corpses(game)[:1]):
        if condemned.death and game.holds(condemned, deaths.SHOOT):
            for player in game.dead:
                death = player.death
                is_his = death and death.cause == deaths.SHOT and death.turn >= condemned.death.turn
                if is_his and player.name not in _corpses(game):
                    game.mark(CORPSE, player.name, until="dawn")


def raise_the_condemned(game: Game) -> None:
    for name in _corpses(game)[:1]:
        for orcen in game.holders(RAISE):
            _borrow(game, orcen, name)


def _borrow(game: Game, orcen: Player, name: str) -> None:
    if any(mark.by == orcen.name for mark in game.marks(ZOMBIE, name)):
        return
    _give_back(game, orcen)
    card = game[name].card
    powers = _LENT_INSTEAD.get(card) or game.book.card_rules.powers_of(
        game, orcen.model_copy(update={"card": card})
    )
    orcen.grants += [Grant(power=p.name, lent=True) for p in powers if not game.holds(orcen, p)]
    game.mark(ZOMBIE, name, by=orcen.name, until="dawn")
    game.tell(orcen.name, "zombie", who=name, card=card).detail["why"] = card


def _give_back(game: Game, orcen: Player) -> None:
    game.unmark(mark for mark in game.marks(ZOMBIE) if mark.by == orcen.name)
    if lent := [game.book.powers[grant.power] for grant in orcen.grants if grant.lent]:
        game.strip(orcen, *lent)


def take_cover(game: Game) -> None:
    for orcen in game.holders(MEAT_SHIELD):
        game.mark(sadida.BARRIER.name, orcen.name, until="dawn")


def announce(game: Game) -> None:
    for zombie in game.marks(ZOMBIE):
        if len(_corpses(game)) > 1 and game[zombie.by].alive:
            game.announce("raised", who=zombie.on)


def lay_to_rest(game: Game) -> None:
    for zombie in game.marks(ZOMBIE):
        _give_back(game, game[zombie.by])
