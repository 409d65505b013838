"""CW22, CW23: friends may keep a lover from dying of grief, and a lover may die for the other."""

from collections.abc import Collection

from core.books.city_wars.terms import ASSAILANT, IMMUNE, stands_by
from core.engine import couple
from core.engine.deaths import BEYOND_HELP, GRIEF, is_spared
from core.engine.events import Reason
from core.engine.game import Game
from core.engine.house_rules import Die, HouseRule
from core.engine.picks import YES, YES_OR_NO, Players
from core.engine.powers import ALWAYS, CALLED, NIGHT, Power
from core.engine.state import Order, Player

OPTION = HouseRule("tomodachi", default=False)
SORROW = Die("grief", faces=4)
FRIEND_COUNT = HouseRule("friends", 3)
NUMBERS = (SORROW.rule, FRIEND_COUNT)
FRIENDS = "friends"
BORROWED_TIME = "borrowed-time"  # `about` holds those who tried to kill the bearer


def _is_in_love(game: Game, player: Player) -> bool:
    lover = couple.lover_of(game, player)
    return game.rule(OPTION) and lover is not None and lover.alive


def _how_many(game: Game, lover: Player) -> int:
    return game.rule(FRIEND_COUNT)


def _not_a_lover(game: Game, owner: Player, name: str) -> Reason:
    return "friend-is-lover" if name in game.state.couple else None


def _after_night_one(game: Game, lover: Player) -> Reason:
    return "wrong-time" if game.state.phase.number > 1 else None


def _tell_the_other(game: Game, order: Order) -> None:
    if order.picks and (lover := couple.lover_of(game, game[order.player])):
        game.drop(other for other in game.orders(BEFRIEND) if other is not order)
        game.tell(lover.name, "friends-proposed", who=order.player, names=order.picks)


BEFRIEND: Power = Power(
    "friends",
    NIGHT,
    [Players(least=_how_many, most=_how_many, unless=_not_a_lover)],
    held_by=_is_in_love,
    unless=_after_night_one,
    situation=lambda game, _: "chosen" if game.orders(BEFRIEND) else "",
    at_once=_tell_the_other,
)
SACRIFICE = Power("sacrifice", ALWAYS, [YES_OR_NO], manner="offered", held_by=_is_in_love)
# The answer for one dawn or verdict. It is asked in a step that every game has, and moves no clock.
DIE_INSTEAD = Power(
    "die-instead",
    CALLED,
    [YES_OR_NO],
    is_unwatched=True,
    held_by=_is_in_love,
    unless=lambda game, lover: None if _is_in_love(game, lover) else "no-power",
    situation=lambda game, lover: YES if stands_by(game, lover, SACRIFICE, default=False) else "",
)
POWERS = (BEFRIEND, SACRIFICE, DIE_INSTEAD)


def ask(game: Game, threatened: Collection[str]) -> None:
    """Even a lover who is threatened too, or their not being asked would tell them so."""
    for player in game.living:
        lover = couple.lover_of(game, player)
        if lover and lover.name in threatened and _is_in_love(game, player):
            game.tell(player.name, "lover-in-danger", who=lover.name)
            game.call(player, DIE_INSTEAD)


def _would_die_instead(game: Game, lover: Player) -> bool:
    if is_spared(game, lover.name):
        return False
    standing = stands_by(game, lover, SACRIFICE, default=False)
    return stands_by(game, lover, DIE_INSTEAD, default=standing) if game.is_resolving else standing


def settle_friends(game: Game) -> None:
    if not (game.rule(OPTION) and game.state.couple) or game.marks(FRIENDS):
        return
    others = [player.name for player in game.living if player.name not in game.state.couple]
    drawn = game.dice.shuffled(FRIENDS, others)[: game.rule(FRIEND_COUNT)]
    names = next((order.picks for order in game.orders(BEFRIEND)), drawn)
    game.mark(FRIENDS, about=names)
    game.tell(game.state.couple, "friends", names=game.in_seating_order(names))


def dies_of_grief(game: Game, lover: Player) -> bool:
    if not game.rule(OPTION):
        return True
    settle_friends(game)
    friends = sum(game[name].alive for mark in game.marks(FRIENDS) for name in mark.about)
    if game.roll(SORROW) <= SORROW.faces - friends:
        return True
    game.tell(lover.name, "grief-survived")
    return False


def sacrifice(game: Game, causes: dict[str, str]) -> dict[str, str]:
    doomed = [name for name in game.state.couple if name in causes]
    if len(doomed) != 1 or causes[saved := doomed[0]] in (*BEYOND_HELP, GRIEF):
        return causes
    lover = couple.lover_of(game, game[saved])
    if not (lover and lover.alive and _would_die_instead(game, lover)):
        return causes
    if causes[saved] == "council":
        game.announce("spared", who=saved)
    game.announce("immune", who=saved)
    game.tell(saved, "sacrificed-for", who=lover.name)
    game.mark(IMMUNE, saved, until="next-council", public=True)
    game.mark(couple.OUTLIVED, saved)
    game.mark(BORROWED_TIME, saved, about=[mark.by for mark in game.marks(ASSAILANT, saved)])
    return {name: cause for name, cause in causes.items() if name != saved} | {
        lover.name: SACRIFICE.name
    }


def time_run_out(game: Game) -> dict[str, str]:
    buried = {player.name for player in game.buried}
    lent = (mark for mark in game.marks(BORROWED_TIME) if mark.about and game[mark.on].alive)
    return {mark.on: BORROWED_TIME for mark in lent if buried.issuperset(mark.about)}


def reunite(game: Game) -> None:
    """A lover who had died for the other is back."""
    if all(game[name].alive for name in game.state.couple):
        game.unmark([*game.marks(couple.OUTLIVED), *game.marks(BORROWED_TIME)])
