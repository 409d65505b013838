import pytest

from core.engine.nearest import nearest


@pytest.mark.parametrize(
    ("typed", "meant"), [("fue", "Feu"), ("cpo", "cop"), ("flut", "Flûte"), ("zebre", None)]
)
def test_a_misspelt_word_finds_the_one_that_was_meant(typed, meant):
    assert nearest(typed, ["Flûte", "Feu", "cop"]) == meant
