"""The council's pinned board. Each day has one, which keeps its final count for good."""

from collections.abc import Mapping, Sequence
from functools import partial

from core.engine.events import Value
from core.engine.spelling import fold
from core.engine.state import BLANK, NONE, Step
from core.engine.tally import Tally
from core.engine.views.board import Board
from core.table.outgoing.types import BoardUpdate, Button, Heading
from locales import counts
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot import callbacks
from tgbot.render import customs, debate, seats
from tgbot.render.formatting import time_left
from tgbot.render.screen import Keyboard, Screen, button, grid, titled
from tgbot.render.settings import option

WITHDRAW = "-"  # in a vote's button, in place of a name


def draw(texts: Translator, letter: BoardUpdate, bot: str) -> Screen:
    board = letter.board
    footer = [clock(texts, board), _how(texts, board, letter.rights.reads, bot)]
    footer.append(customs.on_the_board(texts, letter))
    keyboard = [*_keyboard(texts, letter), *seats.stand_row(texts, letter, bot)]
    if not board.over:
        keyboard.append([debate.open_link(texts, letter.heading.game, bot)])
    return Screen(_text(texts, letter, footer), keyboard)


def copy(texts: Translator, letter: BoardUpdate, now: float, ballot: str | None) -> Screen:
    """It is never edited, so it has no names to tap."""
    heading, board = letter.heading, letter.board
    text = join([texts("board-copy", at=now), _text(texts, letter, [clock(texts, board)])])
    row = [ballot_button(texts, heading.game, ballot)] if ballot else []
    return Screen(text, [[*row, *_ready(texts, heading, board)]])


def closed(texts: Translator, letter: BoardUpdate) -> Html:
    """What is left of the board that this one replaces."""
    return join([*_final_count(texts, letter.last, letter.board), texts("board-closed")])


def _text(texts: Translator, letter: BoardUpdate, footer: Sequence[Html]) -> Html:
    board, last = letter.board, letter.last
    top = [
        texts("board-title", phase=titled(texts.phase(board.phase)), step=_step(board)),
        texts("board-leader", who=board.leader, votes=board.leader_weight) if board.leader else "",
        *(texts(f"notice-{kind}", who=who) for kind, who in board.notices),
    ]
    if last and last.phase == board.phase:
        votes = _count(texts, last, board)
    else:
        votes = _open_count(texts, board) if board.phase.kind == "day" else []
    whose = partial(seats.with_holder, texts, holders=letter.holders)
    people = [
        texts("board-living", names=list(map(whose, board.living))),
        *(grave(texts, whose(name), shown) for name, shown in board.dead.items()),
    ]
    day = _final_count(texts, last, board) if board.phase.kind == "night" else []
    sections: list[Sequence[str]] = [
        day,
        top,
        seats.candidates(texts, letter),
        votes,
        people,
        footer,
    ]
    return join(map(join, sections), "\n\n")


def grave(texts: Translator, name: str, shown: Mapping[str, Value]) -> Html:
    if "card" in shown:
        return texts("board-dead", who=name, **shown)
    return texts("board-dead-side" if "side" in shown else "board-fallen", who=name, **shown)


def _step(board: Board) -> str:
    if board.over:
        return "over"
    if board.step is Step.ELECTION and board.manner in ("drawn", "talk"):
        return "drawn"
    if board.step is Step.EVE and board.manner == "talk":
        return "evening"
    return str(Step.HUNT if board.step is Step.LATE else board.step)


def hidden_votes(texts: Translator, board: Board, day: int) -> Html:
    """An election has none."""
    is_council = day or option(texts, "opening") == "council"
    return texts("board-hidden-votes") if board.hides_votes and is_council else Html()


def _final_count(texts: Translator, tally: Tally | None, board: Board) -> list[Html]:
    if tally is None:
        return []
    had_a_vote = tally.phase.number or option(texts, "opening") != "talk"
    step = Step.DUSK if had_a_vote else "drawn"
    title = texts("board-title", phase=titled(texts.phase(tally.phase)), step=step)
    return [title, *_count(texts, tally, board)]


def _count(texts: Translator, tally: Tally, board: Board) -> list[Html]:
    rows = counts.rows(texts, tally)
    return [*rows, hidden_votes(texts, board, tally.phase.number)] if rows else []


def _open_count(texts: Translator, board: Board) -> list[Html]:
    if not (rows := _count(texts, board.tally, board)):
        return []
    silent = [name for name in board.living if name not in (*board.ballots, *board.barred)]
    return [
        texts("board-blanks-prevail") if board.blanks_prevail else Html(),
        *rows,
        texts("board-silent", names=silent) if board.verb and silent else Html(),
    ]


def clock(texts: Translator, board: Board) -> Html:
    if board.over:
        return Html()
    closes_early = board.verb and board.votes_to_close
    hammer = texts("board-hammer", votes=board.votes_to_close) if closes_early else ""
    until = texts("board-until", step="hammer" if hammer else _step(board), until=board.until)
    if board.under_review:
        until = texts("board-under-review", step=board.step, until=board.until)
    until = join([until, time_left(texts, board.until)], " ")
    aside = board.by_testament if hammer else []
    hammer = join([hammer, texts("board-hammer-testaments", names=aside) if aside else ""], " ")
    return join([hammer, texts("board-paused") if board.paused else until])


def _how(texts: Translator, board: Board, reads_group: bool, bot: str) -> Html:
    if board.over or board.paused:
        return Html()
    if board.verb:
        hammer = int(bool(board.votes_to_close))
        return (
            texts("board-how", hammer=hammer) if reads_group else texts("board-how-deaf", bot=bot)
        )
    if board.step is Step.ELECTION:
        return texts("board-how-unseen", manner=board.manner)
    return texts("board-how-night") if board.ready and board.phase.kind == "night" else Html()


def code_of(pick: str, roster: Sequence[str]) -> str:
    return WITHDRAW if pick == NONE else callbacks.encode_picks([pick], roster, [BLANK])


def label_of(texts: Translator, pick: str) -> str:
    words = {BLANK: "button-blank", NONE: "button-withdraw-vote"}
    return texts.plain(words[pick]) if pick in words else pick


def vote_button(label: str, heading: Heading, board: Board, pick: str) -> Button:
    return button(label, "vote", heading.game, board.turn, code_of(pick, heading.roster))


def ballot_button(texts: Translator, game: str, ballot: str) -> Button:
    return button(texts("button-vote-here"), "open", game, ballot)


def _ready(texts: Translator, heading: Heading, board: Board) -> list[Button]:
    return [button(texts("button-ready"), "ready", heading.game, board.turn)] if board.ready else []


def _keyboard(texts: Translator, letter: BoardUpdate) -> Keyboard:
    heading, board = letter.heading, letter.board

    def votes(*picks: str) -> list[Button]:
        return [vote_button(label_of(texts, pick), heading, board, pick) for pick in picks]

    first = [each.who for each in letter.candidacies or [] if each.who in board.options]
    names = sorted((option for option in board.options if option not in (BLANK, *first)), key=fold)
    last_row = [*(votes(BLANK, NONE) if board.options else []), *_ready(texts, heading, board)]
    return [*grid(votes(*first)), *grid(votes(*names)), *([last_row] if last_row else [])]
