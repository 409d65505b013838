import pytest

from core.table.table import Member, Seat
from tgbot.handlers import phrases

SEATS = [
    Seat(label="Léa", member=Member(id=1, first_name="Léa", last_name="Roux", username="lea_r")),
    Seat(label="Jean Paul", member=Member(id=2, first_name="Jean Paul")),
    Seat(label="Contrebasse", member=Member(id=3, first_name="Contrebasse")),
]


@pytest.mark.parametrize(
    ("text", "vote"),
    [
        ("Je vote #Léa#", "Léa"),
        ("je  VOTE contre # lea #.", "Léa"),
        ("Bon, je vote#Léa# et on verra", "Léa"),
        ("Je change mon vote et vote #Jean Paul#", "Jean Paul"),
        ("Je vote #Léa#. Non ! Je vote pour #jeanpaul#", "Jean Paul"),
        ("Assez parlé.\nJe vote Léa !\nBonne nuit", "Léa"),
        ("Je vote #Léa", "Léa"),
        ("Je vote Léa#", "Léa"),
        ("Je vote : Léa", "Léa"),
        ("Je vote @Lea_R", "Léa"),
        ("Je vote Léa Roux", "Léa"),
        ("Je vote Contrebasse", "Contrebasse"),
        ("Je vote\N{NO-BREAK SPACE}blanc\N{NARROW NO-BREAK SPACE}!", "blank"),
        ("I change my vote and vote #Léa#", "Léa"),
        ("I vote against Léa.", "Léa"),
    ],
)
def test_a_vote_is_read(text, vote):
    assert phrases.identify(phrases.last(phrases.read(text), "vote").name, SEATS) == vote


@pytest.mark.parametrize(
    "text",
    ["si je vote Léa, on perd", "Je voterai Léa", "qui vote #Léa# ?", "Je vote\nLéa", "Je vote"],
)
def test_talk_is_no_vote(text):
    assert phrases.read(text) == []


@pytest.mark.parametrize("name", ["Lé", "Jean", "Léa parce que", "@nobody"])
def test_a_name_is_never_guessed(name):
    assert phrases.identify(name, SEATS) is None


def test_a_target_and_its_validation_in_one_message():
    said = phrases.read("JE CIBLE #Léa# et je valide mon choix.")
    assert [(phrase.verb, phrase.in_capitals) for phrase in said] == [
        ("target", True),
        ("validate", False),
    ]
