"""Whole games between computer players, on the rules alone."""
