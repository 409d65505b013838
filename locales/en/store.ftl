# What befell the store: a game that is restored, lost or set back.

restored = 💾 After a breakdown, I am picking the game up as it stood on { $at }. Whatever followed is forgotten: check your vote below, and your choices in private.
restored-paused = 💾 After a breakdown, I have the game back as it stood on { $at }. Whatever followed is forgotten. It is paused: type /resume when you are all here, then check your vote, and your choices in private.
restored-signup = 💾 After a breakdown, I am picking the preparations up as they stood on { $at }. Whatever followed is forgotten: check below that nothing and nobody is missing.
game-lost = 💾 A breakdown has just wiped this game from my memory, and I am sorry. Tell whoever runs me: with a backup, they can bring it back. Until then, keep your cards secret and start no new game.
game-set-back = 💾 A breakdown has made me forget the last moments of this game. Check your vote, and your choices in private with /me.
