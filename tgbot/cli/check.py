"""`conseil check`."""

from pathlib import Path
from typing import Annotated

import typer

from core.books import DEFAULT_BOOK
from core.engine.state import Settings
from core.files.mistakes import InvalidFile
from core.files.special_game import LARGEST_FILE, Special, read_special
from core.table.outgoing.types import Heading
from locales import descriptions
from locales.catalog import DEFAULT_LANGUAGE, LANGUAGES, Html, plain
from locales.translator import Translator
from tgbot.cli.input_files import read_file
from tgbot.render import rules

INVALID = 2


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A special game, in TOML.")],
    lang: Annotated[str, typer.Option(help=f"{' or '.join(LANGUAGES)}.")] = DEFAULT_LANGUAGE,
) -> None:
    """Describe a special game's cards, or list its mistakes. Exit status: 2 if it has any."""
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"choose among {', '.join(LANGUAGES)}.", param_hint="--lang")
    _, special = read_or_exit(file, lang)
    typer.echo(plain(_description(texts_of(special, lang), special)))
    warn(special, lang)


def read_or_exit(file: Path, language: str) -> tuple[bytes, Special]:
    try:
        data = read_file(file, LARGEST_FILE)
        return data, read_special(data, Settings(book=DEFAULT_BOOK))
    except InvalidFile as error:
        _report(Translator(language), "special-wrong", [error, *error.others])
        raise typer.Exit(INVALID) from None


def warn(special: Special, language: str) -> None:
    _report(texts_of(special, language), "special-warning", special.warnings)


def _description(texts: Translator, special: Special) -> Html:
    if special.written:
        return descriptions.whole_book(texts, special.written)
    if special.settings.cards:
        return rules.new_cards(texts, special.settings.cards)
    return texts("check-no-new-card")


def texts_of(special: Special, language: str) -> Translator:
    settings = special.settings
    heading = Heading(
        game="",
        book=settings.book,
        written=settings.written,
        theme=settings.theme,
        title=special.title,
        language=language,
        timezone=settings.timezone,
        to_the_second=False,
        thread=None,
        roster=[],
        numbers=settings.options,
        cards=settings.cards,
    )
    return Translator(language, heading)


def _report(texts: Translator, key: str, found: list[InvalidFile]) -> None:
    for each in found:
        cause = each.cause if isinstance(each.cause, str) else texts.refusal(each.cause)
        typer.echo(texts.plain(key, line=each.line, cause=cause), err=True)
