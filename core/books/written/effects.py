"""The effects. Each holds its rule, its stage of the night (W10), and the powers that may have it.

Attacks meet their defences in attacks.py, actions are moved and blocked in moves.py, and `survive`
is read by the attack or the verdict that it answers.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from core.books.written import allies, terms
from core.books.written.model import Verb
from core.books.written.use import Use
from core.engine import cards, council
from core.engine.events import Facts
from core.engine.game import Game
from core.engine.state import Player

CHOSEN = ("start", "night", "victim", "day")  # and `death`, if it picks
MOMENTS = (*CHOSEN, "death", "deal", "dawn", "visited", "attacked", "tie", "condemned", "dies")


class Stage(IntEnum):
    MOVES = 1
    VISITS = 2
    OTHERS = 3
    ATTACKS = 4
    CHANGES = 5
    SIGHT = 6


Rule = Callable[[Use, str], None]  # given the effect's word
Word = Literal["", "side", "card", "tag", "number", "from"]  # `from`: nothing, `hunt` or a side


@dataclass(frozen=True)
class Unit:
    rule: Rule
    stage: Stage = Stage.OTHERS
    word: Word = ""  # what follows the verb
    moments: tuple[str, ...] = MOMENTS  # the values of `when` that allow it
    bare_moments: tuple[str, ...] = ()  # those of them that allow no word after it
    pick: int | None = None  # the `pick` that it needs
    on: str = ""  # the `on` that it needs


def apply(use: Use, *stages: Stage) -> None:
    """The effects of these stages or, outside the night, all of them, in the order written."""
    for effect in use.held.rule.do:
        unit = EFFECTS[effect.verb]
        if not stages or unit.stage in stages:
            unit.rule(use, effect.word)


def _each(rule: Callable[[Use, Player, str], None]) -> Rule:
    def for_each_subject(use: Use, word: str) -> None:
        for subject in use.subjects():
            rule(use, subject, word)

    return for_each_subject


def _record(use: Use, subject: Player, verb: Verb, word: str = "") -> None:
    by = use.holder.name
    use.game.chronicle("effect", who=subject.name, by=by, power=use.name, verb=verb, word=word)


def _tell(use: Use, kind: str, **fact: str) -> Facts:
    event = use.game.tell(use.holder.name, kind, **fact)
    event.detail["power"] = use.name
    return event.detail


def _read_elsewhere(use: Use, word: str) -> None:
    pass


# Life and death


@_each
def _kill(use: Use, subject: Player, word: str) -> None:
    """A death that nothing stops. The night makes an attack of the `kill` of an action."""
    if subject.alive:
        use.pending.doom(subject.name, terms.POWER, use.causes, use.holder.name)
        _record(use, subject, "kill")


@_each
def _protect(use: Use, subject: Player, cause: str) -> None:
    about, by = [cause] if cause else [], use.holder.name
    is_day = use.held.rule.when == "day"
    use.game.mark(
        terms.PROTECTED, subject.name, by=by, about=about, until="dusk" if is_day else "dawn"
    )
    _record(use, subject, "protect", cause)


@_each
def _guard(use: Use, subject: Player, word: str) -> None:
    if subject is not use.holder:
        use.game.mark(terms.GUARDED, subject.name, by=use.holder.name, until="dawn")
        _record(use, subject, "guard")


# What is learnt


def seems(game: Game, player: Player) -> str:
    if frames := game.marks(terms.FRAMED, player.name):
        return frames[-1].about[0]
    card = terms.card_of(game, player)
    disguise = card.seems or (game.book.pack if card.with_pack else "")
    return disguise if disguise and player.side == card.side else player.side


@_each
def _frame(use: Use, subject: Player, side: str) -> None:
    use.game.mark(terms.FRAMED, subject.name, about=[side], until="dawn")
    _record(use, subject, "frame", side)


@_each
def _see_card(use: Use, subject: Player, word: str) -> None:
    _tell(use, "card", who=use.calls(subject), card=subject.card).update(why="seen", face="")


@_each
def _see_side(use: Use, subject: Player, word: str) -> None:
    _tell(use, "side", who=use.calls(subject), side=seems(use.game, subject))


@_each
def _see_visits(use: Use, subject: Player, word: str) -> None:
    hosts = use.game.in_seating_order(to for by, to in use.visits if by == subject.name)
    for host in hosts:
        _tell(use, "visit", who=use.calls(subject), target=host)
    if not hosts:
        _tell(use, "no-visit", who=use.calls(subject))["why"] = "visits"


@_each
def _see_visitors(use: Use, subject: Player, word: str) -> None:
    others = (by for by, to in use.visits if to == subject.name and by != use.holder.name)
    visitors = use.game.in_seating_order(others)
    for visitor in visitors:
        _tell(use, "visit", who=visitor, target=use.calls(subject))
    if not visitors:
        _tell(use, "no-visit", who=use.calls(subject))["why"] = "visitors"


def _any_seems(use: Use, side: str) -> bool:
    return any(seems(use.game, subject) == side for subject in use.subjects())


def _see_any(use: Use, side: str) -> None:
    found = _any_seems(use, side)
    is_lost = use.held.rule.until_no and not found
    detail = _tell(use, "sensed", answer="yes" if found else "no")
    detail.update(side=side, why="lost" if is_lost else "")
    if is_lost:
        _take_away(use.game, use.holder, {use.name, f"testament-{use.name}"})


def _show_any(use: Use, side: str) -> None:
    if _any_seems(use, side):
        rule = use.held.rule
        use.game.announce("sign", verb=rule.name).detail["label"] = rule.label


@_each
def _reveal(use: Use, subject: Player, word: str) -> None:
    event = use.game.announce("card", who=subject.name, card=subject.card)
    event.detail.update(why="reveal", face="")
    _record(use, subject, "reveal")


# Ties between players


@_each
def _tag(use: Use, subject: Player, tag: str) -> None:
    if not terms.bears(use.game, subject.name, tag, use.holder.name):
        use.game.mark(terms.TAG, subject.name, by=use.holder.name, about=[tag])
    use.game.tell(use.holder.name, "tagged", who=subject.name, tag=tag)


def _introduce(use: Use, tag: str) -> None:
    game = use.game
    bearers = [p.name for p in game.living if terms.bears(game, p.name, tag, use.holder.name)]
    for name in bearers:
        game.tell(bearers, "bears", who=name, tag=tag)


def _link(use: Use, word: str) -> None:
    game = use.game
    if game.state.couple or not all(game[name].alive for name in use.targets):
        return
    first, second = game.state.couple = game.in_seating_order(use.targets)
    for lover, other in ((first, second), (second, first)):
        game.tell(lover, "lover", who=other)
        _record(use, game[lover], "link")


# Changes of side, of card and of powers


@_each
def _join(use: Use, subject: Player, side: str) -> None:
    game = use.game
    if subject.side == side:
        return
    if "join" in terms.card_of(game, subject).immune:
        game.chronicle("join-failed", who=subject.name, by=use.holder.name)
        return
    _record(use, subject, "join", side)
    with allies.regrouping(game, [subject]):
        subject.side = side
        game.tell(subject.name, "joined", side=side)


@_each
def _become(use: Use, subject: Player, card: str) -> None:
    game = use.game
    _record(use, subject, "become", card)
    fresh = cards.fresh_grants(game.book.card_named[card])
    _take_away(game, subject, {g.power for g in subject.grants} - {g.power for g in fresh})
    with allies.regrouping(game, [subject]):
        subject.card, subject.grants = card, fresh
        game.tell(subject.name, "became", card=card)


@_each
def _strip(use: Use, subject: Player, word: str) -> None:
    if subject.grants:
        _take_away(use.game, subject, {grant.power for grant in subject.grants})
        use.game.tell(subject.name, "stripped")
        _record(use, subject, "strip")


def _take_away(game: Game, player: Player, names: set[str]) -> None:
    """W13: with the orders given through them, and the afterwords that they had opened."""
    if powers := [power for name, power in game.book.powers.items() if name in names]:
        game.strip(player, *powers)
    calls = game.state.calls
    game.state.calls = [c for c in calls if c.player != player.name or names.isdisjoint(c.powers)]


# The council


@_each
def _votes(use: Use, subject: Player, number: str) -> None:
    game, is_public = use.game, terms.book(use.game).shows_added_votes
    for _ in range(int(number)):
        game.mark(council.EXTRA_VOTE, subject.name, public=is_public)
    if not (is_public or game.marks(terms.MARKED, subject.name)):
        game.mark(terms.MARKED, subject.name, public=True)
    use.pending.news.append((terms.MARKED, subject.name, int(number) if is_public else 0))
    _record(use, subject, "votes", number)


def _bar(use: Use, subject: Player, mark: str) -> None:
    game = use.game
    if not game.marks(mark, subject.name):
        game.mark(mark, subject.name, public=True)
    if game.state.step in council.VOTE.when.steps:
        game.drop(order for order in game.orders(council.VOTE) if order.player == subject.name)
    use.pending.news.append((mark, subject.name, 0))


@_each
def _ban(use: Use, subject: Player, word: str) -> None:
    _bar(use, subject, terms.BANNED)
    _record(use, subject, "ban")


@_each
def _ban_always(use: Use, subject: Player, word: str) -> None:
    _bar(use, subject, terms.BANNED_ALWAYS)
    _record(use, subject, "ban always")
    if use.game.state.leader == subject.name:
        use.game.state.leader = None
        use.game.announce("office-empty")


@_each
def _condemn(use: Use, subject: Player, word: str) -> None:
    use.pending.scapegoat = subject.name
    _record(use, subject, "condemn")


# Victory


@_each
def _win(use: Use, subject: Player, word: str) -> None:
    use.game.mark(terms.WON, subject.name)
    _record(use, subject, "win")


@_each
def _win_now(use: Use, subject: Player, word: str) -> None:
    use.game.mark(terms.WON_NOW, subject.name, about=[use.holder.card])
    _record(use, subject, "win now")


_NIGHT = ("night",)
EFFECTS: dict[Verb, Unit] = {
    "kill": Unit(_kill, Stage.ATTACKS),
    "protect": Unit(
        _protect, word="from", moments=("night", "victim", "day"), bare_moments=("day",)
    ),
    "guard": Unit(_guard, moments=_NIGHT),
    "survive": Unit(_read_elsewhere, moments=("attacked", "condemned")),
    "block": Unit(_read_elsewhere, Stage.MOVES, moments=_NIGHT, pick=1),
    "swap": Unit(_read_elsewhere, Stage.MOVES, moments=_NIGHT, pick=2),
    "redirect": Unit(_read_elsewhere, Stage.MOVES, moments=_NIGHT, pick=2),
    "frame": Unit(_frame, word="side", moments=_NIGHT),
    "see card": Unit(_see_card, Stage.SIGHT),
    "see side": Unit(_see_side, Stage.SIGHT),
    "see visits": Unit(_see_visits, Stage.SIGHT, moments=_NIGHT),
    "see visitors": Unit(_see_visitors, Stage.SIGHT, moments=_NIGHT),
    "see any": Unit(_see_any, Stage.SIGHT, word="side"),
    "show any": Unit(_show_any, Stage.SIGHT, word="side"),
    "reveal": Unit(_reveal),
    "tag": Unit(_tag, word="tag"),
    "introduce": Unit(_introduce, word="tag"),
    "link": Unit(_link, pick=2),
    "join": Unit(_join, Stage.CHANGES, word="side"),
    "become": Unit(_become, Stage.CHANGES, word="card"),
    "strip": Unit(_strip, Stage.CHANGES),
    "votes": Unit(_votes, word="number"),
    "ban": Unit(_ban),
    "ban always": Unit(_ban_always),
    "condemn": Unit(_condemn, moments=("tie",), on="me"),
    "win": Unit(_win),
    "win now": Unit(_win_now),
}
