"""Whole games on the real processes, while everything that can go wrong does."""
