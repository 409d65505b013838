"""`python3 -m tgbot [ARGS]`: set a checkout up if need be, then run `conseil ARGS`.

With no argument, it runs the bot if there is a token, and the demo if there is none.
"""

import sys

from tgbot.runtime import bootstrap, dot_env
from tgbot.runtime.first_command import first_command

if __name__ == "__main__":
    arguments = sys.argv[1:] or [first_command()]
    if bootstrap.is_checkout():
        dot_env.export_network_settings(dot_env.early_values())
        bootstrap.launch("run", "conseil", arguments)
    else:
        from tgbot.cli.app import main

        sys.argv[1:] = arguments
        main()
