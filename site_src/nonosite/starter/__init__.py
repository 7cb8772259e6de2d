"""The sites that `nono new` starts from. Each is a mapping of paths to the files' bytes."""
