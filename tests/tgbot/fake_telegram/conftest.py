import pytest

from tests.tgbot.fake_telegram.client import Client, Clock
from tgbot.fake_telegram.control import FakeTelegram


@pytest.fixture(autouse=True)
def recent_telegram_types(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tg(clock):
    with FakeTelegram(flood_limits=False, now=clock) as telegram:
        yield telegram


@pytest.fixture
def bot(tg):
    """Whatever any test gets back from the server must also fit the specification."""
    client = Client(tg)
    yield client
    client.close()
    assert client.audit.mismatches() == []


@pytest.fixture
def ana(tg):
    return tg.user("Ana", username="ana_b", language_code="fr")


@pytest.fixture
def ben(tg):
    return tg.user("Ben")


@pytest.fixture
def group(tg, bot, ana, ben):
    chat = tg.group("Village", owner=ana, members=[ben])
    chat.add_bot(by=ana)
    bot.drain()
    return chat
