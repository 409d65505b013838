"""A group of people with phones, for the tests that play through the stand-in."""

from datetime import datetime
from zoneinfo import ZoneInfo

from core.store import lines
from core.store.unit_of_work import UnitOfWork

PARIS = ZoneInfo("Europe/Paris")
NAMES = ["Ana", "Ben", "Cléo", "Dan", "Eve", "Finn", "Gus", "Hugo", "Iris", "Jade"]
NAMES += [f"Joueur{letter}" for letter in "KLMNOPQRSTUVWXYZABCD"]


def paris(day, time, month=1):
    hour, minute = map(int, time.split(":"))
    return datetime(2027, month, day, hour, minute, tzinfo=PARIS).timestamp()


START = paris(4, "20:45")  # a Monday


def spaced(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def texts(chat, since=0):
    return [spaced(m.text) for m in chat.messages[since:] if m.from_bot and not m.service]


def find_button(message, label):
    """The button with exactly this label, or else the first that contains it."""
    wanted = label.casefold()
    labelled = [(spaced(button.text).casefold(), button) for button in message.buttons]
    exact = [button for text, button in labelled if text == wanted]
    return next(iter(exact + [button for text, button in labelled if wanted in text]), None)


class Party:
    """With a deck, the game is dealt, and `party["dame"]` is whoever drew that card."""

    def __init__(self, harness, deck=None, options="", book="ankh-morpork", users=None, **group):
        self.harness, self.telegram = harness, harness.telegram
        self.expected_errors = []
        cards = deck.split() if isinstance(deck, str) else []
        size = len(cards) or deck or 5
        self.users = users or [self.telegram.user(name) for name in NAMES[:size]]
        self.host = self.users[0]
        admin = group.pop("admin", True)
        title = group.pop("title", "Le Tambour")
        self.group = self.telegram.group(title, self.host, self.users[1:], **group)
        self.group.add_bot(by=self.host, admin=admin)
        harness.wait_idle()
        if deck:
            chosen = f"deck={','.join(cards)}" if cards else ""
            self.say(self.host, f"/nouvelle {book} {chosen} {options}")
            self.sign_up()
            self.say(self.host, "/lancer")

    def sign_up(self, users=None):
        lobby = self.with_button(self.group, "✋")
        for user in users or self.users:
            user.tap(lobby, find_button(lobby, "✋"))
        self.harness.wait_idle()

    def start_with_mj(self, arguments):
        """The host opens a game as its MJ, and deals it to all the others."""
        self.whisper(self.host, "/start")
        self.say(self.host, f"/nouvelle mj=oui {arguments}")
        self.sign_up(self.users[1:])
        self.say(self.host, "/lancer")

    def newcomer(self, name):
        user = self.telegram.user(name)
        self.group.add(user)
        return user

    # What only a test may look at

    @property
    def table(self):
        return UnitOfWork(self.harness.redis, self.harness.now).latest_in(self.group.id).table

    @property
    def state(self):
        return self.table.state

    @property
    def lines(self):
        redis = self.harness.redis
        return lines.read(redis, UnitOfWork(redis, self.harness.now).latest_in(self.group.id))

    def holders(self, card):
        table = self.table
        ids = [table.seat_named(p.name).member.id for p in table.state.players if p.card == card]
        return [user for user in self.telegram.users if user.id in ids]

    def __getitem__(self, card):
        return self.holders(card)[0]

    def label(self, user):
        return self.table.seat_of(user.id).label

    def is_alive(self, user):
        seat = self.table.seat_of(user.id)
        return any(p.alive for p in self.state.players if seat and p.name == seat.label)

    # Acting

    def say(self, user, text, **how):
        message = user.say(self.group, text, **how)
        self.harness.wait_idle()
        return message

    def whisper(self, user, text, **how):
        message = user.say(user.private, text, **how)
        self.harness.wait_idle()
        return message

    def with_button(self, chat, label):
        found = next((m for m in reversed(chat.messages) if find_button(m, label)), None)
        assert found, f"no button {label!r} in {texts(chat)[-3:]}"
        return found

    def tap(self, user, label, chat=None, message=None):
        """Tap the latest such button, in private unless a chat is given. Return the toast."""
        label = label if isinstance(label, str) else self.label(label)
        message = message or self.with_button(chat or user.private, label)
        tap = user.tap(message, find_button(message, label)).wait()
        self.harness.wait_idle()
        return spaced(tap.text)

    def forge(self, user, message, data):
        tap = user.forge_tap(message, data).wait()
        self.harness.wait_idle()
        return spaced(tap.text)

    @property
    def board(self):
        return next(m for m in reversed(self.group.messages) if m.text.startswith("📋"))

    def vote(self, voters, target):
        for voter in voters:
            self.tap(voter, target, message=self.board)

    def hunt(self, hunter, prey):
        for label in (prey, "Valider", "Confirmer"):
            self.tap(hunter, label)

    def burn(self, victim):
        self.vote([user for user in self.users if self.is_alive(user)], victim)
        self.next_phase()

    def stop(self):
        """By an admin who does not play, and so needs no vote."""
        admin = self.newcomer("Zoé")
        self.group.promote(admin)
        self.say(admin, f"/arreter@{self.telegram.bot_username}")
        if self.table.stage != "over":
            self.tap(admin, "🛑", self.group)
        assert self.table.stage == "over"

    def next_step(self):
        state = self.state
        self.harness.advance_to(state.schedule.ends[state.step])

    def next_phase(self):
        self.harness.advance_to(max(self.state.schedule.ends.values()))

    def go_to(self, phase):
        while str(self.state.phase) != phase:
            assert self.state.outcome is None
            self.next_phase()

    # Reading

    def last(self, user=None):
        return texts(user.private if user else self.group)[-1]

    def heard(self, user=None):
        return "\n\n".join(texts(user.private if user else self.group))
