"""One distinct, visible label for each seat, whatever the Telegram names are."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from core.engine.events import Refused
from core.engine.spelling import fold
from core.table.model import Member

LONGEST = 20
BLANK_WORDS = frozenset({"blanc", "blank"})
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0#"  # letters that draw nothing, and the votes' own sign
_FINAL_PUNCTUATION = ".,;:!?…"
_JOINERS = "\u200c\u200d"  # they shape an emoji, or the letters of some scripts
_ONE_EMOJI = re.compile(
    ".+[\U0001f3fb-\U0001f3ff]"  # a skin tone
    "|.+\u200d[\u2190-\u2bff\U0001f300-\U0001faff]"
    "|[\U0001f1e6-\U0001f1ff]{2}"  # a country's flag
    "|\U0001f3f4[\U000e0020-\U000e007f]+"  # a region's
)
# Within a mention, a command, an address, a cashtag or a phone number. A word joiner put there
# draws nothing, and ends what Telegram would make a link of.
_BEFORE_A_LINK = re.compile(r"(?<=[@/.$+])(?=\w)|(?<=:)(?=/)|(?<=\d{4})(?=\d{3})")


def name_key(name: str) -> str:
    """What is left of a name once all that makes no difference in a typed vote is gone."""
    return fold(name).replace(" ", "").rstrip(_FINAL_PUNCTUATION)


def visible(name: str, longest: int = LONGEST) -> str:
    """A name as it was written, less what is unseen in it, and in which Telegram sees no link."""
    text = ""
    for sign in _signs(name):
        if sign.strip("@/ ") or (text and not (text + sign).endswith("  ")):
            if len(text + sign) > longest:
                break
            text += sign
    return _BEFORE_A_LINK.sub("\N{WORD JOINER}", text.strip()) if name_key(text) else ""


def one_line(text: str, most: int) -> str:
    """What a player writes for the table. A line of its own could pass for one of the bot's."""
    words = " ".join(text.split())
    if len(words) > most:
        raise Refused("words-too-long", count=len(words), most=most)
    return words


def _signs(name: str) -> list[str]:
    """What the eye takes for one sign: a letter and its accents, a flag, an emoji of several."""
    signs: list[str] = []
    for letter in unicodedata.normalize("NFC", " ".join(name.split())):
        category, last = unicodedata.category(letter), signs[-1] if signs else ""
        if letter in _JOINERS:
            if last.strip() and not last.isascii() and last[-1] not in _JOINERS:
                signs[-1] += letter
        elif category.startswith("M"):
            accents = sum(unicodedata.category(each).startswith("M") for each in last[-2:])
            signs[-1:] = [last + letter if accents < 2 else last]
        elif _ONE_EMOJI.fullmatch(last + letter):
            signs[-1] += letter
        elif letter not in _FILLERS and category not in ("Cc", "Cf", "Cs", "Co"):
            signs.append(letter)
    return signs


def plain_name(member: Member) -> str:
    names = (member.first_name, member.last_name, member.username)
    return next(filter(None, map(visible, names)), "N°")


def initial_of(member: Member) -> str:
    return "".join(_signs(visible(member.last_name))[:1]).upper()


def labels_for(members: Sequence[Member], reserved: Collection[str]) -> list[str]:
    """Namesakes all get a suffix, so that their shared name is never taken for one of them."""
    names = [plain_name(member) for member in members]
    shared = Counter(map(name_key, names))
    names = [
        f"{name} {initial}." if shared[name_key(name)] > 1 and initial else name
        for name, initial in zip(names, map(initial_of, members), strict=True)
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
