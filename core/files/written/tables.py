"""A written book as the tables of a file, which need no shipped book to be read again."""

from typing import Any

from core.books.written.model import Effect, ProposedDeck, WrittenBook, WrittenCard, WrittenPower

Table = dict[str, Any]


def as_tables(book: WrittenBook) -> Table:
    pack, tags = next(side.id for side in book.sides if side.hunts), dict(book.tags)
    sides = [
        {
            "name": side.name,
            "meets": side.meets and not side.hunts,
            "hunts": side.hunts,
            "wins": f"{side.wins} {side.tag}".strip(),
        }
        for side in book.sides
    ]
    return _given(
        {
            "book": "libre",
            "options": dict(book.options),
            "names": {f"{each.kind} {each.id}".strip(): each.name for each in book.names},
            "side": [_given(side) for side in sides],
            "card": [_card(card, pack, tags) for card in book.cards],
            "proposal": [_proposal(deck) for deck in book.decks],
        }
    )


def _given(table: Table) -> Table:
    return {key: value for key, value in table.items() if value}


def _proposal(deck: ProposedDeck) -> Table:
    draws = [{"pick": count, "among": list(among)} for count, among in deck.draws]
    return _given({"from": deck.least, "cards": dict(deck.cards), "draw": draws, "rest": deck.rest})


def _card(card: WrittenCard, pack: str, tags: dict[str, str]) -> Table:
    plain = (
        "name",
        "side",
        "text",
        "seems",
        "meets",
        "listens",
        "pierces",
        "unseen",
        "order",
        "ask",
    )
    table = {key: getattr(card, key) for key in plain} | {
        "with": card.with_pack and pack,
        "immune": list(card.immune),
        "uses": card.order_uses and {"order": card.order_uses},
        "power": [_power(power, tags) for power in card.powers],
    }
    return _given(table) | ({} if card.weight == 1 else {"weight": card.weight})


def _power(power: WrittenPower, tags: dict[str, str]) -> Table:
    on = power.on_word if power.on in ("side", "tag") else f"{power.on} {power.on_word}".strip()
    return _given(
        {
            "name": power.label,
            "when": f"{power.whose} {power.when}".strip(),
            "pick": power.pick,
            "among": [*power.among, *(f"not {tag}" for tag in power.not_tagged)],
            "on": on != ("picked" if power.pick else "me") and on,
            "do": [_effect(effect, tags) for effect in power.do],
            "if": [f"by {cause}" for cause in power.causes],
            "uses": power.uses,
            "rounds": power.rounds if isinstance(power.rounds, str) else list(power.rounds),
            "until": power.until_no and "no",
            "ask": power.ask,
        }
    )


def _effect(effect: Effect, tags: dict[str, str]) -> str:
    if effect.verb == "protect" and effect.word:
        return f"protect from {effect.word}"
    return f"{effect.verb} {tags[effect.word] if effect.verb == 'tag' else effect.word}".strip()
