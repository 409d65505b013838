"""The texts that a book in Python has in its .ftl, made for a written book from its data."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from string import digits
from typing import TYPE_CHECKING

from core.books.written.book import Written
from core.books.written.model import WrittenCard, WrittenSide
from core.books.written.terms import CardPower
from core.engine import absence, custom_cards
from core.engine.events import Event, Value
from core.engine.powers import PASSIVE
from core.engine.spelling import slug
from locales.catalog import DEFAULT_LANGUAGE, Html, escape, join
from locales.descriptions import Describer, source_of
from locales.folder import folder

if TYPE_CHECKING:
    from locales.translator import Translator

Text = Callable[[Mapping[str, Value]], Html]  # given the values that its key is asked with


def written_files(base: str) -> tuple[str, ...]:
    """The .ftl files of a book that starts from this one, each overriding the one before."""
    return ("written", base) if f"books/{base}.ftl" in folder(DEFAULT_LANGUAGE).files else ()


class WrittenTexts:
    def __init__(self, texts: Translator, book: Written) -> None:
        self._texts = texts
        self._book = book
        self.describer = Describer(texts, book.data)
        self._names = self.describer.names

    # By key

    def find(self, key: str) -> Text | None:
        message, _, part = key.partition(".")
        kind, _, name = message.partition("-")
        book, names = self._book, self._names
        match kind, part:
            case "book", "" if (book.name == "libre" or book.data.names) and book.data.title:
                return lambda _: escape(book.data.title)
            case "book", "rules":
                return lambda _: self._rules()
            case "book", "order-verbs":
                return lambda _: self._order_verbs()
            case "side", "" if name in names.sides or book.data.new_name("side", name):
                return lambda _: names.side_in_a_sentence(name)
            case "side", "goal" if name in names.sides:
                return lambda _: self.describer.goal(names.sides[name])
            # As an outcome, the card of a `win now` stands where a side would.
            case "card" | "side", "" if name in names.cards:
                return lambda _: names.card(name)
            case "card", "rule" if name in names.cards:
                return lambda _: self.describer.rule(names.cards[name])
            case "card", "turned" if name in names.cards:
                return lambda _: self.describer.rule(names.cards[name], with_side=False)
            case "card", "powerless" if name in names.cards:
                keys = self.describer.keys(names.cards[name])
                return lambda _: join([self._texts("written-powerless"), keys])
            case "room", "" if name in book.circles and name != "pack":
                return lambda _: self._room(book.circles[name])
            case "die", "" if drawing := self._named(name, lambda held: held.rule.on == "random"):
                return lambda _: self._texts("written-die", title=names.power(drawing[0].rule))
            case "power", _:
                return self._of_a_power(name, part)
        return None

    def _rules(self) -> Html:
        book, heading = self._book, self._texts.heading
        numbers = heading.numbers if heading else {}
        weight, night = (
            numbers.get(rule.name, rule.default)
            for rule in (book.leader_weight, book.house_rules[absence.FIRST_NIGHT.name])
        )
        pack = self._names.side(book.pack)
        overview = self._texts("written-rules", camp=pack, weight=weight, night=night)
        return join([self.describer.entries(book.data.sides), overview], "\n\n")

    def _order_verbs(self) -> Html:
        chosen = (h.rule for h in self._book.card_powers.values() if h.power.when is not PASSIVE)
        verbs = dict.fromkeys(v for rule in chosen for v in (rule.label, self._names.power(rule)))
        common = self._texts("written-order-verbs"), self._names.first("order-verbs")
        # A comma in a host's name would leave an empty verb, with which every message begins.
        return join([*common, *(verb for verb in verbs if "," not in verb and slug(verb))], ", ")

    def _room(self, circle: WrittenSide | WrittenCard) -> Html:
        name = self._names.card if isinstance(circle, WrittenCard) else self._names.side
        return self._texts("written-room", name=name(circle.id))

    def _named(self, verb: str, fits: Callable[[CardPower], bool]) -> list[CardPower]:
        """Different cards may share a power's name."""
        return [h for h in self._book.card_powers.values() if h.rule.name == verb and fits(h)]

    def _of_a_power(self, name: str, part: str) -> Text | None:
        powers = self._book.card_powers
        if name in powers:
            return self._of_a_prompt(powers[name], part)
        if held := powers.get(name.removeprefix("testament-")):
            return self._of_a_testament(held, part)
        if name.startswith("order-") and (card := custom_cards.free_orders(self._book).get(name)):
            return self._of_a_free_order(self._names.cards[card], part)
        return None

    def _of_a_prompt(self, held: CardPower, part: str) -> Text | None:
        texts, rule = self._texts, held.rule
        match part:
            case "":
                return lambda _: self._names.power(rule)
            case "ask":
                return lambda _: self._ask(held)
            case "button":
                return lambda _: texts("written-button", title=self._names.power(rule))
            case "idle" if rule.when in ("start", "death"):
                return lambda _: texts("written-last-chance")
            case "chosen" if held.does("redirect"):
                return lambda values: texts("written-redirect", **values)
            case "first" | "next" if held.does("redirect"):
                return lambda values: texts(f"written-redirect.{part}", **values)
            case "chosen" if rule.pick:
                return lambda values: texts("written-picks", **values)
            case "chosen":
                return lambda _: texts("word-yes")
        return None

    def _ask(self, held: CardPower) -> Html:
        if held.rule.ask:
            return escape(held.rule.ask)
        own = self._names.shipped(f"card-{held.card.id}.{held.rule.name}", held.card.shipped)
        return join([own, self.describer.question(held.rule)])

    def _of_a_testament(self, held: CardPower, part: str) -> Text | None:
        match part:
            case "":
                title = self._names.power(held.rule)
                return lambda _: self._texts("written-testament", title=title)
            case "ask":
                return lambda _: self.describer.testament(held.rule)
        return None

    def _of_a_free_order(self, card: WrittenCard, part: str) -> Text | None:
        match part:
            case "":
                return lambda _: self._names.card(card.id)
            case "ask":
                question = card.ask or card.text or self._texts("written-free-order")
                return lambda _: self._texts("free-order", question=question)
        return None

    # By event

    def values(self, event: Event) -> dict[str, Value]:
        """The words for what an event names by id."""
        texts, names = self._texts, self._names
        given = {key: str(value) for key, value in (event.fact | event.detail).items()}
        values: dict[str, Value] = {}
        if given.get("power") in self._book.powers:
            values["title"] = texts(f"power-{given['power']}")
        if "tag" in given:
            values["tag"] = names.tag(given["tag"])
        if event.kind in ("victory", "joined"):
            side = given["side"]
            values["quoted"] = int(side in names.sides and not names.has_an_article(side))
        match event.kind:
            case "ally":
                values["bond"] = given["room"].rstrip(digits)  # "pack", "side" or "card"
            case "triggered":
                rule = self._book.card_powers[given["power"]].rule
                values["watches"] = int(all(effect.verb == "show any" for effect in rule.do))
            case "sensed":
                values["camp"] = names.side(given["side"])
            case "joined":
                values["goal"] = texts(f"side-{given['side']}.goal")
            case "became":
                values["rule"] = self.describer.rule(names.cards[given["card"]], with_side=False)
            case "sign":
                values["sign"] = self._sign(given["verb"])
            case "pack-carries":
                values["by"] = given["by"] or "none"
            case "effect":
                verb, word = given["verb"], given["word"]
                is_by_day = self._book.card_powers[given["power"]].rule.when == "day"
                values["verb"] = "spare" if verb == "protect" and is_by_day else slug(verb)
                values |= {"name": names.word(verb, word), "source": source_of(word)}
        return values

    def _sign(self, verb: str) -> Html:
        """From the book alone: which card gave it is a secret."""
        showing = self._named(verb, lambda held: held.does("show any"))
        effects = (effect for held in showing for effect in held.rule.do)
        sides = dict.fromkeys(effect.word for effect in effects if effect.verb == "show any")
        own = self._names.shipped(f"verb-{verb}.sign", all(held.card.shipped for held in showing))
        return own or self._texts(
            "written-sign",
            title=self._names.power(showing[0].rule) if showing[0].rule.label else "none",
            sides=self.describer.one_of(map(self._names.side, sides)),
        )
