"""What Telegram draws by itself: folds, spoilers and the time left."""

import re

from locales.catalog import Html, join, plain
from locales.translator import Translator

_LETTERS_A_LINE = 40
_LINES_A_SCREEN = 18  # of a phone
_QUOTE_TAG = re.compile(r"</?blockquote[^>]*>")


def folded(text: Html) -> Html:
    """Telegram shows its first lines, and the rest at a tap. It takes no quotation inside."""
    return Html(text and f"<blockquote expandable>{_QUOTE_TAG.sub('', text)}</blockquote>")


def page(head: Html, body: Html) -> Html:
    """A body that is longer than a screen is folded."""
    lines = sum(len(line) // _LETTERS_A_LINE + 1 for line in plain(body).splitlines())
    return join([head, folded(body) if lines > _LINES_A_SCREEN else body], "\n\n")


def spoiler(text: Html) -> Html:
    return Html(f"<tg-spoiler>{text}</tg-spoiler>")


def time_left(texts: Translator, until: float) -> Html:
    """It follows a date. An app that cannot count down shows that date's zone, which stays true."""
    zone = texts.date(until, "time-zone")
    return Html(f'(<tg-time unix="{int(until)}" format="r">{zone}</tg-time>)')
