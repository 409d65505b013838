"""The `[[card]]` tables of a written book."""

from collections.abc import Mapping
from typing import Any

from core.books.written.model import WrittenCard, WrittenPower
from core.engine.events import Refused
from core.engine.house_rules import read_count, read_number
from core.engine.spelling import slug
from core.files.book_sections import LONGEST_QUESTION, LONGEST_TEXT, MOST_USES, ORDER, CardSection
from core.files.mistakes import shorten
from core.files.sections import read_text
from core.files.twins import in_english
from core.files.written.fit import is_chosen
from core.files.written.powers import MOST_POWERS, read_powers
from core.files.written.values import Values
from core.files.written.vocabulary import is_a_word_of

HEAVIEST = 30
_SWITCHES = ("meets", "listens", "pierces", "unseen")


def read_card(
    values: Values,
    section: CardSection,
    named: tuple[str, str],
    earlier: Mapping[str, WrittenCard],
    pack: str,
) -> WrittenCard:
    """`named` is its id and its name. `earlier` holds the book's cards, and the file's so far."""
    if not section.like and values.are_sound("like"):
        values.source.require(section, values.path, "side")
    model = _earlier_card(values, "like", section.like, earlier)
    given = _own_keys(values, section, pack) | _powers(values, section, earlier)
    copied: dict[str, Any] = dict(model) if model else {"side": ""}
    fields = copied | given | {"id": named[0], "name": named[1], "shipped": False}
    return _with_limits(values, section, WrittenCard(**fields))


def _earlier_card(
    values: Values, key: str, given: str, earlier: Mapping[str, WrittenCard]
) -> WrittenCard | None:
    if (card := values.name(key, "CARD", given)) and card not in earlier:
        values.refuse(key, Refused("book-card-comes-later", value=shorten(given)))
    return earlier.get(card)


def _own_keys(values: Values, section: CardSection, pack: str) -> dict[str, Any]:
    """Those that the section gives, as the card's fields."""
    ally = values.name("with", "SIDE", section.with_)
    if ally and pack and ally != pack:
        values.refuse("with", Refused("book-with-the-pack", pack=values.words.names["side"][pack]))
    order = values.phrase(ORDER, section.order)
    fields = {
        "side": values.name("side", "SIDE", section.side),
        "text": values.read("text", read_text, section.text, LONGEST_TEXT) or "",
        "seems": values.name("seems", "SIDE", section.seems),
        "weight": values.read("weight", read_number, section.weight, 0, HEAVIEST) or 0.0,
        "immune": tuple(sorted({each.form for each in values.phrases("immune", section.immune)})),
        "order": order.form if order else "",
        "ask": values.read("ask", read_text, section.ask, LONGEST_QUESTION) or "",
        **{key: values.switch(key, getattr(section, key)) for key in _SWITCHES},
    }
    given = {key: value for key, value in fields.items() if section.gives(key)}
    if not section.side:
        given.pop("side", None)
    return given | ({"with_pack": bool(ally)} if section.gives("with") else {})


def _powers(
    values: Values, section: CardSection, earlier: Mapping[str, WrittenCard]
) -> dict[str, tuple[WrittenPower, ...]]:
    """Its own, after those that it borrows from other cards."""
    borrowed: list[WrittenPower] = []
    for given in section.powers[: MOST_POWERS + 1]:
        if is_a_word_of("do", given) and not values.words.find("card", given):
            values.refuse("powers", Refused("book-effect-alone", value=shorten(given)))
            continue
        lender = _earlier_card(values, "powers", given, earlier)
        if lender and not lender.powers:
            lenders = [card.name for card in earlier.values() if card.powers]
            values.refuse("powers", Refused("nothing-to-lend", value=shorten(given), cards=lenders))
        borrowed += lender.powers if lender else ()
    powers = (*borrowed, *read_powers(values, section.power))
    names = [power.name for power in powers if is_chosen(power)]
    if borrowed and len(powers) > MOST_POWERS:
        values.refuse("powers", Refused("book-too-many", kind="power", most=MOST_POWERS))
    elif twice := [p.name for p in borrowed if is_chosen(p) and names.count(p.name) > 1]:
        values.refuse("powers", Refused("book-powers-share-name", value=twice[0]))
    return {"powers": powers} if section.gives("power") or section.gives("powers") else {}


def _with_limits(values: Values, section: CardSection, card: WrittenCard) -> WrittenCard:
    """A card's own `uses` limits its free-form order and its powers, all or one by one."""
    names = [power.name for power in card.powers]
    if card.order and any(power.name == ORDER and is_chosen(power) for power in card.powers):
        values.refuse(ORDER, Refused("book-powers-share-name", value=ORDER))
    if section.ask and not card.order and values.are_sound(ORDER):
        values.refuse("ask", Refused("question-without-order"))
    if section.uses is None or not values.are_sound("power", "powers", "like", ORDER):
        return card
    names += [ORDER] if card.order else []
    limits: dict[str, int | None] = {}
    if isinstance(section.uses, dict):
        for word, count in values.source.entries([*values.path, "uses"], section.uses):
            name = ORDER if in_english(word) == ORDER else slug(shorten(word))
            if name not in names:
                values.refuse("uses", Refused("no-such-limit", value=shorten(word), names=names))
            limits[name] = values.read("uses", read_count, count, 1, MOST_USES)
    elif names:
        count = values.read("uses", read_count, section.uses, 1, MOST_USES)
        limits = dict.fromkeys(names, count)
        for own in card.powers[len(card.powers) - len(section.power) :]:
            if own.uses:  # written closer to the power, so it is what the host means
                limits.pop(own.name, None)
    else:
        values.refuse("uses", Refused("no-such-limit", value="uses", names=[]))
    powers = tuple(p.model_copy(update={"uses": limits.get(p.name, p.uses)}) for p in card.powers)
    order_uses = limits.get(ORDER, card.order_uses) if card.order else None
    return card.model_copy(update={"powers": powers, "order_uses": order_uses})
