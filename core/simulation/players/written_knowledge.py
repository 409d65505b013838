"""What a seat makes of a written book: its side, its aims, and what its powers have found."""

from collections import defaultdict

from core.books.written import allies, terms, victory
from core.books.written.book import Written
from core.books.written.model import WrittenPower
from core.engine.events import Event
from core.engine.views.board import Board
from core.simulation.players.knowledge import Knowledge

CLUE = 4.0  # more than a hunch or a small crowd, less than a proof
_WINNING = ("win", "win now")


class WrittenKnowledge(Knowledge):
    book: Written

    def __init__(self, name: str, book: Written) -> None:
        super().__init__(name, book)
        self.cards: dict[str, str] = {}
        self.tagged: dict[str, set[str]] = defaultdict(set)  # by its own tags
        self._round = 0
        self._picks: dict[str, list[str]] = {}  # by power, in its last order
        self._visitors: dict[str, set[str]] = defaultdict(set)  # last night's, by host

    @property
    def powers(self) -> tuple[WrittenPower, ...]:
        return self.book.written_cards[self.card].powers if self.card else ()

    @property
    def own_side(self) -> str:
        return super().side

    @property
    def side(self) -> str:
        """Whoever hunts with the pack plays along with it, unless they win by its defeat."""
        card = self.book.written_cards.get(self.card)
        plays_along = card and card.with_pack and self._wins(self.own_side) != "peace"
        return self.book.pack if plays_along else self.own_side

    @property
    def is_hostile(self) -> bool:
        return not self.is_harmless(self.side)

    def is_harmless(self, side: str) -> bool:
        return self._wins(side) in ("peace", *victory.BYSTANDERS)

    def is_enemy(self, name: str) -> bool:
        if name == self.name or name in self.beloved:
            return False
        side = self.sides.get(name, self.side)
        return (side != self.side and not self.is_harmless(side)) or self._wins_by_death_of(name)

    def worth(self, name: str) -> float:
        """One whom the council will never condemn, or whose powers it has seen."""
        card = self.book.written_cards.get(self.cards.get(name, ""))
        return CLUE * (self.is_enemy(name) or bool(card and card.powers))

    def distrust(self, name: str) -> float:
        """Whoever lacks the tag that would make it win is in its way."""
        tag = self.book.written_sides[self.own_side].tag
        return self.suspicion[name] + CLUE * bool(tag and name not in self.tagged[tag])

    @property
    def follows_the_vote(self) -> bool:
        return any(p.when == "day" or (p.when == "start" and not self._round) for p in self.powers)

    @property
    def wants_to_be_condemned(self) -> bool:
        return any(
            power.on == "me"
            and power.allows_round(self._round)
            and (power.when == "condemned" or (power.when == "death" and _by_council(power)))
            for power in self._winning_powers()
        )

    def look(self, board: Board) -> None:
        super().look(board)
        self._round = board.phase.number

    def subjects(self, power: WrittenPower, picks: list[str]) -> list[str]:
        """Whom a power reaches, as far as the seat can tell (W8)."""
        match power.on:
            case "picked":
                return picks
            case "me":
                return [self.name]
            case "neighbours":
                return [name for name in self._around([self.name]) if name != self.name]
            case "around":
                return self._around(picks or [self.name])
            case "tag":
                return [name for name in self.living if name in self.tagged[power.on_word]]
        return []

    def _note(self, event: Event) -> None:
        match event.words():
            case ["night-opens", *_]:
                self._visitors.clear()
            case ["ordered", power, *picks]:
                self._picks[power] = picks
                super()._note(event)
            case ["card", who, card]:
                self.cards[who] = card
                self._see(event, who, self.book.card_named[card].side)
            case ["side", who, side]:
                self._see(event, who, side)
            case ["dead", who]:
                self._see(event, who, "")
            case ["ally", who]:
                self._meet(who, str(event.detail["room"]))
            case ["left", who]:
                self.sides.pop(who, None)
                self.suspicion[who] += CLUE
            case ["joined", side]:
                self.sides[self.name] = side
            case ["became", card]:
                self.card = card
            case ["tagged", who, tag]:
                self.tagged[tag].add(who)
            case ["attacked", who]:
                self.suspicion[who] -= CLUE
            case ["visit", visitor, host]:
                self._visitors[host].add(visitor)
            case ["sensed", answer]:
                name = str(event.detail["power"])
                self._sense(name, str(event.detail["side"]), found=answer == "yes")
            case ["sign", verb]:
                self._read_sign(verb)
            case _:
                super()._note(event)

    def _see(self, event: Event, who: str, side: str) -> None:
        has_died = event.detail.get("why") == "death"
        if side:
            self._place(who, side)
        if event.to != "public":
            return
        is_killed = has_died and event.phase.kind == "night"
        if side or is_killed:
            self._judge_ballots(who, not side or self.is_harmless(side), is_killed)
        if side and self.is_harmless(side):
            self.suspicion[who] -= 2 * CLUE  # even the pack would vote against them in vain
        for visitor in self._visitors[who] if is_killed else ():
            self.suspicion[visitor] += 2 * CLUE
        if has_died and who in self.living:
            self.living.remove(who)

    def _meet(self, who: str, room: str) -> None:
        circle = self.book.circles[room]
        if room == allies.PACK:
            self.sides[who] = self.book.pack
        else:
            self.sides[who] = getattr(circle, "side", circle.id)

    def _sense(self, power: str, side: str, found: bool) -> None:
        subjects = self.subjects(self.book.card_powers[power].rule, self._picks.get(power, []))
        unknown = [name for name in subjects if name not in self.sides]
        if found and any(self.sides.get(name) == side for name in subjects):
            return
        if found and len(unknown) == 1:
            self.sides[unknown[0]] = side
        clue = CLUE / max(1, len(unknown)) if found else -CLUE
        for name in unknown:
            self.suspicion[name] += -clue if self.is_harmless(side) else clue

    def _read_sign(self, verb: str) -> None:
        """Only its holder knows where a sign comes from."""
        for held in self.book.powers_of_card[self.card]:
            for effect in held.rule.do:
                if held.rule.name == verb and effect.verb == "show any":
                    self._sense(held.power.name, effect.word, found=True)

    def _around(self, centres: list[str]) -> list[str]:
        living = self.living
        seats = [living.index(name) for name in centres if name in living]
        near = {(seat + step) % len(living) for seat in seats for step in (-1, 0, 1)}
        return [living[seat] for seat in sorted(near)]

    def _wins(self, side: str) -> str:
        return self.book.written_sides[side].wins

    def _winning_powers(self) -> list[WrittenPower]:
        return [p for p in self.powers if any(effect.verb in _WINNING for effect in p.do)]

    def _wins_by_death_of(self, name: str) -> bool:
        return any(
            name in self.tagged[power.whose]
            or power.whose in (self.cards.get(name), self.sides.get(name))
            for power in self._winning_powers()
            if power.when == "dies" and _by_council(power)
        )


def _by_council(power: WrittenPower) -> bool:
    return not power.causes or terms.COUNCIL in power.causes
