"""One distinct, visible label for each seat, whatever the Telegram names are."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from core.engine.spelling import fold
from core.table.table import Member

LONGEST = 20
BLANK_WORDS = frozenset({"blanc", "blank"})
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0#"  # letters that draw nothing, and the votes' own sign
_FINAL_PUNCTUATION = ".,;:!?…"


def name_key(name: str) -> str:
    """What is left of a name once all that makes no difference in a typed vote is gone."""
    return fold(name).replace(" ", "").rstrip(_FINAL_PUNCTUATION)


def visible(name: str, longest: int = LONGEST) -> str:
    kept: list[str] = []
    accents = 0
    for letter in unicodedata.normalize("NFC", " ".join(name.split())):
        category = unicodedata.category(letter)
        accents = accents + 1 if category.startswith("M") else 0
        if letter not in _FILLERS and category not in ("Cc", "Cf", "Cs", "Co") and accents <= 2:
            kept.append(letter)
    # Telegram would turn a leading @ or / into a link.
    text = " ".join("".join(kept).split()).lstrip("@/ ")[:longest].strip()
    return text if name_key(text) else ""


def plain_name(member: Member) -> str:
    names = (member.first_name, member.last_name, member.username)
    return next(filter(None, map(visible, names)), "N°")


def labels_for(members: Sequence[Member], reserved: Collection[str]) -> list[str]:
    """Namesakes all get a suffix, so that their shared name is never taken for one of them."""
    names = [plain_name(member) for member in members]
    shared = Counter(map(name_key, names))
    names = [
        f"{name} {initial}." if shared[name_key(name)] > 1 and initial else name
        for name, member in zip(names, members, strict=True)
        for initial in [visible(member.last_name)[:1].upper()]
    ]
    counts = Counter(map(name_key, names))
    unusable = {key for key, count in (counts | shared).items() if count > 1}
    unusable |= BLANK_WORDS | {"none", name_key("N°")}
    taken = set(counts)
    labels = []
    for name in names:
        label = name.capitalize() if name in reserved else name
        if name_key(name) in unusable:
            numbered = (f"{label} {number}" for number in range(1, 2 * len(names) + 2))
            label = next(each for each in numbered if name_key(each) not in taken)
            taken.add(name_key(label))
        labels.append(label)
    return labels
