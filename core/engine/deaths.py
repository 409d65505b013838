"""Deaths, and all that follows from them (C15 to C18)."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from core.engine import absence, council, couple, leader
from core.engine.absence import STRUCK
from core.engine.cards import show_card
from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, Players
from core.engine.powers import AFTERWORD, Power, testament
from core.engine.state import NOBODY, Death, Order, Player, Step

GRIEF = "grief"
SHOT = "shot"
BY_THE_MJ = "mj"  # also the mark of one who is to die at the next dawn or verdict
SPARED = "mj-spares"  # the mark of one whom the next dawn or verdict will not kill
BEYOND_HELP = (STRUCK, BY_THE_MJ)


class Cause(Enum):
    """Who learns a cause of death before the chronicle. With no declaration, nobody does."""

    HIDDEN = auto()
    TOLD = auto()  # to whoever dies so


COMMON_CAUSES = {STRUCK: Cause.TOLD, GRIEF: Cause.TOLD} | dict.fromkeys(
    ("pack", "council", SHOT, BY_THE_MJ), Cause.HIDDEN
)


def show_their_card(game: Game, player: Player) -> None:
    show_card(game, player, to=None, why="death")


@dataclass(frozen=True, kw_only=True)
class DeathRules:
    # All that follows from the deaths of one moment.
    bury: Callable[[Game, list[Player]], None] = lambda game, fallen: bury(game, fallen)
    # Who does die, of those about to.
    intercept: Callable[[Game, dict[str, str]], dict[str, str]] = lambda game, causes: causes
    # Whether a death by this cause waits for a revival, with its card and all its consequences.
    may_be_undone: Callable[[Game, str], bool] = lambda game, cause: False
    dies_of_grief: Callable[[Game, Player], bool] = lambda game, lover: True
    # Who must now die of the deaths so far, grief and shots aside.
    deaths_owed: Callable[[Game], dict[str, str]] = lambda game: {}
    announce_death: Callable[[Game, Player], None] = show_their_card
    grants_afterword: Callable[[Game, Player, Power], bool] = lambda game, player, power: True
    welcome_back: Callable[[Game, Player], None] = lambda game, revived: None


def _shoot(game: Game, order: Order) -> None:
    kill(game, {order.target: SHOT})


SHOOT = Power("shoot", AFTERWORD, [Players()], final=True, delays_victory=True, at_once=_shoot)
LAST_SHOT = (SHOOT, testament(SHOOT, Players(most=ANY_NUMBER)))


def kill(game: Game, causes: Mapping[str, str]) -> None:
    """The deaths of one moment fall together, and then their consequences."""
    game.book.death_rules.bury(game, fall(game, {**causes, **take_sentences(game)}))


def take_sentences(game: Game) -> dict[str, str]:
    """The deaths that the MJ has set for this dawn or verdict."""
    sentenced = game.marks(BY_THE_MJ) if game.is_resolving else []
    game.unmark(sentenced)
    return {mark.on: BY_THE_MJ for mark in sentenced}


def spare(game: Game, name: str) -> None:
    game.unmark([*game.marks(BY_THE_MJ, name), *game.marks(SPARED, name)])
    game.mark(SPARED, name)


def stop_sparing(game: Game, name: str) -> None:
    game.unmark(game.marks(SPARED, name))


def is_spared(game: Game, name: str) -> bool:
    return game.is_resolving and bool(game.marks(SPARED, name))


def _without_the_spared(game: Game, causes: Mapping[str, str]) -> dict[str, str]:
    """C27. Only a condemnation is public, so only its pardon is."""
    spared = {n: cause for n, cause in causes.items() if cause != BY_THE_MJ and is_spared(game, n)}
    for name, cause in spared.items():
        averted = {"who": name, "cause": cause}
        if not any(e.kind == "death-averted" and e.fact == averted for e in game.events):
            game.chronicle("death-averted", **averted)
        if cause == "council":
            game.announce("pardoned", who=name)
    return {name: cause for name, cause in causes.items() if name not in spared}


def revive(game: Game, player: Player, why: str = "") -> None:
    state = game.state
    player.death, player.seen, player.ready = None, game.now, False
    if any(leader.SUCCESSOR.name in c.powers for c in state.calls if c.player == player.name):
        state.leader = player.name
    state.calls = [call for call in state.calls if call.player != player.name]
    game.announce("revived", who=player.name).detail["why"] = why
    game.tell(player.name, "you-are-back").detail["why"] = why
    if (lover := couple.lover_of(game, player)) and lover in game.buried:
        game.mark(couple.OUTLIVED, player.name)
    game.book.death_rules.welcome_back(game, player)
    if state.step is Step.COUNCIL:
        council.cast_testaments(game, [player])


def fall(game: Game, causes: Mapping[str, str]) -> list[Player]:
    causes = {name: cause for name, cause in causes.items() if game[name].alive}
    causes = game.book.death_rules.intercept(game, _without_the_spared(game, causes))
    for name, cause in causes.items():
        waits = game.book.death_rules.may_be_undone(game, cause)
        game[name].death = Death(cause=cause, turn=game.state.turn, stands=not waits)
        game.state.quiet_dawns = 0
        game.chronicle("died", who=name, cause=cause)
    if causes and not game.is_resolving:
        game.state.unchecked = game.state.unchecked or "death"
        _cancel_orders(game, set(causes))
    return [game[name] for name in causes]


def bury(game: Game, fallen: list[Player]) -> None:
    """Grief and the shots left by testament, until nobody else dies. Successions come last."""
    dead, have_shot = list(fallen), set[str]()
    while True:
        more = grieve(game, _standing(dead)) or fall(game, game.book.death_rules.deaths_owed(game))
        if not more and (shot := _next_shot(game, _standing(dead), have_shot)):
            dead += fall(game, {shot: SHOT})
        elif not more and (struck := _strike_the_unreplaced(game)):
            dead += struck
        elif not more:
            break
        dead += more
    for player in in_announcing_order(game, dead):
        tell_of_death(game, player)
        if _standing([player]):
            game.book.death_rules.announce_death(game, player)
            _open_afterwords(game, player, player.name in have_shot)
        else:
            game.announce("fallen", who=player.name)
    leader.pass_on(game)
    game.book.draw_consequences(game)


def _strike_the_unreplaced(game: Game) -> list[Player]:
    struck = absence.strike_the_unreplaced(game) if game.is_resolving else {}
    return fall(game, struck) if struck else []


def in_announcing_order(game: Game, dead: list[Player]) -> list[Player]:
    """Seating order, so that the order of the announcement gives no cause away."""
    seated = (game[name] for name in game.in_seating_order(each.name for each in dead))
    return sorted(seated, key=lambda each: not _was_condemned(each))


def tell_of_death(game: Game, player: Player) -> None:
    assert player.death is not None
    cause = player.death.cause
    if cause == STRUCK and absence.has_resigned(game, player):
        cause = "resigned"
    elif game.book.causes.get(cause, COMMON_CAUSES.get(cause)) is not Cause.TOLD:
        cause = ""
    why = game.book.victory_rules.prospects(game, player) if player.death.stands else "waiting"
    game.tell(player.name, "you-died").detail.update(why=why, cause=cause)


def _was_condemned(player: Player) -> bool:
    """The one cause that is public."""
    return player.death is not None and player.death.cause == "council"


def _standing(dead: Iterable[Player]) -> list[Player]:
    return [player for player in dead if player.death and player.death.stands]


def grieve(game: Game, dead: list[Player]) -> list[Player]:
    for player in dead:
        lover = couple.lover_of(game, player)
        if lover and lover.alive and not game.marks(couple.OUTLIVED, lover.name):
            dies = game.book.death_rules.dies_of_grief(game, lover)
            if dies and (fallen := fall(game, {lover.name: GRIEF})):
                return fallen
            game.mark(couple.OUTLIVED, lover.name)
    return []


def _next_shot(game: Game, dead: list[Player], have_shot: set[str]) -> str | None:
    for player in dead:
        if player.name not in have_shot and SHOOT in _afterwords(game, player):
            will = game.testament_of(player, SHOOT)
            if will and (target := game.first_living(will.picks)):
                have_shot.add(player.name)
                game.report(will, "served", [target])
                return target
    return None


def _afterwords(game: Game, player: Player) -> list[Power]:
    is_struck = player.death is not None and player.death.cause == STRUCK
    return [
        power
        for power in game.book.powers.values()
        if power.when is AFTERWORD
        and game.has(player, power)
        and not (is_struck and power is SHOOT)
        and game.book.death_rules.grants_afterword(game, player, power)
    ]


def _open_afterwords(game: Game, player: Player, has_shot: bool) -> None:
    for power in _afterwords(game, player):
        will = None if power is SHOOT else game.testament_of(player, power)
        if will and power.at_once:
            power.at_once(game, will)
            game.report(will, "served", will.picks)
        elif not (has_shot and power is SHOOT) and game.can_pick(player, power):
            game.call(player, power, lasts=game.calendar.afterword)


def _cancel_orders(game: Game, dead: set[str]) -> None:
    """C18: a death in mid-phase takes that player's orders, and those aimed at them."""
    state = game.state
    state.calls = [call for call in state.calls if call.until or call.player not in dead]
    game.drop(order for order in state.orders if order.player in dead and not order.lasting)
    aimed = [order for order in state.orders if dead & set(order.picks) and not order.lasting]
    if state.step is Step.DUSK and any(order.power == council.VOTE.name for order in aimed):
        game.mark(council.LOST_VOTE, until="dusk")
    ask_again(game, aimed)


def ask_again(game: Game, orders: list[Order]) -> None:
    for order in orders:
        if game.book.powers[order.power].binding:
            order.picks = []
        else:
            game.drop([order])
        game.tell(order.player, "order-dropped").detail["choice"] = order.choice


def owes_afterword(game: Game, player: Player) -> bool:
    return any(call.player == player.name and call.until for call in game.state.calls)


def last_standing(game: Game) -> str | None:
    match game.living:
        case []:
            return NOBODY
        case [survivor]:
            return survivor.side
    return None
