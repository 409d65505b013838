"""Two languages are added as folders, and played from the wheel that holds them."""

import os
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

from tests.support import ROOT

# In `de`: a few words are translated, and each kind of mistake is made once.
CHANGES = (
    ("words.toml", r'^status = "status"', 'status = "stand"'),
    ("words.toml", r'^new = "new"', 'new = "neu"'),
    ("words.toml", r'^help = "help"', 'help = "zu hilfe"'),
    ("words.toml", r'^speaker = "', 'speaker = "ich, '),
    ("words.toml", r'^vote = """', 'vote = """wähle, '),
    ("words.toml", r'^day = "d,', 'day = "Tage, d,'),
    ("words.toml", r'^2 = "two', '2 = "zwei'),
    ("words.toml", r'^no = "off', 'no = "nein'),
    ("typography.toml", r"^units = .*", "units = ["),
    ("game.ftl", r"^language = .*", "language = 🇩🇪 Deutsch"),
    ("game.ftl", r"^announced-quiet-dawn = .*", "announced-quiet-dawn = Alle leben."),
    ("game.ftl", r"^announced-dawn = .*", "announced-dawn = Morgen { $wer }"),
    ("game.ftl", r"^announced-night-opens = .*", "announced-night-opens = Nacht {"),
    ("books/ankh-morpork.ftl", r"^card-dame = ", "card-dame = <b>Die "),
    ("books/ankh-morpork.ftl", r"^card-mort = ", "karte-mort = "),
)


def test_a_folder_is_enough_to_play_in_a_language(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for package in ("core", "locales", "tgbot", "workers"):
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("*.pyc"))
    for file in (*ROOT.glob("LICENSE*"), ROOT / "pyproject.toml", ROOT / "README.md"):
        shutil.copy(file, source)
    for code in ("es", "de"):
        shutil.copytree(source / "locales/en", source / "locales" / code)
    german = source / "locales/de"
    for file, old, new in CHANGES:
        text, count = re.subn(old, new, (german / file).read_text(), count=1, flags=re.MULTILINE)
        assert count == 1, old
        (german / file).write_text(text)
    (german / "board.ftl").write_bytes("Grüße".encode("utf-16"))
    (german / "votes.ftl").unlink()

    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    with ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(installed)
    played = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-o",
            f"pythonpath={installed} .",
            "tests/locales/added.py",
        ],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(installed)},
        capture_output=True,
        text=True,
    )
    assert played.returncode == 0, played.stdout + played.stderr
