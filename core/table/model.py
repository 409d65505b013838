"""The stored form of a game: who sits where, around the engine's state."""

from typing import Literal

from core.engine.move_log import Move
from core.engine.personal import Name, Words
from core.engine.state import Record, Settings, State
from core.engine.tally import Tally
from core.engine.views.choices import Answer

Stage = Literal["setup", "signup", "running", "over"]
MotionKind = Literal["stop", "pause", "resume", "extend"]


class Member(Record):
    """Someone as Telegram last showed them."""

    id: int
    first_name: str
    last_name: str = ""
    username: str = ""


class Draft(Record):
    """A choice in the making. With no verb, the player has only asked to change their answer."""

    verb: str = ""
    picks: list[Words] = []
    confirming: bool = False


class Shown(Record):
    """A prompt that a player has on screen."""

    turn: int
    power: str
    answer: Answer | None = None
    draft: Draft | None = None
    fingerprint: str = ""
    until: float | None = None
    rescheduled: bool = False
    ending: str = ""  # what to say of it if its time runs out as it stands
    testament: list[Words] = []


class Asked(Record):
    """A question about a message that a player typed."""

    verb: str
    turn: int
    message: int
    is_in_group: bool = False
    warns_of: Name = ""  # the forbidden vote that it asks them to confirm
    looks_cast: bool = False  # the group has read that vote, and seen its sign


class Visit(Record):
    """A player's latest run of acts. Places are those of events in the journal."""

    at: float = 0  # the last of those acts
    reached: int = 0  # how long the journal was then
    missed_from: int = 0  # and at the end of the visit before


class Seat(Record):
    label: Name
    member: Member
    is_named: bool = False  # its label was chosen, and is no Telegram name
    shown: dict[str, Shown] = {}
    armed: str = ""  # the forbidden vote that a second tap on the board would cast
    asked: Asked | None = None
    muted: list[str] = []
    latest: dict[str, tuple[int, float]] = {}  # by verb: the update that last gave it, and when
    unrecorded: float | None = None  # its last sign of life, until the record needs it
    visit: Visit = Visit()
    told: list[int] = []  # the places of the latest things that it was told
    former: list[int] = []  # those who held it before
    seen: float = 0  # its holder's last sign of life, which no pause or excuse moves
    last_words: Words = ""  # until they are read, or the game ends
    words_read: Words = ""  # its last words, while an MJ may still undo its death
    warned: float | None = None  # when its holder was told that they had left the group


class Candidacy(Record):
    who: Name
    words: Words = ""


class Deadline(Record):
    """A date, or while the clocks are stopped, the time that will be left once they run again."""

    until: float = 0
    left: float = 0


class Motion(Record):
    """Something that most of the living must agree to."""

    number: int
    kind: MotionKind
    turn: int = 0
    seconds: float = 0
    deadline: Deadline | None = None  # the one that it was put to the vote with
    backers: list[Name] = []


class Fault(Record):
    """The last error of a game: how long its record was, and the moves that then failed."""

    after: int
    moves: list[Move]
    holds: bool = True  # nothing falls due until someone resumes the game


class Rights(Record):
    """What the bot may do in a group."""

    reads: bool = False  # only on proof: it is an admin, or has heard plain talk
    pins: bool = True
    deletes: bool = False

    def carried_to(self, rights: "Rights") -> "Rights":
        """Those rights, with the proof that these hold of hearing talk without being an admin."""
        has_heard = self.reads and not (self.pins or self.deletes)
        return rights.model_copy(update={"reads": rights.reads or has_heard})


class BotRemoval(Record):
    """The bot is out of the group."""

    until: float  # a running game is then stopped
    resumes_on_return: bool = False  # nobody is known to have wanted its pause


class FileChanges(Record):
    """What a special game's file has changed, to be undone if the file is dropped."""

    before: Settings
    after: Settings
    made_mj: bool = False


class Start(Record):
    """When the cards are to be dealt, and the secret that they will be shuffled with."""

    at: float
    seed: str


class Picture(Record):
    """A photo or an animation, which stays on Telegram's servers."""

    file: str  # Telegram's id for it
    is_animation: bool = False
    has_spoiler: bool = False
    source: str = ""  # tells the message that brought it, when that is edited
    album: str = ""


class MjText(Record):
    """What an MJ tells: words, a picture, or both."""

    text: Words
    html: Words = ""  # the same with its formatting, if it has any
    picture: Picture | None = None


class Table(Record):
    id: str
    chat: int
    thread: int | None = None
    title: Words
    language: str
    rights: Rights = Rights()
    created: float
    stirred: float = 0  # when the sign-up was last opened or joined
    stage: Stage = "setup"
    page: str = ""  # the page that the set-up message shows
    host: Member
    host_is_mj: bool = False
    second_mj: Member | None = None
    by_hand: dict[int, str] = {}  # until the deal: the card that the MJ has chosen, by user
    charter: Words = ""  # the MJ's own
    start: Start | None = None
    settings: Settings
    special: Words = ""  # the title of a special game
    story: Words = ""
    pictures: dict[str, Picture] = {}  # by subject
    file_changes: FileChanges | None = None  # until the deal
    deck_is_public: bool = False  # a host who plays has seen it, so everyone may
    deck: list[str] | None = None  # None: the book proposes one
    seats: list[Seat] = []
    chosen_names: dict[int, Words] = {}  # until the deal, by user
    candidacies: list[Candidacy] = []  # until the election closes
    bench: list[Member] = []
    replaced: list[int] = []  # they know a card, so they cannot come back
    former_hosts: list[int] = []
    open_motions: list[Motion] = []  # one of each kind at most
    motions: int = 0
    extended_turn: int = -1  # the last phase that was extended
    recalled_turn: int = -1  # the last phase whose free-form orders were recalled to the MJ
    overruled_turn: int = -1  # the last phase in which the living, or time, ended a pause
    board_turn: int = -1
    board_fingerprint: str = ""
    board_rests: float = 0  # until then, /etat does not move it again
    last_count: Tally | None = None  # of the board's day, once its vote has closed
    scenes_told: dict[str, int] = {}  # how many times each, so that no wording comes twice
    fallen: list[Name] = []  # the group has heard of their death, and not yet of their card
    fault: Fault | None = None
    exile: BotRemoval | None = None  # while the bot is out of the group
    scene: MjText | None = None  # what the MJ will tell with the result under review
    mj_listens: bool = True  # the rooms are relayed to an MJ who does not play
    lines: int = 0  # how many have been said in its rooms
    journal_length: int | None = None  # format 1 kept neither this nor any place
    headlines: dict[str, list[int]] = {}  # by phase, the places of what `/moi` tells again
    has_missed_talk: bool = False  # for a time in the game, the bot may not have read the group
    talk_is_in_journal: bool = False  # as format 1 left it
    erasures: int = 0  # how many people it has forgotten
    ended: float | None = None
    chronicle_for: list[int] = []  # the chats that are owed the chronicle
    state: State | None = None

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.member.id == user), None)

    def seat_named(self, label: str) -> Seat:
        return next(seat for seat in self.seats if seat.label == label)

    def is_benched(self, user: int) -> bool:
        return any(member.id == user for member in self.bench)

    def can_leave(self, user: int) -> bool:
        """Whether they are on a list, and hold no card yet."""
        return self.is_benched(user) or (self.is_gathering and self.seat_of(user) is not None)

    @property
    def is_gathering(self) -> bool:
        return self.stage in ("setup", "signup")

    @property
    def mj(self) -> Member | None:
        return self.host if self.host_is_mj else None

    @property
    def mjs(self) -> list[Member]:
        return [mj for mj in (self.host, self.second_mj) if mj and self.host_is_mj]

    def is_mj(self, user: int) -> bool:
        return any(mj.id == user for mj in self.mjs)

    def is_run_by(self, user: int) -> bool:
        return user == self.host.id or self.is_mj(user)

    @property
    def members(self) -> list[Member]:
        return [*self.bench, *(seat.member for seat in self.seats), self.host, *self.mjs[1:]]

    @property
    def people(self) -> set[int]:
        """Everyone whose private chat this game concerns just now."""
        return set() if self.stage == "over" else {member.id for member in self.members}
