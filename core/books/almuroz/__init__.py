"""Almuroz, in its two editions: see docs/rules/almuroz.md."""
