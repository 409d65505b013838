"""What the cards, sides, tags and powers of a written book are called, in one language."""

from __future__ import annotations

from collections.abc import Container
from functools import cached_property
from typing import TYPE_CHECKING

from core.books.written.model import WrittenBook, WrittenCard, WrittenPower, WrittenSide
from core.engine.spelling import slug
from locales import articles
from locales.catalog import Catalog, Html, escape

if TYPE_CHECKING:
    from locales.translator import Translator


def _unless_taken(ours: Html, written: WrittenCard | WrittenSide, ids: Container[str]) -> Html:
    """A host's "Médecin" beside the shipped Doctor leaves that one the name in its file."""
    is_taken = slug(ours) != written.id and slug(ours) in ids
    return ours if ours and not is_taken else escape(written.name)


class Names:
    def __init__(self, texts: Translator, data: WrittenBook) -> None:
        self._texts = texts
        self._data = data
        self._tags = dict(data.tags)
        self.cards = {card.id: card for card in data.cards}
        self.sides = {side.id: side for side in data.sides}

    def shipped(self, key: str, is_shipped: bool = True) -> Html:
        """Our own sentence for a part of a shipped book. A renamed book uses none."""
        has_one = is_shipped and self._texts.has(f"shipped-{key}")
        return self._texts(f"shipped-{key}") if has_one else Html()

    def first(self, key: str, is_shipped: bool = True) -> Html:
        """Our own name for a part of a shipped book, if this release has any."""
        has_one = is_shipped and self._base.has(f"shipped-{key}")
        return self._base(f"shipped-{key}") if has_one else Html()

    @cached_property
    def _base(self) -> Catalog:
        return Catalog(self._texts.language, (self._data.base,))

    def _new(self, kind: str, old: str) -> Html:
        """Without its article."""
        return escape(articles.capitalised(articles.split(self._data.new_name(kind, old))[1]))

    def card(self, card: str) -> Html:
        written = self.cards[card]
        own = self.first(f"card-{card}", written.shipped)
        return self._new("card", card) or _unless_taken(own, written, self.cards)

    def card_in_a_sentence(self, card: str) -> Html:
        new, name = escape(self._data.new_name("card", card)), self.card(card)
        if new or name != self.first(f"card-{card}"):
            return new or name
        return self._base("with-its-article", id=card, name=name)

    def side(self, side: str) -> Html:
        written = self.sides[side]
        own = self.first(f"side-{side}.name", written.shipped)
        return self._new("side", side) or _unless_taken(own, written, self.sides)

    def side_in_a_sentence(self, side: str) -> Html:
        """With its article, which is not known for a host's side: that one stands in quotes."""
        new = escape(self._data.new_name("side", side))
        if new and (side not in self.sides or self.has_an_article(side)):
            return new
        own = self.first(f"side-{side}", self.has_an_article(side))
        return own or self._texts("describe-quoted", name=self.side(side))

    def has_an_article(self, side: str) -> bool:
        if new := self._data.new_name("side", side):
            return bool(articles.split(new)[0])
        return self.sides[side].shipped and self.side(side) == self.first(f"side-{side}.name")

    def tag(self, tag: str) -> Html:
        new = escape(self._data.new_name("tag", tag))
        return new or self.first(f"tag-{tag}") or escape(self._tags.get(tag, tag))

    def power(self, power: WrittenPower) -> Html:
        if new := power.label and self._data.new_name("power", power.name):
            return escape(articles.capitalised(new))
        if not power.label:
            return self._texts(f"describe-do-{slug(power.do[0].verb)}.title")
        if self._data.names and power.label == power.name and self.first(f"verb-{power.name}"):
            verb = next((each for each in power.do if each.verb == "join"), power.do[0]).verb
            return self._texts(f"describe-do-{slug(verb)}.title")
        own = self.shipped(f"verb-{slug(power.name)}")
        return own or escape(power.label[:1].upper() + power.label[1:])

    def word(self, verb: str, word: str) -> Html | int:
        """What follows an effect's verb: its number, tag, card or side."""
        match verb:
            case "votes":
                return int(word)
            case "tag" | "introduce":
                return self.tag(word)
            case "become":
                return self.card(word)
        return self.side(word) if word in self.sides else Html()
