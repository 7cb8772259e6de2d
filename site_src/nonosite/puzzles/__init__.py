"""Pictures and puzzles: the catalogue, the schedule, and authors' own files."""
