"""`python3 -m tests [PYTEST ARGS]`: set the checkout up if need be, then run pytest."""

import sys

from tgbot.runtime import bootstrap

if __name__ == "__main__":
    # -rfEs: the summary gives the reason for a skip, such as a missing Chromium.
    bootstrap.launch("dev", "python", ["-m", "pytest", "-rfEs", *(sys.argv[1:] or ["-n", "4"])])
