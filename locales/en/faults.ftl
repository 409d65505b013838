# When Telegram, or a group, gets in the way.

refused-overtaken = This order reached me after a more recent one: the more recent one counts.
restored = 💾 After a breakdown, I am picking the game up as it stood on { $at }. Whatever followed is forgotten: check your vote below, and your choices in private.
missed-letters = 📬 I could not write here for a while. Here is what you missed.
told-bot-removed = ⏸ I have been removed from the group “{ $title }”, so the game is paused. Have me added back, then type /resume there: nothing is lost.
