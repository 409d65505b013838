"""`python3 -m tests [PYTEST ARGS]`: set the checkout up if need be, then run pytest."""

import sys

from tgbot.host import bootstrap

if __name__ == "__main__":
    bootstrap.launch("dev", "python", ["-m", "pytest", *(sys.argv[1:] or ["-n", "4"])])
