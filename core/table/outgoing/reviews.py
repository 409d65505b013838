"""Bringing the MJ a dawn or a verdict that nobody else has read yet."""

from collections.abc import Sequence

from core.engine.events import Event
from core.engine.game import Game
from core.engine.time import review
from core.engine.views.review_view import ReviewView, review_of
from core.table import last_words, silence
from core.table.loaded_game import LoadedGame
from core.table.model import Member
from core.table.outgoing import cues
from core.table.outgoing.types import News

_TOLD_BY_THE_MJ = ("dawn", "quiet_dawn", "condemned", "no_execution", cues.DEATH)


def as_told(loaded: LoadedGame, events: list[Event]) -> list[Event]:
    """With what the table adds to the rules' news: its customs, and the scenes."""
    events = last_words.published(loaded, silence.with_reminder(loaded, events))
    public = [event for event in events if event.to == "public"]
    cues.stamp(loaded.table, public)
    _drop_scenery(loaded, public)
    return events


def _drop_scenery(loaded: LoadedGame, public: Sequence[Event]) -> None:
    """The MJ's scene takes the place of the book's, which might contradict it."""
    if loaded.table.scene and not review.is_under_way(loaded.game):
        for event in public:
            if (cue := cues.cue_of(event)) and cue.scene in _TOLD_BY_THE_MJ:
                del event.detail["nth"]


def pass_on(loaded: LoadedGame, events: Sequence[Event]) -> None:
    if not review.is_under_way(loaded.game):
        loaded.table.scene = None
    elif any(event.kind in ("under-review", "still-under-review") for event in events):
        send(loaded, loaded.table.mjs)


def send(loaded: LoadedGame, mjs: Sequence[Member]) -> None:
    """The result that waits, if one does."""
    if review.is_under_way(loaded.game):
        letter = News(heading=loaded.heading, review=view(loaded))
        loaded.mail += [(mj.id, letter) for mj in mjs]


def view(loaded: LoadedGame) -> ReviewView:
    def told(trial: Game) -> list[Event]:
        table = loaded.table.model_copy(update={"state": None}).model_copy(deep=True)
        table.state = trial.state
        return as_told(LoadedGame(table, loaded.now), trial.events)

    result = review_of(loaded.game, told)
    if scene := loaded.table.scene:
        sign = "🖼 " if scene.picture else ""
        result.scene = sign + scene.text
        result.scene_html = scene.html and sign + scene.html
    return result
