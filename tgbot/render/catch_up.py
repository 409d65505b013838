"""`/moi` in one message: what to do, what has happened, where the game stands, and a fold."""

from dataclasses import dataclass

from core.engine.event_kinds import Kind
from core.engine.views.board import Board, PlayerView
from core.engine.views.choices import Prompt
from core.table.bookmarks import LATEST_TOLD, Missed
from core.table.outgoing.types import Button, Recap
from locales import narration
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render import board as boards
from tgbot.render import debate, headlines, prompts, recap
from tgbot.render.formatting import folded, time_left
from tgbot.render.screen import Keyboard, Screen, button, titled


@dataclass(frozen=True)
class CatchUp:
    seat: Recap
    board: Board
    missed: Missed
    wants_digest: bool


def draw(texts: Translator, state: CatchUp) -> Screen:
    board, view, game = state.board, state.seat.view, state.seat.heading.game
    choices = sorted(filter(_is_current, view.prompts), key=lambda p: (not p.owed, p.until or 0))
    title = texts(
        "catch-up-title", title=state.seat.heading.title, phase=titled(texts.phase(board.phase))
    )
    sections = [
        join([title, _to_do(texts, view, choices)]),
        _news(texts, state.missed, board),
        _standing(texts, board, has_deadline=any(p.until == board.until for p in choices)),
        folded(_rest(texts, state)),
    ]
    keyboard: Keyboard = [[_open(texts, game, prompt)] for prompt in choices if prompt.offers]
    if view.alive and view.away_until:
        keyboard.append([button(texts("button-back-again"), "back", game)])
    keyboard.append([button(texts("button-whole-game"), "recap", game)])
    keyboard.append([debate.open_button(texts, game)])
    keyboard += recap.buttons(texts, state.seat, state.wants_digest)
    return Screen(join(sections, "\n\n"), keyboard)


def _is_current(prompt: Prompt) -> bool:
    """A testament has its own menu, unless something has gone wrong with it."""
    if prompt.is_testament:
        return False
    return bool(prompt.until or prompt.answer) or prompt.manner in ("asked", "offered")


def _open(texts: Translator, game: str, prompt: Prompt) -> Button:
    label = texts("button-choice", title=prompts.title_of(texts, prompt), owed=int(prompt.owed))
    return button(label, "open", game, prompt.choice, style="primary" if prompt.owed else None)


def _to_do(texts: Translator, view: PlayerView, choices: list[Prompt]) -> Html:
    lines: list[str] = []
    if not any(prompt.owed for prompt in choices):
        lines.append(texts("to-do-nothing", life="alive" if view.alive else "dead"))
    for prompt in choices:
        lines += _choice(texts, prompt)
    for will in (prompt for prompt in view.prompts if prompt.is_testament):
        if warnings := join(prompts.warnings(texts, will)):
            lines += [texts("to-do-testament", title=prompts.title_of(texts, will)), warnings]
    if view.alive and view.away_until:
        lines.append(texts("recap-away", until=view.away_until))
    return join(lines)


def _choice(texts: Translator, prompt: Prompt) -> list[Html]:
    title, answer = prompts.title_of(texts, prompt), prompt.answer
    state = "owed" if prompt.owed else "answered" if answer else "optional"
    lines = [texts("to-do", title=title, state=state)]
    if prompt.void:
        lines.append(texts("panel-void"))
    elif answer and not prompt.testament:
        lines.append(prompts.answer_line(texts, answer))
    if prompt.offers and prompt.time_left is not None:
        lines.append(texts("panel-paused", length=texts.duration(prompt.time_left)))
    elif prompt.offers and prompt.until:
        until = texts("panel-until", until=prompt.until)
        lines.append(join([until, time_left(texts, prompt.until)], " "))
    return [*lines, *prompts.if_nothing_more(texts, prompt)]


def _news(texts: Translator, missed: Missed, board: Board) -> Html:
    public = headlines.tell(texts, missed.news, missed.before)
    if days := [e.phase.number for e in missed.news if Kind.RESULT in texts.kind_of(e)]:
        public = join([public, boards.hidden_votes(texts, board, days[-1])])
    told = narration.history(texts, missed.told, gap="\n")
    if not (public or told):
        return texts("catch-up-no-news")
    private = join([texts("catch-up-told"), told]) if told else ""
    return join([join([texts("catch-up-news"), public]), private], "\n\n" if public else "\n")


def _standing(texts: Translator, board: Board, has_deadline: bool) -> Html:
    lines = [
        texts("board-living", names=board.living),
        texts("board-leader", who=board.leader, votes=board.leader_weight) if board.leader else "",
    ]
    if board.phase.kind == "day" and (count := headlines.scores(texts, board.tally)):
        lines += [count, boards.hidden_votes(texts, board, board.phase.number)]
        lines.append(texts("board-blanks-prevail") if board.blanks_prevail else "")
    elif board.verb:
        lines.append(texts("catch-up-no-votes"))
    says_more = board.votes_to_close or not has_deadline
    return join([*lines, boards.clock(texts, board) if says_more else ""])


def _rest(texts: Translator, state: CatchUp) -> Html:
    """The first lines of a fold can be read over one's shoulder, so the card comes after them."""
    board, missed, view = state.board, state.missed, state.seat.view
    is_cut = len(missed.told) + len(missed.told_earlier) >= LATEST_TOLD
    public = [
        texts("catch-up-rest"),
        texts("recap-seat", who=view.name, life="alive" if view.alive else "dead"),
        *(texts(f"notice-{kind}", who=who) for kind, who in board.notices),
        *(boards.grave(texts, name, shown) for name, shown in board.dead.items()),
    ]
    sections = [
        join(public),
        recap.card(texts, view),
        recap.status(texts, state.seat),
        narration.history(texts, missed.told_earlier),
        texts("catch-up-older") if is_cut else "",
    ]
    return join(sections, "\n\n")
