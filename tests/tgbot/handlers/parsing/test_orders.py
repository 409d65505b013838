import pytest

from tests.tgbot.handlers.parsing.lines import (
    SEATS,
    fate,
    is_as_labelled,
    message_of,
    rows,
    seated,
    table_of,
)
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.orders import Setting, read

FILES = ("phrases.tsv", "more_phrases.tsv", "hard_phrases.tsv", "fresh_phrases.tsv")


@pytest.mark.parametrize("file", FILES)
def test_a_line_is_never_a_wrong_order_nor_an_ignored_one_and_nine_in_ten_are_as_labelled(file):
    missed = [row for row in rows(file) if not is_as_labelled(row)]
    for row in missed:
        got, expected = fate(row["text"], row["how"])[0], row["expected"].split()[0]
        assert got == "ask" or (got, expected) == ("talk", "ask"), row
    assert len(missed) <= len(rows(file)) / 10, missed


@pytest.mark.parametrize(
    ("text", "vote"),
    [
        ("je  VOTE contre # lea #.", "Léa"),
        ("Bon, je vote#Léa# et on verra", "Léa"),
        ("Tout bien pesé je vote #Léa# faute de preuves", "Léa"),
        ("Je change mon vote et vote #Jean Paul#", "Jean Paul"),
        ("Je change mon vote et vote Jean Paul", "Jean Paul"),
        ("Je vote #Léa#. Non ! Je vote pour #jeanpaul#", "Jean Paul"),
        ("Assez parlé.\nJe vote Léa !\nBonne nuit", "Léa"),
        ("Je vote #Léa", "Léa"),
        ("Je vote Léa#", "Léa"),
        ("Je vote : Léa", "Léa"),
        ("Je vote @Lea_R", "Léa"),
        ("Je vote Léa Roux", "Léa"),
        ("Je vote Contrebasse", "Contrebasse"),
        ("Je vote\N{NO-BREAK SPACE}Léa\N{NARROW NO-BREAK SPACE}!", "Léa"),
        ("I change my vote and vote #Léa#", "Léa"),
        ("I vote against Léa.", "Léa"),
    ],
)
def test_the_forums_forms_count(text, vote):
    assert fate(text, seats=seated("Léa|Roux|lea_r, Jean Paul, Contrebasse"))[0] == f"vote {vote}"


@pytest.mark.parametrize(
    ("people", "typed", "result"),
    [
        ("🌙 Nora, Ben", "nora", "vote 🌙 Nora"),
        ("🌙 Nora, Ben", "🌙 Nora", "vote 🌙 Nora"),
        ("Nora 🌙, Nora 🔥", "Nora", "ask"),
        ("Nora 🌙, Nora 🔥", "Nora🔥", "vote Nora 🔥"),
        ("🐺, Ben", "🐺", "vote 🐺"),
        ("Anne-Marie de la Tour d'Auvergne", "anne marie de la tour d’auvergne", "vote"),
        ("Max.io, Max", "Max.io", "vote"),
        ("Paul, Paula", "Paul a cause de son silence", "vote Paul"),
        ("Personne, Ben", "personne", "vote Personne"),
        ("Contre, Ben", "contre Ben", "vote Ben"),
        ("Lou, Louise||lou", "@lou", "vote Louise"),
        ("Jean, Ben", "Jean-Pierre", "ask"),
        ("Camille|Roy, Ben", "Roy", "ask"),
        ("Саша, 小明", "саша", "vote Саша"),
    ],
)
def test_a_seat_answers_to_its_name_and_no_name_is_guessed(people, typed, result):
    seats = seated(people)
    expected = f"vote {seats[0].label}" if result == "vote" else result
    assert fate(f"Je vote {typed}", seats=seats)[0] == expected


@pytest.mark.parametrize(
    ("new_name", "typed", "result"),
    [
        ("Malo", "Malo", "vote Ben"),
        ("Malo", "Ben", "vote Ben"),
        ("Léa", "Léa", "vote Léa"),
        ("Blanc", "blanc", "blank"),
        ("contre Léa", "contre Léa", "ask"),
        ("Léa aussi", "Léa aussi", "ask"),
        ("Je vote Léa", "Léa", "vote Léa"),
    ],
)
def test_a_seat_answers_to_its_holders_new_name_which_takes_no_other_vote(new_name, typed, result):
    seats = seated("Léa, Ben")
    seats[1].member.first_name = new_name
    assert fate(f"Je vote {typed}", seats=seats)[0] == result


def test_namesakes_stay_unsure_once_one_is_renamed():
    seats = seated("Léa, Lea")
    seats[0].member.first_name = "Malo"
    assert fate("Je vote Léa", seats=seats)[0] == "ask"


@pytest.mark.parametrize("name", ["Lo", "Jean", "Camille", "Lou parce que", "@nobody", "blanc"])
def test_a_host_names_a_seat_exactly(name):
    assert phrases.identify(name, SEATS) is None
    assert phrases.identify("jean luc", SEATS) == "Jean-Luc"


def test_a_target_and_its_validation_in_one_message():
    said = read("JE CIBLE #Lou# et je valide mon choix.", Setting(SEATS))
    assert [(order.verb, order.is_sure, order.in_capitals) for order in said.orders] == [
        ("target", True, True),
        ("validate", True, False),
    ]
    assert not said.says_more
    assert read("Je cible Lou et je valide", Setting(SEATS)).validation.is_sure
    assert read("Je cible Lou et valide mon choix", Setting(SEATS)).validation.is_sure
    assert not read("Je cible Lou. Ton plan, je valide", Setting(SEATS)).validation.is_sure
    assert read("Je cible Lou, c’est la Dame", Setting(SEATS)).says_more


def test_the_opening_notice_of_a_topic_is_no_message_to_answer():
    message = message_of("Je vote pour lui", "replyto:Lou")
    with message.reply_to_message._unfrozen() as notice:
        notice.forum_topic_created = object()
    assert not phrases.read(message, table_of(SEATS)).vote.is_sure
