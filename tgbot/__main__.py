"""`python3 -m tgbot [ARGS]`: set a checkout up if need be, then run `conseil ARGS`."""

import sys

from tgbot.host import bootstrap

if __name__ == "__main__":
    arguments = sys.argv[1:] or ["run"]
    if bootstrap.is_checkout():
        bootstrap.launch("run", "conseil", arguments)
    else:
        from tgbot.cli.app import main

        sys.argv[1:] = arguments
        main()
