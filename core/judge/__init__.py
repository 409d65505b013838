"""Cases: short games in TOML files, played on the engine alone. See docs/cases.md."""
