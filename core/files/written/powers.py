"""A card's `[[card.power]]` tables."""

from collections.abc import Sequence
from typing import Any

from core.books.written.model import Effect, WrittenPower
from core.engine.events import Refused
from core.engine.house_rules import read_count, wrong_value
from core.engine.spelling import slug
from core.files.book_sections import LONGEST_QUESTION, MOST_USES, PowerSection
from core.files.sections import read_text, split_names
from core.files.twins import in_english
from core.files.written.fit import check_fit, is_chosen
from core.files.written.values import Values
from core.files.written.vocabulary import Phrase

MOST_POWERS, LONGEST_NAME = 6, 40
MOST_PICKS, MOST_VOTES, LAST_ROUND = 3, 30, 99
# W5: what any player may say.
COMMON_VERBS = (
    "vote", "elect", "target", "validate", "carry", "testament", "successor", "resign", "here",
    "ready", "away", "say", "speak",
)  # fmt: skip


def read_powers(card: Values, sections: Sequence[PowerSection]) -> list[WrittenPower]:
    """Those that have no mistake."""
    if len(sections) > MOST_POWERS:
        too_many = Refused("book-too-many", kind="power", most=MOST_POWERS)
        card.source.note([*card.path, "power", MOST_POWERS], too_many)
    powers: list[WrittenPower] = []
    for index, section in enumerate(sections[:MOST_POWERS]):
        values = card.inside("power", index)
        if (power := _read_power(values, section)) is None:
            continue
        if is_chosen(power) and power.name in COMMON_VERBS:
            values.refuse("name", Refused("book-name-reserved", value=power.label, kind="power"))
        elif is_chosen(power) and any(p.name == power.name and is_chosen(p) for p in powers):
            values.refuse(
                "name", Refused("book-powers-share-name", value=power.label or power.name)
            )
        powers.append(power)
    return powers


def _read_power(values: Values, section: PowerSection) -> WrittenPower | None:
    values.source.require(section, values.path, "when", "do")
    when = values.phrase("when", section.when)
    effects = [_effect(values, phrase) for phrase in values.phrases("do", section.do)]
    pick = values.read("pick", read_count, section.pick, 0, MOST_PICKS) or 0
    on = values.phrase("on", section.on) or Phrase("picked" if pick else "me")
    among = dict.fromkeys(values.phrases("among", section.among))
    causes = dict.fromkeys(values.phrases("if", section.if_))
    label = values.read("name", _read_label, section.name) or ""
    fields: dict[str, Any] = {
        "pick": pick,
        "among": tuple(each.form for each in among if not each.word),
        "not_tagged": tuple(each.word for each in among if each.word),
        "on": on.stem or on.form.lower(),
        "on_word": on.word,
        "causes": tuple(cause.word or cause.form.removeprefix("by ") for cause in causes),
        "rounds": values.read("rounds", _read_rounds, section.rounds) or "",
        "until_no": bool(values.phrase("until", section.until)),
        "label": label,
        "ask": values.read("ask", read_text, section.ask, LONGEST_QUESTION) or "",
    }
    if section.uses is not None:
        fields["uses"] = values.read("uses", read_count, section.uses, 1, MOST_USES)
    if when is None or not effects:
        return None
    name = slug(label) or effects[0].verb.split()[0]
    fields |= {"name": name, "when": when.stem, "whose": when.word, "do": tuple(effects)}
    power = WrittenPower(**fields)
    check_fit(values, power, section)
    return power if values.are_sound("name", "do", "pick") else None


def _read_label(key: str, given: str) -> str:
    label = " ".join(read_text(key, given, LONGEST_NAME).split())
    read_text(key, slug(label), LONGEST_NAME)  # an œ counts for two
    if given and not slug(label):
        raise Refused("book-name-empty", value=label)
    return label


def _effect(values: Values, phrase: Phrase) -> Effect:
    verb, word = phrase.stem, phrase.word
    if verb.startswith("protect"):
        verb, word = "protect", word or verb.partition(" from ")[2]
    if verb == "votes":
        word = str(values.read("do", lambda _: read_count(verb, word, 1, MOST_VOTES)))
    return Effect.model_validate({"verb": verb, "word": word})


def _read_rounds(key: str, given: object) -> str | tuple[int, ...]:
    if given is None:
        return ""
    listed = split_names(given)
    numbers = listed if isinstance(listed, list) else [listed]
    if len(numbers) == 1 and isinstance(only := numbers[0], str):
        if only.replace(" ", "") == "2+":
            return "2+"
        if (word := in_english(only, "rounds")) in ("odd", "even"):
            return word
    try:
        rounds = {read_count(key, number, 0, LAST_ROUND) for number in numbers}
    except Refused:
        rounds = set()
    if not rounds:
        raise wrong_value(key, given, '"odd" ("impairs"), "even" ("pairs"), "2+", [1, 3]')
    return tuple(sorted(rounds))
