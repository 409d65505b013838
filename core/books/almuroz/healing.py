"""AL6, AL12: a healer is told the classes under attack, and names one."""

from core.books.almuroz.combat import Defence
from core.engine.game import Game
from core.engine.picks import ANY_NUMBER, Among
from core.engine.powers import Power
from core.engine.state import Mark, Player

HEALED = "healed"

CLASSES = Among(most=ANY_NUMBER, values=lambda game, _: list(game.book.card_named))


def wake(game: Game, healer: Player, heal: Power, attacks: list[Mark]) -> None:
    classes = [game[name].card for name in dict.fromkeys(attack.on for attack in attacks)]
    for card in sorted(classes):  # sorted, so that the order says nothing of who attacks whom
        game.tell(healer.name, "attacked", card=card)
    if classes and game.has(healer, heal):
        game.call(healer, heal, about=sorted(set(classes)))


def choose(game: Game, heal: Power, defence: Defence, attacks: list[Mark]) -> None:
    """Between two players of one class, the first attacked is healed: the pack's target."""
    for healer in game.living:
        if not game.call_for(healer, heal.name):
            continue
        wished = game.wish(healer, heal)
        patients = (a.on for card in wished for a in attacks if game[a.on].card == card)
        if patient := next(patients, None):
            game.mark(defence.name, patient, by=healer.name, until="dawn")
            game.mark(HEALED, patient, by=healer.name, until="dawn")
