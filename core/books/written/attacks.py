"""W11: an attack meets the defences."""

from core.books.written import effects, terms
from core.books.written.effects import Stage
from core.books.written.use import Use, fire
from core.engine.state import Player


def play_out(attack: Use) -> list[Use]:
    """Returns the `attacked` powers that have fired: their last stages are still to come."""
    fired: list[Use] = []
    for effect in attack.held.rule.do:
        for victim in attack.subjects() if effect.verb == "kill" else []:
            if terms.card_of(attack.game, attack.holder).pierces:
                _land(attack, victim, "pierced")
            else:
                _meet_defences(attack, victim, fired)
    return fired


def _meet_defences(attack: Use, victim: Player, fired: list[Use], moved: bool = False) -> None:
    game, causes = attack.game, attack.causes
    shields = [m for m in game.marks(terms.PROTECTED, victim.name) if causes.issuperset(m.about)]
    guards = [] if moved else game.marks(terms.GUARDED, victim.name)  # left in seating order
    if "kill" in terms.card_of(game, victim).immune:
        _stop(attack, victim, "immune", victim.name)
    elif shields:
        _stop(attack, victim, "protect", shields[0].by)
    elif guards:
        game.unmark(guards[:1])
        _stop(attack, victim, "guard", guards[0].by)
        _meet_defences(attack, game[guards[0].by], fired, moved=True)
    else:
        answers = [
            fire(game, victim, held, attack.pending, attack.holder.name)
            for held in terms.usable(game, victim, "attacked")
            if terms.answers(held, causes)
        ]
        fired += answers
        for answer in answers:
            effects.apply(answer, Stage.OTHERS, Stage.ATTACKS)
        if any(answer.saves for answer in answers):
            _stop(attack, victim, "survive", victim.name)
        else:
            _land(attack, victim)


def _stop(attack: Use, victim: Player, defence: str, saviour: str) -> None:
    by = attack.holder.name
    event = attack.game.chronicle(
        "attack-stopped", who=victim.name, by=by, power=attack.name, defence=defence
    )
    event.detail["saviour"] = saviour


def _land(attack: Use, victim: Player, why: str = "") -> None:
    by, causes = attack.holder.name, attack.causes
    cause = terms.HUNT if terms.HUNT in causes else terms.ATTACK
    attack.pending.doom(victim.name, cause, causes, by)
    event = attack.game.chronicle("attack-landed", who=victim.name, by=by, power=attack.name)
    event.detail["why"] = why
