"""`conseil check`."""

from pathlib import Path
from typing import Annotated

import typer

from core.books import DEFAULT_BOOK, book_of
from core.engine.state import Settings
from core.files.mistakes import InvalidFile
from core.files.special_game import LARGEST_FILE, Special, read_special
from core.files.twins import in_french
from core.table import themes
from core.table.outgoing.types import Heading
from locales import descriptions, host_scenes
from locales.catalog import DEFAULT_LANGUAGE, LANGUAGES, Html, join, plain
from locales.translator import Translator
from tgbot.cli.input_files import read_file
from tgbot.render import rules

INVALID = 2


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A special game, in TOML.")],
    lang: Annotated[str, typer.Option(help=f"{' or '.join(LANGUAGES)}.")] = DEFAULT_LANGUAGE,
) -> None:
    """Describe a special game, or list its mistakes. Exit status: 2 if it has any."""
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"choose among {', '.join(LANGUAGES)}.", param_hint="--lang")
    _, special = read_or_exit(file, lang)
    texts = texts_of(special, lang)
    typer.echo(plain(join([_description(texts, special), _scenes(texts, special)], "\n\n")))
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


def _scenes(texts: Translator, special: Special) -> Html:
    book, lines = book_of(special.settings), []
    for scene in themes.get(special.settings.theme).scenes:
        fitting = (
            c for c in book.cards if scene.card in ("", c.name) and scene.side in ("", c.side)
        )
        card = next(fitting, book.cards[0])
        values = {
            "player": "Ana",
            "card": host_scenes.card(texts, card.name),
            "side": host_scenes.side(texts, scene.side or card.side),
        }
        subject = values["card"] if scene.card else scene.side and values["side"]
        name = in_french(scene.name, "texts") if texts.language == "fr" else scene.name
        key = f"{name} ({subject})" if subject else name
        filled = (host_scenes.fill(text, values, texts.language) for text in scene.texts)
        lines += [texts("check-scene", key=key, text=text) for text in filled]
    return join([texts("check-scenes"), *lines]) if lines else Html()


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
