# One person sends more than anyone needs to.

refused-too-many-taps = Too many taps in one minute: this one does not count. Try again in { $seconds } s.
refused-too-many-messages = Too many messages in one minute: this one does not count, nor will any that you address to me in the next { $seconds } s. Send them again afterwards. Buttons still work.
refused-too-long-for-a-group = My answer would be too long for the group. Ask me for it in private.
refused-too-many-replies = Too many requests in the group: this one does not count, and I will answer none of yours there for { $seconds } s. You can still vote, or write to me in private.
