"""The pack: who is in it, and how it chooses its victim (C10, C11, C13)."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from core.engine.council import testament_names
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.picks import Objection, Players
from core.engine.powers import HUNT, Power, testament
from core.engine.state import Order, Player, Step

CHOICE = "hunt"


def _spares_the_pack(game: Game, hunter: Player, name: str) -> Reason:
    return "target-in-pack" if belongs(game, game[name]) else None


def _introduce(game: Game) -> None:
    for member in members(game):
        _tell_allies(game, member)


def _reseat(game: Game, hands: Sequence[tuple[Player, str, str]]) -> None:
    for player, card, _ in hands:
        player.card = card
    # Whoever leaves the pack does so first, and so does not learn from it who comes in.
    for player, _, side in sorted(hands, key=lambda hand: hand[2] == game.book.pack):
        leaves = player.side == game.book.pack != side
        if side == game.book.pack != player.side:
            enlist(game, player)
        player.side = side
        if leaves and (others := [member.name for member in members(game)]):
            game.tell(others, "pack-left", who=player.name)
        if not (game.state.hunt_closed or is_hunter(game, player)):
            game.strip(player, *(p for p in game.book.powers.values() if p.choice == CHOICE))


@dataclass(frozen=True, kw_only=True)
class PackRules:
    # These two tell who meets whom: at the deal, and when the MJ gives players a card and a side.
    introduce: Callable[[Game], None] = _introduce
    reseat: Callable[[Game, Sequence[tuple[Player, str, str]]], None] = _reseat
    hunts: Callable[[Game, Player], bool] = lambda game, member: True
    target_objection: Objection = _spares_the_pack
    # Whether a target that stands at the cut-off counts without `validate` (C11).
    validates_targets: Callable[[Game], bool] = lambda game: True
    closes_hunt_early: Callable[[Game], bool] = lambda game: False
    speaks_in_capitals: Callable[[Game, Player], bool] = lambda game, member: False
    # Tells a new member what the pack knows, beside its members.
    welcome_to_pack: Callable[[Game, Player], None] = lambda game, member: None


def belongs(game: Game, player: Player) -> bool:
    return player.side == game.book.pack or game.card_of(player).with_pack


def members(game: Game) -> list[Player]:
    return [player for player in game.living if belongs(game, player)]


def hunters(game: Game) -> list[Player]:
    return [player for player in members(game) if game.book.pack_rules.hunts(game, player)]


def enlist(game: Game, recruit: Player) -> None:
    for member in members(game):
        game.tell(member.name, "ally", who=recruit.name).detail["why"] = "joined"
    recruit.side = game.book.pack
    _tell_allies(game, recruit)


def _tell_allies(game: Game, member: Player) -> None:
    for ally in members(game):
        if ally is not member:
            game.tell(member.name, "ally", who=ally.name).detail["why"] = "known"
    game.book.pack_rules.welcome_to_pack(game, member)


def is_hunter(game: Game, player: Player) -> bool:
    return belongs(game, player) and game.book.pack_rules.hunts(game, player)


def once_closed(game: Game, hunter: Player) -> Reason:
    return "hunt-closed" if game.state.hunt_closed else None


def _show_choice(game: Game, order: Order) -> None:
    """Each choice is a line in the pack's room."""
    others = [member.name for member in members(game) if member.name != order.player]
    if order.passed:
        game.tell(others, "pack-withdrew", who=order.player)
    else:
        game.tell(others, "pack-chose", who=order.player, power=order.power, target=order.target)


def _override_testament(game: Game, order: Order) -> None:
    if will := game.testament_of(game[order.player], TARGET):
        game.drop([will])
        game.report(will, "overridden")


def choose(game: Game, order: Order) -> None:
    _override_testament(game, order)
    _show_choice(game, order)


def _without_target(game: Game, hunter: Player) -> Reason:
    order = game.answer(hunter, CHOICE)
    return once_closed(game, hunter) or ("no-target" if order is None or order.passed else None)


def _validate(game: Game, order: Order) -> None:
    _override_testament(game, order)
    others = [member.name for member in members(game) if member.name != order.player]
    event = game.tell(others, "pack-validated", who=order.player, target=order.target)
    event.detail["power"] = order.power
    _close_if_settled(game)


def _too_late_for_testament(game: Game, hunter: Player) -> Reason:
    if game.state.step not in (Step.HUNT, Step.LATE):
        return None
    order = game.answer(hunter, CHOICE)
    if order and order.sealed:
        return "final"
    return once_closed(game, hunter) or ("too-late" if game.now >= testament_time(game) else None)


def _skip_untouchable(game: Game, hunter: Player, names: list[str]) -> list[str]:
    def is_skipped(name: str) -> bool:
        reason = PREY.objection(game, hunter, CHOICE, name)
        return reason is not None and reason not in ("dead-target", "not-an-option")

    return [name for name in names if not is_skipped(name)] or names


def _show_testament(game: Game, order: Order) -> None:
    others = [member.name for member in members(game) if member.name != order.player]
    game.tell(others, "pack-testament", who=order.player, names=order.picks)


def _objection(game: Game, hunter: Player, name: str) -> Reason:
    return game.book.pack_rules.target_objection(game, hunter, name)


def _company(game: Game, hunter: Player) -> str:
    return "alone" if len(hunters(game)) == 1 else ""


PREY = Players(unless=_objection)
TARGET = Power(
    "target",
    HUNT,
    [PREY],
    choice=CHOICE,
    held_by=is_hunter,
    unless=once_closed,
    situation=_company,
    at_once=choose,
)
VALIDATE = Power(
    "validate",
    HUNT,
    choice=CHOICE,
    final=True,
    held_by=is_hunter,
    unless=_without_target,
    at_once=_validate,
)
WILL = testament(
    TARGET,
    Players(most=testament_names, unless=_objection),
    manner="kept",
    unless=_too_late_for_testament,
    tidy=_skip_untouchable,
    at_once=_show_testament,
    situation=lambda game, _: "alone" if len(members(game)) == 1 else "",
)
POWERS = (TARGET, VALIDATE, WILL)


def testament_time(game: Game) -> float:
    return game.state.schedule.ends[Step.HUNT] - game.calendar.testament_lead


def willed(game: Game, hunter: Player) -> str | None:
    """The target that a hunter's testament is to validate, as things stand."""
    will, standing = game.testament_of(hunter, TARGET), game.answer(hunter, CHOICE)
    if not will or game.state.hunt_closed or (standing and standing.sealed):
        return None
    allowed = PREY.options(game, hunter, CHOICE) if hunter in hunters(game) else []
    return next((name for name in will.picks if name in allowed), None)


def validate_testaments(game: Game) -> None:
    for will in game.orders(WILL):
        hunter = game[will.player]
        target = willed(game, hunter)
        game.drop([will])
        if target:
            order = game.place(hunter, TARGET, [target])
            order.sealed, order.by_testament = order.rank, True
            pack = [member.name for member in members(game)]
            game.tell(pack, "pack-testament-validated", who=hunter.name, target=target)
            game.report(will, "served", [target])
        elif hunter in hunters(game):
            game.report(will, "hunt-closed" if game.state.hunt_closed else "no-name")
    _close_if_settled(game)


def _close_if_settled(game: Game) -> None:
    orders = [game.answer(hunter, CHOICE) for hunter in hunters(game)]
    if (
        game.book.pack_rules.closes_hunt_early(game)
        and orders
        and all(o and o.sealed for o in orders)
    ):
        close(game)


def close(game: Game) -> None:
    if game.state.hunt_closed:
        return
    game.state.hunt_closed = True
    for will in game.orders(WILL):
        game.drop([will])
        game.report(will, "hunt-closed")
    if game.book.pack_rules.validates_targets(game):
        for order in _choices(game):
            order.sealed = order.sealed or game.next_rank()
    game.book.close_hunt(game)


def _choices(game: Game) -> list[Order]:
    return [order for order in game.state.orders if order.choice == CHOICE and not order.passed]


def validated(game: Game) -> list[Order]:
    """The choices that count, in the order that breaks ties: live ones first, as given."""
    orders = [order for order in _choices(game) if order.sealed]
    return sorted(orders, key=lambda order: (order.by_testament, order.rank))


def most_chosen(orders: Sequence[Order]) -> Order | None:
    """The first of the orders that make the commonest choice."""
    counts = Counter((order.power, order.target) for order in orders)
    return max(orders, key=lambda order: counts[order.power, order.target], default=None)
