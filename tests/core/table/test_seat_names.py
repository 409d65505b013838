import pytest

from core.table.seat_names import LONGEST, name_key, visible

JOINER = "\N{WORD JOINER}"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "👩‍💻",
        "👨‍👩‍👧 Ben",
        "👍🏽",
        "🏳️‍🌈",
        "❤️‍🔥",
        "🇫🇷 Léa",
        SCOTLAND,
        "علی\u200cرضا",
        "Marie D.",
        "Jean-Luc",
    ],
)
def test_a_name_is_shown_as_written(name):
    assert visible(name) == name


@pytest.mark.parametrize(
    "name", ["Ana @durov", "Léa /stop", "Max.io", "a@b.fr", "tg://me", "$TON", "+33612345678"]
)
def test_what_telegram_would_make_a_link_of_is_parted_unseen(name):
    shown = visible(name)
    assert (shown != name, shown.replace(JOINER, "")) == (True, name)
    assert (name_key(shown), visible(shown)) == (name_key(name), shown)


@pytest.mark.parametrize("emoji", ["👨‍👩‍👧", "🇫🇷", "👍🏽", SCOTLAND])
def test_a_long_name_is_never_cut_inside_an_emoji(emoji):
    assert visible("A" * (LONGEST - 1) + emoji) == "A" * (LONGEST - 1)


def test_unseen_signs_make_no_name_of_their_own():
    assert visible("\u200dA\u200d\u202ena \u200b \u200c B") == "Ana B"
    assert visible("\u200d\u2060\u0301") == ""
