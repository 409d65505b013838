import pytest

from tests.tgbot.handlers.parsing.lines import SEATS
from tgbot.handlers.parsing import powers
from tgbot.handlers.parsing.orders import Setting

SPELLINGS = ("soigne", "Guérir", "probe", "jette-un-sort", "<b>", "🙂")


def read(text):
    return powers.read(text, SPELLINGS, Setting(SEATS, author="Pia", language="fr"))


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        ("soigne Lou", ["Lou"]),
        ("SOIGNER : louise !", ["Louise"]),
        ("Finalement, je guéris @bast_42 🙏", ["Bastien"]),
        ("Moi, je soigne Lou", ["Lou"]),
        ("I'm probing #Jean-Luc#", ["Jean-Luc"]),
        ("jette un sort sur Zoé", ["Zoé"]),
        ("soigne Zoé avec Camille Roy", ["Zoé", "Camille R."]),
        ("soigne Wanda, Lou et moi", ["Wanda", "Lou", "Pia"]),
        ("soigne Wanda Lou", ["Wanda", "Lou"]),
        ("je me soigne", ["Pia"]),
        ("soigne personne", ["none"]),
        ("probe none", ["none"]),
        ("soigne", []),
    ],
)
def test_a_power_and_its_names_are_read_in_order(text, picks):
    assert (list(read(text).picks), read(text).is_sure) == (picks, True)


@pytest.mark.parametrize(
    "text",
    [
        *("soigne Lou ?", "soigne Lou ou Zoé", "soigne pas Lou", "je soigne Lou si elle meurt"),
        *("je soigne Lou demain", "soigne Camille", "soigne Lou et Xavier", "soigne Lou et"),
        *("soigne Lou 🙄", "soigne Lou, non rien", "soigne Lou\nje rigole"),
    ],
)
def test_an_order_that_says_more_is_not_sure(text):
    assert not read(text).is_sure


@pytest.mark.parametrize(
    "text",
    [
        *("Lou soigne Zoé", "j'ai soigné Lou", "je ne soigne pas Lou", "si je soigne Lou", ""),
        *("« soigne Lou »", "tu soignes Lou", "soigne ton style", "soigne non", "probe on", "🙂"),
    ],
)
def test_talk_about_a_power_is_no_order(text):
    assert read(text) is None
