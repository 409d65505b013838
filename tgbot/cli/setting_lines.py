"""The settings as they were typed, in `.env` and in the environment, and their typing mistakes.

No message quotes a value, which may be a secret.
"""

import io
import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from dotenv.parser import parse_stream
from dotenv.variables import Atom, Variable, parse_variables
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from core.files.decoding import decode
from tgbot.runtime import dot_env
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.supervisor import LIFELINE_VARIABLE

LARGEST_FILE = 100_000

_LONGEST_VALUE = 8192  # or each line could double the last, by naming it twice
_ENVIRONMENT = "In the environment"
_OUR_TOOLS = (LIFELINE_VARIABLE, "CONSEIL_CHROMIUM", "CONSEIL_REQUIRE_BROWSER")
# What Kubernetes and Docker's links set for a service named conseil, or conseil-something.
_INJECTED = re.compile(
    r"CONSEIL_PORT=|CONSEIL_(?:\w+_)?"
    r"(?:SERVICE_(?:HOST|PORT\w*)=|PORT=\w+://|PORT_[0-9]+_\w+=|NAME=/|ENV_\w+=)"
)
_QUOTES = "\"'`“”„«»‘’"


def read(settings: Collection[str]) -> dict[str, str]:
    """Those of these names that have a value, from the environment or else from `.env`."""
    known = {*settings, *map(str.upper, dot_env.NETWORK)}
    environment, file = dot_env.from_environment(), dict[str, str]()
    strangers = []
    for name, value in environment.items():
        if name in settings:
            _check_value(name, value, _ENVIRONMENT, os.environ)
        elif name.startswith("CONS") and not _INJECTED.match(f"{name}={value}"):
            strangers.append((_ENVIRONMENT, name))
    defined = dict(os.environ)
    for place, spelt, written in _assignments():
        name, parts = spelt.upper(), list(parse_variables(written or ""))
        value = "".join(part.resolve(defined) for part in parts)[:_LONGEST_VALUE].strip()
        if name not in known:
            strangers.append((place, name))
        elif written is None:
            raise OperatorError(f"{place}, {name} has no value: write {name}=value.")
        else:
            _check_variables(parts, place, defined)
            _check_value(name, value, place, defined)
            file[name] = value
        defined[spelt] = value
    given = {name: value for name, value in (file | environment).items() if name in known and value}
    for place, name in strangers:
        _check_name(name, place, settings, given)
    return given


def _assignments() -> Iterator[tuple[str, str, str | None]]:
    try:
        with Path(".env").open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, IsADirectoryError):
        return
    except OSError as error:
        raise OperatorError(f".env cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise OperatorError(f".env is larger than {LARGEST_FILE // 1000} kB.")
    if (text := decode(data)) is None or text.startswith("{\\rtf"):
        raise OperatorError(".env is not plain text: save it again, as UTF-8.")
    for name, value, (written, line), has_error in parse_stream(io.StringIO(text)):
        line += written[: -len(written.lstrip())].count("\n")
        place = f"On line {line} of .env"
        if has_error and re.match(r"[^=\n]*= *[\"']", written.lstrip()):
            raise OperatorError(f"{place}, a quote is not closed, or something follows it.")
        if has_error or (name and not re.fullmatch(r"[A-Za-z_][\w.-]*", name, re.ASCII)):
            raise OperatorError(f"{place}, write NAME=value, or begin a comment with #.")
        if name:
            yield place, name, value


def _check_name(name: str, place: str, settings: Collection[str], given: Collection[str]) -> None:
    """Other programs may share the file: a name is ours if it says so, or nearly is one we lack."""

    def letters(each: str) -> str:
        return re.sub(r"^CONSEIL_|_", "", each)

    near = max(settings, key=lambda setting: fuzz.ratio(letters(name), letters(setting)))
    words, near_words = name.split("_"), near.split("_")
    is_nearly = OSA.distance("".join(words), "".join(near_words)) <= 2 or (
        len(words) > 1 and words[0] == near_words[0] and set(words) < set(near_words)
    )
    is_ours = name.startswith("CONSEIL_") or (is_nearly and "_" in near and near not in given)
    if is_ours and name not in _OUR_TOOLS:
        raise OperatorError(f"{place}, there is no setting {name[:60]}. The nearest is {near}.")


def _check_variables(parts: Iterable[Atom], place: str, defined: Collection[str]) -> None:
    for part in parts:
        if isinstance(part, Variable) and part.default is None and part.name not in defined:
            raise OperatorError(f"{place}, ${{{part.name[:60]}}} is not set.")


def _check_value(name: str, value: str, place: str, defined: Collection[str]) -> None:
    if "\n" in value:
        raise OperatorError(f"{place}, the quote that opens {name} is not closed on its line.")
    if value and (value[0] in _QUOTES or value[-1] in _QUOTES):
        raise OperatorError(
            f"{place}, {name} has a curly or unmatched quote, or one that would be part of "
            "its value: write it without quotes."
        )
    if value.startswith("="):
        raise OperatorError(f"{place}, {name} is followed by two = signs: keep one.")
    # A password may hold any sign.
    public = re.sub(r"(?<=//)\S*@|password=[^&]*", "", value)
    for found in re.finditer(r"\$[{(]?([A-Za-z]\w*)|%([A-Za-z_]{3,})%", value):
        variable = found[1] or found[2]
        is_path = name.endswith(("_DIR", "_FILE")) and found[0] in public
        if is_path or variable in defined or (found[0] in public and variable.isupper()):
            right = f"${{{variable}}}" if place != _ENVIRONMENT else "its value"
            kept = " Games saved so far are in a folder of that very name: move it."
            raise OperatorError(
                f"{place}, {found[0].strip('({')} in {name} is not replaced: write {right}."
                + (kept if name == "CONSEIL_DATA_DIR" and os.access(value, os.F_OK) else "")
            )
