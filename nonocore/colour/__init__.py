"""What colour does differently: its line solver, its grid, and its rules for hints."""
