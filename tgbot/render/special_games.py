"""What the bot says of a special game's file."""

from collections.abc import Sequence

from core.files.mistakes import InvalidFile
from core.files.special_game import Special
from core.table import signup
from core.table.model import Table
from locales.catalog import Html, escape, join
from locales.translator import Translator
from tgbot.render.settings import book_title
from tgbot.render.splitting import split


def example(texts: Translator, special: Special) -> Html:
    book = book_title(texts.language, special.settings.book)
    mj = int(signup.needs_an_mj(special.settings))
    return texts("special-example", title=special.title, book=book, mj=mj)


def whole_book(texts: Translator, name: str) -> Html:
    return texts("special-whole-book", book=book_title(texts.language, name))


def _explained(texts: Translator, key: str, mistake: InvalidFile) -> Html:
    cause = mistake.cause
    why = escape(cause) if isinstance(cause, str) else texts.refusal(cause)
    return texts(key, line=mistake.line, cause=why)


def mistakes(texts: Translator, found: Sequence[InvalidFile]) -> Html:
    """One message: as many as it can explain, then the lines of the others."""
    answer, explained = Html(), []
    for count, mistake in enumerate(found, 1):
        explained.append(_explained(texts, "special-wrong", mistake))
        lines = list(dict.fromkeys(str(each.line) for each in found[count:] if each.line))
        others = texts("special-also-wrong", lines=lines) if lines else ""
        longer = join([*explained, others, texts("special-unchanged")], "\n\n")
        if answer and len(split(longer)) > 1:
            break
        answer = longer
    return answer


def taken(
    texts: Translator, table: Table, warnings: Sequence[InvalidFile], in_private: bool
) -> Html:
    """In the group, the game's own message shows that the file was taken."""
    done = texts("special-taken", title=table.title, stage=table.stage, mj=int(table.host_is_mj))
    doubts = (_explained(texts, "special-warning", warning) for warning in warnings)
    return join([done if in_private else "", *doubts], "\n\n")
