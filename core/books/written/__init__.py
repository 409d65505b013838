"""A rule book built from data (docs/rules/written.md). No code here names a card."""
