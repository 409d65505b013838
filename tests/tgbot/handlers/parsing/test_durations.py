import pytest

from tests.support.party import START, paris
from tgbot.handlers.parsing.durations import read_date, read_duration


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        *[("12h", 12), ("12 Heures", 12), ("1h30", 1.5), ("1 h 30 min", 1.5), ("90mn", 1.5)],
        *[("1,5 j", 36), ("2 days 6 hours", 54), ("2j12h", 60), ("1 semaine", 168)],
        *[("3 jrs", 72), ("1 jr", 24), ("2 sem.", 336), ("1 wk", 168), ("48 hrs", 48)],
        *[("deux jours", 48), ("une journée", 24), ("an hour", 1), ("1 heure 30", 1.5)],
        *[("une demi-heure", 0.5), ("half an hour", 0.5), ("un quart d’heure", 0.25)],
        *[("1 jour et demi", 36), ("a day and a half", 36), ("2 and a half hours", 2.5)],
        *[("2 jours et 3 heures", 51), ("2j, 3h", 51), ("90 sec", 0.025), ("+12h", 12)],
        *[("de 3 jours", 72), ("d’une heure", 1), ("by 2 days, please.", 48), ("2h de plus !", 2)],
    ],
)
def test_a_length_is_read_as_people_type_it(text, hours):
    assert read_duration(text) == hours * 3600


@pytest.mark.parametrize(
    "text",
    [
        "12",
        "1 mois",
        "2 months",
        "3 décennies",
        "1h75",
        "-2h",
        "",
        "1,000 min",
        "5 ms",
        "2 ou 3 j",
        "1 an",
        "9" * 4000 + "h",
    ],
    ids=lambda text: text[:20],
)
def test_a_length_is_never_guessed(text):
    assert read_duration(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "7/1",
        "07/01",
        "7/01/2027",
        "2027-01-07",
        "Jusqu’au 7/1",
        "7.1",
        "07-01-27",
        "7 janvier",
        "7 janv.",
        "jeudi",
        "jusqu’à jeudi 7 janvier",
        "until Jan 7th",
        "Thursday",
    ],
)
def test_a_date_lasts_until_its_midnight(text):
    assert read_date(text, START, "Europe/Paris") == paris(7, "23:59")


def test_tomorrow_and_todays_weekday_are_days_to_come():
    assert read_date("demain", START, "Europe/Paris") == paris(5, "23:59")
    assert read_date("Monday", START, "Europe/Paris") == paris(11, "23:59")


@pytest.mark.parametrize("text", ["31/2", "12/28", "7", "janvier", "vendredi 7 janvier", ""])
def test_a_date_is_never_guessed(text):
    assert read_date(text, START, "Europe/Paris") is None
