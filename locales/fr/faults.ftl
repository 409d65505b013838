# When Telegram, or a group, gets in the way.

refused-overtaken = Cet ordre m’est parvenu après un autre, plus récent : c’est le plus récent qui compte.
