"""What every book shares. Pure: no I/O, no clock, no sentence for players.

`step.start` deals a game and `step.step` plays one command on it. `views` says what
each person may see of it. Labels such as C3 cite the rulings in docs/rules/.
"""
