"""A game's pictures: their captions, their list, and the answers to a host who sends one."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from core.table import pictures
from core.table.loaded_game import LoadedGame
from core.table.outgoing.types import Button, Illustration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog, grid, link, paged, titled

_A_PAGE = 24


@cache
def card_back() -> bytes:
    return files("tgbot.render").joinpath("card-back.png").read_bytes()


def open_button(texts: Translator, game: str, bot: str) -> Button:
    return link(texts("button-pictures"), bot, "pictures", game)


def _list_button(texts: Translator, game: str) -> Button:
    return button(texts("button-all-pictures"), "pictures", game, 0)


def caption(texts: Translator, letter: Illustration, bot: str) -> Screen:
    """That of a dealt card is the same for everyone: a notification shows it."""
    if letter.role == "dealt":
        others = [open_button(texts, letter.heading.game, bot)] if letter.offers_all else []
        return dialog(texts("picture-dealt"), *others)
    if letter.card:
        return Screen(texts("picture-revealed", who=letter.who, card=letter.card, face=letter.face))
    return Screen(Html())


def lost(texts: Translator) -> Screen:
    return Screen(texts("picture-lost"))


def name(texts: Translator, subject: str) -> Html:
    if card := pictures.card_of(subject):
        return titled(texts.card(card))
    return texts(f"picture-of-{subject.replace('_', '-')}")


def _label(texts: Translator, subject: str) -> Html:
    return join(["🎬" if subject in pictures.SCENES else "🃏", name(texts, subject)], " ")


def listing(texts: Translator, loaded: LoadedGame, may_change: bool, page: int) -> Screen:
    table, given = loaded.table, list(pictures.given(loaded))
    sections = [texts("pictures-title", title=table.title)]
    if may_change:
        scenes: list[str] = [name(texts, scene) for scene in pictures.SCENES]
        sections += [
            texts("pictures-how", scenes=scenes, back=name(texts, pictures.BACK)),
            texts("pictures-who-sees", public=int(pictures.are_public(table))),
            _warning(texts, loaded),
        ]
    sections.append(texts("pictures-count", count=len(given)))
    shown, tabs = paged(given, page, _A_PAGE, "pictures", table.id)
    buttons = [button(_label(texts, each), "picture", table.id, each) for each in shown]
    return Screen(join(sections, "\n\n"), [*grid(buttons), *([tabs] if tabs else [])])


def _warning(texts: Translator, loaded: LoadedGame) -> Html:
    if not pictures.are_of_two_kinds(loaded):
        return Html()
    return texts("pictures-two-kinds", back=name(texts, pictures.BACK))


def _ways_on(texts: Translator, game: str, subject: str, may_change: bool) -> list[Button]:
    remove = button(texts("button-remove-picture"), "unpicture", game, subject)
    return [*([remove] if may_change else []), _list_button(texts, game)]


def one(texts: Translator, game: str, subject: str, may_change: bool) -> Screen:
    text = texts("picture-shown", name=_label(texts, subject), host=int(may_change))
    return dialog(text, *_ways_on(texts, game, subject, may_change))


def kept(
    texts: Translator, loaded: LoadedGame, subject: str, replaces: bool, namesake: str, moved: str
) -> Screen:
    """`namesake`: a card with the name of this scene. `moved`: what it was the picture of."""
    kind = "card" if pictures.card_of(subject) else "back" if subject == pictures.BACK else "scene"
    lines = [
        texts("picture-kept", name=name(texts, subject), kind=kind, replaces=int(replaces)),
        texts("picture-moved", name=name(texts, moved)) if moved not in ("", subject) else "",
        texts("picture-namesake", name=name(texts, namesake)) if namesake else "",
        "" if kind == "scene" else _warning(texts, loaded),
    ]
    return dialog(join(lines, "\n\n"), *_ways_on(texts, loaded.table.id, subject, True))


def not_kept(texts: Translator, game: str, why: str, near: Sequence[str], stays: str) -> Screen:
    """`stays`: what its message was the picture of, before an edit."""
    lines = [
        texts("picture-not-kept", why=why),
        *(texts("picture-nearest", name=name(texts, each)) for each in near),
        texts("picture-stays", name=name(texts, stays)) if stays else "",
    ]
    offers = (button(_label(texts, each), "pictured", game, each, style="success") for each in near)
    return dialog(join(lines), *offers, _list_button(texts, game))
