"""The lines of `.env` that matter before anything is installed, or to libraries and children."""

import os
import re
from contextlib import suppress
from pathlib import Path

_NETWORK = ("https_proxy", "http_proxy", "all_proxy", "no_proxy", "SSL_CERT_FILE", "SSL_CERT_DIR")


def value_of(name: str) -> str:
    """From the environment, or else from `.env`, in any case. It raises if that is unreadable."""
    for given, text in sorted(os.environ.items(), reverse=True):  # lower case wins, as in curl
        if given.upper() == name.upper() and text.strip():
            return text.strip()
    try:
        settings = Path(".env").read_text(encoding="utf-8-sig")
    except (FileNotFoundError, IsADirectoryError):
        return ""
    assignment = rf"""^[ \t]*(?:export[ \t]+)?{name}[ \t]*=[ \t]*("[^"\n]*"|'[^'\n]*'|.*)"""
    found = re.findall(assignment, settings, re.I | re.M)
    value: str = found[-1] if found else ""
    is_quoted = value.startswith(('"', "'"))
    return (value[1:-1] if is_quoted else re.sub(r"(^|\s)#.*", "", value)).strip()


def export_network_settings() -> None:
    """Proxies and certificates, which pip, aiohttp and the Redis installer take from there."""
    with suppress(OSError, UnicodeDecodeError):  # reading the settings says what is wrong
        found = {name: value_of(name) for name in _NETWORK}
        for name in ("all_proxy", "https_proxy", "http_proxy"):
            if found[name] and "://" not in found[name]:
                found[name] = f"http://{found[name]}"
            if found["all_proxy"].startswith("http"):
                found[name] = found[name] or found["all_proxy"]
        os.environ.update({name: value for name, value in found.items() if value})
