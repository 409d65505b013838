"""The first argument of `simulate` and `demo`: a book's name, or a special game's file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from core.books import BOOKS
from core.engine.events import Refused
from core.engine.state import Settings
from core.files import shelf
from core.files.names import read_book
from core.files.special_game import Special
from locales.catalog import plain
from locales.translator import Translator
from tgbot.cli import check

BookOrFile = Annotated[
    str,
    typer.Argument(
        metavar="BOOK|FILE",
        help=f"One of: {', '.join([*BOOKS, *shelf.SHIPPED])}. Or a special game, in TOML.",
    ),
]


@dataclass(frozen=True)
class ChosenGame:
    name: str  # the book's, or the file's
    special: Special
    file: bytes | None = None


def read_game(given: str, language: str) -> ChosenGame:
    """Say what is wrong, and exit, if it is neither."""
    path = Path(given)
    if not path.suffix and path.name == given:
        try:
            book = read_book(given)
            settings = Settings(book=book.name, written=book.written)
            written = shelf.shipped(book.name) if book.written else None
            return ChosenGame(book.name, Special("", "", settings, None, written, []))
        except Refused as refused:
            if not path.is_file():
                raise refusal(Translator("en"), refused) from None
    content, special = check.read_or_exit(path, language)
    check.warn(special, language)
    return ChosenGame(path.name, special, content)


def refusal(texts: Translator, refused: Refused) -> typer.Exit:
    typer.echo(f"conseil: {plain(texts.refusal(refused))}", err=True)
    return typer.Exit(check.INVALID)
