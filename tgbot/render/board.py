"""The council's pinned board."""

from collections.abc import Sequence

from core.engine.state import BLANK, Step
from core.engine.views import Board
from core.table.letters import Button, Heading
from locales.texts import Html, join
from locales.voice import Voice
from tgbot import callbacks
from tgbot.render.screen import Keyboard, Screen, button, grid, titled


def draw(voice: Voice, heading: Heading, board: Board, reads_group: bool, bot: str) -> Screen:
    top = [
        voice("board-title", phase=titled(voice.phase(board.phase)), step=_step(board)),
        voice("board-leader", who=board.leader, votes=board.leader_weight) if board.leader else "",
        *(voice(f"notice-{kind}", who=who) for kind, who in board.notices),
    ]
    people = [
        voice("board-living", names=board.living),
        *(
            voice("board-dead", who=name, **shown) if shown else voice("board-fallen", who=name)
            for name, shown in board.dead.items()
        ),
    ]
    what_next = _what_next(voice, board, reads_group, bot)
    sections: list[Sequence[str]] = [top, _votes(voice, board), people, what_next]
    return Screen(join(map(join, sections), "\n\n"), _keyboard(voice, heading, board))


def _step(board: Board) -> str:
    if board.over:
        return "over"
    if board.step is Step.ELECTION and board.manner == "drawn":
        return board.manner
    return str(Step.HUNT if board.step is Step.LATE else board.step)


def _votes(voice: Voice, board: Board) -> list[Html]:
    voters: dict[str, list[str]] = {}
    for voter, target in board.ballots.items():
        voters.setdefault(target, []).append(voter)
    targets = sorted(voters, key=lambda target: (target == BLANK, -len(voters[target])))
    lines = [voice("board-votes", target=target, names=voters[target]) for target in targets]
    silent = [name for name in board.living if name not in (*board.ballots, *board.barred)]
    if board.verb and silent and lines:
        lines.append(voice("board-silent", names=silent))
    if board.hides_votes and board.phase.number and lines:
        lines.append(voice("board-hidden-votes"))
    return lines


def _what_next(voice: Voice, board: Board, reads_group: bool, bot: str) -> list[Html]:
    if board.over:
        return []
    if board.paused:
        return [voice("board-paused")]
    lines = [voice("board-until", step=_step(board), until=board.until)]
    if board.verb:
        lines.append(voice("board-how") if reads_group else voice("board-how-deaf", bot=bot))
    elif board.step is Step.ELECTION:
        lines.append(voice("board-how-unseen", manner=board.manner))
    elif board.ready and board.phase.kind == "night":
        lines.append(voice("board-how-night"))
    return lines


def vote_button(voice: Voice, heading: Heading, board: Board, option: str) -> Button:
    code = callbacks.encode_picks([option], heading.roster, [BLANK])
    label = voice("button-blank") if option == BLANK else option
    return button(label, callbacks.pack("vote", heading.game, board.turn, code))


def _keyboard(voice: Voice, heading: Heading, board: Board) -> Keyboard:
    votes = [vote_button(voice, heading, board, option) for option in board.options]
    last_row = votes[-1:]
    if board.ready:
        last_row.append(
            button(voice("button-ready"), callbacks.pack("ready", heading.game, board.turn))
        )
    return [*grid(votes[:-1]), *([last_row] if last_row else [])]
