"""The cards and sides of a written book, described from what they do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import TYPE_CHECKING

from core.books.written.model import Effect, WrittenBook, WrittenCard, WrittenPower, WrittenSide
from core.engine.spelling import slug
from locales.catalog import Html, escape, join
from locales.written_names import Names

if TYPE_CHECKING:
    from locales.translator import Translator

_NONE = "none"  # for a text to select on, where a list is empty
_CHOSEN = ("start", "night", "victim", "day")
_ATTACKING = ("night", "victim", "visited")
_BY_DAY = ("start", "deal", "day", "tie", "condemned")
_BY_NIGHT = ("night", "victim", "dawn", "visited", "attacked")
_COMMON_CAUSES = ("hunt", "council", "tie", "grief")


def whole_book(texts: Translator, data: WrittenBook) -> Html:
    return Describer(texts, data).entries(data.sides, data.cards)


def source_of(word: str) -> str:
    """What a `protect` stops, for a text to select on."""
    return "all" if not word else "hunt" if word == "hunt" else "side"


class Describer:
    def __init__(self, texts: Translator, data: WrittenBook) -> None:
        self.texts = texts
        self.data = data
        self.names = Names(texts, data)
        self.pack = next(side.id for side in data.sides if side.hunts)

    # Sides

    def entries(self, sides: Iterable[WrittenSide], cards: Iterable[WrittenCard] = ()) -> Html:
        return join([*map(self._side_entry, sides), *map(self._card_entry, cards)], "\n\n")

    def _side_entry(self, side: WrittenSide) -> Html:
        bond = "hunts" if side.hunts else "meets" if side.meets else _NONE
        name = self.names.side(side.id)
        return self.texts("describe-side-entry", name=name, bond=bond, goal=self.goal(side))

    def goal(self, side: WrittenSide) -> Html:
        in_the_way = ("alive", "never") if side.wins == "last" else ("parity", "last")
        goal = self.texts(
            f"describe-wins-{side.wins}",
            others=self._sides(s for s in self.data.sides if s != side and s.wins in in_the_way),
            mark=self.names.tag(side.tag),
            weighted=int(any(card.weight != 1 for card in self.data.cards)),
        )
        earlier = self.data.sides[: self.data.sides.index(side)]
        if side.wins == "peace" and (rivals := [s for s in earlier if s.wins == "peace"]):
            return self.texts("describe-wins-after", goal=goal, others=self._sides(rivals))
        return goal

    def _sides(self, sides: Iterable[WrittenSide]) -> str:
        names: list[str] = [
            self.texts("describe-quoted", name=self.names.side(s.id)) for s in sides
        ]
        return self.texts("describe-sides", names=names) if names else _NONE

    # Cards

    def _card_entry(self, card: WrittenCard) -> Html:
        name, side = self.names.card(card.id), self.names.side(card.side)
        return self.texts("describe-card-entry", name=name, camp=side, rule=self.rule(card))

    def rule(self, card: WrittenCard, with_side: bool = True) -> Html:
        """A text never stands alone: it could hide what the card does, or be of another release."""
        text = escape(card.text) or self.names.shipped(f"card-{card.id}.rule", card.shipped)
        description = self.card(card, with_side)
        if not text:
            return description
        return join([text, self.texts("describe-under-text", description=description)])

    def card(self, card: WrittenCard, with_side: bool = True) -> Html:
        """Whoever becomes a card does not get what comes with its side."""
        bond = self._bond(card) if with_side else Html()
        lines = [bond, self.keys(card), *map(self._power, card.powers)]
        if card.order:
            order = [self.texts("describe-order", moment=card.order), self._uses(card.order_uses)]
            lines.append(self.texts("describe-unnamed", text=join(order, " ")))
        return join(lines) or self.texts("describe-plain")

    def _bond(self, card: WrittenCard) -> Html:
        side = self.names.sides[card.side]
        if side.hunts:
            return self.texts("describe-hunts")
        return self.texts("describe-side-meets") if side.meets else Html()

    def keys(self, card: WrittenCard) -> Html:
        """What a card is, even once it has lost its powers."""
        texts, pack = self.texts, self.names.side(self.pack)
        seems = card.seems or (self.pack if card.with_pack else "")
        sentences = [
            texts("describe-with", camp=pack) if card.with_pack else "",
            texts("describe-meets") if card.meets else "",
            texts("describe-listens", camp=pack) if card.listens else "",
            texts("describe-seems", camp=self.names.side(seems)) if seems else "",
            texts("describe-weight", votes=card.weight) if card.weight != 1 else "",
            *(texts(f"describe-immune-{to}", pierced=int(self._pierced)) for to in card.immune),
            texts("describe-pierces") if card.pierces else "",
            texts("describe-unseen") if card.unseen else "",
        ]
        return join(sentences, " ")

    @property
    def _pierced(self) -> bool:
        return any(card.pierces for card in self.data.cards)

    @property
    def _has_a_pardon(self) -> bool:
        by_day = (p for card in self.data.cards for p in card.powers if p.when == "day")
        return any(effect.verb == "protect" for power in by_day for effect in power.do)

    # Powers

    def _power(self, power: WrittenPower) -> Html:
        sentence = self._sentence(power, self._moment(power))
        text = join([sentence, *self._limits(power), *self._notes(power)], " ")
        if power.label:
            return self.texts("describe-named", name=self.names.power(power), text=text)
        return self.texts("describe-unnamed", text=text)

    def question(self, power: WrittenPower) -> Html:
        return join([self._sentence(power, Html(), ".ask"), self._until(power)], " ")

    def testament(self, power: WrittenPower) -> Html:
        is_bound = "victim" in power.among
        moment = self._moment(power) if power.when == "death" else Html()
        case = "death" if moment else "victim" if is_bound else "late"
        lead = self.texts("describe-will", case=case, moment=moment)
        sentence = self._sentence(power, lead, ".will")
        return join([sentence, self._rounds(power), self.texts("describe-no-hurry")], " ")

    def _sentence(self, power: WrittenPower, moment: Html, form: str = "") -> Html:
        frame = "picking" if power.pick else "choosing" if power.when in _CHOSEN else "firing"
        subjects = self._subjects(power)
        effects = (self._effect(power, effect, is_now=form == ".ask") for effect in power.do)
        return self.texts(
            f"describe-{frame}{'-for' if subjects else ''}{form}",
            moment=moment,
            choice=self._choice(power) if power.pick else "",
            subjects=subjects,
            effects=self._chain("describe-then", effects),
        )

    def _moment(self, power: WrittenPower) -> Html:
        causes = self._chain("describe-or", map(self._cause, power.causes)) if power.causes else ""
        return self.texts(
            f"describe-when-{power.when}",
            limited=int(bool(power.uses or power.rounds)),
            causes=causes or _NONE,
            whose=self._chain("describe-or", self._whose(power.whose)) if power.whose else "",
        )

    def _cause(self, cause: str) -> Html:
        if cause in _COMMON_CAUSES:
            return self.texts(f"describe-by-{cause}")
        return self.texts("describe-by-side", name=self.names.side(cause))

    def _whose(self, name: str) -> Iterator[Html]:
        """A card and a side may share a name, and then it means both."""
        if name in self.names.cards:
            yield self.texts("describe-whose-card", name=self.names.card(name))
        if name in self.names.sides:
            yield self.texts("describe-whose-side", name=self.names.side(name))
        elif name not in self.names.cards:
            yield self.texts("describe-whose-tag", name=self.names.tag(name))

    def _choice(self, power: WrittenPower) -> Html:
        texts, among = self.texts, list(power.among)
        if "victim" in among and "me too" not in among and power.pick == 1:
            among.remove("victim")
            choice = texts("describe-pick-victim")
        elif {"me too", "victim"} & set(among):
            choice = texts("describe-pick", count=power.pick)
        else:
            choice = texts("describe-pick-others", count=power.pick)
        limits = [
            *(texts(f"describe-among-{slug(word)}") for word in among),
            *(texts("describe-among-not-tagged", name=self.names.tag(t)) for t in power.not_tagged),
        ]
        if not limits:
            return choice
        return texts(
            "describe-pick-among", choice=choice, limits=self._chain("describe-then", limits)
        )

    def _subjects(self, power: WrittenPower) -> Html:
        """Nothing where the effects say it themselves."""
        if power.on in ("picked", "me") or (power.on, power.when) == ("culprit", "visited"):
            return Html()
        if all(effect.verb == "introduce" for effect in power.do):
            return Html()
        word = power.on_word
        name = self.names.tag(word) if power.on == "tag" else self.names.side(word) if word else ""
        return self.texts(f"describe-on-{power.on}", name=name, count=power.pick, moment=power.when)

    def _effect(self, power: WrittenPower, effect: Effect, is_now: bool) -> Html:
        verb = slug(effect.verb)
        if verb == "kill" and power.when in _ATTACKING:
            verb = "attack"
        elif verb == "protect" and power.when == "day":
            verb = "spare"
        is_one = power.on in ("culprit", "random") or (power.on == "picked" and power.pick == 1)
        return self.texts(
            f"describe-do-{verb}",
            who="me" if power.on == "me" else "one" if is_one else "many",
            name=self.names.word(effect.verb, effect.word),
            on_picks=int(power.on == "picked"),
            source=source_of(effect.word),
            night=self.texts("describe-that-night", now=int(is_now)),
            day=self.texts("describe-that-day", now=int(is_now)),
        )

    def _limits(self, power: WrittenPower) -> list[Html]:
        return [self._rounds(power), self._uses(power.uses), self._until(power)]

    def _until(self, power: WrittenPower) -> Html:
        return self.texts("describe-until-no") if power.until_no else Html()

    def _uses(self, uses: int | None) -> Html:
        return self.texts("describe-uses", count=uses) if uses else Html()

    def _rounds(self, power: WrittenPower) -> Html:
        texts, rounds = self.texts, power.rounds
        unit = "day" if power.when in _BY_DAY else "night" if power.when in _BY_NIGHT else "both"
        if not rounds:
            return Html()
        if isinstance(rounds, str):
            return texts(f"describe-rounds-{'later' if rounds == '2+' else rounds}", unit=unit)
        phases = (
            texts(f"describe-{kind}", number=number)
            for number in sorted(rounds)
            for kind in ("night", "day")
            if unit == kind or (unit == "both" and (number or kind == "day"))
        )
        return texts("describe-rounds-listed", phases=texts.names(phases))

    def _notes(self, power: WrittenPower) -> list[Html]:
        """The common rules that a holder would not guess."""
        verbs, at_night = {effect.verb for effect in power.do}, power.when in ("night", "victim")
        defends = power.when == "attacked" or (at_night and bool(verbs & {"protect", "guard"}))
        notes = {
            "describe-at-dusk": power.when in ("start", "day"),
            "describe-at-dawn": at_night and any(verb.startswith("see") for verb in verbs),
            "describe-pierced": defends and self._pierced,
            "describe-unless-spared": power.when == "condemned" and self._has_a_pardon,
            "describe-first-holder": power.when == "dies" and "become" in verbs,
            "describe-seats": power.on in ("neighbours", "around"),
            "describe-testament": power.when in ("victim", "death") and power.pick == 1,
        }
        return [self.texts(key) for key, applies in notes.items() if applies]

    def one_of(self, names: Iterable[Html]) -> Html:
        return self._chain("describe-or", (self.texts("describe-quoted", name=n) for n in names))

    def _chain(self, key: str, parts: Iterable[Html]) -> Html:
        return reduce(lambda first, last: self.texts(key, first=first, last=last), parts)
