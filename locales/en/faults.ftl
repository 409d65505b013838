# When Telegram, or a group, gets in the way.

refused-overtaken = This order reached me after a more recent one: the more recent one counts.
