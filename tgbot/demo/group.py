"""The demo's group and its people: one visitor, who hosts, and the computers."""

from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from core.engine.state import Settings
from core.store.unit_of_work import UnitOfWork
from core.table.loaded_game import LoadedGame
from locales.catalog import DEFAULT_LANGUAGE
from locales.translator import Translator
from tgbot.fake_telegram.chats import Chat
from tgbot.fake_telegram.harness import Harness
from tgbot.fake_telegram.users import User

VISITOR = "Camille"
COMPUTERS = (
    *("Basile", "Nora", "Félix", "Inès", "Hugo", "Zoé", "Malo", "Louise", "Théo", "Romy"),
    *("Gaspard", "Diane", "Oscar", "Jade", "Victor", "Alma", "Paul", "Salomé", "Yanis", "Elsa"),
    *("Karim", "Billie", "Quentin", "Maud", "Ulysse", "Fanny", "Ravi", "Gaby", "Willy", "Lise"),
)


@dataclass(frozen=True)
class FirstGame:
    settings: Settings
    seats: int
    file: tuple[str, bytes] | None  # a special game's name and content


def opening_time(settings: Settings) -> float:
    """Today, at the hour when days begin and end, so that the first one has its usual length."""
    zone = ZoneInfo(settings.timezone)
    today = datetime.now(zone).date()
    return datetime.combine(today, time.fromisoformat(settings.hour), zone).timestamp()


class DemoGroup:
    def __init__(self, harness: Harness, settings: Settings, language: str, size: int) -> None:
        self.harness = harness
        self.settings = settings
        self.texts = texts = Translator(language)
        self.size = size
        self.visitor = harness.telegram.user(VISITOR, language_code=language)
        self.computers = [self._computer(name) for name in COMPUTERS[: size - 1]]
        self.chat = harness.telegram.group(texts.plain("demo-group"), self.visitor, self.computers)

    def open_signup(self, file: tuple[str, bytes] | None = None) -> None:
        self.chat.add_bot(by=self.visitor)
        self.harness.wait_idle()
        if self.texts.language != DEFAULT_LANGUAGE:
            self.type(self.visitor, self.chat, "demo-type-language", code=self.texts.language)
        if file is None:
            self.type(self.visitor, self.chat, "demo-type-new", book=self.settings.book)
            return
        # A caption with any setting opens the sign-up at once.
        caption = self.texts.plain("demo-type-new", book=f"lang={self.texts.language}")
        self.visitor.send_document(self.chat, *file, caption)
        self.harness.wait_idle()

    @property
    def people(self) -> list[User]:
        return [self.visitor, *self.computers]

    def person(self, user_id: int) -> User | None:
        return next((user for user in self.people if user.id == user_id), None)

    def chat_of(self, user: User, kind: str) -> Chat:
        return self.chat if kind == "group" else user.private

    def recruit(self, count: int, but: User | None) -> list[User]:
        """That many computers. Those that the group lacks are invited."""
        for name in COMPUTERS[len(self.computers) : count + (but in self.computers)]:
            self.computers.append(self._computer(name))
            self.chat.add(self.computers[-1])
        return [user for user in self.computers if user is not but][:count]

    def game(self) -> LoadedGame | None:
        """The group's game as it stands. It is only read: nothing here is ever committed."""
        return UnitOfWork(self.harness.redis, self.harness.now).latest_in(self.chat.id)

    def type(self, user: User, chat: Chat, text_id: str, **values: str | int) -> None:
        """Type one of the demo's phrases, and wait for the bot's answer."""
        user.say(chat, self.texts.plain(text_id, **values))
        self.harness.wait_idle()

    def _computer(self, name: str) -> User:
        return self.harness.telegram.user(name, language_code=self.texts.language)
