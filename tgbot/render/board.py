"""The council's pinned board. Each day has one, which keeps its final count for good."""

from collections.abc import Sequence

from core.engine.spelling import fold
from core.engine.state import BLANK, Step
from core.engine.tally import Tally
from core.engine.views.board import Board
from core.table.outgoing.types import BoardUpdate, Button, Heading
from locales import counts
from locales.catalog import Html, join
from locales.translator import Voice
from tgbot import callbacks
from tgbot.render.screen import Keyboard, Screen, button, grid, titled

WITHDRAW = "-"  # in a vote's button, in place of a name


def draw(voice: Voice, letter: BoardUpdate, bot: str) -> Screen:
    board = letter.board
    footer = [_clock(voice, board), _how(voice, board, letter.rights.reads, bot)]
    return Screen(_text(voice, letter, footer), _keyboard(voice, letter.heading, board))


def copy(voice: Voice, letter: BoardUpdate, now: float, ballot: str | None) -> Screen:
    """It is never edited, so it has no names to tap."""
    heading, board = letter.heading, letter.board
    text = join([voice("board-copy", at=now), _text(voice, letter, [_clock(voice, board)])])
    to_vote = callbacks.pack("open", heading.game, ballot or "")
    row = [button(voice("button-vote-here"), to_vote)] if ballot else []
    return Screen(text, [[*row, *_ready(voice, heading, board)]])


def closed(voice: Voice, letter: BoardUpdate) -> Html:
    """What is left of the board that this one replaces."""
    return join([*_final_count(voice, letter.last, letter.board), voice("board-closed")])


def _text(voice: Voice, letter: BoardUpdate, footer: Sequence[Html]) -> Html:
    board, last = letter.board, letter.last
    is_after = last is not None and board.phase.kind == "night"
    top = [
        voice("board-title", phase=titled(voice.phase(board.phase)), step=_step(board)),
        voice("board-leader", who=board.leader, votes=board.leader_weight) if board.leader else "",
        *(voice(f"notice-{kind}", who=who) for kind, who in board.notices),
    ]
    if last and last.phase == board.phase:
        votes = _count(voice, last, board)
    else:
        votes = _open_count(voice, board) if board.phase.kind == "day" else []
    people = [
        voice("board-living", names=board.living),
        *(
            voice("board-dead", who=name, **shown) if shown else voice("board-fallen", who=name)
            for name, shown in board.dead.items()
        ),
    ]
    day = _final_count(voice, last, board) if is_after else []
    sections: list[Sequence[str]] = [day, top, votes, people, footer]
    return join(map(join, sections), "\n\n")


def _step(board: Board) -> str:
    if board.over:
        return "over"
    if board.step is Step.ELECTION and board.manner == "drawn":
        return board.manner
    return str(Step.HUNT if board.step is Step.LATE else board.step)


def _final_count(voice: Voice, tally: Tally | None, board: Board) -> list[Html]:
    if tally is None:
        return []
    title = voice("board-title", phase=titled(voice.phase(tally.phase)), step=Step.DUSK)
    return [title, *_count(voice, tally, board)]


def _count(voice: Voice, tally: Tally, board: Board) -> list[Html]:
    rows = counts.rows(voice, tally)
    may_differ = rows and board.hides_votes and tally.phase.number
    return [*rows, voice("board-hidden-votes")] if may_differ else rows


def _open_count(voice: Voice, board: Board) -> list[Html]:
    if not (rows := _count(voice, board.tally, board)):
        return []
    silent = [name for name in board.living if name not in (*board.ballots, *board.barred)]
    return [
        voice("board-blanks-prevail") if board.blanks_prevail else Html(),
        *rows,
        voice("board-silent", names=silent) if board.verb and silent else Html(),
    ]


def _clock(voice: Voice, board: Board) -> Html:
    if board.over:
        return Html()
    if board.paused:
        return voice("board-paused")
    return voice("board-until", step=_step(board), until=board.until)


def _how(voice: Voice, board: Board, reads_group: bool, bot: str) -> Html:
    if board.over or board.paused:
        return Html()
    if board.verb:
        return voice("board-how") if reads_group else voice("board-how-deaf", bot=bot)
    if board.step is Step.ELECTION:
        return voice("board-how-unseen", manner=board.manner)
    return voice("board-how-night") if board.ready and board.phase.kind == "night" else Html()


def vote_button(voice: Voice, heading: Heading, board: Board, option: str) -> Button:
    code = callbacks.encode_picks([option], heading.roster, [BLANK])
    label = voice("button-blank") if option == BLANK else option
    return button(label, callbacks.pack("vote", heading.game, board.turn, code))


def _ready(voice: Voice, heading: Heading, board: Board) -> list[Button]:
    data = callbacks.pack("ready", heading.game, board.turn)
    return [button(voice("button-ready"), data)] if board.ready else []


def _keyboard(voice: Voice, heading: Heading, board: Board) -> Keyboard:
    names = sorted((option for option in board.options if option != BLANK), key=fold)
    last_row = _ready(voice, heading, board)
    if board.options:
        withdraw = callbacks.pack("vote", heading.game, board.turn, WITHDRAW)
        blank = vote_button(voice, heading, board, BLANK)
        last_row = [blank, button(voice("button-withdraw-vote"), withdraw), *last_row]
    votes = grid([vote_button(voice, heading, board, name) for name in names])
    return [*votes, *([last_row] if last_row else [])]
