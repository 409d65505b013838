"""The acts of a non-playing MJ. Each one is written in the chronicle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from core.engine import absence, arbitration, cards, deaths
from core.engine.events import Refused
from core.engine.game import Game
from core.engine.picks import NO, YES
from core.engine.state import LOVERS, Player
from core.engine.time import extensions, phases, review

UNDO, EXCUSE = "undo", "excuse"
AUDIENCES = ["public", "private"]  # of a die


def _narrate(game: Game, text: str) -> None:
    game.announce("narration", text=text)


def _write(game: Game, name: str, text: str) -> None:
    game.tell(name, "mj-writes", text=text)


def _kill(game: Game, name: str) -> None:
    game.announce("mj-strikes")
    deaths.kill(game, {name: deaths.BY_THE_MJ})
    game.count_has_moved = True


def _doom(game: Game, name: str) -> None:
    """The death falls with those of the next dawn or verdict, so nobody can tell its cause."""
    game.mark(deaths.BY_THE_MJ, name)


def _reprieve(game: Game, name: str) -> None:
    game.unmark(game.marks(deaths.BY_THE_MJ, name))


def _revive(game: Game, name: str) -> None:
    deaths.revive(game, game[name])
    game.book.draw_consequences(game)


def _change_card(game: Game, name: str, card: str) -> None:
    player, book = game[name], game.book
    side = book.card_rules.side_of(book, card, player.side) or book.card_named[card].side
    _deal_again(game, [(player, card, "", side)])


def _swap(game: Game, name: str, other: str) -> None:
    """In one act, so that no side is ever left empty in between."""
    if name == other:
        raise Refused("not-an-option", who=other)
    pairs = ((game[name], game[other]), (game[other], game[name]))
    _deal_again(game, [(taker, giver.card, giver.face, giver.side) for taker, giver in pairs])


def _deal_again(game: Game, hands: list[tuple[Player, str, str, str]]) -> None:
    for player, _, face, _ in hands:
        game.strip(player)
        game.tell(player.name, "card-changed")
        player.face = face
    game.book.pack_rules.reseat(game, [(player, card, side) for player, card, _, side in hands])
    for player, *_ in hands:
        cards.hand_out(game, player)
    game.book.draw_consequences(game)


def _change_side(game: Game, name: str, side: str) -> None:
    game.tell(name, "side-changed", side=side)
    game.book.pack_rules.reseat(game, [(game[name], game[name].card, side)])
    cards.fit_to_side(game, game[name])


def _crown(game: Game, name: str) -> None:
    assert game.book.crown is not None
    game.book.crown(game, name)


def _living(game: Game) -> list[str]:
    return [player.name for player in game.living]


def _dead(game: Game) -> list[str]:
    return [player.name for player in game.dead]


def _doomed(game: Game) -> list[str]:
    return [name for name in _living(game) if game.marks(deaths.BY_THE_MJ, name)]


def _spared(game: Game) -> list[str]:
    return [name for name in _living(game) if game.marks(deaths.SPARED, name)]


def _unspared(game: Game) -> list[str]:
    return [name for name in _living(game) if name in _doomed(game) or name not in _spared(game)]


def _crownable(game: Game) -> list[str]:
    return _living(game) if game.book.crown else []


def _single(game: Game) -> list[str]:
    return [] if game.state.couple else _living(game)


def _with_a_use_spent(game: Game) -> list[str]:
    return [player.name for player in game.living if arbitration.spent_powers(game, player)]


def _votes(game: Game) -> list[str]:
    return [f"{sign}{number}" for sign in ("", "-", "+") for number in range(1, 100)]


def _faces(game: Game) -> list[str]:
    return [str(number) for number in range(2, 101)]


def _sides(game: Game) -> list[str]:
    return [side for side in game.book.sides if side != LOVERS]


Options = Callable[[Game], list[str]]


@dataclass(frozen=True)
class Act:
    do: Callable[..., None] | None  # an undo is the step's own work
    picks: tuple[Options, ...] = ()
    has_text: bool = False  # after its picks
    has_verb: bool = False  # after its picks, with whatever that verb takes
    closes_the_step: bool = False
    if_idle: str = "not-an-option"  # the refusal when it has nobody to fall on


ACTS = {
    "narrate": Act(_narrate, has_text=True),
    "write": Act(_write, (lambda game: game.names,), has_text=True),
    "kill": Act(_kill, (_living,)),
    "doom": Act(_doom, (_living,)),
    "reprieve": Act(_reprieve, (_doomed,)),
    "spare": Act(deaths.spare, (_unspared,)),
    "unspare": Act(deaths.stop_sparing, (_spared,)),
    "revive": Act(_revive, (_dead,)),
    "card": Act(_change_card, (_living, lambda game: list(game.book.card_named))),
    "swap": Act(_swap, (_living, _living)),
    "side": Act(_change_side, (_living, _sides)),
    "crown": Act(_crown, (_crownable,)),
    "end": Act(extensions.cut_short, closes_the_step=True),
    "review": Act(review.switch, (lambda game: [YES, NO],)),
    "publish": Act(phases.publish, closes_the_step=True),
    "order": Act(arbitration.enter_order, (lambda game: game.names,), has_verb=True),
    EXCUSE: Act(absence.excuse, (_living,)),
    "votes": Act(arbitration.add_votes, (_living, _votes)),
    "leader": Act(arbitration.name_leader, (_living,)),
    "couple": Act(arbitration.join_lovers, (_single, _single), if_idle="one-couple"),
    "refund": Act(arbitration.refund, (_with_a_use_spent,), has_verb=True, if_idle="nothing-spent"),
    "win": Act(arbitration.declare_winner, (arbitration.possible_winners,)),
    "roll": Act(arbitration.roll, (_faces, lambda game: AUDIENCES)),
    UNDO: Act(None),
}


def intervene(game: Game, name: str, words: Sequence[str]) -> None:
    act = ACTS[name]
    count = len(act.picks) + (act.has_text or act.has_verb)
    if len(words) < count or (len(words) > count and not act.has_verb):
        raise Refused("too-few" if len(words) < count else "too-many", count=count)
    for options, word in zip(act.picks, words, strict=False):
        if word not in options(game):
            raise Refused("not-an-option" if options(game) else act.if_idle, who=word)
    game.chronicle("mj", act=name, words=list(words))
    assert act.do is not None
    act.do(game, *words)
    if name in ("card", "swap", "side", "revive"):
        game.state.unchecked = game.state.unchecked or "death"
