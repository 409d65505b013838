"""Whatever people can type, tap or save. `FUZZ=20 pytest tests/faults/fuzz` tries 20 times more."""
