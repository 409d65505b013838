"""A game as people play it in a chat: the sign-up, the seats, and the letters owed to each.

Pure, like the engine. The bot and the workers both go through it, so a tap and a deadline
produce their messages in the same way.
"""
