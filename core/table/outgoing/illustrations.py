"""The pictures that follow a step's texts. Each is a letter of its own, so that none waits."""

from collections.abc import Iterator, Sequence

from core.engine.events import Event
from core.table import pictures
from core.table.loaded_game import LoadedGame
from core.table.model import Picture, Seat
from core.table.outgoing.cues import cue_of
from core.table.outgoing.types import Illustration, News


def follow(loaded: LoadedGame, events: Sequence[Event]) -> None:
    table = loaded.table
    if not table.pictures:
        return
    public = [event for event in events if event.to == "public"]
    for subject, who, face in dict.fromkeys(_subjects(public)):
        if picture := table.pictures.get(subject):
            letter = letter_of(loaded, picture)
            letter.who, letter.card, letter.face = who, pictures.card_of(subject), face
            loaded.to_group(letter)
    dealt = {event.to[0] for event in events if event.kind == "dealt"}
    dealt |= {str(event.fact["who"]) for event in public if event.kind == "replaced"}
    if dealt and pictures.are_dealt(loaded):
        for seat in (seat for seat in table.seats if seat.label in dealt):
            _deal(loaded, seat)


def _subjects(public: Sequence[Event]) -> Iterator[tuple[str, str, str]]:
    """Each with the player whose card it is, and its face. Only what the group is told counts."""
    for event in public:
        if cue := cue_of(event):
            yield cue.scene, "", ""
        if event.kind == "card":
            subject = f"{pictures.CARD}{event.fact['card']}"
            yield subject, str(event.fact["who"]), str(event.detail.get("face", ""))


def _deal(loaded: LoadedGame, seat: Seat) -> None:
    table = loaded.table
    own = table.pictures.get(pictures.CARD + loaded.game[seat.label].card)
    letter = letter_of(loaded, own or table.pictures.get(pictures.BACK))
    letter.role, letter.has_spoiler = "dealt", True
    letter.offers_all = pictures.are_public(table)
    loaded.to_seat(seat, letter)


def follow_the_mj(loaded: LoadedGame, picture: Picture) -> None:
    """To all who are about to read what the MJ has just written."""
    for chat, news in list(loaded.mail):
        kinds = {event.kind for event in news.events} if isinstance(news, News) else set()
        if kinds & {"narration", "mj-writes"}:
            letter = letter_of(loaded, picture)
            letter.role = "mj"
            loaded.mail.append((chat, letter))


def letter_of(loaded: LoadedGame, picture: Picture | None) -> Illustration:
    if picture is None:
        return Illustration(heading=loaded.heading)
    return Illustration(
        heading=loaded.heading,
        file=picture.file,
        is_animation=picture.is_animation,
        has_spoiler=picture.has_spoiler,
    )
