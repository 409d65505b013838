"""One game, and its players: they gang up in the council, and tap at random in private.

They read the stored game only to know what is awaited of them. Every order goes through Telegram.
"""

import time
from collections import Counter
from dataclasses import dataclass

from core.store.unit_of_work import UnitOfWork
from tests.chaos.review import Reviewer
from tests.chaos.talk import Talkers
from tests.support.party import NAMES, find_button
from tgbot import callbacks
from tgbot.fake_telegram.messages import Message
from tgbot.fake_telegram.taps import Tap

# Steps are long enough for a slow machine, and Ready ends them.
SETTINGS = "pace=soiree speed=3 dusk_minutes=0.1 lightning=non"
WITH_AN_MJ = "mj=oui review=oui"
WITH_PICKS = (callbacks.PICK, callbacks.GIVE, callbacks.CONFIRM)
WITH_NONE = (callbacks.NOTHING, callbacks.WAIVE)
TAPS_PER_STEP = 8
PATIENCE = 6  # before someone who got no answer tries again
CHANCE_OF_TYPING = 0.3
CHANCE_OF_A_LATE_FIRST_VOTE = 0.2
CHANCE_OF_A_REPEAT = 0.1


@dataclass
class Attempt:
    """What a player did that may have given an order."""

    player: str
    verb: str
    names: frozenset[str]
    turn: int | None  # None: it holds in any phase
    gesture: Tap | Message


class ChaosGame:
    def __init__(self, telegram, book, has_mj, size, flair, random, disorder):
        self.book, self.attempts, self.awaited = book, [], set()
        self.loaded, self._flair = None, flair
        self._telegram, self._random, self._disorder = telegram, random, disorder
        self.users = {name: telegram.user(name) for name in NAMES[:size]}
        self.mj = telegram.user("Zoé") if has_mj else None
        self.talkers, self.reviewer = Talkers(self.users, random), Reviewer(self.mj, random)
        self._host, *others = filter(None, [self.mj, *self.users.values()])
        self.group = telegram.group(book, self._host, others)
        self.group.add_bot(by=self._host)
        if self.mj:
            self.mj.say(self.mj.private, "/start")
        self._host.say(self.group, f"/nouvelle {book} {SETTINGS} {WITH_AN_MJ * has_mj}")
        self._has_begun = False
        self._taps, self._scapegoats, self._last = Counter(), {}, {}

    @property
    def is_over(self):
        return self.loaded is not None and self.loaded.table.stage == "over"

    def play_a_moment(self, redis):
        self.loaded = UnitOfWork(redis, time.time()).latest_in(self.group.id)
        if not self._has_begun:
            self._sign_up()
        elif self.loaded.is_running:
            board = self.loaded.board()
            for seat in self.loaded.table.seats:
                self._act(seat, board)
            self.talkers.play_a_moment(self.loaded, board)
            self.reviewer.play_a_moment(board, list(self.loaded.heading.roster))

    def _sign_up(self):
        if lobby := next((m for m in self.group.messages if find_button(m, "✋")), None):
            link = find_button(lobby, "✋").url
            for user in self.users.values():
                user.open_link(link)
            self._host.say(self.group, "/lancer")
            self._has_begun = True

    def _act(self, seat, board):
        name, step = seat.label, (board.turn, board.step)
        moment, seen = self._last.get(name, (0, None))
        screen = [(m.id, m.edits) for m in self.users[name].private.messages if m.buttons]
        now = step, self.loaded.table.state.rank, screen
        if seen == now and time.monotonic() < moment + PATIENCE:
            return
        view = self.loaded.view(seat)
        owed = [prompt for prompt in view.prompts if prompt.owed]
        private = [prompt for prompt in owed if prompt.choice != board.verb]
        self.awaited |= {(name, prompt.offers[0].verb) for prompt in private if not prompt.answer}
        if len(private) < len(owed):
            acted = self._vote(name, board)
        elif self._taps[name, step] < TAPS_PER_STEP and (private or not self._taps[name, step]):
            acted = self._tap_in_private(name, step, private)
        elif acted := (board.ready and view.alive and not view.ready):
            data = callbacks.encode("ready", self.loaded.table.id, board.turn)
            self.users[name].forge_tap(self.group.messages[-1], data)
        if acted:
            self._last[name] = time.monotonic(), now
            if self._random.random() < CHANCE_OF_A_REPEAT:
                self._telegram.repeat_update(
                    self._telegram.last_update_id - self._random.randrange(5)
                )
                self._disorder["repeated update"] += 1

    def _vote(self, name, board):
        prefix = callbacks.encode("vote", self.loaded.table.id, board.turn, "")
        shown = (m for m in self.group.messages if any(b.data == prefix + "a" for b in m.buttons))
        if (message := next(shown, None)) is None:
            return False
        candidates = board.options[:-1]
        if self._scapegoats.get(board.turn) not in candidates:
            game = self.loaded.game
            pack = [each for each in candidates if game[each].side == game.book.pack]
            suspects = pack if pack and self._random.random() < self._flair else candidates
            self._scapegoats[board.turn] = self._random.choice(suspects)
        self._taps[name, board.turn] += 1
        # Whoever is still asked after several tries may not vote for that player.
        is_refused = self._taps[name, board.turn] > 3
        target = self._random.choice(candidates) if is_refused else self._scapegoats[board.turn]
        if self._random.random() < CHANCE_OF_A_LATE_FIRST_VOTE:
            with self._telegram.delaying_updates():
                self._cast(name, board, message, prefix, self._random.choice(candidates))
            self._disorder["reordered update"] += 1
        self._cast(name, board, message, prefix, target)
        return True

    def _cast(self, name, board, message, prefix, target):
        user, turn = self.users[name], board.turn
        if self._random.random() < CHANCE_OF_TYPING:
            gesture, turn = user.say(self.group, f"Je vote #{target}#"), None
        else:
            code = callbacks.encode_picks([target], list(self.users), [])
            gesture = user.forge_tap(message, prefix + code)
        self.attempts.append(Attempt(name, board.verb, frozenset([target]), turn, gesture))

    def _tap_in_private(self, name, step, owed):
        """With nothing owed, one tap on whatever is on screen: a testament, or a change."""
        verbs = {offer.verb for prompt in owed for offer in prompt.offers}
        buttons = [
            (message, button.data, parts)
            for message in self.users[name].private.messages
            for button in message.buttons
            for action, parts in [callbacks.decode(button.data or "")]
            if action in WITH_PICKS + WITH_NONE and (not owed or parts[2] in verbs)
        ]
        self._taps[name, step] += bool(buttons or not owed)
        if not buttons:
            return False
        message, data, (_, turn, verb, *code) = self._random.choice(buttons)
        seats = "".join(letter for letter in "".join(code) if not letter.islower())
        names = frozenset(callbacks.decode_picks(seats, list(self.users), []))
        tap = self.users[name].forge_tap(message, data)
        self.attempts.append(Attempt(name, verb, names, None if turn == "-1" else int(turn), tap))
        return True
