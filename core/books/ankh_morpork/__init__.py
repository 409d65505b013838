"""Ankh-Morpork: see docs/rules/ankh-morpork.md."""
