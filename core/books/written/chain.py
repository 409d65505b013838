"""W13: the deaths of one moment, and all that answers them."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from core.books.written import effects, powers, terms
from core.books.written.terms import CardPower
from core.books.written.use import Fate, Pending, Use, fire
from core.engine import absence, deaths, leader
from core.engine.events import Value
from core.engine.game import Game
from core.engine.state import Order, Player


def resolve(game: Game, pending: Pending, strikes: bool = False) -> None:
    """`strikes`: lightning and the MJ's sentences fall at this moment."""
    chain = _Chain(game, pending)
    if strikes:
        for name, cause in (deaths.take_sentences(game) | absence.strike(game)).items():
            pending.fates.setdefault(name, Fate(cause)).cause = cause
    chain.fall()
    chain.run(strikes)


def follow(game: Game, fallen: list[Player]) -> None:
    """After deaths that no power has caused."""
    chain = _Chain(game, Pending())
    chain.note({player.name: Fate(player.death.cause) for player in fallen if player.death})
    chain.run(strikes=False)


def answer_afterword(game: Game, order: Order) -> None:
    holder, held = game[order.player], terms.book(game).card_powers[order.power]
    pending = Pending()
    _have_last_word(game, holder, held, order.target, pending)
    resolve(game, pending)


def card_fact(game: Game, player: Player) -> dict[str, Value]:
    """What a death shows: the card or the side as they stood when the player fell, or nothing."""
    fell_as = (mark.about for mark in game.marks(terms.FELL_AS, player.name))
    card, side = next(fell_as, (player.card, player.side))
    shown = terms.option(game, terms.REVEAL)
    return {"card": card} if shown == "card" else {"side": side} if shown == "side" else {}


def announce_death(game: Game, player: Player) -> None:
    fact = card_fact(game, player)
    event = game.announce(next(iter(fact), "dead"), who=player.name, **fact)
    event.detail.update(why="death", face="")


def _have_last_word(game: Game, dead: Player, held: CardPower, name: str, pending: Pending) -> None:
    terms.spend(game, dead, held)
    culprit = game.marks(terms.FELL_AS, dead.name)[0].by
    effects.apply(Use(game, dead, held, pending, [name], culprit))


@dataclass(frozen=True)
class _Answer:
    holder: Player
    held: CardPower
    dead: str
    culprit: str


class _Chain:
    def __init__(self, game: Game, pending: Pending) -> None:
        self._game = game
        self._pending = pending
        self._dead: list[Player] = []
        self._triggers: deque[_Answer] = deque()
        self._afterwords: list[_Answer] = []
        self._promoted: dict[tuple[str, str], str] = {}  # by death and card, who has answered

    def fall(self) -> bool:
        game, fates = self._game, dict(self._pending.fates)
        self._pending.fates.clear()
        fallen = deaths.fall(game, {n: fates[n].cause for n in game.in_seating_order(fates)})
        self.note({player.name: fates[player.name] for player in fallen})
        return bool(fallen)

    def note(self, fates: Mapping[str, Fate]) -> None:
        game = self._game
        for name, fate in fates.items():
            dead = game[name]
            self._dead.append(dead)
            game.unmark(game.marks(terms.FELL_AS, name))
            game.mark(terms.FELL_AS, name, by=fate.culprit, about=[dead.card, dead.side])
            for holder, held in _answering(game, dead, fate):
                queue = self._afterwords if held.rule.pick else self._triggers
                queue.append(_Answer(holder, held, name, fate.culprit))

    def run(self, strikes: bool) -> None:
        game = self._game
        while self._grieve() or self._fire() or self._act_on_will() or (strikes and self._strike()):
            pass
        for player in deaths.in_announcing_order(game, self._dead):
            deaths.tell_of_death(game, player)
            announce_death(game, player)
        for owed in self._afterwords:
            holder, power = owed.holder, owed.held.power
            if game.has(holder, power) and game.can_pick(holder, power):
                game.call(holder, power, lasts=game.calendar.afterword)
        self._announce_marks()
        leader.pass_on(game)

    def _grieve(self) -> bool:
        fallen = deaths.grieve(self._game, self._dead)
        self.note({lover.name: Fate(deaths.GRIEF, {deaths.GRIEF}) for lover in fallen})
        return bool(fallen)

    def _fire(self) -> bool:
        if not self._triggers:
            return False
        game, answer = self._game, self._triggers.popleft()
        holder, held = answer.holder, answer.held
        is_own = held.rule.when == "death"
        if (is_own or holder.alive) and terms.can_use(game, holder, held):
            is_promotion = not is_own and held.does("become")
            key = (answer.dead, held.card.id)
            if not is_promotion or self._promoted.setdefault(key, holder.name) == holder.name:
                effects.apply(fire(game, holder, held, self._pending, answer.culprit))
                self.fall()
        return True

    def _act_on_will(self) -> bool:
        game = self._game
        for owed in self._afterwords:
            holder, held = owed.holder, owed.held
            if game.has(holder, held.power) and (name := powers.take_will(game, holder, held)):
                self._afterwords.remove(owed)
                _have_last_word(game, holder, held, name, self._pending)
                self.fall()
                return True
        return False

    def _strike(self) -> bool:
        for name, cause in absence.strike_the_unreplaced(self._game).items():
            self._pending.fates[name] = Fate(cause)
        return self.fall()

    def _announce_marks(self) -> None:
        """By their bearers' seats, which says nothing of their authors'."""
        game, news = self._game, self._pending.news
        for mark, name, votes in sorted(news, key=lambda n: (n[0], game.names.index(n[1]), n[2])):
            if game[name].alive and mark == terms.MARKED:
                game.announce("marked", who=name).detail["count"] = votes
            elif game[name].alive:
                why = "always" if mark == terms.BANNED_ALWAYS else "next"
                game.announce("banned", who=name).detail["why"] = why
        if self._pending.empties_office:
            game.announce("office-empty")


def _answering(game: Game, dead: Player, fate: Fate) -> Iterator[tuple[Player, CardPower]]:
    card = terms.card_of(game, dead)
    known_as = {dead.card, dead.side, *([game.book.pack] if card.with_pack else [])}
    watchful = terms.book(game).cards_with["dies"]
    for holder in game.state.players:
        if holder is dead and fate.cause != absence.STRUCK:
            found = terms.usable(game, holder, "death")
        elif holder.card in watchful and holder.alive:
            found = [
                held
                for held in terms.usable(game, holder, "dies")
                if (word := held.rule.whose) in known_as
                or terms.bears(game, dead.name, word, holder.name)
            ]
        else:
            continue
        yield from ((holder, held) for held in found if terms.answers(held, fate.causes))
