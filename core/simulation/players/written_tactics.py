"""What a written power is for, read from its effects and never from its name."""

from dataclasses import replace

from core.books.written.model import Effect, WrittenPower
from core.simulation.players import tactics
from core.simulation.players.ranking import Ranking
from core.simulation.players.tactics import Tactic
from core.simulation.players.written_knowledge import WrittenKnowledge

# A power is aimed by the first of these that it has.
_WEIGHTIEST = (
    *("win now", "win", "join", "kill", "swap", "redirect", "block", "link", "strip", "become"),
    *("ban always", "ban", "votes", "frame", "guard", "protect", "tag"),
    *("see card", "see side", "see any", "show any", "reveal", "see visits", "see visitors"),
    "introduce",
)
NEVER = Tactic(Ranking.anyone, readiness=0)
ON_A_WHIM = Tactic(Ranking.anyone, readiness=0.5)
ENOUGH_TAGGED = 2  # for a power that strikes all who bear a tag


def tactic_of(power: WrittenPower, known: WrittenKnowledge) -> Tactic:
    tactic = _aimed(power, _main_effect(power), known)
    if power.on == "picked" or (power.pick and power.on == "around"):
        return replace(tactic, names=power.pick)
    return Tactic(Ranking.anyone, _readiness(power, tactic, known), names=power.pick)


def carrying(known: WrittenKnowledge) -> Tactic:
    """It offers to carry the hunt if its card is made for that."""
    card = known.book.written_cards[known.card]
    return tactics.AT_RANDOM if card.pierces or card.unseen or "block" in card.immune else NEVER


def _main_effect(power: WrittenPower) -> Effect:
    return min(power.do, key=lambda effect: _WEIGHTIEST.index(effect.verb))


def _aimed(power: WrittenPower, effect: Effect, known: WrittenKnowledge) -> Tactic:
    helpful = Tactic(Ranking.dear if known.is_hostile else Ranking.trusted)
    match effect.verb:
        case "win" | "win now":
            return Tactic(Ranking.dear)
        case "join" if power.on == "me":
            return NEVER if effect.word == known.own_side else ON_A_WHIM
        case "join":
            is_gain = effect.word == known.side or known.is_harmless(effect.word)
            return tactics.HINDER if is_gain else tactics.STRIKE
        case "kill":
            return _kill(power, known)
        case "swap":
            return Tactic(Ranking.foes, first=Ranking.trusted)
        case "link":
            return tactics.AT_RANDOM
        case "become":
            return helpful if known.book.written_cards[effect.word].powers else tactics.HINDER
        case "frame":
            return helpful if known.is_harmless(effect.word) else tactics.HINDER
        case "protect" if power.when == "day":
            return Tactic(Ranking.accused, readiness=0 if known.is_hostile else 0.15)
        case "protect" | "guard":
            return replace(helpful, readiness=0.5 if power.uses else 1)
        case "tag":
            return _tag(effect.word, known)
        case "see card" | "see side" | "see any" | "show any" | "reveal":
            return Tactic(Ranking.least_known)
        case "see visitors":
            return Tactic(Ranking.trusted)
        case "introduce":
            return tactics.AT_RANDOM
    return tactics.HINDER


def _kill(power: WrittenPower, known: WrittenKnowledge) -> Tactic:
    if "allies" in power.among and known.side != known.own_side:
        return Tactic(Ranking.rivals, readiness=0.5)
    if known.is_hostile:
        return tactics.HINDER
    return tactics.LAST_SHOT if power.when == "death" else tactics.STRIKE


def _tag(tag: str, known: WrittenKnowledge) -> Tactic:
    """A tag is worth what the card's other powers do with it."""
    for power in known.powers:
        is_aimed_at_it = power.on == "tag" and power.on_word == tag and power.when != "tie"
        effects = [e for e in power.do if e.verb in _WEIGHTIEST and e.verb != "tag"]
        if is_aimed_at_it and any(_aimed(power, effect, known).helps for effect in effects):
            return Tactic(Ranking.trusted)
    return Tactic(Ranking.unmarked)


def _readiness(power: WrittenPower, tactic: Tactic, known: WrittenKnowledge) -> float:
    """For a power that finds its own subjects, the only choice is whether to use it."""
    if power.on in ("side", "random"):
        is_own = power.on_word == known.own_side
        return 0 if (tactic.harms if is_own else tactic.helps) else 1
    subjects = known.subjects(power, [])
    if not (subjects and tactic.harms):
        return tactic.readiness if subjects else 0
    friends = sum(name in known.friends for name in subjects)
    if friends == len(subjects):
        return 0
    if any(map(known.is_enemy, subjects)):
        return 1
    is_early = power.on == "tag" and len(subjects) - friends < ENOUGH_TAGGED
    return tactic.readiness / 4 if friends or is_early else tactic.readiness
