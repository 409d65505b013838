"""From one game of a group to the next: who waits for it, and the same set-up again."""

from core.engine.events import Refused
from core.engine.house_rules import POSTS
from core.engine.time import review
from core.table import signup
from core.table.loaded_game import LoadedGame
from core.table.model import Table
from core.table.people import Group, Person

MOST_WAITING = 200


def wait(group: Group, chat: int, person: Person, user: int) -> None:
    if user not in group.waiting and len(group.waiting) >= MOST_WAITING:
        raise Refused("too-many-waiting", most=MOST_WAITING)
    group.waiting = list(dict.fromkeys((*group.waiting, user)))
    person.awaits = sorted({*person.awaits, chat})


def stop_waiting(group: Group, chat: int, person: Person, user: int) -> None:
    group.waiting = [other for other in group.waiting if other != user]
    person.awaits = [other for other in person.awaits if other != chat]


def set_up_like(loaded: LoadedGame, last: Table) -> None:
    """The new host plays, unless they were an MJ of that game, or one of its cards needs one."""
    table, was_mj = loaded.table, last.is_mj(loaded.table.host.id)
    table.settings, table.language = last.settings.model_copy(deep=True), last.language
    table.special, table.story, table.deck = last.special, last.story, last.deck and list(last.deck)
    table.host_is_mj = was_mj or signup.needs_an_mj(table.settings)
    if not table.host_is_mj:
        table.settings.options.pop(review.OPTION.name, None)
    if last.state and last.state.older_rulings:  # it kept no posts, and no host had chosen that
        table.settings.options.pop(POSTS.name, None)
    table.charter = last.charter if was_mj else ""
    table.pictures = {  # an edit of the message that brought one is no business of this game's
        subject: picture.model_copy(update={"source": "", "album": ""})
        for subject, picture in last.pictures.items()
    }
