"""W9, W10: the night's actions, taken through the stages of dawn."""

from core.books.written import attacks, effects, hunt, moves, powers, terms
from core.books.written.effects import Stage
from core.books.written.use import Pending, Use, fire
from core.engine.game import Game

_SEEING = ("see card", "see side", "see visits", "see visitors", "see any")


class Night:
    def __init__(self, game: Game) -> None:
        self.pending = Pending()
        self._game = game
        self._seats = {name: seat for seat, name in enumerate(game.names)}
        self._hunt = terms.book(game).hunt
        self._visits: list[tuple[str, str]] = []  # those that can be seen
        self._uses = [*self._the_hunt(), *self._actions()]

    def _the_hunt(self) -> list[Use]:
        game = self._game
        if (prey := hunt.prey(game)) and game[prey].alive and (carrier := hunt.carrier(game)):
            return [Use(game, carrier, self._hunt, self.pending, [prey])]
        return []

    def _actions(self) -> list[Use]:
        game, actions = self._game, []
        for holder in game.living:
            for held in terms.usable(game, holder, "night", "victim"):
                if order := powers.standing_order(game, holder, held):
                    terms.spend(game, holder, held)
                    actions.append(Use(game, holder, held, self.pending, list(order.picks)))
        return actions

    def _take_in(self, triggers: list[Use]) -> None:
        """The hunt, then the holders in seating order, and a card's powers as written."""

        def place(use: Use) -> tuple[bool, int, int]:
            return use.held is not self._hunt, self._seats[use.holder.name], use.held.place

        self._uses = sorted(self._uses + triggers, key=place)

    def _unblocked(self) -> list[Use]:
        return [use for use in self._uses if not use.blocked]

    def move_and_block(self) -> None:
        moves.resolve(self._uses)

    def visit(self) -> None:
        game, fired = self._game, []
        for action in self._unblocked():
            visitor = action.holder.name
            for name in action.targets[:1] if action.held.does("redirect") else action.targets:
                if name != visitor:
                    if not terms.card_of(game, action.holder).unseen:
                        self._visits.append((visitor, name))
                    for held in terms.usable(game, game[name], "visited"):
                        fired.append(fire(game, game[name], held, self.pending, visitor))
        self._take_in(fired)

    def apply(self, stage: Stage) -> None:
        for use in self._unblocked():
            effects.apply(use, stage)

    def attack(self) -> None:
        self._take_in([fired for use in self._unblocked() for fired in attacks.play_out(use)])

    def see(self) -> None:
        game = self._game
        for use in self._uses:
            if not use.blocked:
                use.visits = self._visits
                effects.apply(use, Stage.SIGHT)
            elif use.held.does(*_SEEING):
                game.tell(use.holder.name, "no-result").detail["power"] = use.name
