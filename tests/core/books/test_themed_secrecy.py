"""A host's scenes and names tell nobody more than the rules do."""

import pytest

from core.books import book_of
from core.engine.options import read_settings
from core.engine.state import Settings
from core.files import shelf
from core.files.special_game import read_special
from locales import host_scenes
from tests.core.books.test_secrecy import compare
from tests.support import memory_table
from tests.support.fuzzing import FACTOR, seeds


@pytest.mark.parametrize("name", ["loups-garous", "city-wars"])
def test_the_uninformed_see_the_same_themed_game(name, monkeypatch):
    plain = shelf.books()[name]
    lines = ["[texts]", 'death = ["{player} {card} {side}", "{player}"]', 'condemned = "{player}"']
    lines += [f'{scene} = ["A", "B"]' for scene in ("nightfall", "dawn", "quiet_dawn", "council")]
    lines += [f'death-side-{side} = ["{n} {{side}}", "{n}"]' for n, side in enumerate(plain.sides)]
    lines += [f'death-card-{card.name} = "{n} {{side}}"' for n, card in enumerate(plain.cards[::2])]
    if plain.written:
        lines += ["[names]", *(f'{card.name} = "le N{n}"' for n, card in enumerate(plain.cards))]
    themed = read_special("\n".join(lines).encode(), Settings(book=name)).settings
    filled, fill = [], host_scenes.fill
    monkeypatch.setattr(host_scenes, "fill", lambda *given: filled.append(given[0]) or fill(*given))
    monkeypatch.setattr(
        memory_table,
        "read_settings",
        lambda *given: read_settings(*given).model_copy(update={"theme": themed.theme}),
    )
    compared = 0
    for seed in seeds(10):
        compared += compare(book_of(themed), "cards", seed)[0]
        if compared > 50 and any("{side}" in text for text in filled) and not FACTOR:
            break
    assert compared > 50
    assert any("{side}" in text for text in filled)
