"""The few lines of `.env` that matter before anything is installed, and the network's settings."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

NETWORK = ("https_proxy", "http_proxy", "all_proxy", "no_proxy", "SSL_CERT_FILE", "SSL_CERT_DIR")


def skim() -> str:
    """The file's ASCII, whichever way it was saved. `conseil` reads it whole, and checks it."""
    try:
        data = Path(".env").read_bytes()
    except OSError:
        return ""
    text = data.decode("utf-8", "replace").lstrip("\ufeff\ufffd")
    return text.replace("\0", "").replace("\r", "\n")


def early_values() -> dict[str, str]:
    """Plain values only, by their names in upper case. The environment wins."""
    assignment = r"""^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=[ \t]*("[^"\n]*"|'[^'\n]*'|.*)"""
    values = {}
    for name, value in re.findall(assignment, skim(), re.MULTILINE):
        is_quoted = value.startswith(('"', "'"))
        value = (value[1:-1] if is_quoted else re.sub(r"(^|\s)#.*", "", value)).strip()
        values[name.upper()] = value if value.isascii() and "${" not in value else ""
    return values | from_environment()


def from_environment() -> dict[str, str]:
    """By their names in upper case. Of two spellings the lower case wins, as in curl."""
    given = sorted(os.environ.items())
    return {name.upper(): value.strip() for name, value in given if value.strip()}


def export_network_settings(values: Mapping[str, str]) -> None:
    """Proxies and certificates, which pip, aiohttp and the Redis installer take from there."""
    found = {name: values.get(name.upper(), "") for name in NETWORK}
    for name in ("all_proxy", "https_proxy", "http_proxy"):
        if found[name] and "://" not in found[name]:
            found[name] = f"http://{found[name]}"
        if found["all_proxy"].startswith("http"):
            found[name] = found[name] or found["all_proxy"]
    os.environ.update({name: value for name, value in found.items() if value})
