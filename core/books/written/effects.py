"""The effects: each with its rule, its stage of the night (W10) and the powers that allow it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal

from core.books.written import allies, terms
from core.books.written.model import Verb
from core.books.written.use import Use
from core.engine import cards, council, couple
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


EFFECTS: dict[Verb, Unit] = {}
_NIGHT = ("night",)


def _effect(verb: Verb, stage: Stage = Stage.OTHERS, **checks: Any) -> Callable[[Rule], Rule]:
    def declare(rule: Rule) -> Rule:
        EFFECTS[verb] = Unit(rule, stage, **checks)
        return rule

    return declare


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


# Life and death


@_effect("kill", Stage.ATTACKS)
@_each
def _kill(use: Use, subject: Player, word: str) -> None:
    """A death that nothing stops. The night makes an attack of the `kill` of an action."""
    if subject.alive:
        use.pending.doom(subject.name, terms.POWER, use.causes, use.holder.name)
        _record(use, subject, "kill")


@_effect("protect", word="from", moments=("night", "victim", "day"), bare_moments=("day",))
@_each
def _protect(use: Use, subject: Player, cause: str) -> None:
    about, by = [cause] if cause else [], use.holder.name
    is_day = use.held.rule.when == "day"
    use.game.mark(
        terms.PROTECTED, subject.name, by=by, about=about, until="dusk" if is_day else "dawn"
    )
    _record(use, subject, "protect", cause)


@_effect("guard", moments=_NIGHT)
@_each
def _guard(use: Use, subject: Player, word: str) -> None:
    if subject is not use.holder:
        use.game.mark(terms.GUARDED, subject.name, by=use.holder.name, until="dawn")
        _record(use, subject, "guard")


@_effect("survive", moments=("attacked", "condemned"))
def _survive(use: Use, word: str) -> None:
    """The attack or the verdict that this power answers does not kill."""
    use.saves = True


# What changes another action of the night: moves.py says which, and in what order


@_effect("block", Stage.MOVES, moments=_NIGHT, pick=1)
def _block(use: Use, word: str) -> None:
    game, by = use.game, use.holder.name
    for action in (each for each in use.reaches if each.holder.name == use.targets[0]):
        if "block" in terms.card_of(game, action.holder).immune:
            game.chronicle("block-failed", who=action.holder.name, by=by)
            return
        action.blocked = True
        game.chronicle("action-blocked", who=action.holder.name, power=action.name, by=by)


@_effect("swap", Stage.MOVES, moments=_NIGHT, pick=2)
def _swap(use: Use, word: str) -> None:
    other = dict(zip(use.targets, reversed(use.targets), strict=True))
    for action in use.reaches:
        if not (other.keys().isdisjoint(action.targets) or action.held.does("swap")):
            _move(use, action, [other.get(name, name) for name in action.targets], "swap")


@_effect("redirect", Stage.MOVES, moments=_NIGHT, pick=2)
def _redirect(use: Use, word: str) -> None:
    first, second = use.targets
    for action in use.reaches:
        if action.holder.name == first and len(action.targets) == 1:
            _move(use, action, [second], "redirect")


def _move(use: Use, action: Use, targets: list[str], why: str) -> None:
    if targets != action.targets:
        action.targets = targets
        who, by = action.holder.name, use.holder.name
        event = use.game.chronicle("action-moved", who=who, power=action.name, by=by, picks=targets)
        event.detail["why"] = why


# What is learnt


def seems(game: Game, player: Player) -> str:
    if frames := game.marks(terms.FRAMED, player.name):
        return frames[-1].about[0]
    card = terms.card_of(game, player)
    disguise = card.seems or (game.book.pack if card.with_pack else "")
    return disguise if disguise and player.side == card.side else player.side


@_effect("frame", word="side", moments=_NIGHT)
@_each
def _frame(use: Use, subject: Player, side: str) -> None:
    use.game.mark(terms.FRAMED, subject.name, about=[side], until="dawn")
    _record(use, subject, "frame", side)


@_effect("see card", Stage.SIGHT)
@_each
def _see_card(use: Use, subject: Player, word: str) -> None:
    _tell(use, "card", who=use.calls(subject), card=subject.card).update(why="seen", face="")


@_effect("see side", Stage.SIGHT)
@_each
def _see_side(use: Use, subject: Player, word: str) -> None:
    _tell(use, "side", who=use.calls(subject), side=seems(use.game, subject))


@_effect("see visits", Stage.SIGHT, moments=_NIGHT)
@_each
def _see_visits(use: Use, subject: Player, word: str) -> None:
    hosts = use.game.in_seating_order(to for by, to in use.visits if by == subject.name)
    for host in hosts:
        _tell(use, "visit", who=use.calls(subject), target=host)
    if not hosts:
        _tell(use, "no-visit", who=use.calls(subject))["why"] = "visits"


@_effect("see visitors", Stage.SIGHT, moments=_NIGHT)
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


@_effect("see any", Stage.SIGHT, word="side")
def _see_any(use: Use, side: str) -> None:
    found = _any_seems(use, side)
    is_lost = use.held.rule.until_no and not found
    detail = _tell(use, "sensed", answer="yes" if found else "no")
    detail.update(side=side, why="lost" if is_lost else "")
    if is_lost:
        _take_away(use.game, use.holder, {use.name, f"testament-{use.name}"})


@_effect("show any", Stage.SIGHT, word="side")
def _show_any(use: Use, side: str) -> None:
    if _any_seems(use, side):
        rule = use.held.rule
        use.game.announce("sign", verb=rule.name).detail["label"] = rule.label


@_effect("reveal")
@_each
def _reveal(use: Use, subject: Player, word: str) -> None:
    event = use.game.announce("card", who=subject.name, card=subject.card)
    event.detail.update(why="reveal", face="")
    _record(use, subject, "reveal")


# Ties between players


@_effect("tag", word="tag")
@_each
def _tag(use: Use, subject: Player, tag: str) -> None:
    if not terms.bears(use.game, subject.name, tag, use.holder.name):
        use.game.mark(terms.TAG, subject.name, by=use.holder.name, about=[tag])
    use.game.tell(use.holder.name, "tagged", who=subject.name, tag=tag)


@_effect("introduce", word="tag")
def _introduce(use: Use, tag: str) -> None:
    game = use.game
    bearers = [p.name for p in game.living if terms.bears(game, p.name, tag, use.holder.name)]
    for name in bearers:
        game.tell(bearers, "bears", who=name, tag=tag)


@_effect("link", pick=2)
def _link(use: Use, word: str) -> None:
    game = use.game
    if game.state.couple or not all(game[name].alive for name in use.targets):
        return
    couple.join(game, use.targets)
    for lover in game.state.couple:
        _record(use, game[lover], "link")


# Changes of side, of card and of powers


@_effect("join", Stage.CHANGES, word="side")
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


@_effect("become", Stage.CHANGES, word="card")
@_each
def _become(use: Use, subject: Player, card: str) -> None:
    game = use.game
    _record(use, subject, "become", card)
    new = game.book.card_named[card]
    fresh = cards.fresh_grants(new, new.powers)
    _take_away(game, subject, {g.power for g in subject.grants} - {g.power for g in fresh})
    with allies.regrouping(game, [subject]):
        subject.card, subject.grants = card, fresh
        game.tell(subject.name, "became", card=card)


@_effect("strip", Stage.CHANGES)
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


@_effect("votes", word="number")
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


@_effect("ban")
@_each
def _ban(use: Use, subject: Player, word: str) -> None:
    _bar(use, subject, terms.BANNED)
    _record(use, subject, "ban")


@_effect("ban always")
@_each
def _ban_always(use: Use, subject: Player, word: str) -> None:
    _bar(use, subject, terms.BANNED_ALWAYS)
    _record(use, subject, "ban always")
    if use.game.state.leader == subject.name:
        use.game.state.leader = None
        use.pending.empties_office = True


@_effect("condemn", moments=("tie",), on="me")
@_each
def _condemn(use: Use, subject: Player, word: str) -> None:
    use.pending.scapegoat = subject.name
    _record(use, subject, "condemn")


# Victory


@_effect("win")
@_each
def _win(use: Use, subject: Player, word: str) -> None:
    use.game.mark(terms.WON, subject.name)
    _record(use, subject, "win")


@_effect("win now")
@_each
def _win_now(use: Use, subject: Player, word: str) -> None:
    use.game.mark(terms.WON_NOW, subject.name, about=[use.holder.card])
    use.game.state.unchecked = use.game.state.unchecked or "death"  # even by an afterword
    _record(use, subject, "win now")
