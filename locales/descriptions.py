"""The cards and sides of a written book, described from what they do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import TYPE_CHECKING

from core.books.written.model import Effect, WrittenBook, WrittenCard, WrittenPower, WrittenSide
from core.engine.spelling import slug
from locales.catalog import Html, escape, join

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


class Describer:
    def __init__(self, texts: Translator, data: WrittenBook) -> None:
        self.texts = texts
        self.data = data
        self.cards = {card.id: card for card in data.cards}
        self.sides = {side.id: side for side in data.sides}
        self.tags = dict(data.tags)
        self.pack = next(side.id for side in data.sides if side.hunts)

    # Names

    def shipped(self, key: str, is_shipped: bool = True) -> Html:
        """Our own words for a part of a shipped book, if this release has any."""
        has_one = is_shipped and self.texts.has(f"shipped-{key}")
        return self.texts(f"shipped-{key}") if has_one else Html()

    def card_name(self, card: str) -> Html:
        written = self.cards[card]
        return self.shipped(f"card-{card}", written.shipped) or escape(written.name)

    def side_name(self, side: str) -> Html:
        written = self.sides[side]
        return self.shipped(f"side-{side}.name", written.shipped) or escape(written.name)

    def side_in_a_sentence(self, side: str) -> Html:
        own = self.shipped(f"side-{side}", self.sides[side].shipped)
        return own or self.texts("describe-quoted", name=self.side_name(side))

    def tag_name(self, tag: str) -> Html:
        return self.shipped(f"tag-{tag}") or escape(self.tags.get(tag, tag))

    def title(self, power: WrittenPower) -> Html:
        if not power.label:
            return self.texts(f"describe-do-{slug(power.do[0].verb)}.title")
        own = self.shipped(f"verb-{slug(power.name)}")
        return own or escape(power.label[:1].upper() + power.label[1:])

    # Sides

    def entries(self, sides: Iterable[WrittenSide], cards: Iterable[WrittenCard] = ()) -> Html:
        return join([*map(self._side_entry, sides), *map(self._card_entry, cards)], "\n\n")

    def _side_entry(self, side: WrittenSide) -> Html:
        bond = "hunts" if side.hunts else "meets" if side.meets else _NONE
        name = self.side_name(side.id)
        return self.texts("describe-side-entry", name=name, bond=bond, goal=self.goal(side))

    def goal(self, side: WrittenSide) -> Html:
        in_the_way = ("alive", "never") if side.wins == "last" else ("parity", "last")
        goal = self.texts(
            f"describe-wins-{side.wins}",
            others=self._sides(s for s in self.data.sides if s != side and s.wins in in_the_way),
            mark=self.tag_name(side.tag),
            weighted=int(any(card.weight != 1 for card in self.data.cards)),
        )
        earlier = self.data.sides[: self.data.sides.index(side)]
        if side.wins == "peace" and (rivals := [s for s in earlier if s.wins == "peace"]):
            return self.texts("describe-wins-after", goal=goal, others=self._sides(rivals))
        return goal

    def _sides(self, sides: Iterable[WrittenSide]) -> str:
        names: list[str] = [self.texts("describe-quoted", name=self.side_name(s.id)) for s in sides]
        return self.texts("describe-sides", names=names) if names else _NONE

    # Cards

    def _card_entry(self, card: WrittenCard) -> Html:
        name, side = self.card_name(card.id), self.side_name(card.side)
        return self.texts("describe-card-entry", name=name, camp=side, rule=self.rule(card))

    def rule(self, card: WrittenCard) -> Html:
        """A text never stands alone: it could hide what the card does, or be of another release."""
        text = escape(card.text) or self.shipped(f"card-{card.id}.rule", card.shipped)
        if not text:
            return self.card(card)
        return join([text, self.texts("describe-under-text", description=self.card(card))])

    def card(self, card: WrittenCard) -> Html:
        lines = [self._bond(card), self.keys(card), *(self._power(p) for p in card.powers)]
        if card.order:
            order = [self.texts("describe-order", moment=card.order), self._uses(card.order_uses)]
            lines.append(self.texts("describe-unnamed", text=join(order, " ")))
        return join(lines) or self.texts("describe-plain")

    def _bond(self, card: WrittenCard) -> Html:
        side = self.sides[card.side]
        if side.hunts:
            return self.texts("describe-hunts")
        return self.texts("describe-side-meets") if side.meets else Html()

    def keys(self, card: WrittenCard) -> Html:
        """What a card is, even once it has lost its powers."""
        texts, pack = self.texts, self.side_name(self.pack)
        seems = card.seems or (self.pack if card.with_pack else "")
        sentences = [
            texts("describe-with", camp=pack) if card.with_pack else "",
            texts("describe-meets") if card.meets else "",
            texts("describe-listens", camp=pack) if card.listens else "",
            texts("describe-seems", camp=self.side_name(seems)) if seems else "",
            texts("describe-weight", votes=card.weight) if card.weight != 1 else "",
            *(texts(f"describe-immune-{to}", pierced=int(self._pierced)) for to in card.immune),
            texts("describe-pierces") if card.pierces else "",
            texts("describe-unseen") if card.unseen else "",
        ]
        return join(sentences, " ")

    @property
    def _pierced(self) -> bool:
        return any(card.pierces for card in self.data.cards)

    # Powers

    def _power(self, power: WrittenPower) -> Html:
        text = join([self.sentence(power), *self._limits(power), *self._notes(power)], " ")
        if power.label:
            return self.texts("describe-named", name=self.title(power), text=text)
        return self.texts("describe-unnamed", text=text)

    def sentence(self, power: WrittenPower, form: str = "") -> Html:
        """What a power does. `form` is ".ask" in its prompt, and ".will" in its testament."""
        frame = "picking" if power.pick else "choosing" if power.when in _CHOSEN else "firing"
        subjects = self._subjects(power)
        effects = (self._effect(power, effect) for effect in power.do)
        return self.texts(
            f"describe-{frame}{'-for' if subjects else ''}{form}",
            moment=self._moment(power),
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
        return self.texts("describe-by-side", name=self.side_name(cause))

    def _whose(self, name: str) -> Iterator[Html]:
        """A card and a side may share a name, and then it means both."""
        if name in self.cards:
            yield self.texts("describe-whose-card", name=self.card_name(name))
        if name in self.sides:
            yield self.texts("describe-whose-side", name=self.side_name(name))
        elif name not in self.cards:
            yield self.texts("describe-whose-tag", name=self.tag_name(name))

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
            *(texts("describe-among-not-tagged", name=self.tag_name(t)) for t in power.not_tagged),
        ]
        if not limits:
            return choice
        return texts(
            "describe-pick-among", choice=choice, limits=self._chain("describe-then", limits)
        )

    def _subjects(self, power: WrittenPower) -> Html:
        """Nothing where the effects say it themselves."""
        if power.on in ("picked", "me"):
            return Html()
        word = power.on_word
        name = self.tag_name(word) if power.on == "tag" else self.side_name(word) if word else ""
        return self.texts(f"describe-on-{power.on}", name=name, count=power.pick, moment=power.when)

    def _effect(self, power: WrittenPower, effect: Effect) -> Html:
        verb = slug(effect.verb)
        if verb == "kill" and power.when in _ATTACKING:
            verb = "attack"
        elif verb == "protect" and power.when == "day":
            verb = "spare"
        is_one = power.on in ("culprit", "random") or (power.on == "picked" and power.pick == 1)
        source = "all" if not effect.word else "hunt" if effect.word == "hunt" else "side"
        return self.texts(
            f"describe-do-{verb}",
            who="me" if power.on == "me" else "one" if is_one else "many",
            name=self._word(effect),
            on_picks=int(power.on == "picked"),
            source=source,
        )

    def _word(self, effect: Effect) -> str | int:
        match effect.verb:
            case "votes":
                return int(effect.word)
            case "tag" | "introduce":
                return self.tag_name(effect.word)
            case "become":
                return self.card_name(effect.word)
        return self.side_name(effect.word) if effect.word in self.sides else ""

    def _limits(self, power: WrittenPower) -> list[Html]:
        until = self.texts("describe-until-no") if power.until_no else Html()
        return [self._rounds(power), self._uses(power.uses), until]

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
        return texts("describe-rounds-listed", phases=self._chain("describe-or", phases))

    def _notes(self, power: WrittenPower) -> list[Html]:
        """The common rules that a holder would not guess."""
        verbs, at_night = {effect.verb for effect in power.do}, power.when in ("night", "victim")
        defends = power.when == "attacked" or (at_night and bool(verbs & {"protect", "guard"}))
        notes = {
            "describe-at-dusk": power.when in ("start", "day"),
            "describe-at-dawn": at_night and any(verb.startswith("see") for verb in verbs),
            "describe-pierced": defends and self._pierced,
            "describe-first-holder": power.when == "dies" and "become" in verbs,
            "describe-seats": power.on in ("neighbours", "around"),
            "describe-testament": power.when in ("victim", "death") and power.pick == 1,
        }
        return [self.texts(key) for key, applies in notes.items() if applies]

    def _chain(self, key: str, parts: Iterable[Html]) -> Html:
        return reduce(lambda first, last: self.texts(key, first=first, last=last), parts)
