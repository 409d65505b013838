from tgbot.cli.app import main

main()
