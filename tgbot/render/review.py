"""The MJ's review of a dawn or a verdict."""

from collections.abc import Sequence
from itertools import takewhile

from core.engine.event_kinds import Kind
from core.engine.events import Event
from core.engine.picks import NO, YES
from core.engine.views.review_view import ReviewView
from core.table.outgoing.types import Button, Heading
from locales import chronicle, narration
from locales.catalog import Html, escape, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog, grid

# What a button does, unless it is an act on one player.
SHOW, OPEN, ADD, WRITE, ERASE, PUBLISH, SWITCH = "show", "open", "add", "write", "erase", "go", "on"


def _button(label: str, game: str, turn: int, what: str, pick: str | int = "") -> Button:
    style = "success" if what == PUBLISH else None
    return button(label, "review", game, turn, what, pick, style=style)


def open_button(texts: Translator, game: str) -> Button:
    """It is for whichever result waits when it is tapped."""
    return _button(texts("button-review"), game, 0, OPEN)


def _console(texts: Translator, game: str) -> Button:
    return button(texts("button-console"), "mj", game, "new")


def result(
    texts: Translator, heading: Heading, view: ReviewView, journal: Sequence[Event]
) -> Screen:
    def tap(label: str, what: str, pick: str | int = "") -> Button:
        return _button(label, heading.game, view.turn, what, pick)

    def on_each(act: str, names: list[str]) -> list[Button]:
        seats = heading.roster
        return [tap(texts("button-amend", act=act, who=n), act, seats.index(n)) for n in names]

    amendments = [
        *on_each("spare", [name for name in view.dying if name not in view.doomed]),
        *on_each("reprieve", view.doomed),
        *on_each("unspare", [name for name in view.spared if name not in view.doomed]),
    ]
    scene = [tap(texts("button-write-scene"), WRITE)]
    scene += [tap(texts("button-erase-scene"), ERASE)] if view.scene else []
    publish = texts("button-publish", ends=int(view.ends_the_game))
    keyboard = [
        *grid(amendments),
        *([[tap(texts("button-add-death"), ADD)]] if view.survivors else []),
        scene,
        [tap(texts("button-refresh"), SHOW), _console(texts, heading.game)],
        *([] if view.paused else [[tap(publish, PUBLISH, view.fingerprint)]]),
    ]
    return Screen(_account(texts, view, journal), keyboard)


def _causes(texts: Translator, view: ReviewView, journal: Sequence[Event]) -> Html:
    """The whole phase, since much is settled before its end: at the cut-off, or by the count."""
    assert texts.book is not None
    of_the_phase = (event for event in journal if event.phase == view.phase)
    earlier = takewhile(lambda event: event.kind != "under-review", of_the_phase)
    told = chronicle.standing(texts.book, [*earlier, *view.events])
    hidden = [e for e in told if e.to != "public" and Kind.ASIDE not in texts.kind_of(e)]
    return chronicle.tell(texts, hidden)


def _account(texts: Translator, view: ReviewView, journal: Sequence[Event]) -> Html:
    unsaid = Kind.LENGTHY | Kind.AHEAD if view.ends_the_game else Kind.LENGTHY
    public = [e for e in view.events if e.to == "public" and not unsaid & texts.kind_of(e)]
    scene = Html(view.scene_html) or escape(view.scene)
    told = texts("announced-narration", text=scene) if scene else ""
    hidden = _causes(texts, view, journal)
    clock = texts("review-paused") if view.paused else texts("review-until", until=view.until)
    sections = [
        join([texts("review-title", step=view.step, phase=texts.phase(view.phase)), clock]),
        join([texts("review-hidden"), hidden]) if hidden else "",
        join([texts("review-public"), join([told, narration.narrate(texts, public)], "\n\n")]),
        texts("review-ends-the-game") if view.ends_the_game else "",
    ]
    return join(sections, "\n\n")


def choose_victim(texts: Translator, heading: Heading, view: ReviewView) -> Screen:
    game, seats = heading.game, heading.roster
    names = [_button(n, game, view.turn, "doom", seats.index(n)) for n in view.survivors]
    back = _button(texts("button-back"), game, view.turn, SHOW)
    return dialog(texts("review-add-death"), back, among=names)


def ask_scene(texts: Translator, game: str, turn: int) -> Screen:
    return dialog(texts("act-scene.next"), _button(texts("button-back"), game, turn, SHOW))


def published(texts: Translator, game: str, is_running: bool) -> Screen:
    return dialog(texts("review-published"), *([_console(texts, game)] if is_running else []))


def setting(texts: Translator, game: str, is_on: bool, length: float) -> Screen:
    """While no result waits."""
    switch = _button(
        texts("button-switch-review", on=int(is_on)), game, 0, SWITCH, NO if is_on else YES
    )
    text = texts("review-setting", on=int(is_on), length=texts.duration(length))
    return dialog(text, switch, _console(texts, game))
