"""21XX: City Wars, in its two editions: see docs/rules/city-wars.md."""
