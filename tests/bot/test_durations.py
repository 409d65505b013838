import pytest

from tests.party import START, paris
from tgbot.handlers.durations import read_date, read_duration


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        *[("12h", 12), ("12 Heures", 12), ("1h30", 1.5), ("1 h 30 min", 1.5), ("90mn", 1.5)],
        *[("1,5 j", 36), ("2 days 6 hours", 54), ("2j12h", 60), ("1 semaine", 168)],
    ],
)
def test_a_length_is_read_as_people_type_it(text, hours):
    assert read_duration(text) == hours * 3600


@pytest.mark.parametrize("text", ["12", "1 mois", "2 months", "3 décennies", "1h75", "-2h", ""])
def test_a_length_is_never_guessed(text):
    assert read_duration(text) is None


@pytest.mark.parametrize("text", ["7/1", "07/01", "7/01/2027", "2027-01-07", "Jusqu’au 7/1"])
def test_a_date_lasts_until_its_midnight(text):
    assert read_date(text, START, "Europe/Paris") == paris(7, "23:59")
