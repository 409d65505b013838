"""AL6: the Sadida has five dolls, each once a game, and one a night."""

from core.books.almuroz import combat, healing
from core.books.almuroz.combat import BLOW, DAGGER, PACK, Defence
from core.books.almuroz.terms import BONS, HIDDEN_VOTES, block
from core.engine import council
from core.engine.cards import Card
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import AmongCalled, Pick, Players
from core.engine.powers import CALLED, COUNCIL, HUNT, Power, testament
from core.engine.state import Player

EMPOWERED = "empowered"
BARRIER = Defence("barrier", (PACK, DAGGER, BLOW))
PATCH = Defence("patch", (PACK,))


def _doll(name: str, *picks: Pick, brings: tuple[str, ...] = ()) -> Power:
    verb = f"doll {name}"
    return Power(f"doll-{name}", HUNT, picks, verb=verb, choice="doll", uses=1, brings=brings)


def _without_doll(game: Game, sadida: Player) -> Reason:
    return None if game.marks(EMPOWERED, sadida.name) else "no-power"


def _deflated(game: Game, sadida: Player) -> Reason:
    return None if game.has(sadida, GONFLABLE) or game.call_for(sadida, HEAL.name) else "spent"


FOLLE = _doll("folle", Players())
BLOQUEUSE = _doll("bloqueuse", Players(oneself=True))
GONFLABLE = _doll("gonflable", brings=("doll-heal",))
SACRIFIEE = _doll("sacrifiee", Players())
SURPUISSANTE = _doll("surpuissante", brings=("doll-extra",))
HEAL = Power("doll-heal", CALLED, [AmongCalled()], verb="heal")
WILL = testament(HEAL, healing.CLASSES, unless=_deflated)
EXTRA = Power("doll-extra", COUNCIL, [Players()], verb="extra", unless=_without_doll)

NIGHT_DOLLS = (FOLLE, BLOQUEUSE, GONFLABLE, HEAL, WILL)
CARD = Card("sadida", BONS, powers=(*NIGHT_DOLLS, SACRIFIEE, SURPUISSANTE, EXTRA))


def madden(game: Game, frozen: list[str]) -> None:
    """The folle comes before the freeze, unless the freeze is on the Sadida himself."""
    for order in game.orders(FOLLE):
        if order.player not in frozen:
            game.spend(order.player, FOLLE)
            block(game, game[order.target])


def place_dolls(game: Game) -> None:
    for doll in (BLOQUEUSE, GONFLABLE, SACRIFIEE, SURPUISSANTE):
        for order in game.orders(doll):
            game.spend(order.player, doll)
    for order in game.orders(BLOQUEUSE):
        game.mark(BARRIER.name, order.target, until="dawn")
    for order in game.orders(SACRIFIEE):
        council.add_votes(game, order.target, game.rule(HIDDEN_VOTES))
    for order in game.orders(SURPUISSANTE):
        game.mark(EMPOWERED, order.player, until="dusk")


def wake(game: Game) -> None:
    for order in game.orders(GONFLABLE):
        healing.wake(game, game[order.player], HEAL, combat.attacks(game, PACK, combat.FURY))


def heal(game: Game) -> None:
    healing.choose(game, HEAL, PATCH, combat.attacks(game, PACK, combat.FURY))
    for mark in game.marks(PATCH.name):
        game.tell(mark.by, "doll-healed", card=game[mark.on].card)
