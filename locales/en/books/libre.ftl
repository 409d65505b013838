book = Homemade book
    .pitch = A book written just for this game, with its own sides and cards. /rules describes all of it.
