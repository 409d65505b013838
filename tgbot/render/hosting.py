"""What the host's commands ask before they act, and the motions that the living vote on."""

from collections.abc import Iterable, Mapping

from core.table.loaded_game import LoadedGame
from core.table.model import Deadline, Seat
from core.table.outgoing.types import Button, MotionUpdate
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog, link


def deadline_stamp(loaded: LoadedGame) -> str:
    """What a button promises holds only until the deadline or the pause changes."""
    board = loaded.board()
    return f"{board.turn}.{int(board.until)}.{int(board.paused)}"


def _extension(loaded: LoadedGame, label: Html, seconds: float) -> Button:
    return button(label, "extend", loaded.table.id, deadline_stamp(loaded), round(seconds))


def extensions(texts: Translator, loaded: LoadedGame, offered: Mapping[int, Deadline]) -> Screen:
    lines = [join([texts.duration(s), texts.deadline(to)], " · ") for s, to in offered.items()]
    text = join([texts("extend-menu", grid=int(loaded.calendar.grid)), *lines])
    return Screen(text, [[_extension(loaded, texts.duration(s), s) for s in offered]])


def rounded_extension(
    texts: Translator, loaded: LoadedGame, asked: float, gained: float, deadline: Deadline
) -> Screen:
    question = texts("extend-rounded", length=texts.duration(asked), real=texts.duration(gained))
    return dialog(
        join([question, texts.deadline(deadline)]),
        _extension(loaded, texts("button-extend", length=texts.duration(gained)), asked),
        button(texts("button-never-mind"), "drop", loaded.table.id),
    )


def confirm_stop(texts: Translator, game: str) -> Screen:
    return dialog(texts("stop-confirm"), button(texts("button-stop"), "stop", game, style="danger"))


def confirm_host(texts: Translator, question: Html, game: str, user: int, console: str) -> Screen:
    agree = button(texts("button-do-it"), "heir", game, f"{user}.{console}", style="danger")
    return dialog(question, agree, button(texts("button-never-mind"), "drop", game))


def no_substitute(texts: Translator, game: str, bot: str) -> Screen:
    volunteer = link(texts("button-substitute"), bot, "join", game)
    return dialog(texts("refused-no-substitute"), volunteer)


def choose_seat(texts: Translator, game: str, action: str, seats: Iterable[Seat]) -> Screen:
    names = [button(seat.label, action, game, seat.member.id) for seat in seats]
    return dialog(texts(f"choose-{action}"), among=names)


def motion(texts: Translator, letter: MotionUpdate) -> Screen:
    put = letter.motion
    unnamed = texts.duration(put.seconds) if put.seconds else ""  # in format 1
    text = [
        texts(f"motion-{put.kind}"),
        texts.deadline(put.deadline) if put.deadline else unnamed,
        texts("motion-count", names=put.backers, needed=letter.needed),
    ]
    agree = button(texts("button-agree"), "motion", letter.heading.game, put.number)
    return Screen(join(text), [] if len(put.backers) >= letter.needed else [[agree]])
