"""The chronicle of a finished game: a short account, a picture of the votes, and a page."""
