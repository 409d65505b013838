"""Players who talk in their rooms, and the check that each acknowledged line was delivered."""

from collections import Counter
from dataclasses import dataclass

from core.table import talk
from core.table.lines import MJ_ROOM
from tgbot import callbacks
from tgbot.fake_telegram.messages import Message
from tgbot.render.held import AS_AN_ORDER

WORD = "palabre"
MJ = "MJ"
LINES_PER_STEP = 2  # in a row, so that they wait together


@dataclass
class Remark:
    player: str
    message: Message
    question: Message | None = None  # the bot's, about its room, once it has been answered

    @property
    def is_acknowledged(self):
        """By a reaction, or by the words that take the place of the question."""
        return bool(self.message.reactions or (self.question and not self.question.buttons))


class Talkers:
    def __init__(self, users, random):
        self.remarks = []
        self._users, self._random, self._spoken = users, random, set()

    def play_a_moment(self, loaded, board):
        for seat in loaded.table.seats:
            user, moment = self._users[seat.label], (seat.label, board.turn, board.step)
            if moment not in self._spoken and talk.rooms_open_to(loaded, seat):
                self._spoken.add(moment)
                for _ in range(self._random.randint(0, LINES_PER_STEP)):
                    message = user.say(user.private, f"{WORD} {len(self.remarks):05}")
                    self.remarks.append(Remark(seat.label, message))
        for remark in self.remarks:
            if not (remark.question or remark.message.reactions):
                self._choose_a_room(remark)

    def _choose_a_room(self, remark):
        user = self._users[remark.player]
        ways = [
            (message, button.data)
            for message in user.private.messages
            if message.reply_to is remark.message
            for button in message.buttons
            for action, parts in [callbacks.decode(button.data or "")]
            if action == "relay" and not parts[2].startswith(AS_AN_ORDER)
        ]
        if ways:
            remark.question, data = self._random.choice(ways)
            user.forge_tap(remark.question, data)


def lost_lines(evidence):
    stored = Counter((line.author, line.message) for line in evidence.lines)
    for remark in evidence.remarks:
        times = stored[remark.player, remark.message.id]
        if times > 1 or times < remark.is_acknowledged:
            yield f"a line of {remark.player} is stored {times} times: {remark.message.text}"


def owed_lines(evidence):
    """Each reader, with the words of a line that they may read."""
    words = {(each.player, each.message.id): each.message.text for each in evidence.remarks}
    return [
        (reader, words[line.author, line.message])
        for line in evidence.lines
        for reader in ([MJ] if line.room == MJ_ROOM else [*line.readers, *line.eavesdroppers])
    ]


def unread_lines(evidence):
    texts = {
        reader: "\n".join([*(c.params["text"] for c in calls), *evidence.edited[reader]]).lower()
        for reader, calls in evidence.received.items()
    }
    for reader, words in owed_lines(evidence):
        if words not in texts[reader]:
            yield f"a line never reached {reader}: {words}"
    if WORD in texts["public"]:
        yield "a line of a room reached the group"
